"""A process's one blocking reader of the journal, which wakes those who wait for news."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from redis import RedisError
from redis.asyncio import Redis

from events import keys
from events.address import RedisAddress
from events.journal import DEFAULT_LENGTH, Cursor, Entry, entry_of

# What can be waited for, besides the tables of a player, by the player's id.
EVERY_TABLE: Final = "every table"
LISTED_TABLES: Final = "listed tables"

_BLOCK_MILLISECONDS = 1000
_RETRY_SECONDS = 0.2


def topics(entry: Entry) -> list[str]:
    return [EVERY_TABLE, *[LISTED_TABLES] * entry.listed, *entry.players]


class Watch(asyncio.Event):
    """Set when the journal may have news of a topic."""

    # While it is set: what was written from its last `clear` up to here is of other topics.
    quiet_until: Cursor | None = None

    def clear(self) -> None:
        super().clear()
        self.quiet_until = None


class JournalReader:
    """A wake-up is only a hint, and may be spurious: read the journal from your own cursor."""

    def __init__(self, address: RedisAddress, length: int = DEFAULT_LENGTH) -> None:
        self._address = address
        self._waiting: dict[str, set[Watch]] = {}
        self._reached: Cursor | None = None
        self._stride = max(length // 4, 1)  # Entries between nudges.
        self._since_nudge = 0
        self._wanted = asyncio.Event()

    @contextmanager
    def watch(self, topic: str) -> Iterator[Watch]:
        news = Watch()
        self._waiting.setdefault(topic, set()).add(news)
        self._wanted.set()
        try:
            yield news
        finally:
            self._waiting[topic].discard(news)
            if not self._waiting[topic]:
                del self._waiting[topic]

    def wake_all(self) -> None:
        """News may have been missed."""
        self._reached = None
        for watches in self._waiting.values():
            for news in watches:
                news.quiet_until = None
                news.set()

    def nudge(self) -> None:
        """Wake those with no news too, so that their cursors keep ahead of the trimming."""
        self._since_nudge = 0
        for topic in self._waiting:
            self._wake(topic)

    def _wake(self, topic: str) -> None:
        for news in self._waiting.get(topic, ()):
            if not news.is_set():
                news.quiet_until = self._reached
                news.set()

    def _announce(self, entries: list[Entry]) -> None:
        woken: set[str] = set()
        for entry in entries:
            if not entry.table:
                self.wake_all()  # It has started again.
            for topic in topics(entry):
                if topic not in woken:
                    woken.add(topic)
                    self._wake(topic)
            self._reached = entry.cursor
        self._since_nudge += len(entries)
        if self._since_nudge >= self._stride:
            self.nudge()

    async def run(self) -> None:
        """Until cancelled, through any outage. While nobody waits, it reads nothing."""
        # A blocking read stalls its connection, so this has a client of its own.
        async with self._address.async_client() as client:
            while True:
                await self._wanted.wait()
                self._wanted.clear()
                try:
                    await self._follow(client)
                except (RedisError, OSError):
                    self._wanted.set()
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _follow(self, client: Redis) -> None:
        last = await self._last(client)
        self.wake_all()  # For what came while nobody was reading.
        block = min(_BLOCK_MILLISECONDS, int(self._address.timeout * 500))
        while self._waiting:
            async with asyncio.timeout(self._address.timeout):
                found: Any = await client.xread({keys.JOURNAL: last}, count=1000, block=block)
            if not found:
                if (now := await self._last(client)) != last:  # It may have lost its tail.
                    last = now
                    self.wake_all()
                continue
            entries = [entry_of((name, *fields.items())) for name, fields in found[0][1]]
            last = entries[-1].cursor.entry
            self._announce(entries)

    async def _last(self, client: Redis) -> str:
        async with asyncio.timeout(self._address.timeout):
            found: Any = await client.xrevrange(keys.JOURNAL, count=1)
        return found[0][0].decode() if found else "0-0"
