"""What a seat's holder leaves behind, and how long a seat can hold up its table."""

from functools import partial

import pytest

from events.commands import (
    JoinTable,
    LeaveSeat,
    MakeAiMove,
    RingClock,
    SetAutopilot,
    Talk,
)
from events.due import DueWork
from events.handlers.seats import MOST_REPRIEVES
from events.principal import HOST, WORKER, Trusted
from games.model import Refused
from tests.harness import tables
from tests.harness.tables import ANYONE

MOST_CHATTER = 3
new_table = partial(tables.new_table, "masterpiece")
do = partial(tables.do, max_chatter=MOST_CHATTER)


def join(table, *names):
    for name in names:
        do(table, ANYONE, JoinTable(name))


def test_a_seat_that_was_lent_to_ai_and_then_left_is_wholly_the_next_player_s():
    table = new_table()
    join(table, "Ada")
    do(table, Trusted(0), SetAutopilot("easy"))
    do(table, Trusted(0), LeaveSeat(0))

    join(table, "Bea", "Cy")

    assert [(chair.name, chair.pilot) for chair in table.seating.chairs] == [
        ("Bea", None),
        ("Cy", None),
    ]


def test_a_player_who_talked_too_much_and_was_sent_away_does_not_spoil_the_seat():
    table = new_table()
    join(table, "Ada")
    for _ in range(MOST_CHATTER):
        do(table, Trusted(0), Talk("Again."))
    do(table, Trusted(HOST), LeaveSeat(0))

    join(table, "Bea", "Cy")
    do(table, Trusted(0), Talk("Hello."))

    assert (table.status, table.head.events[0].text) == ("playing", "Hello.")


def test_joining_and_leaving_cannot_grow_a_log_for_ever():
    table = new_table()
    for _ in range(MOST_CHATTER):
        join(table, "Ada")
        do(table, Trusted(0), LeaveSeat(0))

    with pytest.raises(Refused, match="have been left 3 times"):
        join(table, "Ada")


@pytest.mark.parametrize(
    "terms", [{"decision_seconds": 1, "on_timeout": "ai_takeover"}, {"abandon_seconds": 1}]
)
def test_taking_a_seat_back_after_every_timeout_cannot_hold_up_a_table_for_ever(terms):
    table = new_table(**terms)
    join(table, "Ada", "Bea")
    (ask,) = table.clocks.waiting

    def run_out():
        do(table, WORKER, RingClock(DueWork(table.id, "clock", ask.seat)), table.head.time + 1000)

    def take_back():
        do(table, Trusted(ask.seat), SetAutopilot(None))

    for _ in range(MOST_REPRIEVES):
        run_out(), take_back()
    run_out()

    with pytest.raises(Refused, match="with no move"):
        take_back()
    do(
        table,
        WORKER,
        MakeAiMove(ask.seat, ask.id, table.game.offers(table.state, ask.seat)[0].command),
    )
    take_back()
    assert table.seating.chairs[ask.seat].pilot is None
