"""What a seat's feed says of the value cards: those it saw, and what owners' choices give away.

Cards are numbered in the order that they were drawn, and a deal lists their values in that order.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from games.masterpiece import events as ev
from games.masterpiece.data import FORGERY, TERMS, worth
from games.model import Event, Seat

Cards: TypeAlias = tuple[int, ...]
Side: TypeAlias = Cards | float  # The value of some cards, or a sum of money.

# The odds that a rival acts against a reading. None is zero, since anyone may bluff.
KEEPS_THE_BETTER = 0.15
KEEPS_A_SALEABLE_ONE = 0.4
KEEPS_A_GOOD_ONE = 0.3
GIVES_UP_THE_BETTER = 0.1
BIDS_BEYOND_VALUE = 0.5
PASSES_ON_A_BARGAIN = 0.6

POOR = 2_500_000  # A painting worth no more may be kept for a forced sale.


class Clue(Struct, frozen=True):
    """`low` is probably worth no more than `high`. A deal that says otherwise has these `odds`."""

    low: Side
    high: Side
    odds: float

    def weight(self, deal: Sequence[int]) -> float:
        return 1.0 if _value(self.low, deal) <= _value(self.high, deal) else self.odds

    def cards(self) -> set[int]:
        return {card for side in (self.low, self.high) if isinstance(side, tuple) for card in side}


def _value(side: Side, deal: Sequence[int]) -> float:
    return worth([deal[card] for card in side]) if isinstance(side, tuple) else side


class Memory:
    def __init__(self, feed: Sequence[Event]) -> None:
        self.seen: list[int | None] = []
        self.cards: defaultdict[str, Cards] = defaultdict(tuple)
        self.sales: list[tuple[Cards, int]] = []  # Public totals, of cards that may be unseen.
        self.clues: list[Clue] = []
        self.parted: defaultdict[Seat, list[tuple[str, int]]] = defaultdict(list)
        self._owners: dict[str, Seat] = {}
        self._looked: dict[tuple[Seat, str], Cards] = {}  # The cards that a seat last saw on it.
        self._lot = ""
        self._high_bid = 0
        for event in feed:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case ev.TurnBegan() | ev.DieRolled():
                pass  # Half of a feed, so they are let go first.
            case ev.BidPlaced(seat, amount):
                self._high_bid = amount
                self._paid(seat, self._lot, amount)
            case ev.AuctionLeft(seat, short_of_cash=False) if (seat, self._lot) in self._looked:
                bargain = 2.0 * self._high_bid
                self.clues.append(Clue(self._looked[seat, self._lot], bargain, PASSES_ON_A_BARGAIN))
            case ev.AuctionOpened(painting):
                self._lot, self._high_bid = painting, TERMS.opening_bid
            case ev.ValueCardDrawn(seat, painting, card):
                self.cards[painting] += (len(self.seen),)
                self.seen.append(card)
                self._looked[seat, painting] = self.cards[painting]
            case ev.PaintingAppraised(seat, painting, values):
                self._looked[seat, painting] = self.cards[painting]
                for card, value in zip(self.cards[painting], values or (), strict=False):
                    self.seen[card] = value
            case ev.PaintingBought(seat, painting, price=price):
                self._paid(seat, painting, price)
                self._handed(painting, seat)
            case (
                ev.AuctionWon(seat, painting)
                | ev.PaintingDealt(seat, painting)
                | ev.PaintingInherited(seat, painting)
            ):
                self._handed(painting, seat)
            case ev.PaintingSold():
                self._sold(event)
            case ev.TurnPassed(seat, "sell_to_bank"):
                for kept in self._of(seat):
                    self.clues.append(Clue(kept, FORGERY, KEEPS_A_SALEABLE_ONE))
                    self.clues.append(Clue(kept, POOR, KEEPS_A_GOOD_ONE))

    def looked_at(self, seat: Seat) -> tuple[tuple[str, int], ...]:
        """Each painting that the seat has owned, and how many cards it saw there."""
        looks = self._looked.items()
        return tuple((painting, len(cards)) for (who, painting), cards in looks if who == seat)

    def _handed(self, painting: str, buyer: Seat | None) -> None:
        seller = self._owners.pop(painting, None)
        if seller is not None and (cards := self.cards[painting]):
            self.parted[seller].append((painting, len(cards)))
        if buyer is not None:
            self._owners[painting] = buyer

    def _of(self, seat: Seat) -> list[Cards]:
        return [self.cards[each] for each, owner in self._owners.items() if owner == seat]

    def _paid(self, seat: Seat, painting: str, amount: int) -> None:
        if cards := self._looked.get((seat, painting)):
            self.clues.append(Clue(amount, cards, BIDS_BEYOND_VALUE))

    def _sold(self, sale: ev.PaintingSold) -> None:
        self._handed(sale.painting, None)
        sold, kept = self.cards[sale.painting], self._of(sale.seat)
        if sale.forced:
            self.clues += [Clue(sold, cards, GIVES_UP_THE_BETTER) for cards in kept]
            return
        self.clues += [Clue(cards, sale.price, KEEPS_THE_BETTER) for cards in kept]
        if len(sold) == 1:
            self.seen[sold[0]] = sale.price
        elif sold:
            self.sales.append((sold, sale.price))
