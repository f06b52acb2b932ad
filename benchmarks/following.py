"""The feed across tables: what its journal costs a move, and what reading it costs."""

import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from statistics import median

import msgspec
from msgspec import Raw, Struct, structs

from benchmarks.client import Connection, wait_for
from benchmarks.figures import Row, Run, compared, ratio, require
from benchmarks.hosted import PATIENCE, Database, Hosted, database, hosted
from benchmarks.load import Load
from benchmarks.moves import MOVES, TABLES
from benchmarks.stored import finished, store
from events import keys
from events.handlers.opening import new_table_id
from events.journal import entry_of
from events.record_index import ALL
from events.table import Table

KEY = "the-operator-key"
FEW_GAMES = 300
PAGES = 40


class _Page(Struct):
    items: list[Raw]
    next: str


async def _page(api: Connection, query: str) -> _Page:
    return msgspec.json.decode(await api.get(f"/v1/feed?{query}", KEY), type=_Page)


def journal(run: Run) -> list[Row]:
    """A move's CPU with the journal, against the same API without it."""
    tables, moves = run.sized(TABLES), run.sized(MOVES)
    with ExitStack() as stack:
        datas = [stack.enter_context(database(run)) for _ in range(2)]
        services = [
            stack.enter_context(hosted(run, data, workers=False, module=module))
            for data, module in zip(datas, ("", "benchmarks.unjournaled"), strict=True)
        ]

        def play(service: Hosted, seeds: "count[int]") -> float:
            load, before = Load(service.port, tables, moves, f"round {next(seeds)}"), service.cpu()
            wait_for(load.play())
            return sum(service.cpu_since(before).values()) / load.moves

        sides = [partial(play, service, count()) for service in services]
        for side in sides:
            side()
        services[0].warm()
        ours, bare = run.alternate(*sides)
        written = [bool(data.client.xlen(keys.JOURNAL)) for data in datas]
        require(written == [True, False], "Both sides, or neither, wrote a journal.")
    return [compared("The journal: CPU for a move", ours, "with no journal", bare, "≤ 1.05 ×")]


async def _catch_up(service: Hosted, after: str) -> tuple[int, str]:
    items = 0
    with await Connection.to(service.port) as api:
        while (page := await _page(api, f"after={after}&limit=1000")).next != after:
            items, after = items + len(page.items), page.next
    return items, after


def catch_up(run: Run) -> list[Row]:
    """A follower's commits a second from a cold replica, against the top rate of writing."""
    writing, reading, after = [], [], "0"
    with (
        database(run) as data,
        hosted(run, data, workers=False) as writer,
        hosted(run, data, workers=False, operator_key=KEY) as reader,
    ):
        for number in range(run.rounds + 1):  # The first is a warm-up.
            had = data.client.xlen(keys.JOURNAL)
            load = Load(writer.port, run.sized(TABLES), run.sized(MOVES), f"round {number}")
            start = time.perf_counter()
            wait_for(load.play())
            written = time.perf_counter()
            items, after = wait_for(_catch_up(reader, after))
            reading.append(items / (time.perf_counter() - written))
            writing.append(items / (written - start))
            require(items == data.client.xlen(keys.JOURNAL) - had, "The follower missed commits.")
            if number == 0:
                reader.warm()
    ours, theirs = reading[1:], writing[1:]
    figure, against = "A follower's commits a second", f"written: {median(theirs):,.0f}"
    return [Row(figure, f"{median(ours):,.0f}", against, ratio(ours, theirs), "≥ 5 ×")]


def _store_copies(data: Database, table: Table, games: int) -> None:
    """Without the receipt, which would make them all one table."""
    commits = [structs.replace(table.commits[0], receipt=None), *table.commits[1:]]
    wait_for(store(data, (Table.fold(new_table_id(), commits) for _ in range(games))))


async def _from_the_middle(service: Hosted) -> dict[str, str]:
    """The path of a page of each kind, once the service is at rest."""
    client, give_up = service.database.client, time.monotonic() + PATIENCE
    while not client.exists(keys.BACKFILLED) or service.database.info("aof_rewrite_in_progress"):
        require(time.monotonic() < give_up, "The games were not indexed.")
        time.sleep(0.05)
    half = client.xlen(keys.JOURNAL) // 2
    entries = client.xrange(keys.JOURNAL, count=half)
    assert entries
    name, fields = entries[-1]
    assert fields
    games = client.zcard(keys.records(ALL, None))
    with await Connection.to(service.port) as api:
        lines = await api.get(f"/v1/records?limit={games // 2}", KEY)
    ended = msgspec.json.decode(lines.splitlines()[-1])["cursor"]
    return {
        "the feed": f"/v1/feed?after={entry_of((name, *fields.items())).cursor}&limit=100",
        "records": f"/v1/records?after={ended}&limit=5",
    }


async def _cpu_a_page(service: Hosted, path: str, pages: int) -> float:
    with await Connection.to(service.port) as api:
        before = service.cpu()
        sizes = [(await api.get(path, KEY)).count(b'{"cursor":') for _ in range(pages)]
        used = sum(service.cpu_since(before).values())
    require(set(sizes) == {int(path.rpartition("=")[2])}, "Short pages.")
    return used / pages


def feed_pages(run: Run) -> list[Row]:
    """A page of the feed and of records, with ten times the finished games."""
    few, table = run.sized(FEW_GAMES, least=20), finished("stolen-paintings", "pages")
    rows = []
    with ExitStack() as stack:
        sides = []
        for games in (few * 10, few):
            data = stack.enter_context(database(run))
            _store_copies(data, table, games)
            service = stack.enter_context(hosted(run, data, workers=False, operator_key=KEY))
            sides.append((service, wait_for(_from_the_middle(service))))

        def once(service: Hosted, path: str) -> float:
            return wait_for(_cpu_a_page(service, path, run.sized(PAGES)))

        sides[0][0].warm()
        for what in sides[0][1]:
            for service, paths in sides:  # To fill the cache.
                once(service, paths[what])
            many, fewer = run.alternate(*(partial(once, one, paths[what]) for one, paths in sides))
            figure = f"{few * 10:,} finished games: CPU for a page of {what}"
            rows.append(compared(figure, many, f"{few:,} games", fewer, "≤ 1.2 ×; goal 1 ×"))
    return rows
