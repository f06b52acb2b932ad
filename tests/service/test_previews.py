"""Previews, through the API."""

from random import Random

import pytest

from games.registry import RELEASED
from tests.harness.client import HUMAN, asked, ok, play, refusal
from tests.harness.previews import chain_of, preview, timeless


@pytest.mark.parametrize("game", RELEASED)
def test_a_preview_is_what_then_happens_and_stores_nothing(api, replica, game):
    options = {"hourglass_seconds": 600} if game == "stolen-paintings" else {}
    players = api.seated(game, [HUMAN] * 3, seed="previews", options=options, decision_seconds=900)
    rng, blind = Random(1), []

    for _ in range(14 if game == "stolen-paintings" else 25):
        player, decision = asked(players)
        command, before = rng.choice(decision["offers"])["command"], player.view()
        shown = ok(preview(player, decision, [command]))

        assert player.view() == before == player.through(replica).view()
        assert ok(preview(player.through(replica), decision, [command])) == shown
        made = ok(player.move(decision, command))
        if shown["blind"]:
            assert shown == {"played": 0, "blind": True, "events": [], "view": before}
        else:
            assert timeless(shown) == timeless(made | {"played": 1, "blind": False})
        blind.append(shown["blind"])

    assert False in blind and (True in blind or game == "gallerist")


def test_a_blind_command_is_left_unplayed_and_may_only_come_last(api):
    (me,) = api.seated("gallerist", [HUMAN], seed="blind")
    ok(me.move(command={"type": "choose_start", "location": "market"}))
    decision = me.view()["decision"]
    visit = {"type": "visit_location", "location": "sales_office", "leave": None}
    refresh, skip = {"type": "refresh_contracts"}, {"type": "skip_action"}

    stopped = ok(preview(me, decision, [visit, refresh]))
    early = preview(me, decision, [visit, refresh, skip])

    assert stopped == ok(preview(me, decision, [visit])) | {"blind": True}
    assert stopped["played"] == 1
    assert refusal(early) == (409, "illegal_move") and "may only end a chain" in early.text


def test_twin_tables_give_the_same_preview_of_a_mark_whatever_was_stolen(api):
    def previews_after(theft):
        options = {"hourglass_seconds": 600}
        players = api.seated("stolen-paintings", [HUMAN] * 3, seed="twins", options=options)
        while (turn := asked(players))[1]["kind"] != "mark":
            player, decision = turn
            steals = decision["kind"] == "steal"
            loot = steals and {"type": "steal", "paintings": decision["offers"][0]["vary"]["from"]}
            ok(player.move(decision, loot and loot | {"paintings": loot["paintings"][theft]}))
        first = ok(preview(*turn, [{"type": "mark", "marks": [1]}]))
        ok(turn[0].move(turn[1]))
        last = ok(preview(*asked(players), [{"type": "mark", "marks": [1]}]))
        for shown in (first, last):  # The row is public, and differs with the theft.
            shown["view"]["state"] |= {"row": None, "paintings": None}
            shown["view"] |= {"table": None, "decision": None}
        return timeless([first, last])

    one, other = previews_after(slice(0, 1)), previews_after(slice(4, 7))

    assert one == other and [shown["blind"] for shown in one] == [False, True]


def test_a_preview_is_refused_as_its_move_would_be(api):
    players = api.seated("gallerist")
    me, decision = asked(players)
    rival, first = players[1 - me.seat], decision["offers"][0]["command"]

    assert refusal(preview(rival, decision, [first])) == (409, "not_your_turn")
    assert refusal(preview(me.spectator, decision, [first])) == (401, "bad_token")
    assert refusal(preview(me, {"id": "old"}, [first])) == (409, "stale_decision")
    assert refusal(preview(me, decision, [{"type": "finish_turn"}])) == (409, "illegal_move")
    assert refusal(preview(me, decision, [{"type": "roll"}])) == (409, "illegal_move")
    assert refusal(preview(me, decision, [first, first])) == (409, "not_your_turn")
    assert refusal(preview(me, decision, [first] * 51)) == (409, "chain_too_long")
    assert refusal(preview(me, decision, [])) == (400, "malformed")
    unknown = preview(me, decision, [first], params={"as": "all"})
    assert refusal(unknown) == (400, "malformed") and "as" in unknown.json()["detail"]


def test_a_preview_does_not_take_the_seat_back_or_show_in_the_feed(api):
    players = api.seated("gallerist", ai_delay_seconds=600, listed=True)
    play(players, moves=2)
    me, decision = asked(players)
    me.autopilot("easy")
    present, before = ok(api.get("/v1/feed"))["next"], me.view()

    shown = ok(preview(me, decision, chain_of(me, decision)))

    assert shown["view"]["seats"][me.seat]["autopilot"] is None
    assert me.view() == before
    items = ok(api.get("/v1/feed", params={"after": present}))["items"]
    assert [item for item in items if item["table"] == me.id] == []


def test_a_preview_s_hint_is_the_one_that_the_table_then_gives(api):
    (me,) = api.seated("gallerist", [HUMAN], hints=True)
    (unaided,) = api.seated("gallerist", [HUMAN])

    def hinted(player):
        decision = player.view()["decision"]
        commands = [decision["offers"][0]["command"]]
        return player.post(
            "previews", {"decision": decision["id"], "commands": commands, "hint": True}
        )

    foreseen = ok(hinted(me))["hint"]
    ok(me.move())

    assert foreseen | {"decision": None} == ok(me.get("hint")) | {"decision": None}
    assert refusal(hinted(unaided)) == (403, "forbidden")
