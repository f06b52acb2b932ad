"""Talk after the end."""

from secrets import token_hex

from events.afterword import Note, RematchOffered, Said
from events.commit import FORMAT, Receipt
from events.handlers.context import Context
from events.principal import Caller, Principal
from events.receipts import IdempotencyKey
from events.table import Table
from games.model import Refused, Seat


def speaker(table: Table, principal: Principal) -> Seat:
    """Only a seat adds to an afterword, and only once the game is over."""
    seat = table.seating.seat_of(principal)
    table.check_status("finished", "aborted")
    table.afterword.check_sound()
    return seat


def next_note(
    table: Table, seat: Seat, event: Said | RematchOffered, now: int, receipt: Receipt | None = None
) -> Note:
    notes = table.afterword.notes
    return Note(
        format=FORMAT,
        number=len(notes) + 1,
        id=token_hex(6),
        time=max(now, notes[-1].time) if notes else now,
        seat=seat,
        event=event,
        receipt=receipt,
    )


def say(table: Table, principal: Principal, text: str, key: str | None, context: Context) -> Note:
    """The note to add, or the one that this same request added before."""
    seat, afterword, most = speaker(table, principal), table.afterword, context.limits.max_chatter
    token = principal.token if isinstance(principal, Caller) else None
    sent = None if key is None else IdempotencyKey(key, "afterword", token, text)
    earlier = afterword.receipts.get(sent.receipt.key) if sent else None
    if sent and earlier and earlier.receipt and sent.made(earlier.receipt, context.now):
        return earlier
    if afterword.said[seat] >= most:
        raise Refused("chatter_limit", f"Seat {seat} has used its {most} messages after this game.")
    return next_note(table, seat, Said(text), context.now, sent.receipt if sent else None)
