"""How soon workers act: an AI seat's answer, and timers under load."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import aclosing
from itertools import count
from statistics import median
from typing import Any

import msgspec

from benchmarks.client import Connection, View, join, open_table, wait_for
from benchmarks.figures import Row, Run, compared, p50_and_p99, require
from benchmarks.hosted import PATIENCE, Database, Hosted, database, hosted, program
from benchmarks.stored import log_of, started, store, store_started
from events import facts, keys
from events.codec import decode_commits
from events.commit import StoredCommit
from events.table import Table
from games.registry import GAMES
from workers import queues

TURNS = 40
REST = 0.02  # Seconds before each sample, for the processes to fall idle.
ARMED = 10_000
DUE_A_SECOND = 100
DUE_SECONDS = 15
CLOCK_SECONDS = 3600
_CLOCKED = facts.Terms(decision_seconds=CLOCK_SECONDS)


async def ai_turns(service: Hosted, seeds: Iterator[int], wanted: int) -> float:
    """The median wait from a person's commit to the AI's, as a reader of the log sees them."""
    waits: list[float] = []
    seats = [{"kind": "human"}, {"kind": "ai", "level": "easy"}]

    async def commit_after(entry: bytes) -> tuple[bytes, StoredCommit, float]:
        found: Any = await redis.xread({keys.log(table): entry}, count=1, block=0)
        heard, ((entry, fields),) = time.perf_counter(), found[0][1]
        return entry, decode_commits(GAMES["masterpiece"], [fields[b"commit"]])[0], heard

    async with aclosing(service.database.address.async_client()) as redis:
        with await Connection.to(service.port) as api:
            table, token, query = "", "", ""
            while len(waits) < wanted:
                if not table:
                    table = await open_table(api, "masterpiece", seats, f"game {next(seeds)}")
                    token, query = await join(api, table, 0), ""
                reply = await api.get(f"/v1/tables/{table}/view{query}", token)
                view = msgspec.json.decode(reply, type=View)
                query = f"?after={view.version}&wait=30"
                if view.status == "finished":
                    table = ""
                elif view.decision and view.waiting_for == [0]:
                    tail: Any = await redis.xrevrange(keys.log(table), count=1)
                    own = asyncio.create_task(commit_after(tail[0][0]))
                    await asyncio.sleep(REST)
                    offer = view.decision.offers[0]
                    answered = api.command(table, token, view.decision.id, offer.command)
                    entry, commit, start = await own
                    if any(ask.seat == 1 for ask in commit.waiting):
                        _, answer, end = await commit_after(entry)
                        require(answer.by == "ai", "The next commit was not the AI's.")
                        waits.append(end - start)
                    await answered
    return median(waits)


def _bare_jobs(data: Database, wanted: int) -> float:
    queue, waits = queues.queue("bare", data.client), []
    for _ in range(wanted):
        time.sleep(REST)
        start = time.perf_counter()
        result = queue.enqueue("os.getpid").latest_result(timeout=PATIENCE // 2)
        waits.append(time.perf_counter() - start)
        require(result and result.return_value, "A bare job was not done.")
    return median(waits)


def ai_turn(run: Run) -> list[Row]:
    """From a commit to an easy seat's answer, against one bare RQ job."""
    wanted, seeds = run.sized(TURNS), count()
    worker = [sys.executable, "-m", "rq.cli", "worker", "bare", "--quiet", "--serializer", "json"]
    with (
        database(run) as data,
        hosted(run, data) as service,
        program([*worker, "--worker-class", "rq.SimpleWorker", "--url", data.address.url]),
    ):
        sides: tuple[Callable[[], float], ...] = (
            lambda: wait_for(ai_turns(service, seeds, wanted)),
            lambda: _bare_jobs(data, wanted),
        )
        for warm_up in sides:
            warm_up()
        service.warm()
        turns, jobs = run.alternate(*sides)
    return [compared("AI turn", turns, "a bare RQ job", jobs, "≤ 3 ×; goal 1.5 ×")]


async def _ring(data: Database, wanted: int) -> list[tuple[float, float]]:
    """Each deadline, and when its commit was announced, which is after its sync."""
    deadlines: dict[str, float] = {}
    announced: dict[str, float] = {}

    def falling_due() -> Iterator[Table]:
        deadline = 0
        for _ in range(wanted):
            deadline = max(deadline + 1000 // DUE_A_SECOND, int(time.time() * 1000) + 3000)
            table, _ = started("masterpiece", _CLOCKED, at=deadline - CLOCK_SECONDS * 1000)
            deadlines[table.id] = deadline / 1000
            yield table

    async def listen() -> None:
        while len(announced) < wanted:
            if notice := await channel.get_message(ignore_subscribe_messages=True, timeout=1):
                table_id = notice["data"].split()[0].decode()
                if table_id in deadlines:
                    announced.setdefault(table_id, time.time())

    async with aclosing(data.address.async_client()) as redis, redis.pubsub() as channel:
        await channel.psubscribe(keys.commits_channel("*"))
        await asyncio.gather(listen(), store(data, falling_due()))
    async with log_of(data) as log:
        for commits in await asyncio.gather(*map(log.read, deadlines)):
            rung = any(isinstance(commit.events[0], facts.TimedOut) for commit in commits)
            require(rung, "A clock did not run out.")
    return [(deadline, announced[table_id]) for table_id, deadline in deadlines.items()]


def timers(run: Run) -> list[Row]:
    """Timer lateness with many armed, and a hundred a second falling due."""
    armed, wanted = run.sized(ARMED), run.sized(DUE_A_SECOND * DUE_SECONDS, least=2)
    warm_up = run.sized(DUE_A_SECOND)
    with database(run) as data:
        wait_for(store_started(data, armed, _CLOCKED))
        require(data.client.zcard(keys.DUE) == armed, "Not every clock is armed.")
        with hosted(run, data) as service:
            service.warm()
            rung = wait_for(_ring(data, warm_up + wanted))[warm_up:]
    rate = (wanted - 1) / (rung[-1][0] - rung[0][0])
    figure = f"Timer lateness, {armed:,} armed and {rate:.0f} a second due"
    lateness = [heard - deadline for deadline, heard in rung]
    return [Row(figure, p50_and_p99(lateness), target="p99 < 250 ms")]
