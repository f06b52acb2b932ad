"""Finished games in the order of their ending, one in memory at a time."""

import asyncio
from collections.abc import AsyncGenerator, Sequence

from msgspec import Struct

from events import record_index
from events.backfill import backfill, is_backfilled
from events.commit import UnreadableLog, encode
from events.connection import Unavailable
from events.entries import Entry, table_in
from events.log import Log
from events.record_index import RecordCursor
from projections.reading import note_skipped
from projections.record import Record, record
from projections.scope import Scope

BACKFILL_PATIENCE = 2.0  # Seconds.
_CURSORS_AT_ONCE = 100


class RecordLine(Struct, frozen=True):
    """One finished game. The reply has one of these on each line."""

    cursor: str
    table: str
    record: Record


def _line(scope: Scope, cursor: RecordCursor, entries: Sequence[Entry]) -> bytes | None:
    table = table_in(cursor.table, entries)
    if table.status != "finished" or scope.viewer(table) is None:
        return None
    return encode(RecordLine(str(cursor), table.id, record(table))) + b"\n"


class BulkRecords:
    """It goes past the cache of tables, which is for the games that are being played."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._turn = asyncio.Lock()  # However many read, one thread vies with the event loop.
        self._backfill: asyncio.Task[None] | None = None

    def start_backfill(self) -> asyncio.Task[None]:
        if self._backfill is None or self._backfill.done():
            self._backfill = asyncio.create_task(backfill(self._log))
        return self._backfill

    async def run(self) -> None:
        """Until cancelled."""
        try:
            self.start_backfill()
            await asyncio.Future()
        finally:
            assert self._backfill
            self._backfill.cancel()
            await asyncio.wait([self._backfill])

    async def _check_whole(self) -> None:
        """A short answer would pass for all there is. A failover can lose the mark of this."""
        if not await is_backfilled(self._log.connection):
            await asyncio.wait([self.start_backfill()], timeout=BACKFILL_PATIENCE)
            if not await is_backfilled(self._log.connection):
                raise Unavailable("The games of an earlier release are still being indexed.")

    async def _read(self, scope: Scope, cursor: RecordCursor) -> bytes | None:
        try:
            async with self._turn:
                entries = await self._log.entries(cursor.table)
                return await asyncio.to_thread(_line, scope, cursor, entries) if entries else None
        except UnreadableLog:
            note_skipped(cursor.table)
            return None

    async def lines(
        self, scope: Scope, game: str | None, after: RecordCursor | None, limit: int | None
    ) -> AsyncGenerator[bytes, None]:
        """Encoded `RecordLine`s. A game that is deleted or unreadable does not count to `limit`."""
        await self._check_whole()
        given = 0
        while cursors := await record_index.page(
            self._log.connection, scope.index, game, after, _CURSORS_AT_ONCE
        ):
            for after in cursors:
                if line := await self._read(scope, after):
                    yield line
                    given += 1
                    if given == limit:
                        return
