"""Whole states, guessed from what one seat was shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from random import Random

from msgspec import structs

from games.chance import Chance
from games.game import Sight
from games.masterpiece.clues import Cards, Clue, Memory
from games.masterpiece.data import FORGERY, worth
from games.masterpiece.events import MasterpieceSetUp, TurnBegan, TurnMissed
from games.masterpiece.state import Auction, Collector, State
from games.masterpiece.view import MasterpiecePainting, MasterpieceView
from games.model import Event

# Swaps tried for each unseen card: before the first world, and between one world and the next.
FIRST_SWAPS = 12
LATER_SWAPS = 2


def paintings_in(view: MasterpieceView) -> list[MasterpiecePainting]:
    return [*view.gone, *(each for player in view.players for each in player.paintings)]


def as_seen(view: MasterpieceView) -> State:
    """The state as far as the view gives it: cards, others’ values and the pile are blank."""
    paintings, lot = paintings_in(view), view.auction
    return State(
        edition=view.edition,
        overbid=view.overbid,
        deck=view.deck,
        ring=view.ring,
        terms=view.terms,
        value_cards=view.value_cards,
        players=[
            Collector(each.cash, each.position, each.forfeits, [one.id for one in each.paintings])
            for each in view.players
        ],
        face_down=[""] * (view.paintings_left - (view.top is not None)),
        top=view.top.id if view.top else None,
        undrawn=[0] * view.value_cards_left,
        cards={painting.id: (0,) * painting.cards for painting in paintings},
        values={painting.id: painting.value or 0 for painting in paintings},
        gone=[painting.id for painting in view.gone],
        sold_openly=tuple(each.id for each in view.gone if each.cards and each.value is not None),
        turn=view.turn,
        die=view.die,
        phase=view.phase,
        auction=None
        if lot is None
        else Auction(
            lot.painting.id,
            lot.seller,
            lot.bidders[:],
            lot.lowest_bid,
            lot.bids[:],
            lot.high_bidder,
            lot.high_bid or 0,
        ),
    )


def copy(state: State) -> State:
    lot = state.auction
    return structs.replace(
        state,
        players=[structs.replace(each, paintings=each.paintings[:]) for each in state.players],
        face_down=state.face_down[:],
        undrawn=state.undrawn[:],
        cards=state.cards.copy(),
        values=state.values.copy(),
        gone=state.gone[:],
        auction=lot and structs.replace(lot, bidders=lot.bidders[:], bids=lot.bids[:]),
    )


class Worlds:
    """A Metropolis chain over deals: it swaps unseen cards, and favours what fits the clues."""

    def __init__(self, view: MasterpieceView, feed: Sequence[Event], chance: Chance) -> None:
        self._memory = memory = Memory(feed)
        self._blank = _blank_state(view, feed)
        for seat, player in enumerate(self._blank.players):
            player.parted = tuple(memory.parted[seat])
        seen = memory.seen + [None] * view.value_cards_left
        self._unseen = [card for card, value in enumerate(seen) if value is None]
        self._drawn = [card for card in self._unseen if card < len(memory.seen)]
        rng = chance.generator("first_deal")
        self._deal = _first_deal(seen, view.value_cards, memory.sales, rng)
        totals = [
            clue
            for cards, price in memory.sales
            for clue in (Clue(cards, price, 0), Clue(price, cards, 0))
        ]
        self._clues: dict[int, list[Clue]] = {card: [] for card in self._unseen}
        for clue in memory.clues + totals:
            for card in clue.cards() & self._clues.keys():
                self._clues[card].append(clue)
        self._shuffle(FIRST_SWAPS, rng)

    def _shuffle(self, swaps: int, rng: Random) -> None:
        deal, unseen = self._deal, self._unseen
        for one in self._drawn * swaps:
            other = unseen[int(rng.random() * len(unseen))]
            clues = self._clues[one] + [
                each for each in self._clues[other] if each not in self._clues[one]
            ]
            before = prod([clue.weight(deal) for clue in clues])
            deal[one], deal[other] = deal[other], deal[one]
            if prod([clue.weight(deal) for clue in clues]) <= before * rng.random():
                deal[one], deal[other] = deal[other], deal[one]

    def sample(self, chance: Chance) -> State:
        self._shuffle(LATER_SWAPS, chance.generator("deal"))
        state, deal = copy(self._blank), self._deal
        for painting, cards in self._memory.cards.items():
            state.cards[painting] = values = tuple([deal[card] for card in cards])
            state.values[painting] = worth(values)
        state.undrawn = sorted(deal[len(self._memory.seen) :])
        return state


def sample(sight: Sight[MasterpieceView], feed: Sequence[Event], chance: Chance) -> State:
    return Worlds(sight.state, feed, chance).sample(chance)


def _blank_state(view: MasterpieceView, feed: Sequence[Event]) -> State:
    opening = feed[0]
    assert isinstance(opening, MasterpieceSetUp)
    state = as_seen(view)
    state.labels = {label.id: label for label in opening.paintings}
    state.face_down = [
        each for each in state.labels if each not in state.cards and each != state.top
    ]
    state.cards = dict.fromkeys(state.labels, ())
    state.values = dict.fromkeys(state.labels, 0)
    state.turns_played = sum(type(event) in (TurnBegan, TurnMissed) for event in feed)
    state.last_turn = None if view.turns_left is None else state.turns_played + view.turns_left
    return state


def _first_deal(
    seen: list[int | None], mix: Sequence[int], sales: list[tuple[Cards, int]], rng: Random
) -> list[int]:
    """Any deal with the cards that were seen, in which each sold painting has its public total."""
    pool = Counter(mix) - Counter(value for value in seen if value is not None)
    tightest_first = sorted(sales, key=lambda sale: (sale[1] > 0, len(sale[0])))
    placed = next(_meet_totals(seen, pool, tightest_first, rng))
    rest = list((pool - Counter(placed.values())).elements())
    rng.shuffle(rest)
    known = {card: value for card, value in enumerate(seen) if value is not None} | placed
    return [known[card] if card in known else rest.pop() for card in range(len(seen))]


def _meet_totals(
    seen: list[int | None], pool: Counter[int], sales: list[tuple[Cards, int]], rng: Random
) -> Iterator[dict[int, int]]:
    if not sales:
        yield {}
        return
    (cards, price), *later = sales
    unseen = [card for card in cards if seen[card] is None]
    shown = [value for card in cards if (value := seen[card]) is not None]
    if price:
        genuine = [value for value in pool if value != FORGERY]
        rng.shuffle(genuine)
        fills = _sums(pool, genuine, len(unseen), price - sum(shown))
    else:
        fills = iter([[] if FORGERY in shown else [FORGERY]])
    for fill in fills:
        for rest in _meet_totals(seen, pool - Counter(fill), later, rng):
            yield dict(zip(unseen, fill, strict=False)) | rest


def _sums(pool: Counter[int], values: list[int], count: int, total: int) -> Iterator[list[int]]:
    """Each way to make the total from `count` of the pool's cards that have these values."""
    if count == total == 0:
        yield []
    elif values and count * min(values) <= total <= count * max(values):
        first, *others = values
        for copies in range(min(pool[first], count), -1, -1):
            for rest in _sums(pool, others, count - copies, total - copies * first):
                yield [first] * copies + rest
