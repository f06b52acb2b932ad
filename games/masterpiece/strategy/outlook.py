"""What a position promises each seat: its fortune, and what a small network expects it to gain."""

from collections.abc import Sequence
from functools import cache
from math import exp, log, sqrt
from operator import mul

from games.masterpiece.pieces import Edition
from games.masterpiece.strategy import inputs
from games.masterpiece.strategy.position import STEP, Position
from games.masterpiece.strategy.weights import WEIGHTS

_RICH = round(inputs.RICH / STEP)


def _sums(rows: Sequence[Sequence[float]], values: Sequence[float]) -> list[float]:
    return [sum(map(mul, unit, values)) for unit in zip(*rows, strict=True)]


class Network:
    """One hidden layer. What cash adds to it is tabled, since an auction tries every price."""

    def __init__(self, hundredths: str) -> None:
        *rows, self._output = (
            [int(word) / 100 for word in line.split()] for line in hundredths.strip().splitlines()
        )
        own, top, lead, second = rows[-22:-15], rows[-15:-8], rows[-8:-3], rows[-3:]
        self._units = list(zip(*rows[:-22], strict=True))
        purses = [steps * STEP for steps in range(_RICH + 1)]
        self._own = [_sums(own, inputs.of_cash(cash)) for cash in purses]
        self._top = [_sums(top, inputs.of_cash(cash)) for cash in purses]
        self._second = [_sums(second, inputs.of_second_cash(cash)) for cash in purses]
        self._lead = {
            steps: _sums(lead, inputs.of_cash_lead(steps * STEP))
            for steps in range(-_RICH, _RICH + 1)
        }

    def without_cash(self, values: Sequence[float]) -> list[float]:
        return [sum(map(mul, unit, values)) for unit in self._units]

    def gain(self, without_cash: list[float], own: int, top: int, second: int) -> float:
        parts = self._own[own], self._top[top], self._lead[own - top], self._second[second]
        return sum(
            [
                weight * level
                for weight, a, b, c, d, e in zip(self._output, without_cash, *parts, strict=True)
                if (level := a + b + c + d + e) > 0
            ]
        )


@cache
def network(edition: Edition, two_seats: bool) -> Network:
    return Network(WEIGHTS[edition, two_seats])


class Outlook:
    """A position's hands and pawns, ready to be judged with any cash."""

    def __init__(self, position: Position) -> None:
        seats = range(len(position.cash))
        self._network = network(position.edition, len(seats) == 2)
        self._spread = sqrt(6 + 1.5 * position.left)  # The lead that luck can still undo.
        self._hands = [0.0 for _ in seats]
        for held in position.held.values():
            self._hands[held.owner] += held.value.mean
        unvalued = any(not held.cards for held in position.held.values())
        self._layers: list[list[float]] = []  # Empty, if the game is over.
        if position.left or (unvalued and position.turns_left):
            described = [inputs.of_seat(position, seat) for seat in seats]
            totals = [sum(column) for column in zip(*described, strict=True)]
            table, rivals = inputs.of_table(position), len(seats) - 1
            for own in described:
                others = [(total - one) / rivals for total, one in zip(totals, own, strict=True)]
                self._layers.append(self._network.without_cash(own + others + table))

    def leads(self, cash: Sequence[int]) -> list[float]:
        """Each seat's expected lead at the end over its rivals, of whom the richer count more."""
        scores = [hand + steps * STEP for hand, steps in zip(self._hands, cash, strict=True)]
        purses = [min(steps, _RICH) for steps in cash]
        first, second, third, *_ = *sorted(purses, reverse=True), 0
        for seat, layer in enumerate(self._layers):
            own = purses[seat]
            rivals = second if own == first else first, third if own >= second else second
            scores[seat] += self._network.gain(layer, own, *rivals)
        most, spread = max(scores), self._spread
        odds = [exp(max((score - most) / spread, -500)) for score in scores]
        return [
            spread * log(own / sum(odds[:seat] + odds[seat + 1 :])) for seat, own in enumerate(odds)
        ]


def lead(position: Position) -> float:
    return Outlook(position).leads(position.cash)[position.viewer]
