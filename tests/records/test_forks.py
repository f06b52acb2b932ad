"""Playing on from a game that is over."""

from random import Random

import pytest

from events import due
from events.commands import (
    SetAutopilot,
)
from events.commit import encode
from games.model import ALL_SEEING
from games.registry import RELEASED
from projections.bot_input import bot_input
from projections.history import moments, table_at
from projections.record_file import read_record
from projections.verify import verify
from projections.views import view
from tests.harness.client import EASY, HUMAN, Visitor, new_key, ok, play, refusal
from tests.records.edits import as_file
from tests.records.sitting import AI, PERSON, Sitting, finished, store_log


def prove(record):
    verify(read_record(as_file(record)))


def kinds_of_moment(table):
    """The first version with each kind of decision, before the start and in a kicked-out action."""
    found = {}
    for past in moments(table):
        kicked = getattr(past.state, "phase", None) if getattr(past.state, "kicked", None) else None
        kind = (
            past.status,
            past.clocks.waiting and past.clocks.waiting[0].kind,
            kicked,
            bool(past.clocks.alarm),
        )
        if not past.over:
            found.setdefault(kind, past.version)
    return found


@pytest.mark.parametrize("game", RELEASED)
def test_a_fork_from_any_kind_of_moment_takes_up_the_game_plays_on_and_verifies(game):
    source = finished(game)
    log, kinds = source.log(), kinds_of_moment(source.table)
    assert len(kinds) >= 6
    assert game != "gallerist" or any(kicked for _, _, kicked, _ in kinds)

    for at in kinds.values():
        then = table_at(source.table, at)
        fork = source.fork(at)
        assert not fork.table.clocks.waiting and due.due_work(fork.table).keys() <= {
            due.DueWork(fork.table.id, "fill"),
            due.DueWork(fork.table.id, "expire"),
        }
        assert list(fork.table.seating.holders.values()) == ["host"] and not fork.table.receipts
        fork.seat_all()
        if then.started:
            assert encode(view(fork.table, ALL_SEEING).state) == encode(
                view(then, ALL_SEEING).state
            )
            assert {ask.seat for ask in fork.table.clocks.waiting} == {
                ask.seat for ask in then.clocks.waiting
            }
        assert {(ask.since, ask.late) for ask in fork.table.clocks.waiting} == {(fork.now, False)}
        fork.play(6)
        prove((fork if fork.table.over else fork.abort()).record())

    assert source.log() == log


def test_a_fork_has_fresh_luck():
    source = Sitting.open("masterpiece").abort()

    deals = {encode(source.fork(1, [AI] * 3).table.game_events) for _ in range(3)}

    assert len(deals) == 3


def test_a_running_hourglass_starts_again_when_the_fork_does():
    source = Sitting.open("stolen-paintings").seat_all().play(1)
    at = source.table.version

    fork = source.abort().fork(at).seat_all()

    assert fork.table.clocks.alarm.at == fork.now + 45_000
    prove(fork.ring("timer").abort().record())


def test_ai_remembers_the_exhibition_only_in_a_seat_that_ai_held_all_along():
    source = Sitting.open("stolen-paintings", [PERSON] * 4).seat_all()
    thief = source.table.state.round.thief
    kept, new, _ = (seat for seat in range(4) if seat != thief)
    source.do(kept, SetAutopilot("easy"))
    at = source.play(until=lambda table: table.clocks.waiting[0].kind == "steal").table.version

    seats = [PERSON if seat == thief else AI for seat in range(4)]
    table = source.abort().fork(at, seats).seat_all().play(2).table

    def grid(seat):
        feed = bot_input(table, table.clocks.ask(seat), remembering=True).feed
        return next(event.grid for event in feed if hasattr(event, "grid"))

    assert grid(kept) == source.table.state.round.grid and grid(new) is None


def stored(api, server, sitting):
    store_log(server, sitting.table.id, sitting.log())
    return Visitor(api, sitting.table.id)


def forked(source, at, seats, **more):
    made = ok(source.post("forks", {"at": at, "seats": seats}, **more))
    return Visitor(source.api, made["table"]["id"], made["host_token"])


def test_a_fork_says_where_it_is_from_and_takes_none_of_the_old_tokens(api, shared_redis):
    sitting = finished("masterpiece")
    source = stored(api, shared_redis, sitting)
    commit = next(one for one in sitting.table.commits[30:] if len(one.events) > 1)

    host = forked(source, commit.version - 1, [HUMAN] * 3)
    players = [host.join(name) for name in "XYZ"]
    table = host.table()

    assert table["forked_from"] == {"table": source.id, "at": commit.version}
    assert table["seed"] is None and table["seed_digest"] != source.table()["seed_digest"]
    assert table["decision_seconds"] == source.table()["decision_seconds"]
    for token in (sitting.host_token, *sitting.tokens.values()):
        assert refusal(Visitor(api, host.id, token).get("view")) == (401, "bad_token")
    assert refusal(host.get("view", as_="all", at=9)) == (403, "forbidden")
    assert play(players, Random(1), moves=3)["version"] > table["version"]


def test_a_fork_s_key_gives_the_same_table_and_a_working_token(api, replica, shared_redis):
    source, key = stored(api, shared_redis, finished("gallerist")), new_key()

    made = forked(source, 40, [HUMAN, EASY], key=key)
    again = forked(source.through(replica), 40, [HUMAN, EASY], key=key)
    other = source.post("forks", {"at": 41, "seats": [HUMAN, EASY]}, key=key)

    assert again.id == made.id and ok(again.post("abort"))["status"] == "aborted"
    assert refusal(other) == (409, "key_reused")


def test_a_fork_of_a_listed_table_is_not_listed(api):
    host = api.open(listed=True)
    ok(host.post("abort"))

    fork = forked(host, 1, [HUMAN, HUMAN])

    lobby = {table["id"] for table in ok(api.get("/v1/tables"))["tables"]}
    assert host.id in lobby and fork.id not in lobby and not fork.table()["listed"]


def test_a_fork_needs_a_game_that_is_over_a_version_before_its_end_and_as_many_seats(api):
    host = api.open()
    early = host.post("forks", {"at": 1, "seats": [HUMAN] * 2})
    ok(host.post("abort"))

    assert refusal(early) == (409, "wrong_status")
    for at, count in [(0, 2), (2, 2), (3, 2), (10**18, 2), (1, 3), (1, 0)]:
        reply = host.post("forks", {"at": at, "seats": [HUMAN] * count})
        assert refusal(reply) == (409, "bad_setup")


def test_ai_finishes_a_fork_of_an_import_whose_clock_was_years_ahead(api):
    sitting = Sitting.open("stolen-paintings")
    sitting.now *= 3
    at = sitting.seat_all().play(3).table.version
    source = Visitor(api, ok(api.post("/v1/records", json=sitting.abort().record()))["table"]["id"])

    fork = forked(source, at, [EASY] * 3)
    fork.until_finished()

    record = ok(fork.get("record"))
    assert [part["from_version"] for part in record["seeds"]] == [1, at + 1]
    assert not fork.table()["imported"]
    prove(record)
