"""What a viewer is shown and told, and the bot, which knows no more than that."""

from collections.abc import Sequence

from games.chance import Chance
from games.explanations import ScoreLine, Scoresheet, scoresheet_of
from games.game import Sight
from games.model import Cast, Event, Level, Seat, Viewer, knows
from sealed_lots.messages import Bid, BidPlaced, LotOffered, LotSold, View
from sealed_lots.rules import State


def view(then: State, viewer: Viewer, now: State) -> View:
    seats = range(len(then.coins))
    bids = tuple(then.bids.get(seat) if knows(viewer, seat) else None for seat in seats)
    return View(then.lot, then.worth, tuple(then.coins), tuple(then.won), bids)


def redact(event: BidPlaced, viewer: Viewer, now: State) -> Event:
    return event if knows(viewer, event.seat) else BidPlaced(event.seat, None)


def foresees(state: State, event: Event, seat: Seat) -> bool:
    """The last bid sells the lot, which tells of the others."""
    return isinstance(event, BidPlaced)


def narrate(event: Event, cast: Cast) -> str:
    match event:
        case LotOffered(lot, worth):
            return f"Lot {lot} is worth {worth}."
        case BidPlaced(seat, coins):
            return f"{cast.names[seat]} bids {'in secret' if coins is None else coins}."
        case LotSold(int(winner), price):
            return f"{cast.names[winner]} buys the lot for {price}."
        case LotSold():
            return "Nobody buys the lot."
    return "The auction opens."


def depict(seen: View, names: Sequence[str], me: Seat | None) -> list[str]:
    rows = zip(names, seen.coins, seen.won, strict=True)
    return [f"{name}: {coins} coins, lots worth {won}" for name, coins, won in rows]


def scoresheet(state: State, seat: Seat, cast: Cast) -> Scoresheet:
    lines = [ScoreLine("Coins", state.coins[seat]), ScoreLine("Lots", state.won[seat])]
    return scoresheet_of(seat, lines)


def bot(sight: Sight[View], feed: Sequence[Event], level: Level, chance: Chance) -> Bid:
    worth = sight.state.worth or 0
    wish = chance.below("bid", worth + 1) if level == "easy" else worth - 1
    return Bid(min(wish, sight.state.coins[sight.seat]))
