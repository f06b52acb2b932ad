"""Writing again, from the logs, everything else that Redis holds. Safe while tables play on."""

from collections.abc import AsyncIterator

from events import keys, record_index
from events.backfill import mark_backfilled
from events.commit import UnreadableLog
from events.log import Log
from service.admin import Report
from service.admin.players import check_players, drop_unowned


async def rebuild(log: Log) -> Report:
    """What the indexes hold of a bad log stays: another process may be able to read it."""
    report = Report()
    await check_players(log, report, reindex=True)
    for table_id in await log.table_ids():
        try:
            while table := await log.load(table_id):
                if await log.reindex(table):
                    report.done += 1
                    break
        except UnreadableLog as error:
            report.troubles[table_id] = str(error)
    await drop_unowned(log)
    await drop_orphans(log)
    await mark_backfilled(log.connection)  # Every ended game is indexed now.
    return report


async def drop_orphans(log: Log, naming: str = "") -> None:
    """Take out of the indexes all tables that have no log, or only the one with this id."""
    async for key, remove, member in _index_members(log):
        if naming.encode() not in member:
            continue
        if key == keys.records(record_index.ALL, None):
            table_id = member.decode(errors="replace")
            if not await log.exists(table_id):  # First, so that no cursor on it is ever void.
                await record_index.bury(log.connection, table_id)
        await log.drop_orphan(key, remove, member)


async def _index_members(log: Log) -> AsyncIterator[tuple[str, str, bytes]]:
    patterns = (keys.lobby("*", "*"), keys.records("*", "*"), keys.player_tables("*"))
    for key in {keys.DUE, *[key for pattern in patterns async for key in log.scan(pattern)]}:
        for member in await log.connection.call("ZRANGE", key, 0, -1):
            yield key, "ZREM", member
    invitations = {key async for key in log.scan(keys.invitations("*"))}
    for key in (*invitations, keys.SUMMARIES, keys.LEASES, keys.MACHINE_TABLES):
        for member in await log.connection.call("HKEYS", key):
            yield key, "HDEL", member
