"""A projection in Redis that follows the journal, and takes each commit's effect exactly once.

Its checkpoint is written by the same script as its effects, and only if it is still the one that
was read. So any number of processes may run one follower, and any of them may be killed.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from secrets import token_hex
from typing import ClassVar

import msgspec

from events import keys
from events.connection import Script, Unavailable
from events.indexes import Write
from events.journal import Cursor, Entry, parse_cursor
from events.store import TableStore
from events.table import Table
from games.model import Refused
from projections.reading import readable

PAGE = 500
REBUILD_LEASE = 30_000  # Milliseconds of silence after which another process starts again.
# Between passes. Being woken by each commit would cost each a read, and a checkpoint's fsync.
PAUSE_SECONDS = 0.5
FAULT_SECONDS = 30.0
_REBUILDING = "rebuilding"

log = logging.getLogger("provenance.projections")

# A full Redis takes no more commits, so what this adds to one is bounded. `rebuild` needs that.
_ADVANCE = Script("""#!lua flags=allow-oom
local was, checkpoint, writes = unpack(cmsgpack.unpack(ARGV[1]))
local now = redis.call('GET', KEYS[1]) or ''
if now == checkpoint then return 1 end
if now ~= was then return 0 end
redis.call('SET', KEYS[1], checkpoint)
for _, write in ipairs(writes) do
  if write[1] ~= 'IF' then
    redis.call(unpack(write))
  elseif redis.call('EXISTS', write[2]) == 1 then
    redis.call(unpack(write, 3))
  end
end
return 1
""")


class _Overtaken(Exception):
    """Another process has moved the checkpoint."""


class Follower(ABC):
    name: ClassVar[str]
    # False where the past is worth nothing, as for notifications: it then starts at the present.
    replays: ClassVar[bool] = True

    def __init__(self, store: TableStore) -> None:
        self.store = store
        self._journal = store.log.journal
        self._key = keys.checkpoint(self.name)
        self._checkpoint = ""

    def wants(self, entry: Entry) -> bool:
        """False spares the reading of a table whose commit can have no effect."""
        return True

    @abstractmethod
    async def effects(self, table: Table, indexes: range) -> Sequence[Write]:
        """The writes for these commits of a table, which may have played on since.

        All earlier effects have landed, so it may read them. In a rebuild, tables come one by one,
        those that are over first, in the order of their ending. A write may be `for_player`.
        """

    @abstractmethod
    async def reset(self) -> Sequence[Write]:
        """The writes that take away all of its effects."""

    async def run(self) -> None:
        """Until cancelled, through any outage."""
        while True:
            try:
                with suppress(Unavailable):
                    await self.catch_up()
            except Exception:
                log.exception("The follower %r has failed, and will try again.", self.name)
                await asyncio.sleep(FAULT_SECONDS)
            await asyncio.sleep(PAUSE_SECONDS)

    async def catch_up(self) -> None:
        """To the journal's end, unless another process is at it."""
        with suppress(_Overtaken):
            state, _, rest = (await self._load()).partition(" ")
            if state == _REBUILDING and int(rest.split()[0]) > self.store.connection.now():
                return
            cursor = await self._rebuild() if state in ("", _REBUILDING) else parse_cursor(state)
            while True:
                try:
                    entries = await self._journal.read(cursor, PAGE)
                except Refused:
                    cursor = await self._rebuild()
                    continue
                if not entries:
                    return
                cursor = await self._follow(entries)

    async def rebuild(self) -> None:
        """Start again from the logs, whoever else is following."""
        while True:
            with suppress(_Overtaken):
                await self._load()
                await self._hold()  # Or the others would move the checkpoint during every scan.
                await self._rebuild()
                return await self.catch_up()

    async def _load(self) -> str:
        self._checkpoint = (await self.store.connection.call("GET", self._key) or b"").decode()
        return self._checkpoint

    async def _advance(self, state: object, writes: Sequence[Write] = ()) -> None:
        # The random word tells our own write, sent twice, from a rival's.
        checkpoint = f"{state} {token_hex(4)}"
        plan = msgspec.msgpack.encode((self._checkpoint, checkpoint, writes))
        if not await self.store.connection.run(_ADVANCE, (self._key,), plan):
            raise _Overtaken
        self._checkpoint = checkpoint

    async def _effects(self, table: Table, indexes: range) -> Sequence[Write]:
        """A game whose rules raise on one table must not stop the follower for all."""
        try:
            return await self.effects(table, indexes)
        except Unavailable:
            raise
        except Exception:
            log.exception(
                "The follower %r leaves a table out.", self.name, extra={"table": table.id}
            )
            return ()

    async def _follow(self, entries: list[Entry]) -> Cursor:
        for entry in entries:
            wanted = entry.table and self.wants(entry)
            table = await readable(self.store, entry.table) if wanted else None
            if table and table.holds(entry.version, entry.commit_id):
                last = table.index_of(entry.version)
                indexes = range(0 if entry.whole else last, last + 1)
                if writes := await self._effects(table, indexes):
                    await self._advance(entry.cursor, writes)
        await self._advance(entries[-1].cursor)
        return entries[-1].cursor

    async def _hold(self, writes: Sequence[Write] = ()) -> None:
        await self._advance(f"{_REBUILDING} {self.store.connection.now() + REBUILD_LEASE}", writes)

    async def _rebuild(self) -> Cursor:
        """Takes from the logs all that came before the present, which it gives."""
        while True:
            start = await self._journal.present()
            with suppress(Refused):  # The journal has lost `start` meanwhile.
                if self.replays:
                    # Before the reset, since nothing renews a lease during this scan.
                    table_ids = await self.store.log.in_order_of_ending()
                    await self._hold(await self.reset())
                    await self._replay(table_ids, start)
                await self._advance(start)
                return start

    async def _replay(self, table_ids: list[str], seen: Cursor) -> None:
        later: dict[str, int] = {}  # The first version of each table that the journal will bring.
        held = self.store.connection.now()
        for table_id in table_ids:
            table = await readable(self.store, table_id)
            count = len(table.commits) if table else 0
            while entries := await self._journal.read(seen, PAGE):
                seen = entries[-1].cursor
                for entry in entries:
                    later.setdefault(entry.table, 0 if entry.whole else entry.version)
            if table and table_id in later:
                count = min(count, table.index_of(later[table_id]))
            writes = await self._effects(table, range(count)) if table and count else ()
            if writes or self.store.connection.now() > held + REBUILD_LEASE // 3:
                await self._hold(writes)
                held = self.store.connection.now()
