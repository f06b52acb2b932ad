"""AI that takes a seat, holds it and gives it back, through real RQ workers."""

from datetime import datetime, timedelta
from functools import partial

import pytest

from games.registry import GAMES
from tests.harness.client import EASY, HUMAN, asked, at_once, ok, refusal

when = datetime.fromisoformat


@pytest.mark.ci
@pytest.mark.parametrize(("game", "seats"), [("masterpiece", 3), ("stolen-paintings", 8)])
def test_a_table_of_ai_seats_finishes_by_itself(api, game, seats):
    host = api.open(game, [EASY] * seats)

    result = host.until_finished()["result"]

    assert len(result["scores"]) == seats and result == host.table()["result"]
    assert {event["by"] for event in host.events()} <= {"host", "ai", "timer"}


@pytest.mark.ci
@pytest.mark.parametrize("game", GAMES)
def test_a_table_where_every_human_walks_away_in_mid_turn_finishes_by_itself(api, game):
    count = GAMES[game].min_seats
    options = {"hourglass_seconds": 1} if game == "stolen-paintings" else {}
    players = api.seated(game, [HUMAN] * count, abandon_seconds=1, options=options)
    for player in players:
        if decision := player.view()["decision"]:
            player.move(decision)

    players[0].until_finished()

    handed_over = players[0].spectator.facts("autopilot_engaged")
    assert {(fact["seat"], fact["reason"]) for fact in handed_over} == {
        (seat, "abandoned") for seat in range(count)
    }


def test_ai_takes_the_seats_still_free_when_the_wait_ends(api):
    host = api.open(seats=[HUMAN, HUMAN], fill_after_seconds=0.3, ai_delay_seconds=600)

    host.until(lambda view: view["status"] == "playing")

    opened, filled = host.events()[:2]
    assert (filled["data"]["type"], filled["by"]) == ("seat_filled", "clock")
    assert when(filled["time"]) - when(opened["time"]) >= timedelta(seconds=0.3)


def test_on_a_timeout_ai_makes_one_move_and_the_seat_stays_the_player_s(api):
    ada, bea = api.seated(decision_seconds=1)
    version = ada.events()[2]["version"]
    start = ada.view(at=version)
    (deadline,) = start["deadlines"]

    ada.until(lambda view: view["version"] > start["version"] + 1)

    timed_out, moved = ada.events(after=start["version"])[:2]
    assert timed_out["data"] == {"type": "timed_out", "seat": deadline["seat"]}
    assert when(timed_out["time"]) >= when(deadline["at"])
    assert (moved["by"], moved["data"]["seat"]) == ("ai", deadline["seat"])
    assert ada.facts("autopilot_engaged") == []
    ada.post("abort"), bea.post("abort")


def test_after_a_takeover_ai_keeps_the_seat_until_it_is_taken_back(api):
    players = api.seated(decision_seconds=1, on_timeout="ai_takeover", ai_delay_seconds=600)
    first = players[players[0].view(at=3)["waiting_for"][0]]

    first.until(lambda _: first.facts("die_rolled"))

    handed_over = {"type": "autopilot_engaged", "seat": first.seat, "level": "normal"}
    assert first.facts("autopilot_engaged")[0] == handed_over | {"reason": "timeout"}
    assert first.table()["seats"][first.seat]["autopilot"] == "normal"
    assert first.seat not in [deadline["seat"] for deadline in first.view()["deadlines"]]
    assert first.autopilot(None)["seats"][first.seat]["autopilot"] is None


def test_taking_a_seat_back_restarts_its_clock_and_keeps_its_decision(api):
    mover, before = asked(api.seated(decision_seconds=900, ai_delay_seconds=600))

    assert mover.autopilot("hard")["seats"][mover.seat]["autopilot"] == "hard"
    assert mover.view()["decision"] == before | {"deadline": None}
    mover.autopilot(None)

    after, released = mover.view()["decision"], mover.events()[-1]
    assert after["id"] == before["id"]
    assert when(after["deadline"]) == when(released["time"]) + timedelta(seconds=900)
    assert mover.autopilot(None)["version"] == released["version"]


def test_a_player_s_own_move_takes_the_seat_back(api):
    mover, decision = asked(api.seated(ai_delay_seconds=600))
    mover.autopilot("easy")

    update = ok(mover.move(decision))

    assert update["events"][-1]["data"] == {"type": "autopilot_released", "seat": mover.seat}
    assert update["view"]["seats"][mover.seat]["autopilot"] is None


def test_ai_waits_out_its_delay(api):
    mover, _ = asked(api.seated(ai_delay_seconds=0.4))
    asked_at = mover.events()[-1]["time"]
    version = mover.autopilot("easy")["version"]

    mover.until(lambda view: view["version"] > version)

    moved = mover.events(after=version)[0]
    assert moved["by"] == "ai" and when(moved["time"]) - when(asked_at) >= timedelta(seconds=0.4)


def test_a_player_and_the_ai_answering_at_once_give_one_move(api, replica):
    tables = [asked(api.seated()) for _ in range(6)]

    for mover, decision in tables:
        at_once(partial(mover.autopilot, "easy"), partial(mover.through(replica).move, decision))

    for mover, _ in tables:
        rolls = [fact["seat"] for fact in mover.facts("die_rolled")]
        assert rolls == [mover.seat]


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_and_the_same_each_time(api, replica, game):
    players = api.seated(game, hints=True)

    for _ in range(8):
        mover, decision = asked(players)
        hint = ok(mover.get("hint"))
        assert hint == ok(mover.through(replica).get("hint"))
        assert hint["decision"] == decision["id"] and hint["label"]
        ok(mover.move(decision, hint["command"]))


def test_a_hint_needs_a_table_that_allows_it_and_a_seat_that_is_asked(api):
    strict, _ = asked(api.seated())
    players = api.seated(hints=True)
    idle = players[1 - asked(players)[0].seat]

    assert refusal(strict.get("hint")) == (403, "forbidden")
    assert refusal(idle.get("hint")) == (409, "not_your_turn")
    assert refusal(idle.spectator.get("hint")) == (401, "bad_token")
