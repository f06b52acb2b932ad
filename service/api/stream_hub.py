"""The streams that one process holds open, fed by one task for each table.

Nothing is queued for a stream: when its table changes, it is handed what it has not had yet. One
that is still writing its last chunk is passed over, and gets all that it missed when it is done,
a page at a time. So is one that wants updates merged, until its time is up or its seat is asked.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import suppress
from operator import attrgetter
from time import monotonic

from events.commit import UnknownGame
from events.connection import Unavailable
from events.principal import Principal
from events.store import TableStore
from events.table import Table
from games.model import Refused
from projections.broadcast import Broadcast, Present
from projections.broadcast_cache import BroadcastCache
from projections.views import viewer_of

_REACHED = attrgetter("head.version", "head.id")
_TIMER_STEP = 0.001  # The event loop's timers can be this early.

log = logging.getLogger("provenance.api")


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
        return b"event: update\nid: %b\ndata: %b\n\n" % (head, update)

    def may_wait(self, table: Table) -> bool:
        """Never for a decision, nor while a timer of the rules runs: it may limit a look."""
        if table.status != "playing" or self.held_until <= monotonic() or table.clocks.alarms:
            return False
        return isinstance(self.viewer, str) or table.clocks.ask(self.viewer) is None

    def is_welcome(self, table: Table) -> bool:
        """Its token becomes void if its seat is left, or is given a new one."""
        if self.voidings == table.seating.voidings:
            return True
        with suppress(Refused):
            return viewer_of(table, self.principal) == self.viewer
        return False


class _Channel:
    """The subscribers of one table."""

    def __init__(self) -> None:
        self.subscribers: set[Subscriber] = set()
        self.changed = asyncio.Event()
        self.cache: BroadcastCache | None = None
        self._reminder: asyncio.TimerHandle | None = None
        self._reminded_at = 0.0

    def publish(self, table: Table | None) -> None:
        """With no table, as while Redis is away, there are only heartbeats."""
        # Those that have reached the same commit come together, and share one broadcast.
        present = broadcast = built_for = None
        head = table and table.head.id
        for subscriber in sorted(self.subscribers, key=_REACHED):
            if subscriber.next.done():
                subscriber.passed_over = True
                continue
            chunk, seen = subscriber.heartbeat if subscriber.quiet else b"", subscriber.head
            subscriber.quiet = False
            if table is None or seen.id == head:
                pass
            elif subscriber.held_until and subscriber.may_wait(table):
                self._remind(subscriber.held_until)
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

    def present(self, table: Table) -> Present:
        self.cache = self.cache or BroadcastCache(table.game)
        return Present(table, self.cache)

    def _remind(self, at: float) -> None:
        """One timer, for the first subscriber whose time is up."""
        if self._reminder:
            if self._reminded_at <= at:
                return
            self._reminder.cancel()
        wait = at - monotonic() + _TIMER_STEP
        self._reminded_at = at
        self._reminder = asyncio.get_running_loop().call_later(wait, self._time_up)

    def _time_up(self) -> None:
        self._reminder = None
        self.changed.set()

    def close(self) -> None:
        if self._reminder:
            self._reminder.cancel()
        for subscriber in self.subscribers:
            subscriber.done = True
            if not subscriber.next.done():
                subscriber.next.set_result(b"")


class StreamHub:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._by_table: dict[str, tuple[_Channel, asyncio.Task[None]]] = {}
        self._closed = False

    def subscribe(
        self, table: Table, principal: Principal, after: int, merge_seconds: float = 0
    ) -> AsyncGenerator[bytes, None]:
        """A stream of server-sent events."""
        return self.follow(table, Subscriber(table, principal, merge_seconds), after)

    def follow(
        self, table: Table, subscriber: Subscriber, after: int
    ) -> AsyncGenerator[bytes, None]:
        """Its chunks. The first is encoded at once, while the table is as it was read."""
        watched = self._by_table.get(table.id)
        present = watched[0].present(table) if watched else None
        return self._chunks(table.id, subscriber, subscriber.tell(Broadcast(table, after, present)))

    @property
    def open_streams(self) -> int:
        return sum(len(channel.subscribers) for channel, _ in self._by_table.values())

    async def _chunks(
        self, table_id: str, subscriber: Subscriber, first: bytes
    ) -> AsyncGenerator[bytes, None]:
        channel, new_future = self._channel(table_id), asyncio.get_running_loop().create_future
        subscriber.next = new_future()
        subscriber.next.set_result(b"")
        channel.subscribers.add(subscriber)
        try:
            yield first
            del first
            yield b""  # The response holds on to its last chunk, and the first can be a whole page.
            while not subscriber.done:
                subscriber.next = new_future()
                if subscriber.passed_over:
                    subscriber.passed_over = False
                    channel.changed.set()
                yield await subscriber.next
        finally:
            channel.subscribers.discard(subscriber)
            if not channel.subscribers:
                channel.changed.set()

    def beat(self) -> None:
        for channel, _ in self._by_table.values():
            for subscriber in channel.subscribers:
                subscriber.quiet = True
            channel.cache = None  # So an idle table holds none.
            channel.changed.set()

    def close(self) -> None:
        """End every stream, and any that opens later."""
        self._closed = True
        for channel, _ in self._by_table.values():
            channel.changed.set()

    def _channel(self, table_id: str) -> _Channel:
        if table_id not in self._by_table:
            new = _Channel()
            self._by_table[table_id] = new, asyncio.create_task(self._feed(table_id, new))
        return self._by_table[table_id][0]

    async def _news(self, table_id: str, channel: _Channel) -> Table | None:
        """A heartbeat alone does not bring back a table that the cache has let go."""
        head = await self._store.evicted_at(table_id)
        if head and all(subscriber.head.id == head for subscriber in channel.subscribers):
            return None
        return await self._store.read(table_id, trust_notices=True)

    async def _feed(self, table_id: str, channel: _Channel) -> None:
        try:
            with self._store.watch(table_id, channel.changed):
                while channel.subscribers:
                    await channel.changed.wait()
                    channel.changed.clear()
                    if self._closed:
                        return
                    try:
                        channel.publish(
                            self._store.current(table_id) or await self._news(table_id, channel)
                        )
                    except Unavailable:
                        channel.publish(None)
                    except (Refused, UnknownGame):  # It was deleted, or its game is not here.
                        return
        except Exception as error:
            log.error("A table's streams failed.", exc_info=error, extra={"table": table_id})
        finally:
            del self._by_table[table_id]
            channel.close()
