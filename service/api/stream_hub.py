"""The streams that one process holds open, fed by one task for each table."""

import asyncio
import logging
from collections.abc import AsyncGenerator

from events.commit import UnknownGame
from events.connection import Unavailable
from events.principal import Principal
from events.store import TableStore
from events.table import Table
from games.model import Refused
from projections.broadcast import Broadcast
from service.api.stream_channel import Channel, Subscriber

log = logging.getLogger("provenance.api")


class StreamHub:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._by_table: dict[str, tuple[Channel, asyncio.Task[None]]] = {}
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

    def _channel(self, table_id: str) -> Channel:
        if table_id not in self._by_table:
            new = Channel()
            self._by_table[table_id] = new, asyncio.create_task(self._feed(table_id, new))
        return self._by_table[table_id][0]

    async def _news(self, table_id: str, channel: Channel) -> Table | None:
        """A heartbeat alone does not bring back a table that the cache has let go."""
        head = await self._store.evicted_at(table_id)
        if head and all(subscriber.head.id == head for subscriber in channel.subscribers):
            return None
        return await self._store.read(table_id, trust_notices=True)

    async def _feed(self, table_id: str, channel: Channel) -> None:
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
