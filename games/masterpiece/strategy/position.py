"""The table between two turns, as one seat believes it to be, and what moves would make of it.

Throughout this package cash and prices are counts of bidding steps, and values are in millions.
"""

from collections.abc import Mapping

from msgspec import Struct, structs

from games.masterpiece.data import MILLION, TERMS
from games.masterpiece.pieces import Edition
from games.model import Seat

STEP = TERMS.step / MILLION
OPENING = TERMS.opening_bid // TERMS.step
HIGHEST = 120  # No price beyond this is thought about, which bounds the work of a move.
TOP = ""  # Stands for the bank's top painting.


class Guess(Struct, frozen=True, gc=False):
    mean: float = 0
    variance: float = 0


class Held(Struct, frozen=True):
    owner: Seat
    cards: int
    value: Guess
    seen_by: frozenset[Seat]


class Position(Struct, frozen=True):
    edition: Edition
    viewer: Seat
    next: Seat
    cash: tuple[int, ...]
    pawns: tuple[int, ...]
    held: Mapping[str, Held]  # Each hand in the order that it was come by.
    left: int  # In the bank.
    turns_left: int  # Once the bank is empty.
    card: Guess  # The next to be drawn,
    forgery: float  # and the chance that it is one.
    picks_oldest: bool = False  # The viewer's neighbour, when it cannot tell paintings apart.

    def repute(self, held: Held, seat: Seat) -> float:
        """What that seat probably takes the painting to be worth."""
        if seat == self.viewer or seat in held.seen_by:
            return held.value.mean
        return held.cards * self.card.mean

    def lot(self, painting: str, with_card: bool = True) -> Held:
        if painting != TOP:
            return self.held[painting]
        return Held(self.viewer, int(with_card), self.card if with_card else Guess(), frozenset())

    def given(self, painting: str, seat: Seat | None, with_card: bool = True) -> "Position":
        """The painting goes to that seat, or out of the game."""
        lot, held = self.lot(painting, with_card), dict(self.held)
        held.pop(painting, None)
        if seat is not None:
            held[painting] = Held(seat, lot.cards, lot.value, lot.seen_by | {seat})
        return structs.replace(self, held=held, left=self.left - (painting == TOP))

    def drawn_for(self, painting: str) -> "Position":
        was, card = self.held[painting], self.card
        stake, value = was.value.mean, was.value
        if stake or not was.cards:
            variance = card.variance + self.forgery * stake * (stake + 2 * card.mean)
            value = Guess(stake * (1 - self.forgery) + card.mean, variance)
        now = Held(was.owner, was.cards + 1, value, frozenset({was.owner}))
        return structs.replace(self, held={**self.held, painting: now})

    def cash_after(self, payer: Seat | None, payee: Seat | None, price: int) -> tuple[int, ...]:
        """None is the bank."""
        cash = list(self.cash)
        if payer is not None:
            cash[payer] -= price
        if payee is not None:
            cash[payee] += price
        return tuple(cash)

    def paid(self, payer: Seat | None, payee: Seat | None, price: int) -> "Position":
        return structs.replace(self, cash=self.cash_after(payer, payee, price))
