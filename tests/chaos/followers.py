"""Outside followers of all listed tables, which know only the API and keep only a cursor."""

import asyncio
from contextlib import suppress
from random import Random

from msgspec import Raw, Struct
from msgspec.json import decode

from tests.chaos.history import Followed, digest
from tests.chaos.wire import BROKEN

HANG_UP = 0.002  # The chance after each item.
CATCHING_UP_SECONDS = 120


class _Page(Struct):
    items: list[Followed]
    next: str


class _Line(Struct):
    cursor: str
    table: str
    record: Raw


class Followers:
    """One reads pages, one the stream and one the records, each at any replica."""

    def __init__(self, doors, history, seed):
        self._doors, self._history, self._rng = doors, history, Random(f"{seed}/followers")
        self._paged, self._streamed = history.feeds["pages"], history.feeds["stream"] = [], []
        self._over = False

    async def follow(self, play):
        """While `play` runs, and then until they have caught up."""
        work = (self._read_pages(), self._read_records(), self._read_stream())
        *readers, stream = map(asyncio.create_task, work)
        try:
            await play
            self._over = True
            with suppress(TimeoutError):  # The checker says what they lack.
                async with asyncio.timeout(CATCHING_UP_SECONDS):
                    await asyncio.gather(*readers)
                    while len(self._streamed) < len(self._paged) and not stream.done():
                        await asyncio.sleep(0.05)
        finally:
            for task in (*readers, stream):
                task.cancel()
            await asyncio.wait([*readers, stream])

    def _is_fine(self, path, status):
        """Nothing here trims the journal or loses a tail, so even a 409 is a fault."""
        if status not in (200, 503):
            self._history.surprises.append(f"A follower got {status} from {path}.")
        return status == 200

    async def _get(self, path):
        while True:
            with suppress(*BROKEN):
                status, body = await self._rng.choice(self._doors).get(path)
                if self._is_fine(path, status):
                    return body
                if status != 503:
                    return None
            await asyncio.sleep(0.1)

    async def _read_pages(self):
        after = "0"
        while True:
            over, limit = self._over, self._rng.choice([7, 100, 1000])
            body = await self._get(f"/v1/feed?after={after}&limit={limit}&wait=1")
            if body is None:
                return
            page = decode(body, type=_Page)
            self._paged += page.items
            if over and page.next == after:
                return
            after = page.next
            await asyncio.sleep(0.05)

    async def _read_stream(self):
        last = None
        while True:
            path = "/v1/feed/stream?after=0"
            with suppress(*BROKEN):
                door = self._rng.choice(self._doors)
                async with door.stream(path, {"last-event-id": last}) as (status, items):
                    if self._is_fine(path, status):
                        async for last, data in items:  # noqa: B007
                            self._streamed.append(decode(data, type=Followed))
                            if self._rng.random() < HANG_UP:
                                break
                    elif status != 503:
                        return
            await asyncio.sleep(0.1)

    async def _read_records(self):
        after = "0"
        while True:
            over, body = self._over, await self._get(f"/v1/records?after={after}&limit=2")
            if body is None or (over and not body):
                return
            for text in body.splitlines():
                line = decode(text, type=_Line)
                self._history.records.append((line.table, digest(line.record)))
                after = line.cursor
            await asyncio.sleep(0 if body else 0.5)
