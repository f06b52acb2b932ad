"""Moves per server CPU-second against boardgame.io, and latency at half of the top load."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import inf
from pathlib import Path
from statistics import median

from benchmarks import machine, peers
from benchmarks.client import LONGEST_SECONDS, wait_for
from benchmarks.figures import NotDone, Row, Run, p50_and_p99, progress, ratio, require
from benchmarks.hosted import Hosted, database, hosted, program
from benchmarks.load import GzipLoad, Load, MergingLoad, PacedLoad, SocketLoad

TABLES = 20
MOVES = 6000
PEER_RESTARTS = 3
PEER = Path(__file__).with_name("boardgameio")

REST, GZIP, SOCKET = "REST and the plain stream", "REST and the gzipped stream", "WebSocket"
MERGING = "WebSocket with `merge_seconds=0.25`"
IN_MEMORY, IN_FILES = "boardgame.io in memory", "boardgame.io with its file store"
LOADS = {REST: Load, GZIP: GzipLoad, SOCKET: SocketLoad, MERGING: MergingLoad}


@dataclass(frozen=True)
class Round:
    moves: int
    seconds: float
    cpu: dict[str, float]
    redis_reads: int = 0
    updates: int = 0

    @property
    def per_cpu_second(self) -> float:
        return self.moves / sum(self.cpu.values())


Side = Callable[[int, int], Round]  # Plays this many tables at once, for this many moves.


def _our_side(service: Hosted, name: str, kind: type[Load]) -> Side:
    seeds = count()

    def play(tables: int, moves: int) -> Round:
        load = kind(service.port, tables, moves, f"round {next(seeds)}")
        reads = service.database.info("total_reads_processed")
        cpu, start = service.cpu(), time.perf_counter()
        wait_for(load.play())
        seconds, used = time.perf_counter() - start, service.cpu_since(cpu)
        reads = service.database.info("total_reads_processed") - reads
        played = Round(load.moves, seconds, used, reads, load.updates)
        return _told(f"{name}, {load.games} games", played)

    return play


@contextmanager
def _peer(run: Run, name: str) -> Iterator[Side]:
    variables = {"NODE_PATH": str(peers.boardgame_io(run)), "NODE_ENV": "production"}
    with (
        tempfile.TemporaryDirectory(dir=run.folder) as folder,
        program(
            ["node", PEER / "server.cjs"], PEER_DIR=folder * (name == IN_FILES), **variables
        ) as server,
    ):
        port = server.port()

        def play(tables: int, moves: int) -> Round:
            before = machine.cpu_seconds(server.pid)
            driver = subprocess.run(
                ["node", PEER / "load.cjs", str(port), str(tables), str(moves)],
                env=os.environ | variables,
                capture_output=True,
                text=True,
                timeout=LONGEST_SECONDS,
            )
            used = {"Node": machine.cpu_seconds(server.pid) - before}
            require(driver.returncode == 0, f"The peer's games failed: {driver.stderr}")
            done = json.loads(driver.stdout)
            played = Round(done["moves"], done["seconds"], used)
            return _told(f"{name}, {done['games']} games", played)

        yield play


@contextmanager
def _peer_side(run: Run, name: str) -> Iterator[Side]:
    """Its file store can crash on reading a file that it is writing. That round is played again."""
    with ExitStack() as stack:
        peer = stack.enter_context(_peer(run, name))

        def play(tables: int, moves: int) -> Round:
            nonlocal peer
            for _ in range(PEER_RESTARTS):
                try:
                    return peer(tables, moves)
                except NotDone:
                    progress(f"  {name} failed, and is started and warmed up again.")
                    stack.close()
                    peer = stack.enter_context(_peer(run, name))
                    with suppress(NotDone):
                        peer(tables, moves)
            return peer(tables, moves)

        yield play


def _told(name: str, played: Round) -> Round:
    each = ", ".join(f"{part} {used / played.moves * 1e6:.0f}" for part, used in played.cpu.items())
    progress(
        f"  {name}: {played.moves:,} moves in {played.seconds:.1f} s, "
        f"{played.per_cpu_second:,.0f} a CPU-second (µs a move: {each})"
    )
    return played


def _summary(rounds: list[Round]) -> str:
    rate = median(one.per_cpu_second for one in rounds)
    busy = median(sum(one.cpu.values()) / one.seconds for one in rounds)
    return f"{rate:,.0f}, on {busy:.2f} cores"


def _compare(
    run: Run, figure: str, tables: int, moves: int, targets: dict[tuple[str, str], str]
) -> list[Row]:
    """A row for each pair of our transport and the peer's store, all from the same rounds."""
    ours, theirs = (dict.fromkeys(names) for names in zip(*targets, strict=True))
    with ExitStack() as stack:
        service = stack.enter_context(hosted(run, stack.enter_context(database(run))))
        sides, no_peer = {name: _our_side(service, name, LOADS[name]) for name in ours}, ""
        try:
            sides |= {name: stack.enter_context(_peer_side(run, name)) for name in theirs}
        except peers.NoPeer as why:
            no_peer = str(why)
        for side in sides.values():
            side(run.sized(TABLES), run.sized(MOVES))
        progress("  That was the warm-up.")
        service.warm()
        played = run.alternate(*(partial(side, tables, moves) for side in sides.values()))
    rounds = dict(zip(sides, played, strict=True))
    rates = {name: [one.per_cpu_second for one in side] for name, side in rounds.items()}
    rows = []
    for (way, peer), target in targets.items():
        batch = median(one.moves / one.redis_reads for one in rounds[way])
        updates = median(one.updates / one.moves for one in rounds[way])
        measured = (
            f"{_summary(rounds[way])}; {updates:.1f} updates a move; "
            f"{batch:.1f} moves a Redis round trip"
        )
        against = no_peer or f"{peer}: {_summary(rounds[peer])}"
        compared = "" if no_peer else ratio(rates[way], rates[peer])
        rows.append(Row(f"{figure}: {way}", measured, against, compared, target))
    return rows


def moves(run: Run) -> list[Row]:
    """Moves per server CPU-second by each transport, against boardgame.io."""
    tables = run.sized(TABLES)
    targets = {
        (REST, IN_MEMORY): "≥ 0.8 ×",
        (REST, IN_FILES): "≥ 4 ×",
        (GZIP, IN_MEMORY): "",
        (SOCKET, IN_MEMORY): "",
        (SOCKET, IN_FILES): "",
        (MERGING, IN_MEMORY): "≥ 1 ×; goal 1.5 ×",
    }
    figure = f"Moves per server CPU-second, {tables} tables"
    return _compare(run, figure, tables, run.sized(MOVES), targets)


def one_table(run: Run) -> list[Row]:
    """The same at one table, where no moves share a sync."""
    targets = {(REST, IN_MEMORY): "", (SOCKET, IN_MEMORY): ""}
    figure = "Moves per server CPU-second, one table"
    return _compare(run, figure, 1, run.sized(MOVES // 8), targets)


def latency(run: Run) -> list[Row]:
    """Command latency at half of the top load."""
    tables, wanted = run.sized(TABLES), run.sized(MOVES, least=20)
    with database(run) as data, hosted(run, data) as service:

        def paced(seed: str, rate: float) -> PacedLoad:
            load = PacedLoad(service.port, tables, wanted, seed, rate)
            wait_for(load.play())
            require(len(load.latencies) == wanted, "Not every paced command was answered.")
            return load

        wait_for(Load(service.port, tables, 0, "warm-up").play())
        top = paced("flat out", inf).rate_reached
        service.warm()
        half = paced("half", top / 2)
    figure = f"Command latency at {half.rate_reached:,.0f} moves a second"
    return [Row(figure, p50_and_p99(half.latencies), f"top load: {top:,.0f} a second")]
