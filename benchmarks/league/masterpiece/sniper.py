"""Learns where each rival stops, and jumps there: to win the lot, or to make the rival pay in full.

It values a hand by the odds of the next two rolls, and reads what rivals keep when they sell.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from statistics import fmean

from benchmarks.league.masterpiece.ledger import STEP, Books, Ledger, bid, prices
from games.chance import Chance
from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece import events as ev
from games.masterpiece.data import MILLION, RINGS
from games.masterpiece.pieces import SpaceKind
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event, Seat

FIRST_GUESS = 3.25  # Where a rival with cash to spare is taken to stop, until it has shown us.
SHORT = 0.06  # What a limit falls by, for each million that a seat has less than `AMPLE`.
AMPLE = 10
CASH_BANDS = ((4, 0.25), (9, 0.15), (16, 0.15))  # Cash up to each sum earns that much more.


@cache
def _odds(at: int, kind: SpaceKind) -> float:
    """Landings to expect in two rolls, and about one more roll's worth for all that follow."""
    kinds = [space.kind for space in RINGS["standard"]]
    rolls = product(range(1, 7), repeat=2)
    hits = (
        (kinds[(at + first) % 30] == kind) + 0.7 * (kinds[(at + first + second) % 30] == kind)
        for first, second in rolls
    )
    return fmean(hits) + kinds.count(kind) / 30


def _lead(ledger: Ledger, books: Books) -> float:
    worths, seats = [], len(books.cash)
    time = min(1, books.left / (1.5 * seats))
    for cash, hand, player in zip(books.cash, books.hands, ledger.view.players, strict=True):
        valued, at = [value for value in hand if value is not None], player.position
        extra = sum(rate * min(cash, band) for band, rate in CASH_BANDS)
        if valued:
            mean = fmean(valued)
            extra -= _odds(at, "private_auction") * max(0, mean - (1 if seats == 2 else 3))
            extra -= 0.15 * max(0, mean - 3.5)
        if hand:
            extra += _odds(at, "forced_sale") * (3.5 - min(value or 0 for value in hand))
        blanks = hand.count(None)
        worths.append(cash + sum(valued) + time * (extra + 0.7 * blanks + 0.4 * bool(blanks)))
    return worths.pop(ledger.seat) - fmean(worths)


def _limits(ledger: Ledger, feed: Sequence[Event]) -> list[float]:
    """Halfway between what each seat pays the bank at auction and what it refuses to."""
    shown: list[list[float]] = [[FIRST_GUESS] * 2 for _ in ledger.books.cash]
    price, from_bank = 0.0, False
    for event in feed:
        if type(event) is ev.AuctionOpened:
            price, from_bank = 0, event.seller is None
        elif type(event) is ev.BidPlaced:
            price = event.amount / MILLION
            if from_bank and price > fmean(shown[event.seat]):
                shown[event.seat].append(price + STEP / 2)
        elif type(event) is ev.AuctionLeft and from_bank and not event.short_of_cash:
            shown[event.seat].append(min(price + STEP / 2, fmean(shown[event.seat]) + STEP))
    return [
        min(cash, fmean(stops) + 0.2 - SHORT * max(0, AMPLE - cash))
        for stops, cash in zip(shown, ledger.books.cash, strict=True)
    ]


def _snipe(
    ledger: Ledger, limits: list[float], lot: float | None, seller: Seat | None, low: float
) -> tuple[float, float]:
    books, seat, auction = ledger.books, ledger.seat, ledger.view.auction
    others = ledger.rivals_in() if auction else [s for s in range(len(limits)) if s != seat]
    rival = max(others, key=limits.__getitem__, default=None)
    limit = 0 if rival is None else min(books.cash[rival], limits[rival] * (lot or 1) / ledger.card)

    def ends(winner: Seat | None, price: float) -> float:
        return _lead(ledger, books.sold(lot, seller, winner, price))

    def outcome(price: float) -> float:
        if rival is None or price + STEP > books.cash[rival]:
            return ends(seat, price)
        raises = min(0.9, max(0.1, 0.5 + (limit - price - STEP) * 0.8))
        again = ends(seat, max(price + 2 * STEP, limit)) if limit + 1 <= books.cash[seat] else -1e9
        return (1 - raises) * ends(seat, price) + raises * max(ends(rival, price + STEP), again)

    passing = ends(rival, max(1, low - STEP)) if low > 1 or limit >= 1 else _lead(ledger, books)
    bids = prices(low, min(books.cash[seat], max(low, limit + 1)))
    return max([(0, passing), *((price, outcome(price)) for price in bids)], key=lambda one: one[1])


def _read_sales(ledger: Ledger, feed: Sequence[Event]) -> dict[str, float]:
    """A painting that a rival kept when it sold another is worth less than that one fetched."""
    ceilings: dict[str, float] = {}
    owners: dict[str, Seat] = {}
    for event in feed:
        if type(event) is ev.ValueCardDrawn or type(event) is ev.PaintingAppraised:
            owners[event.painting] = event.seat
        elif type(event) is ev.PaintingSold and not event.forced:
            for kept, owner in owners.items():
                if owner == event.seat:
                    ceilings[kept] = min(ceilings.get(kept, ledger.card), 0.6e-6 * event.price)
    return ceilings


def play(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    ledger, auction = Ledger(sight, feed), sight.state.auction
    ledger.suspect(_read_sales(ledger, feed))
    if auction:
        low = auction.lowest_bid / MILLION
        return bid(_snipe(ledger, _limits(ledger, feed), ledger.lot(), auction.seller, low)[0])
    if sight.kind == "buy_from_bank":
        _, auctioned = _snipe(ledger, _limits(ledger, feed), ledger.card, None, 1)
        buy = cmd.BuyFromBank()
        return buy if _lead(ledger, ledger.after(buy)) > auctioned else cmd.Pass()
    return ledger.best_offer(lambda books: _lead(ledger, books))
