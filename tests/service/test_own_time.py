"""Stolen Paintings with `study: own_time`: several hourglasses at once, and a grid for one."""

import json

import pytest

from events.commands import MakeMove
from events.due import due_work
from events.receipts import IdempotencyKey
from games.stolen_paintings.commands import Look
from projections.bot_input import bot_input
from projections.record_file import read_record
from projections.verify import verify
from tests.harness.client import EASY, HUMAN, ok, play, refusal
from tests.harness.tables import creation
from tests.records.sitting import AI, PERSON, Sitting
from tests.service.test_eyes_closed import all_that_is_told

OWN_TIME = {"study": "own_time"}


def seated(api, count, hourglass=600, **settings):
    options = OWN_TIME | {"hourglass_seconds": hourglass}
    players = api.seated("stolen-paintings", [HUMAN] * count, options=options, **settings)
    thief = players[players[0].view()["state"]["thief"]]
    return players, thief, [player for player in players if player is not thief]


@pytest.mark.ci
def test_every_route_gives_a_detective_the_grid_during_its_own_look_alone(api):
    players, thief, (first, second) = seated(api, 3, hints=True)
    grid = thief.view()["state"]["grid"]

    def who_has_it():
        viewers = {"first": first, "second": second, "spectator": first.spectator}
        told = {name: json.dumps(all_that_is_told(one)) for name, one in viewers.items()}
        return {name for name in told if any(f'"{painting}"' in told[name] for painting in grid)}

    assert first.view()["decision"]["kind"] == "look" and who_has_it() == set()
    assert refusal(first.move(command={"type": "ready"})) == (409, "illegal_move")
    assert ok(first.move())["view"]["state"]["grid"] == grid and who_has_it() == {"first"}
    assert refusal(first.move(command={"type": "look"})) == (409, "illegal_move")
    ok(first.move())
    assert who_has_it() == set() and thief.view()["decision"] is None
    ok(second.move())
    assert who_has_it() == {"second"}
    ok(second.move())
    assert who_has_it() == set() and thief.view()["decision"]["kind"] == "steal"

    assert play(players, moves=4)["state"]["phase"] == "reveal"
    assert who_has_it() == {"first", "second", "spectator"}


def test_each_look_has_its_own_hourglass_and_the_rest_keep_the_table_s_clock(api):
    _, _, (first, second, third) = seated(api, 4, decision_seconds=9000)
    waiting = third.view()["decision"]

    early = ok(first.move())["view"]["decision"]
    late = ok(second.move())["view"]["decision"]

    assert third.view()["decision"] == waiting and first.view()["decision"] == early
    assert {tuple(one.values()) for one in third.view()["deadlines"]} == {
        ("decision", third.seat, waiting["deadline"]),
        ("hourglass", first.seat, early["deadline"]),
        ("hourglass", second.seat, late["deadline"]),
    }


def test_a_worker_ends_one_look_and_leaves_the_other_detective_s_to_come(api):
    _, _, (first, second) = seated(api, 3, hourglass=1)
    ok(first.move())

    view = first.until(lambda view: view["waiting_for"] == [second.seat])

    last = first.events()[-1]
    assert (last["by"], last["data"]["seat"], view["state"]["grid"]) == ("timer", first.seat, None)
    assert second.view()["decision"]["kind"] == "look" and first.facts("timed_out") == []


def test_ai_seats_play_it_to_the_end(api):
    host = api.open("stolen-paintings", [EASY] * 3, options=OWN_TIME)

    host.until_finished()

    assert len(host.facts("look_began")) == 6


def sitting(seats, **terms):
    return Sitting.open("stolen-paintings", seats, options=OWN_TIME, **terms).seat_all()


def test_hourglasses_run_out_each_at_its_time_survive_a_fork_and_verify():
    first = sitting([PERSON] * 3, decision_seconds=60)
    early, late = (ask.seat for ask in first.table.clocks.waiting)
    first.ring("clock", late).do(early, MakeMove(first.table.clocks.ask(early).id, Look()))
    began = first.now
    first.do(late, MakeMove(first.table.clocks.ask(late).id, Look()))
    times = {work.seat: due.at for work, due in due_work(first.table).items()}
    assert times == {early: began + 45_000, late: first.now + 45_000}
    at = first.table.version

    first.ring("seat_timer", early)
    assert [alarm.seat for alarm in first.table.clocks.alarms] == [late]

    fork = first.abort().fork(at).seat_all()
    assert [alarm.at for alarm in fork.table.clocks.alarms] == [fork.now + 45_000] * 2
    fork.ring("seat_timer", late).ring("seat_timer", early)
    assert fork.table.state.phase == "theft"
    for one in (first, fork.play()):
        verify(read_record(json.dumps(one.record()).encode()))


@pytest.mark.parametrize(("on_timeout", "remembers"), [("ai_move", False), ("ai_takeover", True)])
def test_a_look_that_times_out_is_made_by_ai(on_timeout, remembers):
    late = sitting([PERSON] * 2, decision_seconds=60, on_timeout=on_timeout)
    seat = late.table.clocks.waiting[0].seat

    late.ring("clock", seat).move()

    assert (late.table.head.by, late.table.head.command) == ("ai", Look())
    late.ring("seat_timer", seat).play(2)
    _, feed, _ = bot_input(late.table, late.table.clocks.ask(seat), remembering=True)
    assert any(getattr(event, "grid", None) for event in feed) == remembers


def test_a_hard_ai_remembers_its_look():
    found = 0
    for seed in "abcd":
        table = Sitting.open("stolen-paintings", [AI] * 2, seed, OWN_TIME).play(4).table
        sight, feed, chance = bot_input(table, table.clocks.waiting[0], remembering=True)
        marks = table.game.bot(sight, feed, "hard", chance).marks
        found += set(table.state.round.right) <= set(marks)
    assert found >= 3


def test_the_option_changes_a_receipt_s_hash_only_when_it_is_used():
    def hashed(**options):
        body = creation("stolen-paintings", options=options).body()
        return IdempotencyKey("key", "create", None, body).receipt.body

    released = "c0f6934ffbae39a044914e02c76876cc"  # As the first release hashed this request.
    assert hashed() == hashed(study="together") == released
    assert hashed(study="own_time") != hashed()
