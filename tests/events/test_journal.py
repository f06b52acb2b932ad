"""The journal names each commit once and in order, and a cursor knows when it has been lost."""

import asyncio

import pytest

from events import journal, keys, record_index
from events.backfill import backfill, is_backfilled
from events.commands import ForkTable, ImportTable, Talk
from events.commit import encode
from events.journal_reader import EVERY_TABLE, LISTED_TABLES, JournalReader
from events.principal import Trusted
from events.record_index import ALL
from games.model import Refused
from projections.importing import table_of
from projections.record import record
from tests.events.stores import abort, open_table, own_store, with_store
from tests.harness.tables import ANYONE, PERSON, new_table
from tests.records.sitting import finished, store_log

LOST = pytest.raises(Refused, match="history that was lost")


async def talk(store, table_id):
    return (await store.handle(table_id, Trusted(0), Talk("Hello"))).commit


@with_store
async def test_each_commit_is_named_once_in_order_and_cursors_outlast_a_restart(store, redis):
    start = await store.log.journal.present()
    listed, hidden = await open_table(store, listed=True), await open_table(store)
    last = await abort(store, listed)
    fork = (await store.create(ANYONE, ForkTable(await store.read(listed), 2, [PERSON] * 2))).table
    redis.kill(), redis.start()

    entries = await store.log.journal.read(journal.parse_cursor(str(start)), 100)

    assert [(one.table, one.version, one.listed, one.ending, one.whole) for one in entries] == [
        (listed, 1, True, False, False),
        (listed, 2, True, False, False),
        (hidden, 1, False, False, False),
        (hidden, 2, False, False, False),
        (listed, 3, True, True, False),
        (fork.id, 3, False, False, True),
    ]
    assert entries[4].commit_id == last.id
    assert await store.log.journal.read(entries[1].cursor, 2) == entries[2:4]
    assert await store.log.journal.present() == entries[-1].cursor


@with_store
async def test_a_cursor_is_void_after_a_trim_a_lost_tail_or_a_restore(store, redis):
    table_id, entries = await open_table(store), store.log.journal

    kept = redis.client.dump(keys.JOURNAL)
    await talk(store, table_id)
    lost = await entries.present()
    redis.client.restore(keys.JOURNAL, 0, kept, replace=True)
    redis.client.xadd(keys.JOURNAL, {"e": f"{table_id} 3 {'0' * 12} -"}, id=lost.entry)
    with LOST:
        await entries.read(lost, 1)

    old = await entries.present()
    async with own_store(redis, journal_entries=10) as brief:
        for _ in range(250):
            await talk(brief, table_id)
    assert redis.client.xlen(keys.JOURNAL) <= 110
    with LOST:
        await entries.read(old, 1)

    before = await entries.present()
    restored = new_table("gallerist")
    assert await store.log.restore(restored, list(map(encode, restored.commits)))
    with LOST:
        await entries.read(before, 1)


@pytest.mark.parametrize("text", ["", "zzz", "1-0", "1-0-0000000g", "1-0-00000000\n", "-1"])
@pytest.mark.parametrize("parse", [journal.parse_cursor, record_index.parse_cursor])
def test_what_is_no_cursor_is_named(parse, text):
    with pytest.raises(Refused, match="not a cursor"):
        parse(text)


@with_store
async def test_tables_that_end_together_get_times_in_the_order_of_the_journal(store, redis):
    async with own_store(redis) as other:
        tables = [await open_table(store) for _ in range(12)]
        # As if the last ending were by a clock that runs ahead.
        redis.client.zadd(keys.LAST_ENDING, {"time": store.connection.now() + 60_000})
        await asyncio.gather(*map(abort, [store, other] * 6, tables))

    ended = [one.table for one in await store.log.journal.read(None, 100) if one.ending]
    times = [(await store.log.last(table_id)).time for table_id in ended]

    assert sorted(ended) == sorted(tables) and times == sorted(set(times))
    assert await store.log.in_order_of_ending() == ended


@with_store
async def test_a_reader_wakes_only_those_whom_the_news_concerns(store, redis):
    reader = JournalReader(store.connection.address)
    with reader.watch(LISTED_TABLES) as listed, reader.watch(EVERY_TABLE) as every:
        task = asyncio.create_task(reader.run())
        await listed.wait()
        listed.clear(), every.clear()

        await abort(store, await open_table(store))
        await every.wait()
        assert not listed.is_set()

        redis.kill(), redis.start()
        await open_table(store, listed=True)
        await listed.wait()
        task.cancel()


async def imported(store):
    log = b"\n".join(map(encode, table_of(record(finished("masterpiece").table)).commits))
    return (await store.create(ANYONE, ImportTable(log))).table


async def records(store, after=None, count=100):
    return await record_index.page(store.connection, ALL, None, after, count)


@with_store
async def test_a_records_cursor_outlasts_its_game_s_deletion_but_not_its_loss(store, redis):
    tables = [await imported(store) for _ in range(3)]
    first, second, third = await records(store)
    assert [one.table for one in (first, second, third)] == [table.id for table in tables]

    await store.log.delete(tables[0])
    assert await records(store, record_index.parse_cursor(str(first))) == [second, third]

    redis.client.zrem(keys.records(ALL, None), third.table)
    with LOST:
        await records(store, third)


@with_store
async def test_games_of_an_earlier_release_join_the_records_though_they_ended_together(
    store, redis
):
    await imported(store)
    (early,) = await records(store)
    old = [digit * 24 for digit in "abc"]
    for table_id in old:
        store_log(redis, table_id, finished("masterpiece").log())
    assert not await is_backfilled(store.connection)

    await backfill(store.log)

    with LOST:
        await records(store, early)
    pages = [await records(store, None, 1)]
    while pages[-1]:
        pages.append(await records(store, pages[-1][0], 1))
    assert [page[0].table for page in pages[:-1]] == [*old, early.table]
    await backfill(store.log)
    assert await is_backfilled(store.connection) and await records(store, pages[0][0])


@with_store
async def test_games_of_an_earlier_release_join_the_records_in_a_full_redis(store, redis):
    store_log(redis, "a" * 24, finished("masterpiece").log())
    redis.client.config_set("maxmemory", 1)
    try:
        await asyncio.wait_for(backfill(store.log), 30)
        assert await is_backfilled(store.connection)
        assert [one.table for one in await records(store)] == ["a" * 24]
    finally:
        redis.client.config_set("maxmemory", 0)
