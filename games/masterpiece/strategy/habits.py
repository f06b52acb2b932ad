"""What each seat's play so far says of how it bids and picks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import exp
from operator import mul

from msgspec import Struct

from games.masterpiece import events as ev
from games.masterpiece.data import TERMS
from games.masterpiece.strategy.position import HIGHEST, STEP, Position
from games.model import Event, Seat

LAPSE = 0.03  # The odds of a bid or a pass that fits no temper.
THRIFT = 0.35  # The share of a lot's value that a shrewd seat holds back, when it has no cash,
AMPLE = 30  # and the cash from which it holds back nothing.
CROWD = 0.8  # Taken off limits at three seats or more, where driving up a price gains less.


class Temper(Struct, frozen=True):
    """A way to bid: up to about a lot's value, or the shrewd price, or between, plus a `bias`."""

    bias: float
    shrewdness: float
    scatter: float

    def stays(self, prices: Iterable[int], plain: float, shrewd: float) -> list[float]:
        """The chance that its limit is each price or more."""
        limit = plain + self.shrewdness * (shrewd - plain) + self.bias
        scatter = self.scatter
        return [1 / (1 + exp((price - limit) / scatter)) for price in prices]


_BIASES = {-1.2: 0.15, -0.65: 0.6, -0.15: 1, 0.35: 0.6, 0.9: 0.15, -2.5: 0.02, 2.2: 0.02}
TEMPERS = [Temper(*each) for each in product(_BIASES, (0.3, 0.65, 1), (0.25, 0.7))]


class Showing(Struct, frozen=True):
    """One seat at one of the bank's auctions: its highest bid and the price it refused, or 0."""

    bid: int
    refused: int
    plain: float
    shrewd: float


@lru_cache(maxsize=256)
def _fits(showing: Showing) -> list[float]:
    prices = min(showing.bid, HIGHEST), min(showing.refused, HIGHEST)
    curves = [temper.stays(prices, showing.plain, showing.shrewd) for temper in TEMPERS]
    return [
        LAPSE + (at_bid if showing.bid else 1) - (at_refusal if showing.refused else 0)
        for at_bid, at_refusal in curves
    ]


class Habits:
    def __init__(self, feed: Sequence[Event], position: Position) -> None:
        opening = feed[0]
        assert isinstance(opening, ev.MasterpieceSetUp)
        seats = range(opening.seats)
        self._viewer, self._picker = position.viewer, (position.viewer + 1) % opening.seats
        self._plain = round(position.card.mean / STEP, 1)
        self._wary = CROWD if opening.seats > 2 else 0
        self._cash = [opening.cash // TERMS.step for _ in seats]
        self._left = len(opening.paintings) - opening.seats
        self._odds = [[_BIASES[temper.bias] for temper in TEMPERS] for _ in seats]
        self._raises, self._jumps = 1.0, 0.5
        self._bids: dict[Seat, int] = {}
        self._refusals: dict[Seat, int] = {}
        self._lowest = 0  # In an auction of the bank's. Others show too little of a limit.
        self._strange: list[str] = []  # The viewer's paintings that its neighbour has not seen.
        self._familiar: set[str] = set()
        self.picks_oldest = True  # Until it does otherwise.
        for event in feed:
            if type(event) not in (ev.TurnBegan, ev.DieRolled):
                self._note(event)

    @property
    def jumps(self) -> float:
        """How often rivals raise by more than they must."""
        return self._jumps / self._raises

    def nerve(self, seat: Seat, plain: float, shrewd: float, top: int) -> list[float]:
        """The chance that the seat would bid each price up to `top`, if it had the cash."""
        odds, stays = self._odds[seat], [0.0] * (top + 1)
        total, plain, shrewd = sum(odds), plain - self._wary, shrewd - self._wary
        for temper, weight in zip(TEMPERS, odds, strict=True):
            if weight > total / 1000:
                share, curve = weight / total, temper.stays(range(top + 1), plain, shrewd)
                stays = [so_far + share * one for so_far, one in zip(stays, curve, strict=True)]
        return stays

    def _note(self, event: Event) -> None:
        match event:
            case ev.BidPlaced(seat, amount) if self._lowest:
                self._bid(seat, amount // TERMS.step)
            case ev.AuctionLeft(seat, short_of_cash=False) if self._lowest:
                self._refusals[seat] = self._lowest
            case ev.AuctionOpened(painting, seller):
                self._lowest = TERMS.opening_bid // TERMS.step if seller is None else 0
                self._bids, self._refusals = {}, {}
                self._picked(painting)
            case ev.ValueCardDrawn(seat, painting) | ev.PaintingAppraised(seat, painting):
                if seat == self._picker:
                    self._familiar.add(painting)
                elif seat == self._viewer and painting not in {*self._familiar, *self._strange}:
                    self._strange.append(painting)
            case ev.AuctionWon(seat, painting, seller, price):
                self._hammer()
                self._moved(painting, seller, seat, price)
            case ev.PaintingBought(seat, painting, seller, price):
                if seat == self._picker:
                    self._picked(painting)
                self._moved(painting, seller, seat, price)
            case ev.PaintingSold(seat, painting, price):
                self._moved(painting, seat, None, price)
            case ev.CashCollected(seat, amount):
                self._cash[seat] += amount // TERMS.step
            case ev.PenaltyPaid(seat, amount):
                self._cash[seat] -= amount // TERMS.step
            case ev.PaintingInherited() | ev.AuctionFailed(seller=None):
                self._hammer()
                self._left -= 1

    def _shrewd(self, seat: Seat) -> float:
        """A rough shrewd price, since the position of a past auction is not rebuilt."""
        short = min(self._left / 6, 1) * max(1 - self._cash[seat] / AMPLE, 0)
        return self._plain * (1 - THRIFT * short)

    def _bid(self, seat: Seat, bid: int) -> None:
        jumped = bid > self._lowest
        room = min(self._shrewd(seat), self._cash[seat], self._cash[self._viewer]) - bid
        if seat != self._viewer and (jumped or room > 1.5):
            self._raises += 1
            self._jumps += jumped
        self._bids[seat], self._lowest = bid, bid + 1

    def _hammer(self) -> None:
        wary = self._wary
        for seat in {*self._bids, *self._refusals} - {self._viewer}:
            bid, refused = self._bids.get(seat, 0), self._refusals.get(seat, 0)
            fits = _fits(Showing(bid, refused, self._plain - wary, self._shrewd(seat) - wary))
            self._odds[seat] = list(map(mul, self._odds[seat], fits))
        self._bids, self._refusals, self._lowest = {}, {}, 0

    def _picked(self, painting: str) -> None:
        if painting in self._strange[1:]:
            self.picks_oldest = False

    def _moved(self, painting: str, seller: Seat | None, buyer: Seat | None, price: int) -> None:
        if painting in self._strange:
            self._strange.remove(painting)
        if buyer is not None:
            self._cash[buyer] -= price // TERMS.step
        if seller is None:
            self._left -= 1
        else:
            self._cash[seller] += price // TERMS.step
