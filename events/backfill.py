"""Bringing in games that ended under an earlier release, or under another `pack_after_seconds`."""

import asyncio
from contextlib import suppress

from events import keys
from events.commit import UnreadableLog
from events.connection import BatchingConnection, Script, Unavailable
from events.log import Log

RETRY_SECONDS = 1.0

# A full Redis takes the indexes too, and its operator may want the records most.
_MARK = Script("""#!lua flags=allow-oom
redis.call('SET', KEYS[1], 1)
""")


async def backfill(log: Log) -> None:
    """Index each ended game that is not packed, and set when it will be. Outlasts any outage."""
    while True:
        with suppress(Unavailable):
            async for table_id in log.unpacked_endings():
                with suppress(UnreadableLog):  # `provenance check` names these.
                    if table := await log.load(table_id):
                        await log.reindex(table)
            if not await is_backfilled(log.connection):
                await mark_backfilled(log.connection)
            return
        await asyncio.sleep(RETRY_SECONDS)


async def mark_backfilled(connection: BatchingConnection) -> None:
    await connection.run(_MARK, (keys.BACKFILLED,))


async def is_backfilled(connection: BatchingConnection) -> bool:
    """Whether the index of records has the games of earlier releases."""
    return bool(await connection.call("EXISTS", keys.BACKFILLED))
