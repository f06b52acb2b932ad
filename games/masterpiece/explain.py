"""A seat's fortune by items, and what it might look for among its offers in vain."""

from games.explanations import MissingAction, ScoreItem, ScoreLine, Scoresheet
from games.masterpiece.pieces import Phase, dollars
from games.masterpiece.state import Collector, State
from games.model import Cast, Seat

_NO_WAY_OUT: dict[Phase, MissingAction] = {
    "forced_sale": MissingAction("Sell nothing", "a Forced Sale cannot be declined"),
    "private_auction": MissingAction("Pick nothing", "one painting must go to auction"),
}


def _note(cards: tuple[int, ...], value: int) -> str | None:
    if not cards:
        return "No value card, so it scores nothing"
    if not value:
        return "A forgery" if len(cards) == 1 else "A forgery, which spoils its other cards"
    return None if len(cards) == 1 else " + ".join(map(dollars, cards))


def paintings_line(state: State, player: Collector) -> ScoreLine:
    items, worth = [], 0
    for painting in player.paintings:
        value = state.values[painting]
        worth += value
        note = _note(state.cards[painting], value)
        items.append(ScoreItem(state.labels[painting].title, value, note))
    return ScoreLine("Paintings", worth, items)


def scoresheet(state: State, seat: Seat, cast: Cast) -> Scoresheet:
    player = state.players[seat]
    paintings = paintings_line(state, player)
    return Scoresheet(
        seat, player.cash + paintings.points, [ScoreLine("Cash", player.cash), paintings]
    )


def missing(state: State, seat: Seat) -> list[MissingAction]:
    phase, player = state.phase, state.players[seat]
    if phase == "bid" and player.cash < state.open_auction().lowest_bid + state.terms.step:
        return [MissingAction("Bid more", "you have no more cash")]
    if phase == "collect" and state.edition == "standard":
        valued = any(state.cards[painting] for painting in player.paintings)
        why = "a painting that has one takes no more"
        return [MissingAction("Draw a second card", why)] if valued else []
    return [_NO_WAY_OUT[phase]] if phase in _NO_WAY_OUT else []
