"""Sound rules of thumb: how `normal` plays, and a quick policy for a search's playouts."""

from collections.abc import Mapping

from msgspec import Struct

from games.masterpiece import commands as cmd
from games.masterpiece.data import MILLION
from games.masterpiece.flow import open_to_a_card
from games.masterpiece.state import State
from games.model import Command, Seat

# A seat with no cash lets its rivals buy at the opening bid. So it pays more than CHEAP only if
# RESERVE is left for the next bargain.
CHEAP = 3 * MILLION
RESERVE = 4 * MILLION
THRIFT = 0.9  # The share of its likely value to pay the bank for a painting that is not auctioned.

_ROLL, _PASS = cmd.Roll(), cmd.Pass()


class Estimates(Struct, frozen=True):
    """What a seat takes an unseen card to be worth, and the paintings that it knows better."""

    card: float
    paintings: Mapping[str, float] = {}

    def of(self, state: State, painting: str) -> float:
        return self.paintings.get(painting, len(state.cards[painting]) * self.card)


def choose(state: State, seat: Seat, estimates: Estimates) -> Command:
    """Reads no value but those of the seat's own paintings."""
    phase = state.phase
    if phase == "roll":
        return _ROLL
    if phase == "bid":
        return _bid(state, seat, estimates)
    me, value_of = state.players[seat], state.values.__getitem__
    match phase:
        case "private_auction":
            lots = state.players[state.turn].paintings
            return cmd.PickPainting(max(lots, key=lambda lot: estimates.of(state, lot)))
        case "buy_from_bank":
            comes_with_a_card = state.edition == "high-stakes"
            bargain = comes_with_a_card and state.amount() <= THRIFT * estimates.card
            return cmd.BuyFromBank() if bargain else _PASS
        case "sell_to_bank":  # Cash cannot be taken from you cheaply, as a painting can.
            best = max(me.paintings, key=value_of)
            return cmd.SellToBank(best) if value_of(best) else _PASS
        case "collect":
            return _collect(state, seat, estimates)
        case "buy_from_player":
            lots = [lot for rival in state.players if rival is not me for lot in rival.paintings]
            best = max(lots, key=lambda lot: estimates.of(state, lot))
            return cmd.BuyFromPlayer(best) if estimates.of(state, best) > state.amount() else _PASS
        case "forced_sale":
            return cmd.SellToBank(min(me.paintings, key=value_of))
    return cmd.PayPenalty()


def _bid(state: State, seat: Seat, estimates: Estimates) -> Command:
    """Up to the nearest step to its likely value, since a pass gives it to a rival a step lower."""
    auction = state.open_auction()
    price = auction.lowest_bid
    likely = estimates.card if auction.seller is None else estimates.of(state, auction.painting)
    affordable = price <= CHEAP or state.players[seat].cash - price >= RESERVE
    return cmd.Bid(price) if affordable and price <= likely + state.terms.step / 2 else _PASS


def _collect(state: State, seat: Seat, estimates: Estimates) -> Command:
    """A card goes where a forgery would spoil least, and never onto a known forgery."""
    values = state.values
    genuine = [
        each for each in open_to_a_card(state, seat) if values[each] or not state.cards[each]
    ]
    if genuine and estimates.card > state.amount():
        return cmd.DrawValueCard(min(genuine, key=values.__getitem__))
    return cmd.CollectCash()
