"""Has a firm limit for each lot, and creeps up to it, unless a jump leaves its rivals short."""

from collections.abc import Sequence

from benchmarks.league.masterpiece import planner
from benchmarks.league.masterpiece.ledger import STEP, Ledger, bid
from games.chance import Chance
from games.game import Sight
from games.masterpiece.data import MILLION
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event


def play(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> Command:
    if len(sight.offers) == 1:
        return sight.offers[0].command
    ledger, auction = Ledger(sight, feed), sight.state.auction
    if not auction:
        return planner.off_the_floor(ledger)
    books, lot, price = ledger.books, ledger.lot(), auction.lowest_bid / MILLION
    winners = [auction.high_bidder] if auction.high_bidder is not None else ledger.rivals_in()
    rival = winners[0] if winners else auction.seller

    def pays(amount: float) -> bool:
        won = books.sold(lot, auction.seller, sight.seat, amount)
        lost = books.sold(lot, auction.seller, rival, max(amount - STEP, 1))
        affordable = amount <= books.cash[sight.seat]
        return affordable and planner.lead(ledger, won) > planner.lead(ledger, lost)

    deepest = max((books.cash[seat] for seat in ledger.rivals_in()), default=0)
    return bid(deepest if deepest > price and pays(deepest) else price if pays(price) else 0)
