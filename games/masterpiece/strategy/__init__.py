"""How `hard` plays: it makes the move after which it expects the greatest lead at the end."""

from collections.abc import Sequence

from msgspec import structs

from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece.strategy import beliefs
from games.masterpiece.strategy.bidding import Floor, plan
from games.masterpiece.strategy.habits import Habits
from games.masterpiece.strategy.outlook import lead
from games.masterpiece.strategy.position import STEP, TOP, Position
from games.masterpiece.view import MasterpieceView
from games.model import Command, Event, Seat


def _auctioned(now: Position, habits: Habits, painting: str, seller: Seat | None) -> float:
    bids = {seat: 0 for seat in range(len(now.cash)) if seat != seller}
    return plan(now, habits, Floor(painting, seller, bids)).lead


def _lead_after(
    command: Command, sight: Sight[MasterpieceView], now: Position, habits: Habits
) -> float:
    view, seat = sight.state, sight.seat
    amount = (view.ring[view.players[view.turn].position].amount or 0) // view.terms.step
    match command:
        case cmd.Pass() if sight.kind == "buy_from_bank":
            return _auctioned(now, habits, TOP, None)
        case cmd.PickPainting(painting):
            return _auctioned(now, habits, painting, view.turn)
        case cmd.BuyFromBank():
            now = now.given(TOP, seat, view.edition == "high-stakes").paid(seat, None, amount)
        case cmd.BuyFromPlayer(painting):
            now = now.given(painting, seat).paid(seat, now.held[painting].owner, amount)
        case cmd.SellToBank(painting):
            price = amount or round(now.held[painting].value.mean / STEP)
            now = now.given(painting, None).paid(None, seat, price)
        case cmd.CollectCash():
            now = now.paid(None, seat, amount)
        case cmd.DrawValueCard(painting):
            now = now.drawn_for(painting)
    return lead(now)


def choose(sight: Sight[MasterpieceView], feed: Sequence[Event]) -> Command:
    view, auction, step = sight.state, sight.state.auction, sight.state.terms.step
    now = beliefs.position(view, feed, sight.seat)
    habits = Habits(feed, now)
    now = structs.replace(now, picks_oldest=habits.picks_oldest)
    if auction and sight.kind == "bid":
        painting = TOP if auction.seller is None else auction.painting.id
        bids = {seat: (auction.bids[seat] or 0) // step for seat in auction.bidders}
        bid = plan(now, habits, Floor(painting, auction.seller, bids)).bid
        return cmd.Bid(bid * step) if bid else cmd.Pass()
    commands = [offer.command for offer in sight.offers]
    return max(commands, key=lambda command: _lead_after(command, sight, now, habits))
