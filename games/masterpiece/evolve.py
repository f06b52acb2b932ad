"""How each fact changes the state."""

from collections.abc import Callable
from typing import Any

from games.masterpiece import events as ev
from games.masterpiece.state import Auction, Collector, State
from games.model import Event, Seat


def _set_up(state: State, event: ev.MasterpieceSetUp) -> None:
    state.edition = event.edition
    state.overbid = event.overbid
    state.deck = event.deck
    state.ring = event.ring
    state.terms = event.terms
    state.value_cards = event.value_cards
    state.labels = {label.id: label for label in event.paintings}
    state.players = [Collector(event.cash) for _ in range(event.seats)]
    state.face_down = list(state.labels)
    state.undrawn = list(event.value_cards)
    state.cards = dict.fromkeys(state.labels, ())
    state.values = dict.fromkeys(state.labels, 0)


def _dealt(state: State, event: ev.PaintingDealt) -> None:
    state.face_down.remove(event.painting)
    state.players[event.seat].paintings.append(event.painting)


def _card_drawn(state: State, event: ev.ValueCardDrawn) -> None:
    assert event.card is not None and event.value is not None
    state.undrawn.remove(event.card)
    state.cards[event.painting] += (event.card,)
    state.values[event.painting] = event.value
    state.phase = "turn_over"


def _turned_up(state: State, event: ev.PaintingTurnedUp) -> None:
    state.face_down.remove(event.painting)
    state.top = event.painting


def _turn_began(state: State, event: ev.TurnBegan) -> None:
    state.turn = event.seat
    state.turns_played += 1
    state.phase = "roll"


def _turn_missed(state: State, event: ev.TurnMissed) -> None:
    state.turn = event.seat
    state.turns_played += 1
    state.players[event.seat].forfeits -= 1


def _rolled(state: State, event: ev.DieRolled) -> None:
    state.die = event.pips
    state.players[event.seat].position = event.position
    state.phase = event.space


def _auction_opened(state: State, event: ev.AuctionOpened) -> None:
    state.auction = Auction(
        event.painting,
        event.seller,
        list(event.bidders),
        state.terms.opening_bid,
        [None] * len(state.players),
    )
    state.phase = "bid"


def _bid_placed(state: State, event: ev.BidPlaced) -> None:
    auction = state.open_auction()
    auction.high_bidder = seat = event.seat
    auction.high_bid = auction.bids[seat] = event.amount
    auction.lowest_bid = event.amount + state.terms.step
    auction.bidders.remove(seat)
    auction.bidders.append(seat)


def _dropped_out(state: State, event: ev.AuctionLeft | ev.PenaltyPaid | ev.TurnForfeited) -> None:
    state.open_auction().bidders.remove(event.seat)
    state.phase = "bid"


def _bid_voided(state: State, event: ev.BidVoided) -> None:
    state.phase = "penalty"


def _penalty_paid(state: State, event: ev.PenaltyPaid) -> None:
    state.players[event.seat].cash -= event.amount
    _dropped_out(state, event)


def _turn_forfeited(state: State, event: ev.TurnForfeited) -> None:
    state.players[event.seat].forfeits += 1
    _dropped_out(state, event)


def _part_with(state: State, seat: Seat, painting: str, price: int) -> None:
    seller = state.players[seat]
    seller.cash += price
    seller.paintings.remove(painting)
    if cards := state.cards[painting]:
        seller.parted += ((painting, len(cards)),)


def _bought(state: State, event: ev.AuctionWon | ev.PaintingBought) -> None:
    buyer = state.players[event.seat]
    buyer.cash -= event.price
    buyer.paintings.append(event.painting)
    if event.seller is None:
        state.top = None
    else:
        _part_with(state, event.seller, event.painting, event.price)
    state.auction = None
    state.phase = "turn_over"


def _auction_failed(state: State, event: ev.AuctionFailed) -> None:
    if event.seller is None:
        state.top = None
        state.gone.append(event.painting)
    state.auction = None
    state.phase = "turn_over"


def _inherited(state: State, event: ev.PaintingInherited) -> None:
    state.players[event.seat].paintings.append(event.painting)
    state.top = None
    state.phase = "turn_over"


def _sold(state: State, event: ev.PaintingSold) -> None:
    _part_with(state, event.seat, event.painting, event.price)
    state.gone.append(event.painting)
    if not event.forced:
        state.sold_openly += (event.painting,)
    state.phase = "turn_over"


def _collected(state: State, event: ev.CashCollected) -> None:
    state.players[event.seat].cash += event.amount
    state.phase = "turn_over"


def _limit_set(state: State, event: ev.TurnLimitSet) -> None:
    state.last_turn = state.turns_played + event.turns


def _scored(state: State, event: ev.MasterpieceScored) -> None:
    state.result = event.result
    state.phase = "game_over"


def _turn_over(state: State, event: Event) -> None:
    state.phase = "turn_over"


def _only_told(state: State, event: Event) -> None:
    """News for the feed that moves no piece."""


_APPLY: dict[type[Event], Callable[[State, Any], None]] = {
    ev.MasterpieceSetUp: _set_up,
    ev.PaintingDealt: _dealt,
    ev.ValueCardDrawn: _card_drawn,
    ev.PaintingAppraised: _only_told,
    ev.PaintingTurnedUp: _turned_up,
    ev.DieRolledForStart: _only_told,
    ev.TurnBegan: _turn_began,
    ev.TurnMissed: _turn_missed,
    ev.DieRolled: _rolled,
    ev.TurnWasted: _turn_over,
    ev.AuctionOpened: _auction_opened,
    ev.BidPlaced: _bid_placed,
    ev.AuctionLeft: _dropped_out,
    ev.BidVoided: _bid_voided,
    ev.PenaltyPaid: _penalty_paid,
    ev.TurnForfeited: _turn_forfeited,
    ev.AuctionWon: _bought,
    ev.AuctionFailed: _auction_failed,
    ev.PaintingBought: _bought,
    ev.PaintingDeclined: _only_told,
    ev.PaintingInherited: _inherited,
    ev.PaintingSold: _sold,
    ev.TurnPassed: _turn_over,
    ev.CashCollected: _collected,
    ev.TurnLimitSet: _limit_set,
    ev.MasterpieceScored: _scored,
}


def evolve(state: State, event: Event) -> None:
    _APPLY[type(event)](state, event)
