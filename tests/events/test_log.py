"""The append, the head check and the cache, against a real Redis."""

import asyncio

import pytest

from events import indexes, keys
from events.address import RedisAddress
from events.commands import (
    JoinTable,
    LeaveSeat,
    Talk,
)
from events.commit import UnreadableLog
from events.connection import BatchingConnection, Unavailable
from events.entries import entry_id
from events.facts import DAY
from events.handlers import handle
from events.handlers.context import Context
from events.notices import channels_of_others
from events.principal import Caller, Trusted
from events.receipts import IdempotencyKey
from events.store import TableStore
from events.table import Table
from games.model import Refused
from tests.harness.processes import wait_until
from tests.harness.tables import ANYONE, creation, do


def with_two_stores(test):
    """Two stores stand for two processes. The table has seat 0 taken."""

    def run(own_redis):
        async def main():
            stores = [
                TableStore(BatchingConnection(RedisAddress(own_redis.redis_url))) for _ in range(2)
            ]
            table_id = (await stores[0].create(ANYONE, creation("gallerist"))).table.id
            await stores[0].handle(table_id, ANYONE, JoinTable("Ada", 0))
            try:
                await test(*stores, table_id, own_redis)
            finally:
                await asyncio.gather(*(store.connection.close() for store in stores))

        asyncio.run(main())

    run.__name__ = test.__name__
    return run


def say(text):
    return lambda table, now: handle(table, Trusted(0), Talk(text), Context(now))


def said(table):
    return [event.text for commit in table.commits[2:] for event in commit.events]


@with_two_stores
async def test_writers_that_race_all_land_in_one_order(one, two, table_id, redis):
    await asyncio.gather(*([one, two][n % 2].act(table_id, say(str(n))) for n in range(20)))

    order = said(await one.read(table_id))
    assert sorted(order, key=int) == [str(n) for n in range(20)]
    assert said(await two.read(table_id)) == order


@with_two_stores
async def test_an_append_sent_twice_is_stored_once_and_a_rival_one_writes_nothing(
    one, two, table_id, redis
):
    commits = await one.log.read(table_id)
    mine, rival = Table.fold(table_id, commits), Table.fold(table_id, commits)
    before = indexes.index_state(mine)
    say("mine")(mine, 0).seal()
    do(rival, ANYONE, JoinTable("Bea", 1))

    outcomes = [await one.log.append(table, before) for table in (mine, mine, rival)]

    assert outcomes == [True, True, False]
    assert said(await two.read(table_id)) == ["mine"]
    assert redis.client.zrange(keys.DUE, 0, -1) == [f"{table_id}:expire:0".encode()]


@with_two_stores
async def test_a_cache_from_a_lost_tail_is_caught_though_its_version_was_used_again(
    one, two, table_id, redis
):
    kept = redis.client.dump(keys.log(table_id))
    table, lost = await one.act(table_id, say("lost"))
    redis.client.restore(keys.log(table_id), 0, kept, replace=True)
    _, other = await two.act(table_id, say("kept"))
    assert other.version == lost.version

    table, _ = await one.act(table_id, say("next"))

    assert said(table) == ["kept", "next"]
    assert not table.holds(lost.version, lost.id)


@with_two_stores
async def test_a_refusal_from_a_stale_cache_is_decided_again(one, two, table_id, redis):
    await two.handle(table_id, Trusted(0), LeaveSeat(0))

    table, *_ = await one.handle(table_id, ANYONE, JoinTable("Bea", 0))

    assert table.seating.names[0] == "Bea"
    with pytest.raises(Refused, match="taken"):
        await two.handle(table_id, ANYONE, JoinTable("Cy", 0))


@with_two_stores
async def test_a_commit_that_redis_did_not_take_is_never_shown(one, two, table_id, redis):
    redis.client.config_set("maxmemory", 1)
    with pytest.raises(Unavailable, match="full"):
        await one.act(table_id, say("too much"))
    assert said(await one.read(table_id, trust_notices=True)) == []

    redis.client.config_set("maxmemory", 0)
    assert said((await one.act(table_id, say("room again")))[0]) == ["room again"]


@with_two_stores
async def test_the_first_call_after_redis_restarts_succeeds(one, two, table_id, redis):
    redis.kill(), redis.start()

    assert said((await one.act(table_id, say("still here")))[0]) == ["still here"]


@with_two_stores
async def test_a_commit_of_a_later_format_is_named_and_not_guessed_at(one, two, table_id, redis):
    table = await one.read(table_id)
    ((_, fields),) = redis.client.xrange(keys.log(table_id), entry_id(table.head))
    later = fields[b"commit"].replace(b'"format":1', b'"format":99')
    redis.client.xadd(keys.log(table_id), {"commit": later}, id="3-0")

    with pytest.raises(UnreadableLog, match="format 99"):
        await two.read(table_id)


@with_two_stores
async def test_a_key_that_yields_a_token_is_honoured_for_a_day(one, two, table_id, redis):
    key = IdempotencyKey("k" * 16, "join", None, {"name": "Bea", "seat": 1})

    table, commit, token = await one.handle(table_id, ANYONE, JoinTable("Bea", 1), "k" * 16)

    assert table.receipts.find(key, commit.time + DAY * 1000) is commit
    assert table.receipts.find(key, commit.time + DAY * 1000 + 1) is None
    assert (key.token(commit), table.seating.holder_of(Caller(token))) == (token, 1)


def test_a_process_hears_once_of_each_commit_but_its_own(own_redis):
    with own_redis.client.pubsub() as channel:
        channel.psubscribe(*channels_of_others("abc"))
        wait_until(lambda: own_redis.client.pubsub_numpat() == 3)

        writers = ["abc", "xbc", "axc", "abx", "xyz"]
        heard = [own_redis.client.publish(keys.commits_channel(one), "") for one in writers]

    assert heard == [0, 1, 1, 1, 1]
