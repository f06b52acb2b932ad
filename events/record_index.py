"""Finished games in the order of their ending, for reading records in bulk.

The append script lets no table end at or before the time of the last ending. So this order is
that of the journal, and the logs alone give it again.
"""

import re
from secrets import token_hex
from typing import Final, NamedTuple

from events import keys
from events.connection import BatchingConnection, Script
from events.indexes import Write
from events.journal import OLDEST, history_changed, not_a_cursor
from events.players.indexes import for_player
from events.receipts import fingerprint
from events.summary import is_listed
from events.table import Table

ALL: Final = "all"
LISTED: Final = "listed"
# The write that voids every cursor, for a game that comes in behind them.
RESTART: Final[Write] = ("DEL", keys.RECORDS_EPOCH)

_CURSOR = re.compile(r"([0-9a-f]{8})-([0-9]{1,15})-([0-9a-f]{24})")
CURSOR_PATTERN: Final = f"^(?:{OLDEST}|{_CURSOR.pattern})$"

# A cursor's game must still stand where it did, or have been deleted: else a failover lost it.
_PAGE = Script("""#!lua flags=allow-oom
local index, everything, epoch_key, deleted = unpack(KEYS)
local new_epoch, count, epoch, time, id, tombstone = unpack(ARGV)
if epoch == '' then
  if redis.call('EXISTS', index) == 0 then return {'', {}} end
  redis.call('SET', epoch_key, new_epoch, 'NX')
end
local now = redis.call('GET', epoch_key)
if epoch == '' then return {now, redis.call('ZRANGE', index, 0, count - 1, 'WITHSCORES')} end
local stands = tonumber(redis.call('ZSCORE', everything, id)) == tonumber(time)
if epoch ~= now or not (stands or redis.call('SISMEMBER', deleted, tombstone) == 1) then
  return 0
end
local from = redis.call('ZCOUNT', index, '-inf', '(' .. time)
for _, tied in ipairs(redis.call('ZRANGE', index, time, time, 'BYSCORE')) do
  if tied <= id then from = from + 1 end
end
return {now, redis.call('ZRANGE', index, from, from + count - 1, 'WITHSCORES')}
""")

_BURY = Script("""#!lua flags=allow-oom
redis.call('SADD', KEYS[1], ARGV[1])
""")


class RecordCursor(NamedTuple):
    epoch: str
    time: int
    table: str

    def __str__(self) -> str:
        return f"{self.epoch}-{self.time}-{self.table}"


def parse_cursor(text: str) -> RecordCursor | None:
    """None is before the first."""
    if text == OLDEST:
        return None
    found = _CURSOR.fullmatch(text)
    if found is None:
        raise not_a_cursor()
    return RecordCursor(found[1], int(found[2]), found[3])


def _indexes(table: Table) -> list[str]:
    if table.status != "finished":
        return []
    scopes = [ALL, *[LISTED] * is_listed(table)]
    return [keys.records(scope, game) for scope in scopes for game in (None, table.game.id)]


def _own(table: Table) -> list[tuple[str, str]]:
    """Each of its players, with each index of theirs."""
    players = table.seating.players if table.status == "finished" else ()
    return [(one, keys.records(one, game)) for one in players for game in (None, table.game.id)]


def ending_time(table: Table, now: int) -> int:
    """An older import has only another host's clock, which must not put it in the future."""
    if table.charter.imported:
        return table.head.arrived or min(table.head.time, now)
    return table.head.time


def additions(table: Table, now: int) -> list[Write]:
    """For a table that is over."""
    time = str(ending_time(table, now))
    writes: list[Write] = [("ZADD", key, "NX", time, table.id) for key in _indexes(table)]
    writes += [for_player(one, "ZADD", key, "NX", time, table.id) for one, key in _own(table)]
    return [*writes, ("ZADD", keys.LAST_ENDING, "GT", time, "time")]


async def lacks(connection: BatchingConnection, table: Table) -> bool:
    names = _indexes(table)
    return bool(names) and await connection.call("ZSCORE", names[0], table.id) is None


def _tombstone(table_id: str) -> str:
    return fingerprint(table_id.encode())[:16]


def burial(table_id: str) -> Write:
    """The write that keeps cursors good which name this table, though it is deleted."""
    return ("SADD", keys.RECORDS_DELETED, _tombstone(table_id))


async def bury(connection: BatchingConnection, table_id: str) -> None:
    """That write alone, which a full Redis takes too."""
    await connection.run(_BURY, (keys.RECORDS_DELETED,), _tombstone(table_id))


def removals(table: Table) -> list[Write]:
    writes: list[Write] = [("ZREM", key, table.id) for key in _indexes(table)]
    writes += [("ZREM", key, table.id) for _, key in _own(table)]
    return [*writes, burial(table.id)] if writes else []


async def page(
    connection: BatchingConnection,
    scope: str,
    game: str | None,
    after: RecordCursor | None,
    count: int,
) -> list[RecordCursor]:
    """The games after this one, each as the cursor that follows it."""
    names = (keys.records(scope, game), keys.records(ALL, None))
    start = (*after, _tombstone(after.table)) if after else ("",)
    found = await connection.run(
        _PAGE, (*names, keys.RECORDS_EPOCH, keys.RECORDS_DELETED), token_hex(4), count, *start
    )
    if not found:
        raise history_changed()
    epoch, rows = found
    return [
        RecordCursor(epoch.decode(), int(float(time)), table.decode())
        for table, time in zip(rows[::2], rows[1::2], strict=True)
    ]
