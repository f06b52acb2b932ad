"""A store in the test's own process."""

import asyncio
import inspect
from contextlib import asynccontextmanager
from functools import wraps

from events.address import RedisAddress
from events.commands import AbortTable, JoinTable
from events.connection import BatchingConnection
from events.indexes import index_state
from events.log import Retention
from events.principal import HOST, Trusted
from events.store import TableStore
from events.table import Table
from tests.harness.tables import ANYONE, creation


@asynccontextmanager
async def own_store(redis, **retention):
    connection = BatchingConnection(RedisAddress(redis.redis_url, timeout=60))
    try:
        yield TableStore(connection, retention=Retention(**retention))
    finally:
        await connection.close()


def with_store(test):
    """Runs `async def test(store, redis)` on an empty Redis."""

    @wraps(test)
    def run(own_redis):
        async def main():
            async with own_store(own_redis) as store:
                await test(store, own_redis)

        asyncio.run(main())

    run.__signature__ = inspect.signature(lambda own_redis: None)
    return run


async def open_table(store, **terms):
    """Of two commits: seat 0 is taken."""
    table_id = (await store.create(ANYONE, creation("gallerist", **terms))).table.id
    await store.handle(table_id, ANYONE, JoinTable("Ada"))
    return table_id


async def abort(store, table_id):
    return (await store.handle(table_id, Trusted(HOST), AbortTable())).commit


def write_tables(redis, *tables, **retention):
    """Store tables that were played elsewhere, a commit at a time, as the service would have.

    One that is partly there goes on from where it stands.
    """

    async def main():
        async with own_store(redis, **retention) as store:
            for table in tables:
                growing = await store.log.load(table.id)
                if growing is None:
                    growing = Table.fold(table.id, table.commits[:1])
                    assert await store.log.create(growing)
                for commit in table.commits[len(growing.commits) :]:
                    before = index_state(growing)
                    growing.apply(commit)
                    assert await store.log.append(growing, before)

    asyncio.run(main())
