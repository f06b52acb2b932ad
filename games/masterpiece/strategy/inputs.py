"""A position in the numbers that the network reads. The fitting program has the same, in order."""

from functools import cache
from itertools import product
from math import exp, sqrt

from games.masterpiece.data import CLOSING_ROUNDS, DIE_FACES, RINGS
from games.masterpiece.pieces import SpaceKind
from games.masterpiece.strategy.position import Guess, Position
from games.model import Seat

FIXED_PRICE = 3.5  # Of a forced sale, and of Buy from Player.
RICH = 24  # Millions, beyond which cash buys no more say in an auction.
DISCERNMENT = 2  # How surely a rival picks the painting that it thinks best.
_SPACES: tuple[SpaceKind, ...] = (
    "private_auction",
    "sell_to_bank",
    "collect",
    "forced_sale",
    "buy_from_player",
    "bank_auction",
    "buy_from_bank",
)


@cache
def _landings(pawn: int, rolls: int) -> dict[SpaceKind, float]:
    """The chance of each kind of space, after that many rolls."""
    ring, throws = RINGS["standard"], list(product(range(1, DIE_FACES + 1), repeat=rolls))
    kinds = [ring[(pawn + sum(throw)) % len(ring)].kind for throw in throws]
    return {kind: kinds.count(kind) / len(kinds) for kind in _SPACES}


def _greatest(guesses: list[Guess]) -> float:
    """The expected greatest, by a smooth maximum that allows for what is not known."""
    mean, variance = guesses[0].mean, guesses[0].variance
    for other in guesses[1:]:
        gap = mean - other.mean
        reach = sqrt(gap * gap + 0.64 * (variance + other.variance))
        share = 0.5 + 0.5 * gap / reach if reach else 0.5
        mean = (mean + other.mean + reach) / 2
        variance = 0.7 * (share * variance + (1 - share) * other.variance)
    return mean


def of_seat(position: Position, seat: Seat) -> list[float]:
    """Its hand, what its next two rolls may do to that, and how soon it plays."""
    seats = len(position.cash)
    picker = (seat + 1) % seats
    hand = [held for held in position.held.values() if held.owner == seat]
    valued = [held for held in hand if held.cards]
    count, blank = len(valued), len(hand) - len(valued)
    in_order = position.picks_oldest and seat == position.viewer
    total = wanted = weights = coveted = best = worst = taken = 0.0
    secret = 0
    for held in valued:
        value, repute = held.value.mean, position.repute(held, picker)
        unseen = picker not in held.seen_by
        weight = exp(DISCERNMENT * min(repute, 20) - (secret if unseen and in_order else 0))
        total, wanted, weights = total + value, wanted + weight * value, weights + weight
        secret += unseen
        coveted += value - FIXED_PRICE if repute > FIXED_PRICE else 0
    if valued:
        best, taken = _greatest([held.value for held in valued]), wanted / weights
    if valued and not blank:
        worst = max(0, -_greatest([Guess(-one.value.mean, one.value.variance) for one in valued]))
    first, second = _landings(position.pawns[seat], 1), _landings(position.pawns[seat], 2)
    private, sell, collect, forced = (first[kind] + second[kind] / 2 for kind in _SPACES[:4])
    return [
        *(min(count, 1), min(count, 2) / 2, min(count, 4) / 4, count / 6),
        *(min(blank, 1), min(blank, 4) / 2),
        *(total / 16, best / 4, worst / 4, taken / 4),
        private * max(taken - 1, 0),
        sell * best / 2,
        forced * (FIXED_PRICE - worst) if hand else 0,
        2 * collect if blank else 0,
        *(min(secret, 4) / 3, coveted / 4),
        1 - (seat - position.next) % seats / (seats - 1),
        *[4 * first[kind] for kind in _SPACES],
        *[4 * second[kind] for kind in _SPACES[:5]],
    ]


def of_table(position: Position) -> list[float]:
    left, seats = position.left, len(position.cash)
    lands = _landings(position.pawns[position.next], 1)
    return [
        1,
        *(min(left, 1), min(left, 3) / 3, min(left, 8) / 8, left / 22),
        0 if left else position.turns_left / (CLOSING_ROUNDS * seats),
        position.card.mean - 4,
        4 / seats - 1,
        3 * (lands["bank_auction"] + lands["buy_from_bank"]) if left else 0,
    ]


def of_cash(millions: float) -> list[float]:
    """A seat's own, or its richest rival's."""
    return [
        *(millions >= 1, min(millions, 2) / 2),
        *(min(millions / FIXED_PRICE, 1), millions >= FIXED_PRICE),
        *(min(millions, 6) / 6, min(millions, 11) / 11, min(millions, RICH) / 16),
    ]


def of_cash_lead(millions: float) -> list[float]:
    """Over the richest rival."""
    leads = [max(-1, min(millions / span, 1)) for span in (0.5, 1.5, 4)]
    return [*leads, abs(leads[0]), abs(leads[1])]


def of_second_cash(millions: float) -> list[float]:
    """The second richest rival's."""
    return [min(millions, span) / span for span in (2, 4, 10)]
