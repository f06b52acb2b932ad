"""A game in which the strategy now and then tries its second thought, and what that teaches."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from benchmarks.league.gallerist.slopes import slopes
from games.chance import Chance
from games.gallerist import GAME
from games.gallerist.bot import normal, outlook, prospects
from games.gallerist.bot.playout import step
from games.gallerist.bot.strategy import Strategy
from games.gallerist.bot.tuning import Tuning
from games.gallerist.commands import UseContract, UseTicket
from games.gallerist.pieces import GalleristOptions, Location, LocationPiece
from games.gallerist.rules import choices
from games.gallerist.state import State
from games.model import Command

Array = NDArray[np.float64]
Policy = Callable[[State, list[Command]], Command]

DOUBT = 2.0  # An answer priced this much lower is tried 1/e times as often.
SETTLED = 3 * DOUBT


class Lesson(Struct):
    """Arrays are by turn, then by seat. The last turn is the end of the game."""

    end: State
    standings: Array
    signs: Array
    # How the answers given differed from those expected: in the slope of their price by each
    # tuned number, and last in the price itself.
    trials: Array


class _Plain(Strategy):
    """Keeps what the tracer would otherwise work out again."""

    def __init__(self, state: State, tuning: Tuning) -> None:
        super().__init__(state, tuning)
        self.priced: dict[Command, float] = {}
        self.gifts: dict[LocationPiece, float] = {}

    def revise(self, command: Command, worth: float) -> float:
        self.priced[command] = super().revise(command, worth)
        return self.priced[command]

    def gift(self, piece: LocationPiece) -> float:
        self.gifts[piece] = super().gift(piece)
        return self.gifts[piece]


class _Tracer(Strategy):
    """Tracing is slow, so it prices only the action that is known to be a location's best."""

    def __init__(self, plain: _Plain, traced: Tuning) -> None:
        super().__init__(plain.state, traced)
        self.plain = plain

    def actions(self, location: Location, influence: int) -> list[Command]:
        return sorted(super().actions(location, influence), key=self.plain.priced.__getitem__)[-1:]

    def gift(self, piece: LocationPiece) -> float:
        return self.plain.gifts[piece]


def _executive(command: Command) -> bool:
    return isinstance(command, UseTicket | UseContract)


class Pupil(Struct):
    """`traced` is `tuning` with its `size` numbers made variables."""

    tuning: Tuning
    traced: Tuning
    size: int

    def answer(self, state: State, legal: list[Command], rng: Random, trial: Array) -> Command:
        judge = _Plain(state, self.tuning)
        worths = normal.prices(judge, legal)
        best = worths.index(top := max(worths))
        close = [index for index, worth in enumerate(worths) if top - SETTLED < worth < top]
        if not close:
            return legal[best]
        [other] = rng.choices(close, [exp((worths[index] - top) / DOUBT) for index in close])
        shown = [best, other]
        if any(_executive(legal[index]) for index in shown):  # Its price rests on the best two.
            ranked = sorted(range(len(legal)), key=lambda index: -worths[index])
            shown += {_executive(legal[index]): index for index in reversed(ranked)}.values()
        first, second, *_ = normal.prices(_Tracer(judge, self.traced), [legal[i] for i in shown])
        odds = 1 / (1 + exp((top - worths[other]) / DOUBT))
        tried = rng.random() < odds
        for index, slope in slopes(second - first).items():
            trial[index] += (tried - odds) * slope
        trial[-1] += (tried - odds) * (worths[other] - top)
        return legal[other if tried else best]


def lesson(pupil: Pupil, rivals: Sequence[Policy | None], seed: str) -> Lesson:
    """The pupil has each seat whose rival is None."""
    state, chance, rng = GAME.new_state(), Chance(seed), Random(seed)
    GAME.run(state, GAME.setup(GalleristOptions(), len(rivals), None, chance), chance)
    standings, signs, trials = [], [], []
    turn, legal = None, choices(state)
    while True:
        if turn != (now := (state.round, state.active) if legal else ()):
            turn = now
            standings.append(outlook.standings(state))
            signs.append(prospects.signs(state))
            trials.append(np.zeros((len(rivals), pupil.size + 1)))
        if not legal:
            return Lesson(state, *map(np.array, (standings, signs, trials)))
        if rival := rivals[state.decider]:
            command = rival(state, legal)
        else:
            command = pupil.answer(state, legal, rng, trials[-1][state.decider])
        legal = step(state, command, chance)
