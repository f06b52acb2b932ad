"""The logs: one Redis Stream a table, one entry a commit, never changed or trimmed.

An entry's id is its version and its random commit id, so the head is checked with no other key.
A packed log is a stream of one entry, under its head's id. No caller need know which form it has.
"""

import asyncio
from collections.abc import Callable, Sequence
from secrets import token_hex
from typing import NamedTuple

import msgspec

from events import afterword, indexes, keys, log_scripts, packing, record_index
from events.afterword import Note
from events.clocks import milliseconds
from events.commit import StoredCommit, encode
from events.connection import BatchingConnection
from events.due import DueWork
from events.entries import Entry, commits_in, entry_id, is_packed
from events.indexes import IndexState, Write
from events.journal import DEFAULT_LENGTH, Journal
from events.log_reader import LogReader
from events.players.rooms import Room
from events.rated import is_in_histories
from events.table import Table

# Ratings build on one another, so only starting again takes a game out of them.
_RATE_AGAIN: Write = ("DEL", keys.checkpoint(keys.RATINGS))

_encode_plan = msgspec.msgpack.Encoder().encode


class Retention(NamedTuple):
    journal_entries: int = DEFAULT_LENGTH
    pack_after_seconds: float = 600.0


class TooEarly(Exception):
    """Another table has ended at this one's time or later. It may end from `time` on."""

    def __init__(self, time: int) -> None:
        self.time = time


def _add(table: Table, commit: StoredCommit, stored: bytes = b"") -> Write:
    stored = stored or encode(commit)
    return ("XADD", keys.log(table.id), entry_id(commit), "commit", stored.decode())


def _add_note(table: Table, note: Note) -> Write:
    return ("XADD", keys.afterword(table.id), note.entry_id, afterword.FIELD, encode(note).decode())


def _add_packed(key: str, table: Table) -> Write:
    return ("XADD", key, entry_id(table.head), packing.FIELD.decode())


def _unlink(table_id: str) -> Write:
    return ("UNLINK", keys.log(table_id), keys.afterword(table_id))


class Log(LogReader):
    def __init__(self, connection: BatchingConnection, retention: Retention | None = None) -> None:
        retention = retention or Retention()
        super().__init__(connection)
        self.journal = Journal(connection, retention.journal_entries)
        self.writer = token_hex(6)
        self._channel = keys.commits_channel(self.writer)
        self._pack_after = milliseconds(retention.pack_after_seconds)

    async def _write(
        self,
        table_id: str,
        head: str,
        first: str,
        writes: Sequence[Write],
        *,
        receipt: str = "",
        ending: int | None = None,
        packed: bytes = b"",
        rooms: Sequence[Room] = (),
        log: Callable[[str], str] = keys.log,
        beside: tuple[str, ...] = (),
    ) -> int | bytes:
        """`beside` is the key of the table's other log, and the head that it must have."""
        plan = _encode_plan((head, first, receipt, str(ending or ""), writes, beside, rooms))
        names = (log(table_id), keys.CONFIRM, keys.LAST_ENDING)
        outcome: int | bytes | list[int] = await self.connection.run(
            log_scripts.WRITE, names, plan, keys.LOG_PREFIX, packed, durable=True
        )
        if isinstance(outcome, list):
            raise TooEarly(outcome[0])
        if isinstance(outcome, int) and outcome < 0:
            raise rooms[-outcome - 1].refusal()
        return outcome

    def _packing_time(self, table: Table) -> int:
        return record_index.ending_time(table, self.connection.now()) + self._pack_after

    def _ending(self, table: Table, *, packed: bool = False) -> list[Write]:
        """What the indexes hold of a table because it is over."""
        if not table.over:
            return []
        writes = record_index.additions(table, self.connection.now())
        if not packed:
            work = DueWork(table.id, "pack")
            writes.append(("ZADD", keys.DUE, str(self._packing_time(table)), work.name))
        return writes

    async def append(
        self, table: Table, before: IndexState, count: int = 1, after: IndexState | None = None
    ) -> bool:
        """Store the table's last commits and their follow-ups, unless the log has moved on."""
        last, lines, writes, journal = table.head, [], [], []
        for index in range(-count, 0):
            commit = table.commits[index]
            lines.append(encode(commit))
            writes.append(_add(table, commit, lines[-1]))
            journal.append(self.journal.addition(table, index))
        table.was_written_as(lines)
        head, first = entry_id(table.commits[-count - 1]), entry_id(table.commits[-count])
        writes += indexes.updates(table, before, after) + self._ending(table) + journal
        writes.append(("PUBLISH", self._channel, f"{table.id} {last.version} {last.id}"))
        ending = last.time if table.over else None
        return await self._write(table.id, head, first, writes, ending=ending) == 1

    def _creation(self, table: Table) -> list[Write]:
        writes = [_add(table, commit) for commit in table.commits]
        writes += indexes.updates(table, indexes.UNINDEXED) + self._ending(table)
        if table.fork or table.charter.imported:
            return [*writes, self.journal.addition(table, whole=len(table.commits) > 1)]
        return writes + [self.journal.addition(table, at) for at in range(len(table.commits))]

    async def create(self, table: Table, rooms: Sequence[Room] = ()) -> str | None:
        """Store a whole new log. Gives the id of the table that stands for it: this one's, or
        that of the one that its idempotency key made before. None if the id has another log."""
        receipt, first = table.opening.receipt, entry_id(table.commits[0])
        receipt_key = keys.opening_receipt(receipt.key) if receipt else ""
        while True:
            writes = self._creation(table)
            try:
                outcome = await self._write(
                    table.id,
                    "",
                    first,
                    writes,
                    receipt=receipt_key,
                    ending=table.head.arrived,
                    rooms=rooms,
                )
            except TooEarly as early:
                table.head.arrived = early.time
                continue
            if isinstance(outcome, bytes):
                return outcome.decode()
            return table.id if outcome else None

    async def add_note(self, table: Table, note: Note, rematch: Table | None = None) -> bool:
        """Add to an ended table's afterword, unless that has moved on. A rematch's log goes in
        with the note that names it. A note that is there already is only confirmed."""
        before = table.afterword.notes[: note.number - 1]
        writes = [_add_note(table, note), ("PUBLISH", self._channel, f"{table.id} 0 afterword")]
        if rematch:
            writes += self._creation(rematch) + indexes.rematch_updates(table, rematch.id)
        outcome = await self._write(
            table.id,
            before[-1].entry_id if before else "",
            note.entry_id,
            writes,
            log=keys.afterword,
            beside=(keys.log(table.id), entry_id(table.head)),
        )
        return outcome == 1

    async def restore(self, table: Table, commits: Sequence[bytes]) -> bool:
        """Store a log from a backup, unless its id has one. An old game goes in packed, so that a
        backup needs no more room than it came from."""
        await self.read_afterword(table)  # It is restored first, and the lobby shows its rematch.
        packed, first = b"", table.commits[0]
        old = table.over and self._packing_time(table) <= self.connection.now()
        if old and packing.fits(commits):
            packed, first = packing.pack(commits), table.head
            writes = [_add_packed(keys.log(table.id), table)]
        else:
            writes = [_add(table, *pair) for pair in zip(table.commits, commits, strict=True)]
        writes += indexes.updates(table, indexes.UNINDEXED)
        writes += self._ending(table, packed=bool(packed))
        writes += (self.journal.restart(), record_index.RESTART)
        return await self._write(table.id, "", entry_id(first), writes, packed=packed) == 1

    async def restore_entries(self, table_id: str, entries: Sequence[Entry]) -> None:
        """Store a log that cannot be read, with nothing derived from it, unless its id has one."""
        await self.restore_stream(keys.log(table_id), entries)

    async def restore_stream(self, key: str, entries: Sequence[Entry]) -> None:
        words = [word for at, fields in entries for word in (1 + len(fields), at, *fields)]
        await self.connection.run(log_scripts.ADD_ENTRIES, (key,), *words, durable=True)

    async def pack(self, table: Table) -> None:
        """Swap the stream of a table that is over for its packed form, in one step."""
        assert table.over
        key, work = keys.log(table.id), DueWork(table.id, "pack").name
        entries = await self.entries(table.id)
        commits = commits_in(entries)
        if len(commits) != len(table.commits):
            return
        writes: list[Write] = [("ZREM", keys.DUE, work), ("HDEL", keys.LEASES, work)]
        packed = b""
        if not is_packed(entries) and packing.fits(commits):
            packed = packing.pack(commits)
            # A script that has begun to write may go on, even if Redis has just filled up.
            writes += (_add_packed(keys.PACKING, table), ("RENAME", keys.PACKING, key))
        await self._write(table.id, entry_id(table.head), "", writes, packed=packed)

    async def delete(self, table: Table) -> bool:
        writes = [_unlink(table.id), *indexes.removals(table)]
        writes += record_index.removals(table)
        writes += [_RATE_AGAIN] * is_in_histories(table)
        writes.append(("PUBLISH", self._channel, f"{table.id} 0 deleted"))
        return await self._write(table.id, entry_id(table.head), "", writes) == 1

    async def erase(self, table_id: str) -> None:
        """Delete a log whatever it holds. What the indexes have of it is left as orphans."""
        notice = ("PUBLISH", self._channel, f"{table_id} 0 deleted")
        plan = _encode_plan([_unlink(table_id), record_index.burial(table_id), _RATE_AGAIN, notice])
        await self.connection.run(
            log_scripts.WRITE_ANYWAY, (keys.log(table_id),), plan, durable=True
        )

    async def reindex(self, table: Table) -> bool:
        """Write again all that is derived from this log, unless it has moved on."""
        writes = indexes.removals(table) + indexes.updates(table, indexes.UNINDEXED)
        if table.over:
            packed = await self.connection.call("XLEN", keys.log(table.id)) < len(table.commits)
            writes += self._ending(table, packed=packed)
            if await record_index.lacks(self.connection, table):
                writes.append(record_index.RESTART)
        beside = () if table.afterword.damage else (keys.afterword(table.id), table.afterword.head)
        return await self._write(table.id, entry_id(table.head), "", writes, beside=beside) == 1

    async def write_at_head(self, table: Table, writes: Sequence[Write]) -> bool:
        """Writes that are no commit, unless the log has moved on."""
        return await self._write(table.id, entry_id(table.head), "", writes) == 1

    async def confirm(self, table: Table) -> bool:
        """Wait until the replicas have this table, as a repeat must. False if its head is lost."""
        if not self.connection.replicas:
            return True
        names = (keys.log(table.id), keys.CONFIRM)
        return bool(
            await self.connection.run(
                log_scripts.CONFIRM, names, entry_id(table.head), durable=True
            )
        )

    async def drop_orphan(self, index: str, remove: str, member: str | bytes) -> None:
        """Take a member out of an index, by that Redis command, if its table has no log."""
        await self.connection.run(
            log_scripts.DROP_ORPHAN, (index,), keys.LOG_PREFIX, remove, member
        )

    async def forget(self, work: DueWork) -> None:
        """Drop due work whose log is gone, since no append ever will."""
        await asyncio.gather(
            self.drop_orphan(keys.DUE, "ZREM", work.name),
            self.drop_orphan(keys.LEASES, "HDEL", work.name),
        )
