"""A chaos run: clients play while faults befall the service. It ends when every game has."""

import asyncio
import time
from contextlib import suppress
from random import Random

import uvloop
from redis import RedisError

from events import keys
from events.address import RedisAddress
from events.connection import BatchingConnection
from events.store import TableStore
from projections.ratings.follower import RatingsFollower
from service.admin.rebuild import rebuild
from tests.chaos import ratings
from tests.chaos.cluster import FAULTS, Cluster
from tests.chaos.followers import Followers
from tests.chaos.history import DueSample, History
from tests.chaos.players import Players

MOST_FAULTS_AT_ONCE = 3
LEAST_GAP = 0.3  # Seconds between the starts of two faults.
LONGEST_GAP = 20.0  # So that a service which has stopped for good still ends the run.
PACKING_SECONDS = 60


def schedule(rng, faults):
    """Dealt like cards, so that even a short run has every kind."""
    dealt = []
    while len(dealt) < faults:
        dealt += rng.sample(FAULTS, len(FAULTS))
    return dealt[:faults]


async def _inflict_faults(cluster, history, seed, faults, commands, report):
    """Spreads the faults evenly over the commands."""
    rng, room = Random(seed), asyncio.Semaphore(MOST_FAULTS_AT_ONCE)
    async with asyncio.TaskGroup() as running:
        for number, (harm, role) in enumerate(schedule(rng, faults), 1):
            await asyncio.sleep(LEAST_GAP)
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_GAP):
                    while history.counts["commands"] < commands * number / (faults + 1):
                        await asyncio.sleep(0.05)
            await room.acquire()
            while not (well := cluster.well(role)):
                await asyncio.sleep(0.05)
            own = Random(f"{seed}/fault {number}")
            member = own.choice(well)
            member.ailing = True
            report(f"Fault {number}, after {history.counts['commands']:,} commands: {harm} {role}")
            fault = running.create_task(cluster.inflict(harm, member, own))
            fault.add_done_callback(lambda _: room.release())


def sample_due(client, tables):
    with client.pipeline() as transaction:
        transaction.zrange(keys.DUE, 0, -1)
        for table in tables:
            transaction.xrevrange(keys.log(table), count=1)
        due, *heads = transaction.execute()
    names = {name.decode() for name in due if b"pack" not in name}
    return [
        DueSample(table, int(head[0].split(b"-")[0]), {n for n in names if n.startswith(table)})
        for table, entries in zip(tables, heads, strict=True)
        for head in entries
    ]


async def _watch_due_set(cluster, players, history):
    """It is empty by the end, so it must be compared while games run."""
    while True:
        await asyncio.sleep(0.5)
        if cluster.well("redis"):
            with suppress(RedisError):
                client, tables = cluster.redis.client, list(players.playing)
                history.due_samples += await asyncio.to_thread(sample_due, client, tables)


def _derived(client):
    read = {
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        b"hash": client.hgetall,
        b"string": client.get,
    }
    patterns = (keys.DUE, keys.LEASES, keys.MACHINE_TABLES, keys.SUMMARIES, keys.lobby("*", "*"))
    patterns += (keys.opening_receipt("*"), keys.records("*", "*"), *ratings.KEY_PATTERNS)
    found = [key for each in patterns for key in client.keys(each)]
    return {key: read[client.type(key)](key) for key in found}


async def await_packing(client, history):
    give_up = time.monotonic() + PACKING_SECONDS
    while True:
        logs = [key.decode() for key in client.keys(keys.log("*")) if client.xlen(key) > 1]
        history.unpacked = [key.removeprefix(keys.LOG_PREFIX) for key in logs]
        if not logs or time.monotonic() > give_up:
            return
        await asyncio.sleep(0.1)


async def read_redis(redis, history):
    store = TableStore(BatchingConnection(RedisAddress(redis.redis_url, timeout=60)))
    log = store.log
    history.logs = {table: await log.read(table) for table in await log.table_ids()}
    for table in history.logs:
        history.afterwords[table] = (await log.load(table)).afterword.notes
    history.live = _derived(redis.client)
    for key in history.live:
        redis.client.delete(key)
    await rebuild(log)
    await RatingsFollower(store).rebuild()
    history.rebuilt = _derived(redis.client)
    await log.connection.close()


async def _run(seed, faults, commands, tables, report):
    history = History()
    with Cluster(history) as cluster:
        await cluster.start()
        players = Players(cluster.doors, history, seed, await ratings.sign_up(cluster.doors[0]))

        def enough():
            played = history.counts["commands"] >= commands
            return chaos.done() and (played or bool(history.surprises))

        async with asyncio.TaskGroup() as tasks:
            watch = tasks.create_task(_watch_due_set(cluster, players, history))
            chaos = tasks.create_task(
                _inflict_faults(cluster, history, seed, faults, commands, report)
            )
            play = asyncio.gather(*(players.play_tables(enough) for _ in range(tables)))
            await Followers(cluster.doors, history, seed).follow(play)
            watch.cancel()
        await await_packing(cluster.redis.client, history)
        await ratings.await_ratings(cluster.redis.client)
        for member in cluster.members:
            cluster.examine(member)
            if member.door:
                member.door.shut()
            if member.role != "redis":
                member.process.kill()
        await read_redis(cluster.redis, history)
    return history


def run(seed, faults, commands, tables, report=lambda line: None):
    """The seed fixes the faults, the tables and the players' luck, but not how they interleave."""
    return uvloop.run(_run(seed, faults, commands, tables, report))
