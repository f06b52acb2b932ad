"""Why `normal` chose a command, in the terms that `tactics` weighs."""

from collections.abc import Sequence

from games.game import Sight
from games.masterpiece import commands as cmd
from games.masterpiece.bot import mean_unseen_card
from games.masterpiece.pieces import dollars
from games.masterpiece.tactics import CHEAP, RESERVE, THRIFT
from games.masterpiece.view import MasterpieceView
from games.masterpiece.worlds import paintings_in
from games.model import Cast, Command, Event, Seat


def _about(amount: float) -> str:
    return f"about {dollars(int(round(amount, -5)))}"


def _bid(view: MasterpieceView, seat: Seat, command: Command, card: float) -> str:
    assert view.auction is not None
    lot, price = view.auction.painting, view.auction.lowest_bid
    cards = 1 if view.auction.seller is None else lot.cards
    if not cards:
        return "It has no value card, so it scores nothing as it is."
    worth = f"On average it is worth {_about(cards * card)}"
    if isinstance(command, cmd.Bid):
        verdict = "good" if price < cards * card else "fair"
        return f"{worth}, so {dollars(price)} is a {verdict} price."
    if price > cards * card + view.terms.step / 2:
        return f"{worth}, less than the {dollars(price)} that you would have to bid."
    left = dollars(view.players[seat].cash - price)
    return (
        f"{worth}, but you would have {left} left. Pay over {dollars(CHEAP)} only if "
        f"{dollars(RESERVE)} remains for the next bargain."
    )


def _from_bank(view: MasterpieceView, command: Command, price: int, card: float) -> str:
    if view.edition == "standard":
        return "Bought here it has no value card and scores nothing yet. At auction it has one."
    worth = f"On average it is worth {_about(card)}"
    if isinstance(command, cmd.BuyFromBank):
        return f"{worth}, well above its price of {dollars(price)}."
    return f"{worth}, so it is a bargain only up to {_about(THRIFT * card)}."


def _from_player(view: MasterpieceView, seat: Seat, price: int, card: float) -> str:
    rivals = (player for other, player in enumerate(view.players) if other != seat)
    likely = card * max(painting.cards for rival in rivals for painting in rival.paintings)
    if not likely:
        return "No painting of your rivals is likely to score anything."
    than = "more" if likely > price else "no more"
    return f"The best on offer is worth {_about(likely)} on average, {than} than its price."


def _collect(view: MasterpieceView, command: Command, cash: int, card: float) -> str:
    worth = f"A value card is worth {_about(card)} on average"
    if isinstance(command, cmd.DrawValueCard):
        where = "" if view.edition == "standard" else " Here a forgery would spoil least."
        return f"{worth}, more than the {dollars(cash)}.{where}"
    if card > cash:
        return "A card would be wasted on a forgery."
    return f"{worth}, no more than the {dollars(cash)}."


def _pick(view: MasterpieceView) -> str:
    if len({painting.cards for painting in view.players[view.turn].paintings}) == 1:
        return "Nothing on the table tells these paintings apart, so any will do."
    return "None has more value cards, so it is likely to be worth the most."


def _weighed(sight: Sight[MasterpieceView], command: Command, card: float) -> str:
    view, seat = sight.state, sight.seat
    amount = view.ring[view.players[view.turn].position].amount or 0
    match sight.kind, command:
        case "bid", _:
            return _bid(view, seat, command, card)
        case "buy_from_bank", _:
            return _from_bank(view, command, amount, card)
        case "buy_from_player", _:
            return _from_player(view, seat, amount, card)
        case "collect", _:
            return _collect(view, command, amount, card)
        case "private_auction", _:
            return _pick(view)
        case "sell_to_bank", cmd.SellToBank():
            return "You get its full value. A painting can be taken from you cheaply; cash cannot."
        case "sell_to_bank", _:
            return "The bank would pay nothing for any of yours. A Forced Sale or a rival may."
        case "forced_sale", cmd.SellToBank(painting):
            value = next(each.value for each in paintings_in(view) if each.id == painting)
            least = f"At {dollars(value or 0)} it is your least valuable"
            return f"{least}, and the bank pays {dollars(amount)} for any."
        case "penalty", _:
            return f"A turn is usually worth more than {dollars(view.terms.penalty)}."
    return "Every turn begins with a roll."


def reason(
    sight: Sight[MasterpieceView], feed: Sequence[Event], command: Command, cast: Cast
) -> str:
    card, tallied = mean_unseen_card(sight.state), sight.state.unseen_mean or 0
    words = _weighed(sight, command, card)
    # `normal` has no memory, so its average can differ from the one on the table.
    if "average" in words and _about(card) != _about(tallied):
        return f"{words} Unlike you, the hint forgets sold paintings."
    return words
