"""One table's streams, and what each is told.

Nothing is queued for a stream: when its table changes, it is handed what it has not had yet. One
that is still writing its last chunk is passed over, and gets all that it missed when it is done,
a page at a time. So is one that wants updates merged, until its time is up or its seat is asked.
"""

import asyncio
from contextlib import suppress
from math import inf
from operator import attrgetter
from time import monotonic

from events.principal import Principal
from events.table import Table
from games.model import Refused, Seat
from projections.broadcast import Broadcast, Present
from projections.broadcast_cache import BroadcastCache
from projections.views import viewer_of

_REACHED = attrgetter("head.version", "head.id")
_TIMER_STEP = 0.001  # The event loop's timers can be this early.


class Subscriber:
    """One stream, and how far it has been told."""

    __slots__ = (
        "done",
        "head",
        "held_until",
        "merge_seconds",
        "next",
        "passed_over",
        "principal",
        "quiet",
        "viewer",
        "voidings",
    )
    next: asyncio.Future[bytes]  # Pending while it is ready for a chunk.
    heartbeat = b": heartbeat\n\n"

    def __init__(self, table: Table, principal: Principal, merge_seconds: float = 0) -> None:
        self.principal, self.merge_seconds, self.held_until = principal, merge_seconds, 0.0
        self.viewer = viewer_of(table, principal)
        self.head, self.voidings = table.head, table.seating.voidings
        self.done = table.over  # It has been handed its last chunk.
        self.quiet = False  # It is owed a heartbeat.
        self.passed_over = True  # A commit may come while its first update is written.

    def tell(self, broadcast: Broadcast) -> bytes:
        table, then = broadcast.table, broadcast.then
        self.head, self.voidings, self.done = then.head, table.seating.voidings, then.over
        if then is not table:
            self.passed_over = True  # So that it asks for the next page.
        elif self.merge_seconds:
            self.held_until = monotonic() + self.merge_seconds
        return self.framed(broadcast.id, broadcast.update(self.viewer))

    def framed(self, head: bytes, update: bytes) -> bytes:
        return b"".join((b"event: update\nid: ", head, b"\ndata: ", update, b"\n\n"))

    def is_welcome(self, table: Table) -> bool:
        """Its token becomes void if its seat is left, or is given a new one."""
        if self.voidings == table.seating.voidings:
            return True
        with suppress(Refused):
            return viewer_of(table, self.principal) == self.viewer
        return False


def _served_first(table: Table) -> list[Seat]:
    """The seats that are asked. With none, no update is held back: a timer may limit a look."""
    if table.status != "playing" or table.clocks.alarms:
        return []
    return [ask.seat for ask in table.clocks.waiting]


class Channel:
    """The subscribers of one table."""

    def __init__(self) -> None:
        self.subscribers: set[Subscriber] = set()
        self.changed = asyncio.Event()
        self.cache: BroadcastCache | None = None
        self._reminder: asyncio.TimerHandle | None = None
        self._reminded_at = inf

    def publish(self, table: Table | None) -> None:
        """With no table, as while Redis is away, there are only heartbeats."""
        # Those that have reached the same commit come together, and share one broadcast.
        present = broadcast = built_for = None
        now, urgent, held_until = monotonic(), _served_first(table) if table else [], inf
        for subscriber in sorted(self.subscribers, key=_REACHED):
            if subscriber.next.done():
                subscriber.passed_over = True
                continue
            chunk, seen = subscriber.heartbeat if subscriber.quiet else b"", subscriber.head
            subscriber.quiet = False
            if table is None or seen.id == table.head.id:
                pass
            elif subscriber.held_until > now and urgent and subscriber.viewer not in urgent:
                held_until = min(held_until, subscriber.held_until)
            else:
                if seen.id != built_for:
                    present, built_for = present or self.present(table), seen.id
                    held = table.holds(seen.version, seen.id)
                    broadcast = Broadcast(table, seen.version, present) if held else None
                if broadcast and subscriber.is_welcome(table):
                    chunk = subscriber.tell(broadcast)
                else:
                    subscriber.done = True  # Its resume is told of the lost history or seat.
            if chunk or subscriber.done:
                subscriber.next.set_result(chunk)
        if held_until < self._reminded_at:
            self._remind(held_until)

    def present(self, table: Table) -> Present:
        self.cache = self.cache or BroadcastCache(table.game)
        return Present(table, self.cache)

    def _remind(self, at: float) -> None:
        """One timer, for the first subscriber whose time is up."""
        if self._reminder:
            self._reminder.cancel()
        wait = at - monotonic() + _TIMER_STEP
        self._reminded_at = at
        self._reminder = asyncio.get_running_loop().call_later(wait, self._time_up)

    def _time_up(self) -> None:
        self._reminder, self._reminded_at = None, inf
        self.changed.set()

    def close(self) -> None:
        if self._reminder:
            self._reminder.cancel()
        for subscriber in self.subscribers:
            subscriber.done = True
            if not subscriber.next.done():
                subscriber.next.set_result(b"")
