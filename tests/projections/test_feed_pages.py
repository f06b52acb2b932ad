"""What a page of the feed may cost, and who shares one."""

import asyncio
import json

import pytest

from events import keys
from events.commands import Talk
from events.journal import parse_cursor
from events.journal_reader import JournalReader
from events.principal import Trusted
from projections import feed_pages
from projections.feed_pages import read_page
from projections.scope import OPERATOR, PUBLIC
from service.api import feed_hub
from tests.events.stores import open_table, own_store, with_store


async def talk(store, *tables):
    for table_id in tables:
        await store.handle(table_id, Trusted(0), Talk("Hello"))


async def all_pages(store, scope):
    found = [await read_page(store, scope, None, 1000)]
    while not found[-1].caught_up:
        found.append(await read_page(store, scope, parse_cursor(found[-1].next), 1000))
    return found


@pytest.mark.parametrize(
    ("bound", "value"),
    [("BYTES", 1), ("BYTES", 1500), ("SECONDS", 0), ("TABLES", 2), ("ENTRIES", 1)],
)
def test_each_bound_cuts_a_page_short_and_loses_nothing(own_redis, monkeypatch, bound, value):
    async def main():
        async with own_store(own_redis) as store:
            tables = [await open_table(store, listed=n % 3 > 0) for n in range(9)]
            await talk(store, *tables * 3)
            return (await all_pages(store, PUBLIC), *await cut())

    async def cut():
        monkeypatch.setattr(feed_pages, f"MOST_{bound}", value)
        monkeypatch.setattr(feed_pages, "_ENTRIES_AT_ONCE", 5)
        async with own_store(own_redis) as cold:
            return await all_pages(cold, PUBLIC)

    (whole,), *parts = asyncio.run(main())

    assert len(whole.items) == 30 and len(parts) > 2
    assert [item for page in parts for item in page.items] == whole.items
    for page in parts:
        if bound == "BYTES" and len(page.items) > 1:
            assert sum(len(item) for _, item in page.items) <= value
        if bound == "TABLES":
            assert len({json.loads(item)["table"] for _, item in page.items}) <= value


@with_store
async def test_an_empty_journal_has_a_present_that_misses_nothing(store, redis):
    empty = await read_page(store, OPERATOR, None, 10)
    await open_table(store)

    assert (empty.items, empty.caught_up) == ([], True)
    assert len((await read_page(store, OPERATOR, parse_cursor(empty.next), 10)).items) == 2


def test_those_woken_together_share_a_page_and_skip_what_is_out_of_scope(own_redis, monkeypatch):
    starts = []

    async def counted(store, scope, after, limit):
        page = await read_page(store, scope, after, limit)
        starts.append((after, page))
        return page

    async def main():
        async with own_store(own_redis) as store:
            listed, hidden = await open_table(store, listed=True), await open_table(store)
            reader = JournalReader(store.connection.address)
            running, hub = asyncio.create_task(reader.run()), feed_hub.FeedHub(store, reader)
            with reader.watch(PUBLIC.topic) as started:
                await started.wait()
                start = str(await store.log.journal.present())
                polls = asyncio.gather(*(hub.poll(PUBLIC, start, 10, 60) for _ in range(50)))
                await talk(store, *[hidden] * 5)
                quiet = await store.log.journal.present()
                await talk(store, listed)
                found = await polls
            running.cancel()
            await asyncio.wait([running])
            return found, quiet

    monkeypatch.setattr(feed_hub, "read_page", counted)
    found, quiet = asyncio.run(main())

    assert len(found[0].items) == 1 and all(page is found[0] for page in found)
    assert len(starts) == 2 and starts[1] == (quiet, found[0])


def test_readers_of_the_past_do_not_hold_up_those_of_the_present(own_redis, monkeypatch):
    async def main():
        begun, released = asyncio.Event(), asyncio.Event()

        async def slow_in_the_past(store, scope, after, limit):
            if after is None:
                begun.set()
                await released.wait()
            return await read_page(store, scope, after, limit)

        monkeypatch.setattr(feed_hub, "read_page", slow_in_the_past)
        monkeypatch.setattr(feed_hub, "LIVE_MILLISECONDS", 600_000)
        async with own_store(own_redis) as store:
            hub = feed_hub.FeedHub(store, JournalReader(store.connection.address))
            present = str(await store.log.journal.present())
            past = asyncio.create_task(hub.poll(PUBLIC, "0", 10))
            await begun.wait()
            await open_table(store, listed=True)
            live = await asyncio.wait_for(hub.poll(PUBLIC, present, 10), 30)
            released.set()
            return live, await past

    live, past = asyncio.run(main())

    assert live.items and live.items == past.items


def test_a_bad_log_is_logged_once_and_none_of_it_is_quoted(own_redis, caplog):
    async def main():
        async with own_store(own_redis) as store:
            bad, sound = [await open_table(store, listed=True) for _ in range(2)]
            ((_, fields),) = own_redis.client.xrange(keys.log(bad), count=1)
            spoilt = fields[b"commit"].replace(b'"by":"host"', b'"by":"a secret"')
            own_redis.client.xadd(keys.log(bad), {"commit": spoilt}, id="99-1")
            return sound, [await read_page(store, PUBLIC, None, 10) for _ in range(3)]

    sound, pages = asyncio.run(main())

    assert {json.loads(item)["table"] for page in pages for _, item in page.items} == {sound}
    assert len(caplog.records) == 1 and "secret" not in caplog.text
