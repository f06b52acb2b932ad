"""An outside bot whose move is refused keeps only a moment of its time, in which to send another.

A refusal is no commit, so this brings the stand-in's due work forward and leaves a note of why.
If either is lost, the bot's deadline in the log still holds.
"""

from events import keys
from events.bots import SHORT_SECONDS
from events.clocks import milliseconds
from events.connection import BatchingConnection
from events.due import DueWork, due_work
from events.indexes import Write
from events.principal import Principal
from events.table import Table


def forfeit(table: Table, principal: Principal, decision: str, now: int) -> list[Write]:
    """Nothing, unless that decision is open and is this bot's."""
    seat = table.seating.bot_seat_of(principal)
    if seat is None:
        return []
    work, at = DueWork(table.id, "ai", seat), now + milliseconds(SHORT_SECONDS)
    due = due_work(table).get(work)
    if due is None or due.decision != decision or due.at <= at:
        return []
    return [
        ("SET", keys.forfeit(work.name, decision), str(at), "NX", "PXAT", str(due.at)),
        ("ZADD", keys.DUE, "XX", "LT", str(at), work.name),
    ]


async def is_forfeit(connection: BatchingConnection, table: Table, work: DueWork, now: int) -> bool:
    due = due_work(table).get(work)
    if due is None:
        return False
    at = await connection.call("GET", keys.forfeit(work.name, due.decision))
    return at is not None and int(at) <= now
