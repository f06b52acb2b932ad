"""Playing an arena's games, on one core or on several."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec import Struct

from games.match import Player
from games.model import Deck, Refused, Seat
from games.registry import GAMES
from provenance.checks import NotACommand
from provenance.collector import spare_the_collector
from provenance.entrants import load_player, trace
from provenance.local_game import LocalGame
from provenance.saving import saving


class Plan(Struct, frozen=True):
    game: str
    options: Struct
    deck: Deck | None
    entrants: tuple[str, ...]
    seed: str
    records: Path | None = None  # The folder to save them in.


class Showing(Struct):
    """How one entrant did in one game. A shared win is split."""

    win: float = 0
    score: int = 0
    moves: int = 0
    cpu_seconds: float = 0
    slowest_seconds: float = 0


class _Fault(Exception):
    """What a bot did wrong, as the end of a sentence that begins with its name."""


def record_path(plan: Plan, number: int) -> Path:
    assert plan.records
    return plan.records / f"{plan.game}-{number:04}.json"


def play(plan: Plan, number: int) -> list[Showing]:
    """Game `number`, in which every entrant has moved that many seats on."""
    rules, seats, seed = GAMES[plan.game], len(plan.entrants), f"{plan.seed}-{number}"
    names = [plan.entrants[(seat - number) % seats] for seat in range(seats)]
    players = [load_player(rules, name) for name in names]
    showings = [Showing() for _ in names]
    game: LocalGame[Any] = LocalGame.begin(rules, plan.options, seats, plan.deck, seed)
    while (result := game.result) is None:
        seat = game.waiting_for[0]
        try:
            _move(game, seat, players[seat], showings[seat])
        except _Fault as fault:
            where = f"seat {seat}, decision {game.sight(seat).kind!r}, seed {seed!r}"
            raise click.ClickException(f"{names[seat]} ({where}) {fault}") from None
    if plan.records:
        with saving(str(record_path(plan, number)), replace=False, secret=False) as file:
            file.write(game.record(names) + b"\n")
    for seat, showing in enumerate(showings):
        showing.score = result.scores[seat]
        showing.win = 1 / len(result.winners) if seat in result.winners else 0
    return [showings[(entrant + number) % seats] for entrant in range(seats)]


def _move(game: LocalGame[Any], seat: Seat, player: Player, showing: Showing) -> None:
    arguments = game.bot_input(seat)
    started = time.process_time()
    try:
        answer = player(*arguments)
    except (Exception, SystemExit) as error:
        raise _Fault(f"raised an exception:\n{trace(error)}") from None
    spent = time.process_time() - started
    showing.moves += 1
    showing.cpu_seconds += spent
    showing.slowest_seconds = max(showing.slowest_seconds, spent)
    try:
        game.play(seat, answer)
    except NotACommand as refusal:
        raise _Fault(refusal.fault) from None
    except Refused as refusal:
        raise _Fault(f"made an illegal move, {answer!r}: {refusal}") from None


def play_all(plan: Plan, games: int, jobs: int) -> Iterator[list[Showing]]:
    """Each game's showings, in the games' order whatever the number of processes."""
    if min(jobs, games) == 1:
        spare_the_collector()  # Or a sweep of every import would count as some bot's slowest move.
        yield from map(partial(play, plan), range(games))
        return
    # A spawned Python starts with the current folder first, where any file could hide a module.
    os.environ["PYTHONSAFEPATH"] = "1"
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, games), context, initializer=_prepare_process)
    try:
        yield from pool.map(partial(play, plan), range(games))
    except BrokenProcessPool:
        raise click.ClickException("A process died in mid-game. Try --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_process() -> None:
    spare_the_collector()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # On Ctrl-C, go without a traceback.

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
