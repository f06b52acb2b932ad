"""python -m benchmarks.league.gallerist.tune [--rounds N] [--step X]

Improves games/gallerist/bot/tuning.json by play against itself and the league, as an actor and a
critic. The critic is `prospects`, whose weights are fitted by least-squares temporal differences.
It says what each tried answer gained, and the strategy's prices are moved to predict those gains.
"""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Final

import click
import numpy as np
from msgspec import json, structs

from benchmarks.league.gallerist.lessons import Array, Lesson, Policy, Pupil, lesson
from benchmarks.league.gallerist.schools import POLICIES
from benchmarks.league.gallerist.slopes import variable
from games.gallerist.bot import normal
from games.gallerist.bot.tastes import Tastes
from games.gallerist.bot.tuning import TUNING, Aims, Tuning

RIVALS: Final[list[Policy]] = [normal.choose, *POLICIES.values()]
# The tables in turn: how many seats the pupil has, and how many a rival has.
TABLES: Final = ((2, 0), (1, 1), (2, 0), (2, 0), (1, 1), (2, 0), (3, 1), (2, 0))
SHARES: Final = {"lobby", "smooth_fame", "curator", "dealer", "unsold", "majority", "auction"}
# Fame seldom pays at two seats, so trials talk the strategy out of it, and the search then has none
# to choose from. Even with these floors a long run does: check its Celebrities with `habits`.
FLOORS: Final = {"stardom": 60, "thrift": 40, "star_visitor": 20, "star_work": 20, "star_find": 8}
FLOORS.update(hold_star=10, early_fame=1)
FADE: Final = 0.8  # How much of a turn's surprise is put down to the turn before.
MEMORY: Final = 0.85  # How much the critic keeps of earlier rounds.
CRITIC_RIDGE: Final = 30
ACTOR_RIDGE: Final = 150


def _numbers(tuning: Tuning) -> list[float]:
    urges = chain.from_iterable(tuning.urges.values())
    return [*structs.astuple(tuning.tastes), *structs.astuple(tuning.aims), *urges]


def _with(tuning: Tuning, numbers: Sequence[float]) -> Tuning:
    rest = iter(numbers)
    tastes = Tastes(*(next(rest) for _ in Tastes.__struct_fields__))
    aims = Aims(*(next(rest) for _ in Aims.__struct_fields__))
    urges = {name: (next(rest), next(rest)) for name in tuning.urges}
    return Tuning(tastes, aims, urges, tuning.weights)


def _leads(figures: Array) -> Array:
    """Each seat's figures, less the mean of its rivals'."""
    seats = figures.shape[1]
    leads: Array = (figures - figures.mean(axis=1, keepdims=True)) * seats / (seats - 1)
    return leads


def _fades(turns: int) -> Array:
    """Row t weighs the surprises of turn t and after."""
    later = np.arange(turns) - np.arange(turns)[:, None]
    fades: Array = np.triu(FADE ** np.abs(later))
    return fades


class Tuner:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        # The last weights are for being each rival, so that its play is not blamed on its assets.
        weights = [*chain.from_iterable(tuning.weights.values()), *[0.0] * len(RIVALS)]
        self.weights = np.array(weights)
        self.moments = np.zeros((len(weights), len(weights)))
        self.gains = np.zeros(len(weights))

    def lessons(self, games: int, seed: str) -> Iterator[Lesson]:
        numbers = _numbers(self.tuning)
        traced = _with(self.tuning, [variable(x, index) for index, x in enumerate(numbers)])
        pupil = Pupil(self.tuning, traced, len(numbers))
        for game in range(games):
            own, others = TABLES[game % len(TABLES)]
            rival = game // len(TABLES) % len(RIVALS)
            played = lesson(pupil, [None] * own + [RIVALS[rival]] * others, f"{seed}-{game}")
            who = np.zeros((*played.standings.shape, len(RIVALS)))
            who[:, own:, rival] = played.signs[:, own:, 0]  # The share of the game to come.
            played.signs = _leads(np.concatenate([played.signs, who], axis=2))
            played.standings = _leads(played.standings)
            yield played

    def fit_critic(self, lessons: list[Lesson]) -> None:
        self.moments *= MEMORY
        self.gains *= MEMORY
        for each in lessons:
            turns, seats, size = each.signs[:-1].shape
            traces = np.tensordot(_fades(turns).T, each.signs[:-1], 1).reshape(-1, size) / seats
            self.moments -= traces.T @ np.diff(each.signs, axis=0).reshape(-1, size)
            self.gains += traces.T @ np.diff(each.standings, axis=0).ravel()
        held = self.moments + CRITIC_RIDGE * np.eye(len(self.gains))
        self.weights = np.linalg.solve(held, self.gains + CRITIC_RIDGE * MEMORY * self.weights)
        rows = self.weights[: -len(RIVALS)].reshape(len(self.tuning.weights), -1).round(2).tolist()
        weights = dict(zip(self.tuning.weights, map(tuple, rows), strict=True))
        self.tuning = structs.replace(self.tuning, weights=weights)

    def fit_actor(self, lessons: list[Lesson], step: float) -> None:
        surprises = [np.diff(e.standings + e.signs @ self.weights, axis=0) for e in lessons]
        gains = np.concatenate([(_fades(len(each)) @ each).ravel() for each in surprises])
        trials = np.concatenate([np.concatenate(each.trials[:-1]) for each in lessons])
        # Scaled so that a step of 1 in any number moves a price by about as much.
        scales = np.sqrt(((trials**2).sum(axis=0) + 1) / ((trials != 0).sum(axis=0) + 1)) * 3
        trials /= scales
        ridge = np.diag([*[ACTOR_RIDGE] * (len(scales) - 1), 0])
        errors = np.linalg.solve(trials.T @ trials + ridge, trials.T @ gains) / scales
        numbers = (_numbers(self.tuning) + step * errors[:-1]).round(3).tolist()
        for index, name in enumerate(Tastes.__struct_fields__):
            if name in SHARES:
                numbers[index] = min(1.0, max(0.0, numbers[index]))
        for index, name in enumerate(Aims.__struct_fields__, len(Tastes.__struct_fields__)):
            numbers[index] = max(numbers[index], FLOORS.get(name, numbers[index]))
        self.tuning = _with(self.tuning, numbers)

    def round(self, games: int, seed: str, step: float) -> list[Lesson]:
        lessons = list(self.lessons(games, seed))
        self.fit_critic(lessons)
        self.fit_actor(lessons, step)
        return lessons

    def save(self) -> None:
        text = json.format(json.encode(self.tuning), indent=1).decode()
        one_line_rows = text.replace("\n   ", "").replace("\n  ]", "]")
        Path(str(files("games.gallerist.bot") / "tuning.json")).write_text(one_line_rows + "\n")


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=10, help="Each ends in one step.")
@click.option("--games", type=click.IntRange(1), default=192, help="In a round.")
@click.option("--step", type=float, default=1.0, help="Lower it towards the end.")
@click.option("--seed", default="tune")
def main(rounds: int, games: int, step: float, seed: str) -> None:
    tuner = Tuner(TUNING)
    for number in range(rounds):
        lessons = tuner.round(games, f"{seed}-{number}", step)
        tuner.save()
        scores = [each.end.result.scores[0] for each in lessons if each.end.result]
        click.echo(f"Round {number + 1}: a mean score of {np.mean(scores):.1f}")


if __name__ == "__main__":
    main()
