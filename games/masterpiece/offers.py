"""Who is asked what, and the legal answers. A decision's kind is the phase of the turn."""

from collections.abc import Callable, Sequence

from games.masterpiece import commands as cmd
from games.masterpiece.flow import open_to_a_card, unvalued
from games.masterpiece.pieces import Phase, dollars
from games.masterpiece.state import State
from games.model import Command, OpenAuction, Question, Seat
from games.offers import NumberRange, Offer

_ROLL = Offer("Roll the die", cmd.Roll())
_PASS = Offer("Pass", cmd.Pass())
_PROMPTS: dict[Phase, str] = {
    "roll": "Roll the die to move.",
    "penalty": "You bid beyond your cash. Choose your penalty.",
    "private_auction": "Pick the painting that your neighbour must auction.",
    "sell_to_bank": "Sell a painting to the bank for its value?",
    "collect": "Take the cash, or draw a value card?",
    "buy_from_player": "Buy a painting from an opponent, unseen?",
    "forced_sale": "You must sell a painting to the bank. Which?",
}


def asked(state: State) -> Seat:
    if state.auction is not None:
        return state.auction.bidders[0]
    return state.left_of(state.turn) if state.phase == "private_auction" else state.turn


def decisions(state: State) -> list[Question]:
    phase = state.phase
    if phase == "bid":
        prompt = f"Bid for {state.labels[state.open_auction().painting].title}?"
    elif phase == "buy_from_bank":
        prompt = f"Buy {state.labels[state.top_painting()].title} from the bank?"
    elif phase in _PROMPTS:
        prompt = _PROMPTS[phase]
    else:
        return []
    return [Question(asked(state), phase, prompt)]


def auction(state: State) -> OpenAuction | None:
    """A turn has one auction at most."""
    return None if state.auction is None else OpenAuction("bid", run=state.turns_played)


def _roll(state: State, seat: Seat) -> list[Offer]:
    return [_ROLL]


def _bid(state: State, seat: Seat) -> list[Offer]:
    lowest, step = state.open_auction().lowest_bid, state.terms.step
    cash = state.players[seat].cash
    amounts = NumberRange("amount", lowest, cash - cash % step, step)
    return [_PASS, Offer("Bid", cmd.Bid(lowest), amounts)]


def _penalty(state: State, seat: Seat) -> list[Offer]:
    return [
        Offer(f"Pay {dollars(state.terms.penalty)}", cmd.PayPenalty()),
        Offer("Forfeit your next turn", cmd.ForfeitTurn()),
    ]


def _rival_painting(state: State, painting: str) -> str:
    title = state.labels[painting].title
    return title if state.cards[painting] else f"{title} (unvalued)"


def _own_painting(state: State, painting: str) -> str:
    value = state.values[painting]
    note = (
        f"worth {dollars(value)}" if value else "a forgery" if state.cards[painting] else "unvalued"
    )
    return f"{state.labels[painting].title} ({note})"


def _private_auction(state: State, seat: Seat) -> list[Offer]:
    return [
        Offer(f"Put {_rival_painting(state, painting)} up for auction", cmd.PickPainting(painting))
        for painting in state.players[state.turn].paintings
    ]


def _buy_from_bank(state: State, seat: Seat) -> list[Offer]:
    card = "no value card" if state.edition == "standard" else "a value card"
    return [
        Offer("Decline: it goes to auction, with a value card", _PASS.command),
        Offer(f"Buy it for {dollars(state.amount())}, with {card}", cmd.BuyFromBank()),
    ]


def _sale(state: State, painting: str) -> str:
    if value := state.values[painting]:
        return f"Sell {state.labels[painting].title} for {dollars(value)}"
    return f"Give up {_own_painting(state, painting)} for nothing"


def _sell_to_bank(state: State, seat: Seat) -> list[Offer]:
    return [Offer("Sell nothing", _PASS.command)] + [
        Offer(_sale(state, painting), cmd.SellToBank(painting))
        for painting in state.players[seat].paintings
    ]


def _collect(state: State, seat: Seat) -> list[Offer]:
    return [Offer(f"Take {dollars(state.amount())}", cmd.CollectCash())] + [
        Offer(f"Draw a card for {_own_painting(state, painting)}", cmd.DrawValueCard(painting))
        for painting in open_to_a_card(state, seat)
    ]


def _buy_from_player(state: State, seat: Seat) -> list[Offer]:
    price = dollars(state.amount())
    return [Offer("Buy nothing", _PASS.command)] + [
        Offer(f"Buy {_rival_painting(state, painting)} for {price}", cmd.BuyFromPlayer(painting))
        for owner, player in enumerate(state.players)
        if owner != seat
        for painting in player.paintings
    ]


def _forced_sale(state: State, seat: Seat) -> list[Offer]:
    price = dollars(state.amount())
    cheapest_first = sorted(state.players[seat].paintings, key=state.values.__getitem__)
    return [
        Offer(f"Sell {_own_painting(state, painting)} for {price}", cmd.SellToBank(painting))
        for painting in cheapest_first
    ]


_OFFERS: dict[Phase, Callable[[State, Seat], list[Offer]]] = {
    "roll": _roll,
    "bid": _bid,
    "penalty": _penalty,
    "private_auction": _private_auction,
    "buy_from_bank": _buy_from_bank,
    "sell_to_bank": _sell_to_bank,
    "collect": _collect,
    "buy_from_player": _buy_from_player,
    "forced_sale": _forced_sale,
}


def offers(state: State, seat: Seat) -> list[Offer]:
    build = _OFFERS.get(state.phase)
    return build(state, seat) if build and seat == asked(state) else []


def named_label(state: State, command: Command, names: Sequence[str]) -> str | None:
    match command:
        case cmd.Bid(amount):
            return f"Bid {dollars(amount)}"
        case cmd.BuyFromPlayer(painting):
            owners = (seat for seat, one in enumerate(state.players) if painting in one.paintings)
            what = _rival_painting(state, painting)
            return f"Buy {what} from {names[next(owners)]} for {dollars(state.amount())}"
        case cmd.DrawValueCard(painting) | cmd.SellToBank(painting):
            if not state.paintings_left() and unvalued(state) == [painting]:
                own = (one for one in offers(state, state.turn) if one.command == command)
                return f"{next(own).label}. This ends the game"
    return None
