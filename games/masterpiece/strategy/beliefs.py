"""The odds of each hidden value, worked out from the cards not yet seen and the feed's clues."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from games.masterpiece.clues import Cards, Clue, Memory, Side
from games.masterpiece.data import CLOSING_ROUNDS, FORGERY, MILLION
from games.masterpiece.strategy.position import Guess, Held, Position
from games.masterpiece.view import MasterpieceView
from games.model import Event, Seat

Odds: TypeAlias = dict[float, float]  # The chance of each value, in dollars.

NEVER_GONE = 0.05  # The least share of a value's unseen cards that is taken to be in the deck.


def _scaled(weights: Odds) -> Odds:
    total = sum(weights.values())
    return {value: weight / total for value, weight in weights.items()}


def _guess(odds: Odds) -> Guess:
    mean = sum(value * chance for value, chance in odds.items())
    variance = sum((value - mean) ** 2 * chance for value, chance in odds.items())
    return Guess(mean / MILLION, variance / MILLION**2)


def _stacked(under: Odds, card: Odds) -> Odds:
    stack: Odds = defaultdict(float)
    for value, chance in under.items():
        for face, share in card.items():
            stack[FORGERY if FORGERY in (value, face) else value + face] += chance * share
    return stack


class Beliefs:
    """Each painting is judged alone, which is close to exact and needs no sampling."""

    def __init__(self, mix: Sequence[int], memory: Memory) -> None:
        self._seen = seen = memory.seen
        pool = Counter(mix) - Counter(value for value in seen if value is not None)
        self._pool: Odds = dict(pool.items()) or {FORGERY: 1}
        self._any_card = _scaled(self._pool)
        self._clues: defaultdict[Side, list[Clue]] = defaultdict(list)
        for clue in memory.clues:
            self._clues[clue.low].append(clue)
            self._clues[clue.high].append(clue)
        self._odds: dict[Cards, Odds] = {(): {0: 1}}

    def _before_clues(self, side: Side) -> Odds:
        if not isinstance(side, tuple):
            return {side: 1}
        if not side:
            return {0: 1}
        face = self._seen[side[-1]]
        last: Odds = self._any_card if face is None else {face: 1}
        return _stacked(self._before_clues(side[:-1]), last) if side[:-1] else last

    def of(self, cards: Cards) -> Odds:
        if cards not in self._odds:
            odds = self._before_clues(cards[-1:])
            if cards[:-1]:
                odds = _stacked(self.of(cards[:-1]), odds)
            for clue in self._clues[cards] if len(odds) > 1 else ():
                odds = self._weighed(odds, clue, 1 if clue.low == cards else -1)
            self._odds[cards] = odds
        return self._odds[cards]

    def _weighed(self, odds: Odds, clue: Clue, sign: int) -> Odds:
        """`sign` is 1 if these odds are of the clue's low side, and -1 if of its high side."""
        other = self._before_clues(clue.high if sign > 0 else clue.low).items()
        weights = {}
        for value, chance in odds.items():
            fits = sum([share for bound, share in other if sign * value <= sign * bound])
            weights[value] = chance * (fits + (1 - fits) * clue.odds)
        return _scaled(weights)

    def next_card(self) -> Odds:
        """If the cards in rivals' hands look poor, those in the deck are the better for it."""
        deck = dict(self._pool)
        for card, face in enumerate(self._seen):
            if face is None:
                for value, chance in self.of((card,)).items():
                    deck[value] -= chance
        return _scaled({face: max(deck[face], NEVER_GONE * n) for face, n in self._pool.items()})


def position(view: MasterpieceView, feed: Sequence[Event], viewer: Seat) -> Position:
    memory, seats = Memory(feed), range(len(view.players))
    beliefs = Beliefs(view.value_cards, memory)
    looks = [set(memory.looked_at(seat)) for seat in seats]
    held = {
        each.id: Held(
            owner,
            each.cards,
            _guess(beliefs.of(memory.cards[each.id])),
            frozenset(seat for seat in seats if (each.id, each.cards) in looks[seat]),
        )
        for owner, player in enumerate(view.players)
        for each in player.paintings
    }
    card = beliefs.next_card()
    return Position(
        edition=view.edition,
        viewer=viewer,
        next=(view.turn + 1) % len(seats),
        cash=tuple(player.cash // view.terms.step for player in view.players),
        pawns=tuple(player.position for player in view.players),
        held=held,
        left=view.paintings_left,
        turns_left=CLOSING_ROUNDS * len(seats) if view.turns_left is None else view.turns_left,
        card=_guess(card),
        forgery=card.get(FORGERY, 0),
    )
