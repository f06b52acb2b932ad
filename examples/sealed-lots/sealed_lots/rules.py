"""The highest bid buys the lot, and luck breaks a tie. Coins and lots won make the score."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from games.chance import Chance
from games.model import Deck, Event, Question, Result, ScoreStep, Seat, Timer, illegal
from games.offers import NumberRange, Offer
from sealed_lots.messages import AuctionOpened, Bid, BidPlaced, LotOffered, LotSold, Options

PURSE = 10


@dataclass
class State:
    lots: int = 0
    seconds: float = 0
    lot: int = 0
    worth: int | None = None  # Of the open lot, if there is one.
    coins: list[int] = field(default_factory=list)
    won: list[int] = field(default_factory=list)
    bids: dict[Seat, int] = field(default_factory=dict)


def setup(options: Options, seats: int, deck: Deck | None, chance: Chance) -> list[Event]:
    return [AuctionOpened((PURSE,) * seats, options.lots, float(options.seconds))]


def decide(state: State, seat: Seat, command: Bid, chance: Chance) -> list[Event]:
    if not 0 <= command.coins <= state.coins[seat]:
        raise illegal(f"Bid from 0 to {state.coins[seat]} coins.")
    return [BidPlaced(seat, command.coins)]


def sell(state: State, chance: Chance) -> list[Event]:
    assert state.worth is not None
    price = max(state.bids.values(), default=0)
    best = sorted(seat for seat, coins in state.bids.items() if coins == price)
    winner = best[chance.below("tie", len(best))] if price else None
    return [LotSold(winner, price, state.worth)]


def advance(state: State, chance: Chance) -> Iterator[Event]:
    if len(state.bids) == len(state.coins):
        yield from sell(state, chance)
    if state.worth is None and state.lot < state.lots:
        yield LotOffered(state.lot + 1, 3 + chance.below("worth", 6))


def evolve(state: State, event: Event) -> None:
    match event:
        case AuctionOpened(coins, lots, seconds):
            state.coins, state.won = list(coins), [0] * len(coins)
            state.lots, state.seconds = lots, seconds
        case LotOffered(lot, worth):
            state.lot, state.worth = lot, worth
        case BidPlaced(seat, int(bid)):
            state.bids[seat] = bid
        case LotSold(winner, price, worth):
            if winner is not None:
                state.coins[winner] -= price
                state.won[winner] += worth
            state.worth, state.bids = None, {}


def timer(state: State) -> Timer | None:
    return None if state.worth is None else Timer("hammer", state.seconds, run=state.lot)


def decisions(state: State) -> list[Question]:
    if state.worth is None:
        return []
    prompt = f"What do you bid for lot {state.lot}, worth {state.worth}?"
    # With no `run`, a seat that missed lot 1 would keep its decision id for lot 2.
    return [
        Question(seat, "bid", prompt, clocked=False, run=state.lot)
        for seat in range(len(state.coins))
        if seat not in state.bids
    ]


def offers(state: State, seat: Seat) -> list[Offer]:
    most = state.coins[seat]
    bid = Offer("Bid", Bid(1), NumberRange("coins", 1, most, 1))
    return [Offer("Pass", Bid(0)), *([bid] if most else [])]


def scores(state: State) -> list[int]:
    return [coins + won for coins, won in zip(state.coins, state.won, strict=True)]


def result(state: State) -> Result | None:
    if state.worth is not None or state.lot < state.lots:
        return None
    totals = scores(state)
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    steps = [ScoreStep("Coins", list(state.coins)), ScoreStep("Lots", list(state.won))]
    return Result(totals, winners, steps)
