"""The weight of a table is never below what Python allocates, and the cache keeps to it."""

import asyncio
import tracemalloc

import pytest

from events.codec import decode_log
from events.commit import encode
from events.table import Table
from games.registry import RELEASED
from projections.history import table_at
from service.settings import Settings
from tests.records.sitting import Sitting, finished, store_log

TALK = {"short": "hi", "plain": "x" * 500, "one wide": "x" * 499 + "🎨", "wide": "🎨" * 500}


def check_estimate(source):
    log = list(map(encode, source.commits))
    decode_log(log)  # Its decoder is made once.
    tracemalloc.start()
    try:
        table = Table.fold(source.id, decode_log([bytes(bytearray(line)) for line in log]))
        size = table.size
        table_at(table, table.commits[-2].version)
        allocated, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert size.logged == sum(len(encode(commit)) for commit in table.commits)
    assert allocated <= size.weight <= 2.5 * allocated


@pytest.mark.parametrize("game", RELEASED)
def test_it_covers_a_game_and_its_bookmark_from_start_to_end(game):
    check_estimate(Sitting.open(game).seat_all().table)
    check_estimate(finished(game).table)


@pytest.mark.parametrize("kind", TALK)
def test_it_covers_talk_of_any_width(kind):
    sitting = Sitting.open("masterpiece").seat_all()
    for _ in range(500):
        assert sitting.talk(0, TALK[kind]).table.size.logged  # Counted bit by bit, too.

    check_estimate(sitting.table)
    assert sitting.table.size.logged == sum(len(encode(one)) for one in sitting.table.commits)


def test_a_watcher_s_doubt_does_not_bring_back_an_evicted_table_but_a_commit_does(own_redis):
    watched, other = (Sitting.open("masterpiece").seat_all() for _ in range(2))
    table_id = watched.table.id
    for sitting in (watched, other):
        store_log(own_redis, sitting.table.id, sitting.log())

    async def watch():
        store = Settings(redis_url=own_redis.redis_url, cache_bytes=1).store()
        with store.watch(table_id):
            await store.read(table_id)
            await store.read(other.table.id)
            store.doubt_all()
            assert await store.evicted_at(table_id) == watched.table.head.id
            assert store.cached_bytes == other.table.size.weight

            store_log(own_redis, table_id, watched.talk(0, "Unannounced").log())
            store.doubt_all()
            assert await store.evicted_at(table_id) is None
            assert (await store.read(table_id, trust_notices=True)).head == watched.table.head
        await store.connection.close()

    asyncio.run(watch())
