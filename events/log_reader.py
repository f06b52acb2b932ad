"""The half of `Log` that only reads."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress

from redis.exceptions import ResponseError

from events import keys
from events.afterword import Afterword
from events.codec import decode_commits, decode_log, game_of_log
from events.commit import StoredCommit, UnreadableLog
from events.connection import BatchingConnection, Script
from events.entries import Entry, check_head, commits_in, entry_id, table_in
from events.folding import damaged
from events.table import Table

# Which of these logs are over and not packed. Talk cannot match, since its quotes are escaped.
_UNPACKED = Script("""#!lua flags=no-writes
local found = {}
for _, key in ipairs(KEYS) do
  local last = redis.pcall('XREVRANGE', key, '+', '-', 'COUNT', 1)[1]
  local commit = last and last[2][1] == 'commit' and last[2][2] or ''
  if string.find(commit, '{"type":"game_finished"', 1, true)
      or string.find(commit, '{"type":"table_aborted"', 1, true) then
    found[#found + 1] = key
  end
end
return found
""")

_TABLE_ID = re.compile(r"[0-9a-f]{24}")


class LogReader:
    def __init__(self, connection: BatchingConnection) -> None:
        self.connection = connection

    async def _range(self, command: str, table_id: str, *bounds: str | int) -> list[Entry]:
        try:
            entries: list[Entry] = await self.connection.call(command, keys.log(table_id), *bounds)
        except ResponseError as error:
            if error.status_code == "WRONGTYPE":
                raise damaged("its key is not a stream") from None
            raise
        return entries

    async def exists(self, table_id: str) -> bool:
        return bool(await self.connection.call("EXISTS", keys.log(table_id)))

    async def size(self, table_id: str) -> int:
        """The bytes of Redis's memory that a log takes."""
        return await self.connection.call("MEMORY", "USAGE", keys.log(table_id), "SAMPLES", 0) or 0

    async def entries(self, table_id: str) -> list[Entry]:
        """A log as it is stored, in one read, whether or not this release can use it."""
        entries = await self._range("XRANGE", table_id, "-", "+")
        if entries or not await self.exists(table_id):
            return entries
        if entries := await self._range("XRANGE", table_id, "-", "+"):  # It has just been made.
            return entries
        raise damaged("it holds no commits")

    async def load(self, table_id: str) -> Table | None:
        """The table, if there is one. Whatever is wrong with its log raises `UnreadableLog`."""
        entries = await self.entries(table_id)
        if not entries:
            return None
        table = table_in(table_id, entries)
        await self.read_afterword(table)
        return table

    async def read_afterword(self, table: Table) -> bool:
        """Bring the table's afterword up to date. True if it has changed."""
        if not table.over:
            return False
        known, key = table.afterword, keys.afterword(table.id)
        head = known.head
        try:
            entries: list[Entry] = await self.connection.call("XRANGE", key, head or "-", "+")
            if head and (not entries or entries.pop(0)[0] != head.encode()):  # A tail was lost.
                entries = await self.connection.call("XRANGE", key, "-", "+")
                table.afterword = Afterword()
        except ResponseError as error:
            if error.status_code != "WRONGTYPE":
                raise
            known.damage = "its key is not a stream"
            return False
        table.afterword.extend(entries, len(table.seating.chairs))
        return table.afterword.head != head

    async def read_raw(self, table_id: str) -> list[bytes]:
        """The commits as they were written, in one read, whether or not they can be used."""
        return commits_in(await self.entries(table_id))

    async def read(self, table_id: str) -> list[StoredCommit]:
        return decode_log(await self.read_raw(table_id))

    async def last(self, table_id: str) -> StoredCommit | None:
        first, last = await asyncio.gather(
            self._range("XRANGE", table_id, "-", "+", "COUNT", 1),
            self._range("XREVRANGE", table_id, "+", "-", "COUNT", 1),
        )
        if not (first and last):
            return None
        return decode_commits(game_of_log(commits_in(first)[0]), commits_in(last)[-1:])[0]

    async def read_after(self, table: Table) -> list[StoredCommit] | None:
        """The commits after the table's head; None if the log must be read again whole."""
        known = entry_id(table.head)
        entries = await self._range("XRANGE", table.id, known, "+")
        if not entries or entries[0][0] != known.encode():
            return None
        commits = decode_commits(table.game, [fields[1] for _, fields in entries[1:]])
        if commits:
            check_head(entries[-1], commits[-1])
        return commits

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """Keys that match. One may come twice."""
        cursor = b"0"
        while True:
            cursor, found = await self.connection.call(
                "SCAN", cursor, "MATCH", pattern, "COUNT", 1000
            )
            for key in found:
                yield key.decode(errors="replace")
            if cursor == b"0":
                return

    async def table_ids(self) -> list[str]:
        found = {key async for key in self.scan(keys.log("*"))}
        names = (key.removeprefix(keys.LOG_PREFIX) for key in found)
        return sorted(filter(_TABLE_ID.fullmatch, names))

    async def in_order_of_ending(self) -> list[str]:
        """Every table: those that are over as the journal had their endings, then the others."""
        endings = {}
        for table_id in await self.table_ids():
            endings[table_id] = float("inf")
            with suppress(UnreadableLog):
                if (last := await self.last(table_id)) and last.ends_table:
                    endings[table_id] = last.arrived or last.time
        return sorted(endings, key=endings.__getitem__)

    async def unpacked_endings(self) -> AsyncIterator[str]:
        """Tables that are over and not packed."""
        names = list(map(keys.log, await self.table_ids()))
        for start in range(0, len(names), 100):
            for key in await self.connection.run(_UNPACKED, tuple(names[start : start + 100])):
                yield key.decode().removeprefix(keys.LOG_PREFIX)
