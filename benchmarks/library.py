"""What the library's guards, feeds and history cost over the bare rules."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import provenance
from benchmarks.figures import Row, Run, ratio, require
from benchmarks.load import SEATS
from benchmarks.stored import default_deck
from games.chance import Chance
from games.game import AnyGame
from games.match import random_player
from games.model import Deck, Result
from games.registry import RELEASED

STEPS = 6000  # A side's least in a round.
CLONES = 1000

Play = Callable[[str], tuple[int, Result | None]]


def _bare(rules: AnyGame, deck: Deck | None, seed: str) -> tuple[int, Result | None]:
    state, chance, steps = rules.new_state(), Chance(seed), 0
    rules.run(state, rules.setup(rules.options_type(), SEATS, deck, chance), chance)
    while rules.result(state) is None:
        seat = rules.decisions(state)[0].seat
        rules.play(state, seat, rules.offers(state, seat)[0].command, chance)
        steps += 1
    return steps, rules.result(state)


def _by_offers(rules: AnyGame, seed: str) -> tuple[int, Result | None]:
    game, steps = provenance.make(rules.id, SEATS, seed), 0
    while not game.over:
        seat = game.waiting_for[0]
        game.play(seat, game.sight(seat).offers[0].command)
        steps += 1
    return steps, game.result


def _with_views(rules: AnyGame, seed: str) -> tuple[int, Result | None]:
    game, steps = provenance.make(rules.id, SEATS, seed), 0
    while not game.over:
        seat = game.waiting_for[0]
        game.play(seat, game.ask(seat, lambda sight, *_: sight.offers[0].command))
        steps += 1
    return steps, game.result


def _rate(play: Play, least: int) -> float:
    """Steps a CPU-second, over whole games."""
    start, games, steps = time.thread_time(), 0, 0
    while steps < least:
        steps += play(str(games))[0]
        games += 1
    return steps / (time.thread_time() - start)


def _half_played(rules: AnyGame) -> provenance.LocalGame[Any]:
    game, moments = provenance.make(rules.id, SEATS, "clone"), []
    while not game.over:
        moments.append(game.clone())
        game.play(game.waiting_for[0], game.ask(game.waiting_for[0], random_player))
    return moments[len(moments) // 2]


def _seconds_to_clone(game: provenance.LocalGame[Any], count: int) -> float:
    start = time.thread_time()
    for _ in range(count):
        game.clone()
    return (time.thread_time() - start) / count


def library(run: Run) -> list[Row]:
    """A step and a clone of `provenance.make`, against the bare rules."""
    rows = []
    for rules in RELEASED.values():
        plays: list[Play] = [
            partial(_bare, rules, default_deck(rules)),
            partial(_by_offers, rules),
            partial(_with_views, rules),
        ]
        first, *others = (play("warm-up") for play in plays)
        require(all(other == first for other in others), "The sides played different games.")
        bare, by_offers, with_views, clones = run.alternate(
            *(partial(_rate, play, run.sized(STEPS)) for play in plays),
            partial(_seconds_to_clone, _half_played(rules), run.sized(CLONES)),
        )
        rows += [
            Row(
                f"Library steps per CPU-second: {rules.name}",
                f"{median(by_offers):,.0f}; {median(with_views):,.0f} with view and feed",
                f"bare rules: {median(bare):,.0f}",
                ratio(by_offers, bare),
                "≥ 0.5 ×",
            ),
            Row(
                f"Library clone: {rules.name}",
                f"{median(clones) * 1e6:,.0f} µs",
                f"a step: {1e6 / median(by_offers):,.0f} µs",
                ratio(clones, [1 / rate for rate in by_offers]),
            ),
        ]
    return rows
