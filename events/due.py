"""What must happen next at a table with nobody asking."""

from operator import attrgetter
from typing import Literal, TypeAlias, cast

from msgspec import Struct

from events.bots import patience
from events.clocks import milliseconds
from events.commit import Ask
from events.ordered_moves import ordered_move
from events.table import Table
from games.model import Seat

Kind: TypeAlias = Literal["ai", "order", "clock", "timer", "seat_timer", "fill", "expire", "pack"]

_PILOT = attrgetter("pilot")


class DueWork(Struct, frozen=True, gc=False):
    """An entry of the due set: one for each table, kind and seat."""

    table: str
    kind: Kind
    seat: Seat = 0

    @property
    def name(self) -> str:
        return f"{self.table}:{self.kind}:{self.seat}"

    @classmethod
    def named(cls, name: str) -> "DueWork":
        table, kind, seat = name.split(":")
        return cls(table, cast(Kind, kind), int(seat))


class Due(Struct, frozen=True, gc=False):
    at: int
    decision: str = ""  # Tells one decision's work from the next one's at the same instant.


def is_machines_only(table: Table) -> bool:
    """Whether its game runs with AI in every seat, its own or a lent one, so that nobody waits."""
    return table.status == "playing" and all(map(_PILOT, table.seating.chairs))


def _ai_time(table: Table, ask: Ask) -> int:
    """When built-in AI answers: after its pause, or after an outside bot's time."""
    terms, chair = table.terms, table.seating.chairs[ask.seat]
    seconds = patience(terms, chair.misses) if chair.bot else terms.ai_delay_seconds
    return ask.since + (0 if ask.late else milliseconds(seconds))


def deadline(table: Table, ask: Ask) -> int | None:
    """When the decision clock, or an outside bot's time, runs out on this ask, if it runs."""
    seconds, chair = table.terms.decision_seconds, table.seating.chairs[ask.seat]
    if chair.bot:
        return _ai_time(table, ask)
    if seconds is None or not ask.clocked or ask.late or chair.pilot:
        return None
    return ask.since + milliseconds(seconds)


def may_be_taken_over(table: Table) -> bool:
    """Whether any seat can have a `takeover_time`."""
    return table.terms.takeover_seconds is not None or bool(table.clocks.missed)


def takeover_time(table: Table, seat: Seat) -> int | None:
    """From when the host or any seat may hand this one to AI, as things stand."""
    seconds, missed = table.terms.takeover_seconds, table.clocks.missed.get(seat)
    if seconds is None and missed is None:
        return None
    if table.status != "playing" or table.seating.chairs[seat].pilot:
        return None
    ask = table.clocks.ask(seat)
    if missed is None and seconds and ask and ask.clocked:
        return ask.since + milliseconds(seconds)
    return missed


def fill_time(table: Table) -> int | None:
    seconds = table.terms.fill_after_seconds
    if table.status != "open" or seconds is None:
        return None
    return table.opening.time + milliseconds(seconds)


def due_work(table: Table) -> dict[DueWork, Due]:
    found = {}
    terms = table.terms
    for ask in table.clocks.waiting:
        if ask.late or table.seating.chairs[ask.seat].pilot:
            found[DueWork(table.id, "ai", ask.seat)] = Due(_ai_time(table, ask), ask.id)
        elif ordered_move(table, ask) is not None:  # So no clock rings, however late a worker is.
            found[DueWork(table.id, "order", ask.seat)] = Due(ask.since, ask.id)
        elif ask.clocked:
            allowed = milliseconds(terms.decision_seconds or terms.abandon_seconds)
            found[DueWork(table.id, "clock", ask.seat)] = Due(ask.since + allowed, ask.id)
    if table.clocks.alarm:
        found[DueWork(table.id, "timer")] = Due(table.clocks.alarm.at)
    for alarm in table.clocks.seat_alarms:
        found[DueWork(table.id, "seat_timer", alarm.seat or 0)] = Due(alarm.at)
    if not table.started:
        if (at := fill_time(table)) is not None:
            found[DueWork(table.id, "fill")] = Due(at)
        if table.opening.expires is not None:
            found[DueWork(table.id, "expire")] = Due(table.opening.expires)
    return found


def is_due(table: Table, work: DueWork, now: int) -> bool:
    due = due_work(table).get(work)
    return due is not None and due.at <= now
