"""What a game's length costs: late commands, a cold replay, and stored bytes."""

import asyncio
import subprocess
import sys
import time
from statistics import mean, median

import msgspec

from benchmarks.client import LONGEST_SECONDS, Connection, View, wait_for
from benchmarks.figures import Row, Run, compared, ratio, require
from benchmarks.hosted import ROOT, Database, Hosted, database, hosted
from benchmarks.load import SEATS, Load
from benchmarks.stored import finished, log_of, store
from events import keys
from events.commit import encode
from events.table import Table
from games.registry import GAMES
from projections.record import record

GAMES_A_ROUND = 6  # A tenth of one game is over so soon that any hiccup decides it.


class _MeteredGame(Load):
    """One game, with the server's CPU time before each command."""

    game = "gallerist"

    def __init__(self, service: Hosted, seed: str) -> None:
        super().__init__(service.port, 1, 0, seed)
        self._service = service
        self.readings: list[float] = []

    async def command(
        self, api: Connection, table: str, token: str, decision: str, command: object
    ) -> None:
        self.readings.append(sum(self._service.cpu().values()))
        await super().command(api, table, token, decision, command)

    def first_and_last_tenth(self) -> tuple[float, float]:
        tenth, readings = self.moves // 10, self.readings[SEATS:]  # All streams are open.
        return (readings[tenth] - readings[0]) / tenth, (
            readings[-1] - readings[-1 - tenth]
        ) / tenth


def long_games(run: Run) -> list[Row]:
    """A late command of a Gallerist game, against an early one."""
    early, late, lengths = [], [], []
    with database(run) as data, hosted(run, data, workers=False) as service:
        wait_for(_MeteredGame(service, "warm-up").play())
        service.warm()
        for number in range(run.rounds):
            games = [
                _MeteredGame(service, f"{number}/{n}") for n in range(run.sized(GAMES_A_ROUND))
            ]
            for game in games:
                wait_for(game.play())
            firsts, lasts = zip(*(game.first_and_last_tenth() for game in games), strict=True)
            early.append(mean(firsts))
            late.append(mean(lasts))
            lengths += [game.moves for game in games]
    figure = f"Long games: CPU for a command in the last tenth of {median(lengths):,.0f}"
    return [compared(figure, late, "the first tenth", early, "≤ 1.3 ×; goal 1 ×")]


def _first_view(run: Run, data: Database, table: Table) -> float:
    async def ask(service: Hosted) -> float:
        with await Connection.to(service.port) as api:
            await api.get("/v1/tables")  # The process is up, and has reached Redis.
            await asyncio.sleep(0.05)
            service.warm()
            start = time.perf_counter()
            reply = await api.get(f"/v1/tables/{table.id}/view")
            seconds = time.perf_counter() - start
        view = msgspec.json.decode(reply, type=View)
        require((view.status, view.version) == ("finished", table.version), "A wrong view came.")
        return seconds

    with hosted(run, data, workers=False) as service:
        return wait_for(ask(service))


def _bare_read(data: Database, table: Table) -> float:
    command = [sys.executable, "-m", "benchmarks.read_log", data.address.url, table.id]
    commits, seconds = subprocess.check_output(command, cwd=ROOT, timeout=LONGEST_SECONDS).split()
    require(int(commits) == len(table.commits), "The log was not read whole.")
    return float(seconds)


def cold_replay(run: Run) -> list[Row]:
    """A fresh process's first view of a Gallerist game, against reading its log; and packed."""
    table = finished("gallerist", "cold replay")
    with database(run) as data, database(run) as packed_data:
        wait_for(store(data, [table]))
        wait_for(_pack(packed_data, table))
        views, reads, packed = run.alternate(
            lambda: _first_view(run, data, table),
            lambda: _bare_read(data, table),
            lambda: _first_view(run, packed_data, table),
        )
    figure = f"Cold replay: first view after {table.version:,} events"
    return [
        compared(figure, views, "read and decode", reads, "≤ 3 ×; goal 1.5 ×"),
        compared("Cold replay: the same, packed", packed, "not packed", views, "goal 1 ×"),
    ]


def _memory(data: Database, table: Table) -> int:
    used = data.client.memory_usage(keys.log(table.id), samples=0)
    assert used
    return used


def storage(run: Run) -> list[Row]:
    """Stored bytes per finished game of each kind."""
    rows = []
    with database(run) as data:
        for game in GAMES.values():
            tables = [finished(game.id, f"game {number}") for number in range(run.rounds)]
            wait_for(store(data, tables))
            moves = median(sum(table.moves_made.values()) for table in tables)
            logged = median(sum(len(encode(one)) for one in table.commits) for table in tables)
            held = median(_memory(data, table) for table in tables)
            measured = f"{logged / 1000:,.0f} KB of log; {held / 1000:,.0f} KB in Redis's memory"
            rows.append(Row(f"Stored: {game.name}, {moves:,.0f} moves", measured))
    return rows


def _all_keys(data: Database) -> int:
    return sum(data.client.memory_usage(key, samples=0) or 0 for key in data.client.scan_iter())


def _journal(data: Database) -> int:
    return data.client.memory_usage(keys.JOURNAL, samples=0) or 0


async def _pack(data: Database, table: Table) -> None:
    async with log_of(data) as log:
        await log.create(table)
        await log.pack(table)
        require(await log.read_raw(table.id) == list(map(encode, table.commits)), "It changed.")
    require(data.client.xlen(keys.log(table.id)) == 1, "A game was not packed.")


def packing(run: Run) -> list[Row]:
    """All that Redis holds of a packed game, against its record."""
    rows = []
    with database(run) as data:
        for game in GAMES.values():
            wait_for(_pack(data, finished(game.id, "first")))  # It makes the shared keys.
            held, journaled, records = [], [], []
            for number in range(run.rounds):
                table, before = finished(game.id, f"game {number}"), _all_keys(data)
                journal = _journal(data)
                wait_for(_pack(data, table))
                journaled.append(_journal(data) - journal)
                held.append(_all_keys(data) - before - journaled[-1])
                records.append(len(encode(record(table))))
            measured = (
                f"{median(held) / 1000:,.1f} KB; and {median(journaled) / 1000:,.1f} KB in the "
                "journal, until it is trimmed"
            )
            against = f"its record: {median(records) / 1000:,.0f} KB"
            target = "≤ 0.33 ×; goal 0.15 ×"
            rows.append(
                Row(f"Packed: {game.name}", measured, against, ratio(held, records), target)
            )
    return rows
