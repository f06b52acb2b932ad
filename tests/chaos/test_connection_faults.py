"""The connection and the store when Redis fails in the middle of a call."""

import asyncio
import signal
from contextlib import asynccontextmanager

import pytest

from events import keys
from events.address import RedisAddress
from events.connection import REST_AFTER_FAILURE, BatchingConnection, Unavailable
from events.notices import Keepalive, follow_notices
from events.store import TableStore
from tests.chaos.proxy import Proxy
from tests.events.test_log import said, say, with_two_stores
from tests.harness.processes import wait_until
from workers.dispatcher import Dispatcher


@asynccontextmanager
async def store_at(url, timeout=60.0, replicas=0):
    store = TableStore(BatchingConnection(RedisAddress(url, timeout), replicas))
    try:
        yield store
    finally:
        await store.connection.close()


async def told_of(text, store, table_id, changed):
    """Follows the table as a stream does, but with no heartbeat to fall back on."""
    async with asyncio.timeout(60):
        while True:
            await changed.wait()
            changed.clear()
            try:
                if text in said(await store.read(table_id, trust_notices=True)):
                    return True
            except Unavailable:
                pass


@with_two_stores
async def test_an_append_whose_reply_is_lost_is_sent_again_and_lands_once(one, _, table_id, redis):
    with Proxy(redis) as proxy:
        async with store_at(proxy.redis_url) as store:
            await store.read(table_id)
            proxy.lose_reply_to = b"only once"

            await store.act(table_id, say("only once"))

        assert proxy.lose_reply_to is None
    assert said(await one.read(table_id)) == ["only once"]


@with_two_stores
async def test_once_redis_is_known_to_hang_only_one_batch_waits_for_it(_, __, table_id, redis):
    async with store_at(redis.redis_url, timeout=0.1) as store:
        connection = store.connection
        redis.popen.send_signal(signal.SIGSTOP)
        with pytest.raises(Unavailable):
            await connection.call("PING")
        connection.address = RedisAddress(redis.redis_url, 60)
        await asyncio.sleep(REST_AFTER_FAILURE + 0.01)
        scout = connection.call("PING")
        await asyncio.sleep(0)
        await asyncio.sleep(REST_AFTER_FAILURE + 0.01)

        try:
            with pytest.raises(Unavailable):
                connection.call("PING")
        finally:
            redis.popen.send_signal(signal.SIGCONT)

        assert await scout == await connection.call("PING") == b"PONG"


@with_two_stores
async def test_a_call_that_cannot_be_sent_fails_and_does_not_hang(one, _, table_id, redis):
    with pytest.raises(UnicodeError):
        await asyncio.wait_for(one.connection.call("GET", "\ud800"), 60)

    assert await one.connection.call("PING") == b"PONG"


@with_two_stores
async def test_a_watcher_whose_look_fails_is_woken_to_look_again(one, two, table_id, redis):
    await two.act(table_id, say("missed"))
    with one.watch(table_id) as changed:
        redis.kill()
        with pytest.raises(Unavailable):
            await one.read(table_id)
        redis.start()

        assert await told_of("missed", one, table_id, changed)


@with_two_stores
async def test_a_watcher_hears_of_a_commit_that_landed_though_it_got_a_503(_, __, table_id, redis):
    async with store_at(redis.redis_url, timeout=1, replicas=1) as store:
        await store.read(table_id)
        with store.watch(table_id) as changed:
            with pytest.raises(Unavailable):
                await store.act(table_id, say("unconfirmed"))

            assert await told_of("unconfirmed", store, table_id, changed)


@with_two_stores
async def test_a_repeat_is_not_acknowledged_from_a_tail_that_was_just_lost(one, _, table_id, redis):
    kept = redis.client.dump(keys.log(table_id))
    await one.act(table_id, say("repeated"))
    run = one.connection.run
    one.connection.replicas = 1
    one.connection.run = lambda *arguments, durable: run(
        *arguments
    )  # As if a replica had confirmed.
    failovers = [lambda: redis.client.restore(keys.log(table_id), 0, kept, replace=True)]

    def repeat(table, now):
        if "repeated" not in said(table):
            return say("repeated")(table, now)
        if failovers:
            failovers.pop()()  # Between finding the receipt and confirming it.
        return table.head

    one.notice(table_id, 99, "a later commit")
    await one.act(table_id, repeat)

    assert not failovers
    assert said(await one.read(table_id)) == ["repeated"]


@pytest.fixture
def quick_pulse(monkeypatch):
    monkeypatch.setattr(Keepalive, "SECONDS", 0.2)


def test_a_dispatcher_leaves_a_subscription_that_has_gone_silent(own_redis, quick_pulse):
    with Proxy(own_redis) as proxy, RedisAddress(proxy.redis_url, 60).client() as client:
        dispatcher = Dispatcher(client)
        passes = iter(range(600))

        def dispatch():
            next(passes)
            wait_until(lambda: proxy.subscribers)[0].muted = True
            return 0.05

        dispatcher.dispatch = dispatch
        with pytest.raises(ConnectionError, match="quiet"):
            dispatcher.follow()


@pytest.mark.usefixtures("quick_pulse")
@with_two_stores
async def test_watchers_hear_again_after_a_subscription_goes_silent(one, _, table_id, redis):
    with Proxy(redis) as proxy:
        async with store_at(proxy.redis_url) as store:
            await store.read(table_id)
            with store.watch(table_id) as changed:
                following = asyncio.create_task(follow_notices(store))
                await changed.wait()
                await store.read(table_id)
                proxy.subscribers[-1].muted = True

                await one.act(table_id, say("unheard"))

                assert await told_of("unheard", store, table_id, changed)
            following.cancel()
            await asyncio.wait([following])
