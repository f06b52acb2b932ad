"""What follows by itself: the set-up, spaces that leave no choice, the hammer and the end."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from games.chance import Chance
from games.masterpiece import data
from games.masterpiece import events as ev
from games.masterpiece.pieces import MasterpieceOptions, PaintingLabel, Phase
from games.masterpiece.state import State, fortunes
from games.model import Deck, Event, Result, ScoreStep, Seat

Events: TypeAlias = Sequence[Event]


def roll_die(chance: Chance) -> int:
    return chance.below("die", data.DIE_FACES) + 1


def setup(
    options: MasterpieceOptions, seats: int, deck: Deck | None, chance: Chance
) -> Iterator[Event]:
    assert deck is not None
    pictures = {painting.id: painting for painting in deck.paintings}
    ids = sorted(pictures)
    if len(ids) > data.PAINTINGS:
        ids = sorted(chance.sample("deck", ids, data.PAINTINGS))
    edition = options.edition
    yield ev.MasterpieceSetUp(
        seats=seats,
        edition=edition,
        overbid=options.overbid,
        deck=deck.id,
        paintings=tuple(
            PaintingLabel(each.id, each.title, each.artist, each.year)
            for each in map(pictures.__getitem__, ids)
        ),
        value_cards=data.VALUE_CARDS[edition],
        ring=data.RINGS[edition],
        terms=data.TERMS,
        cash=data.STARTING_CASH[edition],
    )
    *dealt, top = chance.sample("painting", ids, seats + 1)
    cards = chance.sample("value_card", data.VALUE_CARDS[edition], seats)
    for seat, (painting, card) in enumerate(zip(dealt, cards, strict=True)):
        yield ev.PaintingDealt(seat, painting)
        yield ev.ValueCardDrawn(seat, painting, card, card)
    yield ev.PaintingTurnedUp(top)
    rolling = list(range(seats))
    while len(rolling) > 1:
        rolls = [ev.DieRolledForStart(seat, roll_die(chance)) for seat in rolling]
        yield from rolls
        highest = max(roll.pips for roll in rolls)
        rolling = [roll.seat for roll in rolls if roll.pips == highest]
    yield ev.TurnBegan(rolling[0])


def draw_card(state: State, seat: Seat, painting: str, chance: Chance) -> ev.ValueCardDrawn:
    card = chance.pick("value_card", state.undrawn)
    return ev.ValueCardDrawn(seat, painting, card, data.worth((*state.cards[painting], card)))


def appraise(state: State, seat: Seat, painting: str) -> Events:
    cards = state.cards[painting]
    return (ev.PaintingAppraised(seat, painting, cards, state.values[painting]),) if cards else ()


def open_auction(state: State, painting: str, seller: Seat | None) -> ev.AuctionOpened:
    first = state.turn
    after = (*range(first + 1, len(state.players)), *range(first))
    return ev.AuctionOpened(painting, seller, (first, *after) if seller is None else after)


def decline(state: State, short_of_cash: bool) -> Events:
    top = state.top_painting()
    return ev.PaintingDeclined(state.turn, top, short_of_cash), open_auction(state, top, None)


def open_to_a_card(state: State, seat: Seat) -> list[str]:
    """The paintings that the seat may draw a value card for on Collect."""
    paintings = state.players[seat].paintings
    if state.edition == "standard":
        cards = state.cards
        return [painting for painting in paintings if not cards[painting]]
    return list(paintings) if len(state.undrawn) > state.paintings_left() else []


def _wasted(state: State, reason: ev.Lack) -> Events:
    return (ev.TurnWasted(state.turn, reason),)


def _bank_auction(state: State, chance: Chance) -> Events:
    if state.top is None:
        return _wasted(state, "bank_empty")
    return (open_auction(state, state.top, None),)


def _private_auction(state: State, chance: Chance) -> Events:
    paintings = state.players[state.turn].paintings
    if not paintings:
        return _wasted(state, "no_painting")
    return (open_auction(state, paintings[0], state.turn),) if len(paintings) == 1 else ()


def _buy_from_bank(state: State, chance: Chance) -> Events:
    if state.top is None:
        return _wasted(state, "bank_empty")
    if state.players[state.turn].cash < state.amount():
        return decline(state, short_of_cash=True)
    return ()


def _sell_to_bank(state: State, chance: Chance) -> Events:
    return () if state.players[state.turn].paintings else _wasted(state, "no_painting")


def _collect(state: State, chance: Chance) -> Events:
    if open_to_a_card(state, state.turn):
        return ()
    return (ev.CashCollected(state.turn, state.amount()),)


def _buy_from_player(state: State, chance: Chance) -> Events:
    buyer = state.players[state.turn]
    if not any(player.paintings for player in state.players if player is not buyer):
        return _wasted(state, "no_rival_painting")
    return _wasted(state, "short_of_cash") if buyer.cash < state.amount() else ()


def _inherit(state: State, chance: Chance) -> Events:
    if state.top is None:
        return _wasted(state, "bank_empty")
    seat = state.turn
    return ev.PaintingInherited(seat, state.top), draw_card(state, seat, state.top, chance)


def _forced_sale(state: State, chance: Chance) -> Events:
    paintings = state.players[state.turn].paintings
    if not paintings:
        return _wasted(state, "no_painting")
    if len(paintings) == 1:
        return (ev.PaintingSold(state.turn, paintings[0], state.amount(), forced=True),)
    return ()


def _bidding(state: State, chance: Chance) -> Events:
    auction = state.open_auction()
    painting, seller = auction.painting, auction.seller
    if not auction.bidders:
        return (ev.AuctionFailed(painting, seller),)
    seat = auction.bidders[0]
    if seat == auction.high_bidder:  # Its turn comes round again only when all others are out.
        won = ev.AuctionWon(seat, painting, seller, auction.high_bid)
        if seller is None:
            return won, draw_card(state, seat, painting, chance)
        return won, *appraise(state, seat, painting)
    if state.players[seat].cash < auction.lowest_bid:
        return (ev.AuctionLeft(seat, short_of_cash=True),)
    return ()


def _turn_over(state: State, chance: Chance) -> Events:
    if state.top is None:
        if state.face_down:
            return (ev.PaintingTurnedUp(chance.pick("painting", state.face_down)),)
        if state.turns_played == state.last_turn or not unvalued(state):
            return (_score(state),)
        if state.last_turn is None:
            return (ev.TurnLimitSet(data.CLOSING_ROUNDS * len(state.players)),)
    seat = state.left_of(state.turn)
    return (ev.TurnMissed(seat) if state.players[seat].forfeits else ev.TurnBegan(seat),)


def unvalued(state: State) -> list[str]:
    """Of those owned. None in high-stakes, which therefore ends as soon as the bank is empty."""
    return [each for player in state.players for each in player.paintings if not state.cards[each]]


def _score(state: State) -> ev.MasterpieceScored:
    scores = fortunes(state)
    cash = [player.cash for player in state.players]
    paintings = [score - held for score, held in zip(scores, cash, strict=True)]
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    result = Result(scores, winners, [ScoreStep("Cash", cash), ScoreStep("Paintings", paintings)])
    return ev.MasterpieceScored(result, tuple(state.undrawn))


# Each gives the phase's next events, or none when a seat has a choice to make.
_NEXT: dict[Phase, Callable[[State, Chance], Events]] = {
    "bank_auction": _bank_auction,
    "private_auction": _private_auction,
    "buy_from_bank": _buy_from_bank,
    "sell_to_bank": _sell_to_bank,
    "collect": _collect,
    "buy_from_player": _buy_from_player,
    "inherit": _inherit,
    "forced_sale": _forced_sale,
    "bid": _bidding,
    "turn_over": _turn_over,
}


def advance(state: State, chance: Chance) -> Iterator[Event]:
    while (step := _NEXT.get(state.phase)) and (events := step(state, chance)):
        yield from events
