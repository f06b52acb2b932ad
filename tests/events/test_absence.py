"""Handing an absent seat to AI, and replacing a seat's token."""

from functools import partial

import pytest

from events.commands import (
    AbortTable,
    JoinTable,
    MakeAiMove,
    MakeMove,
    ReissueToken,
    RingClock,
    SetAutopilot,
    TakeOverSeat,
)
from events.due import DueWork, due_work, takeover_time
from events.handlers.seats import MOST_REPRIEVES
from events.principal import HOST, WORKER, Trusted
from games.model import Refused
from projections.importing import table_of
from projections.record import record
from projections.verify import verify
from tests.harness import tables
from tests.harness.tables import ANYONE

MOST_CHATTER = 3
do = partial(tables.do, max_chatter=MOST_CHATTER)


def started(**terms):
    """A table, the seat that it asks, and the other."""
    table = tables.new_table("masterpiece", **terms)
    for name in ("Ada", "Bea"):
        do(table, ANYONE, JoinTable(name))
    (ask,) = table.clocks.waiting
    return table, ask.seat, 1 - ask.seat


def code_of(*arguments):
    with pytest.raises(Refused) as refusal:
        do(*arguments)
    return refusal.value.code


def move(table, by_ai=False):
    ask = table.clocks.waiting[0]
    command = table.game.offers(table.state, ask.seat)[0].command
    if by_ai:
        do(table, WORKER, MakeAiMove(ask.seat, ask.id, command))
    else:
        do(table, Trusted(ask.seat), MakeMove(ask.id, command))


def test_a_seat_may_be_handed_over_once_its_decision_has_been_open_long_enough():
    table, away, other = started(takeover_seconds=60)

    assert code_of(table, Trusted(other), TakeOverSeat(away), 59_999) == "too_soon"
    assert code_of(table, Trusted(away), TakeOverSeat(other), 60_000) == "too_soon"
    do(table, Trusted(other), TakeOverSeat(away), 60_000)

    assert DueWork(table.id, "ai", away) in due_work(table)
    assert takeover_time(table, away) is None


def test_taking_the_seat_back_starts_the_wait_again():
    table, away, _ = started(takeover_seconds=60)
    do(table, Trusted(HOST), TakeOverSeat(away), 60_000)

    do(table, Trusted(away), SetAutopilot(None), 70_000)

    assert takeover_time(table, away) == 130_000


def test_by_default_only_a_seat_whose_last_decision_timed_out_may_be_handed_over():
    table, away, other = started(decision_seconds=5)
    assert code_of(table, Trusted(other), TakeOverSeat(away), 10**9) == "too_soon"

    do(table, WORKER, RingClock(DueWork(table.id, "clock", away)), 5000)
    move(table, by_ai=True)
    assert (takeover_time(table, away), takeover_time(table, other)) == (5000, None)

    while table.head.seat != away or table.head.by != "player":
        move(table)
    assert code_of(table, Trusted(other), TakeOverSeat(away), 10**9) == "too_soon"


def test_handing_over_and_taking_back_cannot_grow_a_log_for_ever():
    table, away, other = started(takeover_seconds=1)
    for _ in range(MOST_REPRIEVES):
        do(table, Trusted(other), TakeOverSeat(away), table.head.time + 1000)
        do(table, Trusted(away), SetAutopilot(None))
    do(table, Trusted(other), TakeOverSeat(away), table.head.time + 1000)

    assert code_of(table, Trusted(away), SetAutopilot(None)) == "chatter_limit"


def test_a_seat_that_has_used_up_its_new_tokens_leaves_the_host_its_own():
    table, seat, _ = started(trust_host=True)

    for who in (seat, HOST):
        for _ in range(MOST_CHATTER):
            do(table, Trusted(who), ReissueToken(seat))
        assert code_of(table, Trusted(who), ReissueToken(seat)) == "chatter_limit"


def eventful_record():
    table, away, other = started(takeover_seconds=60, trust_host=True)
    for who in (other, HOST):
        do(table, Trusted(who), TakeOverSeat(away), table.head.time + 60_000)
        do(table, Trusted(away), SetAutopilot(None))
        do(table, Trusted(who), ReissueToken(other))
    for seat in (0, 1):
        do(table, Trusted(seat), AbortTable())
    return record(table)


def test_a_record_with_takeovers_and_new_tokens_verifies_and_opens():
    found = eventful_record()

    verify(found)

    assert table_of(found).version == found.commits[-1].version


def test_a_record_whose_takeover_came_too_soon_does_not_verify():
    found = eventful_record()
    found.commits[3].time -= 1

    with pytest.raises(Refused, match="1 more seconds"):
        verify(found)
