"""Values ready cash, foresees what the ring does to a hand, and solves each auction to its end."""

from collections.abc import Sequence
from math import exp, inf, sqrt
from statistics import fmean

from benchmarks.league.masterpiece.ledger import Books, Ledger, bid, prices
from games.chance import Chance
from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece.data import MILLION
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event, Seat

READY, PLENTY = 0.5, 12  # The premium on a seat's first million, and the cash at which it fades.
PRIVATE, FORCED, TAKEN, UNVALUED, SOLD = 0.3, 0.25, 0.15, 1.0, 0.03
FIXED_PRICE = 3.5


def _worth(ledger: Ledger, books: Books, seat: Seat) -> float:
    view, cash, hand = ledger.view, books.cash[seat], books.hands[seat]
    at, seats = view.players[seat].position, len(books.cash)
    ahead = [view.ring[(at + pips) % len(view.ring)].kind for pips in range(1, 7)]
    auctions, turns = min(1, books.left / 4), min(1, books.left * 0.675 / seats)
    worth = cash + auctions * READY * PLENTY * (1 - exp(-cash / PLENTY))
    valued = [value for value in hand if value is not None]
    if valued:
        mean, fetches = fmean(valued), 1 if seats == 2 else 3
        private = PRIVATE + ahead.count("private_auction") / 6 - 4 / 30
        sold = SOLD + READY / 2 * (ahead.count("sell_to_bank") / 6 - 6 / 30)
        worth += sum(valued) + auctions * sold * max(valued)
        worth -= turns * (private * max(0, mean - fetches) + TAKEN * max(0, mean - FIXED_PRICE))
    if hand:
        forced = FORCED + ahead.count("forced_sale") / 6 - 2 / 30
        worth += turns * forced * (FIXED_PRICE - min(value or 0 for value in hand))
    return worth + turns * UNVALUED * sqrt(hand.count(None))


def lead(ledger: Ledger, books: Books) -> float:
    worths = [_worth(ledger, books, seat) for seat in range(len(books.cash))]
    return worths.pop(ledger.seat) - fmean(worths)


def _solve(
    ledger: Ledger, lot: float | None, seller: Seat | None, rivals: list[Seat], low: float
) -> tuple[float, float]:
    """The best bid or 0, and the lead that it secures against the richest rival's best play."""
    books, seat = ledger.books, ledger.seat
    rival = max(rivals, key=books.cash.__getitem__, default=None)
    top = 1.3 * (lot or 1) + 2
    own_cash, its_cash = books.cash[seat], 0 if rival is None else books.cash[rival]

    def ends(winner: Seat | None, price: float) -> float:
        return lead(ledger, books.sold(lot, seller, winner, price))

    if low > 1:
        passing = ends(rival, low - 0.5)
    else:
        passing = ends(rival, 1) if its_cash >= 1 else lead(ledger, books)
    best_bid, best_raise, worst_reply = 0.0, -inf, inf
    for price in reversed(prices(low, top)):
        own = min(ends(seat, price), worst_reply) if price <= own_cash else -inf
        if price <= its_cash:
            worst_reply = min(worst_reply, max(ends(rival, price), best_raise))
        if own > -inf and own >= best_raise:
            best_bid, best_raise = price, own
    return (best_bid, best_raise) if best_raise > passing else (0, passing)


def off_the_floor(ledger: Ledger) -> Command:
    """Any answer but a bid. The bank's offer is weighed against the auction that would follow."""
    if ledger.sight.kind != "buy_from_bank":
        return ledger.best_offer(lambda books: lead(ledger, books))
    rivals = [seat for seat in range(len(ledger.books.cash)) if seat != ledger.seat]
    _, auctioned = _solve(ledger, ledger.card, None, rivals, 1)
    buy = cmd.BuyFromBank()
    return buy if lead(ledger, ledger.after(buy)) > auctioned else cmd.Pass()


def planned_bid(ledger: Ledger, fancy: float = 0) -> Command:
    """`fancy` is added to the lot's value, if that is a guess."""
    auction, lot = ledger.view.auction, ledger.lot()
    assert auction
    if auction.seller is None:
        lot = ledger.card + fancy
    low = auction.lowest_bid / MILLION
    return bid(_solve(ledger, lot, auction.seller, ledger.rivals_in(), low)[0])


def play(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    ledger = Ledger(sight, feed)
    if sight.kind == "bid":
        return planned_bid(ledger)
    return off_the_floor(ledger)
