"""A follower takes each commit's effect exactly once, however it is stopped or doubled."""

import asyncio
from contextlib import suppress

import pytest

from events import keys
from events.commands import ForkTable, Talk
from events.principal import Trusted
from projections import follower
from projections.follower import Follower
from tests.events.stores import abort, open_table, own_store, with_store
from tests.harness.tables import ANYONE, PERSON


class Versions(Follower):
    """A list for each table of the versions that it has been given."""

    name = "versions"
    meanwhile = None

    async def effects(self, table, indexes):
        if self.meanwhile:
            await self.meanwhile(table)
        return [("RPUSH", f"seen:{table.id}", str(table.commits[n].version)) for n in indexes]

    async def reset(self):
        return [("DEL", key) async for key in self.store.log.scan("seen:*")]


async def talk(store, table_id):
    await store.handle(table_id, Trusted(0), Talk("Hello"))


async def is_exact(store, redis):
    logs = {
        f"seen:{table_id}".encode(): [commit.version for commit in await store.log.read(table_id)]
        for table_id in await store.log.table_ids()
    }
    seen = redis.client.keys("seen:*")
    return logs == {key: list(map(int, redis.client.lrange(key, 0, -1))) for key in seen}


@with_store
async def test_it_starts_from_the_logs_and_goes_on_from_the_journal(store, redis):
    first = await open_table(store)
    redis.client.delete(keys.JOURNAL)
    await Versions(store).catch_up()
    assert await is_exact(store, redis)

    await abort(store, first)
    await store.create(ANYONE, ForkTable(await store.read(first), 2, [PERSON] * 2))
    assert not await is_exact(store, redis)
    await Versions(store).catch_up()
    assert await is_exact(store, redis)


@with_store
async def test_commits_that_come_during_a_rebuild_count_once(store, redis):
    tables, versions = [await open_table(store) for _ in range(3)], Versions(store)

    async def play_on(_):
        versions.meanwhile = None
        async with own_store(redis) as other:
            for table_id in (*tables, await open_table(other)):
                await talk(other, table_id)

    versions.meanwhile = play_on
    await versions.rebuild()

    assert await is_exact(store, redis)


@with_store
async def test_rivals_and_kills_double_nothing_and_lose_nothing(store, redis):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(follower, "REBUILD_LEASE", 0)
        tables = [await open_table(store) for _ in range(4)]
        async with own_store(redis) as other:
            for steps in range(0, 200, 5):
                await talk(store, tables[steps % 4])
                if steps % 60 == 0:
                    redis.client.delete(keys.JOURNAL)
                rivals = asyncio.gather(Versions(store).catch_up(), Versions(other).catch_up())
                for _ in range(steps):
                    await asyncio.sleep(0)
                rivals.cancel()
                with suppress(asyncio.CancelledError):
                    await rivals
        await asyncio.sleep(0.01)
        await Versions(store).catch_up()

    assert await is_exact(store, redis)


@with_store
async def test_it_runs_on_past_a_damaged_log_and_an_outage(store, redis):
    damaged, sound = await open_table(store), await open_table(store)
    redis.client.xadd(keys.log(damaged), {"commit": "{"}, id="3-0")
    tasks = asyncio.create_task(Versions(store).run())

    async def until_seen(count):
        while redis.client.llen(f"seen:{sound}") != count:
            assert not tasks.done(), tasks.result()
            await asyncio.sleep(0.01)

    await until_seen(2)
    redis.kill(), redis.start()
    await talk(store, sound)
    await until_seen(3)
    assert redis.client.keys("seen:*") == [f"seen:{sound}".encode()]
    tasks.cancel()
    with suppress(asyncio.CancelledError):
        await tasks


@with_store
async def test_a_table_on_which_it_raises_stops_no_other(store, redis):
    faulty, sound = await open_table(store), await open_table(store)
    versions = Versions(store)

    async def choke(table):
        assert table.id != faulty

    versions.meanwhile = choke
    await versions.catch_up()
    for table_id in (faulty, sound):
        await talk(store, table_id)
    await versions.catch_up()

    assert redis.client.keys("seen:*") == [f"seen:{sound}".encode()]
    assert redis.client.llen(f"seen:{sound}") == 3


@with_store
async def test_a_rebuild_is_not_starved_by_a_follower_that_keeps_up(store, redis):
    table_id, scan, scans = await open_table(store), store.log.in_order_of_ending, []
    await Versions(store).catch_up()

    async def slow_scan():
        scans.append(1)
        async with own_store(redis) as other:
            if len(scans) < 3:
                await talk(other, table_id)
                await Versions(other).catch_up()
        return await scan()

    store.log.in_order_of_ending = slow_scan
    await Versions(store).rebuild()

    assert len(scans) == 1 and await is_exact(store, redis)
