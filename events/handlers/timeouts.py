"""What a clock or a timer does when it runs out."""

from events import facts
from events.commands import RingClock
from events.draft import Draft
from events.due import is_due
from events.handlers.bots import offer_to_fill_bot
from events.handlers.context import Context
from events.handlers.seats import fill_with_ai
from events.principal import Principal, check_worker
from events.seating import DEFAULT_LEVEL
from events.table import Table


def ring_clock(
    table: Table, principal: Principal, command: RingClock, context: Context
) -> Draft | None:
    """Does nothing if the table has moved on."""
    check_worker(principal)
    work, now = command.work, max(context.now, command.leased_at)
    if not is_due(table, work, now):
        return None
    if work.kind in ("timer", "seat_timer"):
        seat = work.seat if work.kind == "seat_timer" else None
        draft = Draft(table, now, "timer", seat)
        draft.expire(seat)
        return draft
    draft = Draft(table, now, "clock")
    if work.kind == "fill":
        return fill_with_ai(draft, DEFAULT_LEVEL)
    if table.terms.decision_seconds is None:
        draft.emit(facts.AutopilotEngaged(work.seat, DEFAULT_LEVEL, "abandoned"))
        offer_to_fill_bot(draft, work.seat)
        return draft
    draft.emit(facts.TimedOut(work.seat))
    if table.terms.on_timeout == "ai_takeover":
        draft.emit(facts.AutopilotEngaged(work.seat, DEFAULT_LEVEL, "timeout"))
        offer_to_fill_bot(draft, work.seat)
    return draft
