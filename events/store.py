"""The one path from a request to a commit, and each process's bounded cache of folded tables.

A table that a method gives is the cached one: use it before your next `await`.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from random import randrange
from time import monotonic
from typing import TypeAlias

from events import indexes
from events.commands import CreateTable, MakeMove, OpeningCommand, TableCommand
from events.commit import StoredCommit
from events.connection import BatchingConnection, Unavailable
from events.draft import Draft
from events.folding import extend
from events.forfeits import forfeit
from events.handlers.context import Context, Limits
from events.handlers.submission import Outcome, Submission
from events.log import Log, Retention, TooEarly
from events.players.rooms import Room, rooms_needed
from events.players.store import PlayerStore
from events.principal import Caller, Principal
from events.table import Table
from games.model import Refused

# Gives a draft to append; or the commit that this same request made before; or None to do nothing.
Plan: TypeAlias = Callable[[Table, int], Draft | StoredCommit | None]

_TABLE_ID = re.compile(r"[0-9a-f]{24}")
CACHE_BYTES = 256 * 1024 * 1024
LOOK_AGAIN_SECONDS = 0.25
ENDING_SPREAD = 4  # Milliseconds.


def no_such_table() -> Refused:
    return Refused("not_found", "There is no table with this id. Check the link.")


class Slot:
    __slots__ = (
        "evicted_at",
        "indexed",
        "lock",
        "stale",
        "table",
        "used",
        "users",
        "watchers",
        "weight",
    )

    def __init__(self) -> None:
        self.table: Table | None = None
        self.lock = asyncio.Lock()  # Held while the table is ahead of its log, or catching up.
        self.users = 0
        self.used = 0.0  # When it was last taken.
        self.weight = 0  # As the cache last counted it.
        self.evicted_at: str | None = None  # The head of a table that went while it was watched.
        self.indexed = "", indexes.UNINDEXED  # The last commit appended here, and what it left.
        self.stale = False
        self.watchers: set[asyncio.Event] = set()

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class TableStore:
    def __init__(
        self,
        connection: BatchingConnection,
        cache_tables: int = 1000,
        limits: Limits | None = None,
        retention: Retention | None = None,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        self.limits = limits or Limits()
        self.connection = connection
        self.log = Log(connection, retention)
        self.players = PlayerStore(connection, self.log.writer, cache_tables, self.limits)
        self._capacity = cache_tables
        self._most_bytes = cache_bytes
        self.cached_bytes = 0
        self._idle: OrderedDict[str, Slot] = OrderedDict()
        self._busy: dict[str, Slot] = {}
        self._second_look: asyncio.TimerHandle | None = None

    def _take(self, table_id: str) -> Slot:
        slot = self._busy.get(table_id)
        if slot is None:
            slot = self._idle.pop(table_id, None)
            if slot is None:
                if not _TABLE_ID.fullmatch(table_id):
                    raise no_such_table()
                slot = Slot()
            self._busy[table_id] = slot
        slot.users += 1
        slot.used = monotonic()
        return slot

    def _put_back(self, table_id: str, slot: Slot) -> None:
        slot.users -= 1
        if not slot.lock.locked():  # Otherwise whoever holds it is still to come here.
            self._weigh(slot)
        if slot.users == 0:
            del self._busy[table_id]
            if slot.table is not None:
                self._idle[table_id] = slot
                if len(self._idle) > self._capacity:
                    self._evict(self._idle.popitem(last=False)[1])
        if self.cached_bytes > self._most_bytes:
            self._make_room(slot)

    def _weigh(self, slot: Slot) -> None:
        weight = slot.table.size.weight if slot.table else 0
        self.cached_bytes += weight - slot.weight
        slot.weight = weight

    def _evict(self, slot: Slot) -> None:
        if slot.table:
            slot.evicted_at, slot.table = slot.table.head.id, None
        self._weigh(slot)

    def _make_room(self, used: Slot) -> None:
        """Idle tables go first, the oldest first; then watched ones. The one just used stays."""
        while (
            self.cached_bytes > self._most_bytes
            and next(iter(self._idle.values()), used) is not used
        ):
            self._evict(self._idle.popitem(last=False)[1])
        if self.cached_bytes > self._most_bytes:
            watched = [s for s in self._busy.values() if s.weight and not s.lock.locked()]
            for slot in sorted(watched, key=attrgetter("used")):
                if slot is not used and self.cached_bytes > self._most_bytes:
                    self._evict(slot)

    async def evicted_at(self, table_id: str) -> str | None:
        """For a watcher: the id of the head, if the table is out of the cache and has no news."""
        slot = self._busy[table_id]
        if (head := slot.evicted_at) and slot.stale:
            slot.stale = False
            try:
                last = await self.log.last(table_id)
            except BaseException:
                self._lose_track(slot)
                raise
            slot.stale |= last is None or last.id != head
        return None if slot.stale else slot.evicted_at

    def _lose_track(self, slot: Slot) -> None:
        """The log may hold commits of which no notice will come, so watchers must look again."""
        slot.stale = True
        if slot.watchers and self._second_look is None:
            loop = asyncio.get_running_loop()
            self._second_look = loop.call_later(LOOK_AGAIN_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._second_look = None
        for slot in self._busy.values():
            if slot.stale:
                slot.wake()

    async def _catch_up(self, table_id: str, slot: Slot) -> Table:
        table, slot.stale = slot.table, False
        evicted_at, slot.evicted_at = slot.evicted_at, None
        try:
            tail = table and await self.log.read_after(table)
            if table is None or tail is None:
                slot.table = None
                loaded = await self.log.load(table_id)
                if loaded is None:
                    if table is not None or evicted_at:
                        slot.wake()
                    raise no_such_table()
                table, changed = loaded, loaded.head.id != evicted_at
            else:
                if tail:
                    slot.table = None  # Until it is whole again.
                    extend(table, tail)
                changed = await self.log.read_afterword(table) or bool(tail)
        except (Unavailable, asyncio.CancelledError):
            self._lose_track(slot)
            raise
        except BaseException:
            slot.stale = True
            raise
        slot.table = table
        if changed:
            slot.wake()
        return table

    def current(self, table_id: str) -> Table | None:
        """For a watcher: the cached table, if no notice or write has put it in doubt."""
        slot = self._busy.get(table_id)
        return slot.table if slot and not slot.stale and not slot.lock.locked() else None

    async def read(self, table_id: str, *, trust_notices: bool = False) -> Table:
        """The table as its log stands. A watcher may trust that it was told of every commit."""
        if trust_notices and (table := self.current(table_id)):
            return table
        slot = self._take(table_id)
        try:
            async with slot.lock:
                if trust_notices and slot.table is not None and not slot.stale:
                    return slot.table
                return await self._catch_up(table_id, slot)
        finally:
            self._put_back(table_id, slot)

    def has_cached(self, table_id: str) -> bool:
        slot = self._busy.get(table_id) or self._idle.get(table_id)
        return slot is not None and slot.table is not None

    async def check(self, table_id: str, check: Callable[[Table], object]) -> Table:
        """Let a check refuse early. The cached table may pass it, but never fails it."""
        slot = self._busy.get(table_id) or self._idle.get(table_id)
        if slot and slot.table and not slot.stale:
            try:
                check(slot.table)
            except Refused:
                pass
            else:
                return slot.table
        table = await self.read(table_id)
        check(table)
        return table

    async def handle(
        self, table_id: str, principal: Principal, command: TableCommand, key: str | None = None
    ) -> Outcome:
        """Run the command's handler and store its commit: once, if it has an idempotency key."""
        submission = Submission(principal, command, key)
        try:
            table, commit = await self.act(
                table_id, lambda table, now: submission.decide(table, Context(now, self.limits))
            )
        except Refused as refusal:
            by_a_bot = isinstance(principal, Caller) and principal.is_bot
            if by_a_bot and isinstance(command, MakeMove) and refusal.code == "illegal_move":
                await self._forfeit(table_id, principal, command.decision)
            raise
        return Outcome(table, commit, submission.token)

    async def _forfeit(self, table_id: str, bot: Principal, decision: str) -> None:
        while True:
            table = await self.read(table_id)
            writes = forfeit(table, bot, decision, self.connection.now())
            if not writes or await self.log.write_at_head(table, writes):
                return

    async def create(
        self,
        principal: Principal,
        command: OpeningCommand,
        key: str | None = None,
        admit: Callable[[int], Awaitable[None]] | None = None,
    ) -> Outcome:
        """Make a table and store it: once, if the command has an idempotency key.

        `admit` is told the bytes of its log first, and may refuse them.
        """
        submission = Submission(principal, command, key)
        context = Context(self.connection.now(), self.limits)
        if isinstance(command, CreateTable):
            table = submission.open(context)
        else:  # A whole log is folded. A table that is over never changes, so a thread may read it.
            table = await asyncio.to_thread(submission.open, context)
        if admit:
            await admit(table.size.logged)
        return submission.opened(await self._add(table, rooms_needed(table, self.limits)))

    async def act(self, table_id: str, plan: Plan) -> tuple[Table, StoredCommit | None]:
        slot = self._take(table_id)
        try:
            async with slot.lock:
                return await self._act(table_id, slot, plan)
        finally:
            self._put_back(table_id, slot)

    async def _act(
        self, table_id: str, slot: Slot, plan: Plan
    ) -> tuple[Table, StoredCommit | None]:
        # The cached table gets the first try: the append checks it. Any other outcome is
        # trusted only from a table that has just caught up.
        table, fresh, earliest = slot.table, False, 0
        while True:
            if table is None or (slot.stale and not fresh):
                table, fresh = await self._catch_up(table_id, slot), True
            (head, before), stored = slot.indexed, len(table.commits)
            if head != table.head.id:
                before = indexes.index_state(table)
            try:
                outcome = plan(table, max(self.connection.now(), earliest))
                if isinstance(outcome, Draft):
                    commit, after = outcome.seal(), indexes.index_state(table)
                    try:
                        if await self.log.append(table, before, len(table.commits) - stored, after):
                            slot.indexed = commit.id, after
                            slot.wake()
                            return table, commit
                    except TooEarly as early:
                        # Spread, or tables that end together would meet again at each try.
                        earliest = early.time + randrange(ENDING_SPREAD)
                    slot.table, fresh = Table.fold(table_id, table.commits[:stored]), False
            except Refused:
                if len(table.commits) > stored:  # A chain, stopped halfway.
                    slot.table = Table.fold(table_id, table.commits[:stored])
                if fresh:
                    raise
            except BaseException:
                slot.table = None  # It may hold events that the log does not.
                self._lose_track(slot)
                raise
            else:
                if fresh and not isinstance(outcome, Draft) and await self.log.confirm(table):
                    return table, outcome
            table = None

    async def _add(self, table: Table, rooms: Sequence[Room] = ()) -> Table:
        """Store a new table. Gives it, or the one that its idempotency key made before."""
        made = await self.log.create(table, rooms)
        assert made is not None, "a random table id was taken"
        if made != table.id:
            try:
                return (await self.act(made, lambda *_: None))[0]  # Confirmed, as any repeat is.
            except Refused:  # A failover has just lost it.
                return await self._add(table, rooms)
        slot = self._take(table.id)
        if slot.table is None and not slot.lock.locked():
            slot.table = table
        self._put_back(table.id, slot)
        return table

    @contextmanager
    def watch(self, table_id: str, watcher: asyncio.Event | None = None) -> Iterator[asyncio.Event]:
        """An event, yours or a new one, that is set whenever the table may have changed."""
        slot = self._take(table_id)
        watcher = watcher or asyncio.Event()
        slot.watchers.add(watcher)
        try:
            yield watcher
        finally:
            slot.watchers.discard(watcher)
            self._put_back(table_id, slot)

    def notice(self, table_id: str, version: int, commit_id: str) -> None:
        """Some process has appended this commit."""
        slot = self._busy.get(table_id) or self._idle.get(table_id)
        if slot and not (slot.table and slot.table.holds(version, commit_id)):
            slot.stale = True
            slot.wake()

    def doubt_all(self) -> None:
        """Notices may have been missed: have every watcher look at the log."""
        for slot in self._busy.values():
            slot.stale = True
            slot.wake()
