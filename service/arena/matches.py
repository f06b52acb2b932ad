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

import click
import msgspec
from msgspec import Struct

from events.commit import encode
from games.game import AnyGame
from games.match import Match, Player, bot_chance
from games.model import Command, Deck, Question, Refused
from games.registry import GAMES
from projections.transcript import Step, transcribe
from service.arena.entrants import load_player, trace
from service.cli.saving import saving
from service.hosting import spare_the_collector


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
    game, seats, seed = GAMES[plan.game], len(plan.entrants), f"{plan.seed}-{number}"
    names = [plan.entrants[(seat - number) % seats] for seat in range(seats)]
    players = [load_player(game, name) for name in names]
    showings = [Showing() for _ in names]
    match = Match(game, plan.options, seats, plan.deck, seed)
    steps: list[Step] = []
    while (result := game.result(match.state)) is None:
        if not (questions := game.decisions(match.state)):
            match.expire()
            steps.append(None)
            continue
        question = questions[0]
        seat = question.seat
        try:
            steps.append((seat, _move(match, question, players[seat], showings[seat])))
        except _Fault as fault:
            where = f"seat {seat}, decision {question.kind!r}, seed {seed!r}"
            raise click.ClickException(f"{names[seat]} ({where}) {fault}") from None
    if plan.records:
        with saving(str(record_path(plan, number)), replace=False, secret=False) as file:
            file.write(
                encode(transcribe(game, plan.options, plan.deck, seed, names, steps)) + b"\n"
            )
    for seat, showing in enumerate(showings):
        showing.score = result.scores[seat]
        showing.win = 1 / len(result.winners) if seat in result.winners else 0
    return [showings[(entrant + number) % seats] for entrant in range(seats)]


def _move(match: Match, question: Question, player: Player, showing: Showing) -> Command:
    seat = question.seat
    sight = match.game.sight(match.state, seat, question.kind)
    chance = bot_chance(match.chance, seat, match.moves_made[seat])
    started = time.process_time()
    try:
        answer = player(sight, match.feeds[seat], chance)
    except (Exception, SystemExit) as error:
        raise _Fault(f"raised an exception:\n{trace(error)}") from None
    spent = time.process_time() - started
    showing.moves += 1
    showing.cpu_seconds += spent
    showing.slowest_seconds = max(showing.slowest_seconds, spent)
    command = _well_formed(match.game, answer)
    try:
        match.play(seat, command)
    except Refused as refusal:
        raise _Fault(f"made an illegal move, {answer!r}: {refusal}") from None
    return command


def _well_formed(game: AnyGame, answer: object) -> Command:
    """The command as the service would read it off the wire."""
    if not isinstance(answer, game.command_types):
        raise _Fault(
            f"returned {answer!r:.200}, which is not a command of {game.name}."
            " Return one such as sight.offers[0].command."
        )
    try:
        return msgspec.json.decode(msgspec.json.encode(answer), type=type(answer))
    except (msgspec.ValidationError, TypeError) as error:
        raise _Fault(f"returned a malformed command, {answer!r}: {error}") from None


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
