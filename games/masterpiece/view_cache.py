"""Most moves are rolls and bids, which leave all that is shown of paintings as it was."""

from typing import Any

from msgspec import structs

from games.explanations import ScoreLine, Scoresheet
from games.masterpiece.explain import paintings_line
from games.masterpiece.state import Collector, State
from games.masterpiece.view import (
    MasterpiecePlayer,
    MasterpieceView,
    auction_shown,
    paintings_shown,
    seen_cards,
    unseen_mean,
    view,
)
from games.model import SPECTATOR, Cast, Seat
from games.view_cache import as_json


class _Collection:
    """A seat's paintings, as its rivals see them and as it does."""

    __slots__ = ("cards", "cash", "line", "own", "paintings", "public", "sheet", "worth")

    def __init__(self, state: State, player: Collector) -> None:
        self.paintings = held = player.paintings[:]
        self.cards = [state.cards[painting] for painting in held]
        self.public = as_json(paintings_shown(state, held, ()))
        self.own = as_json(paintings_shown(state, held, held))
        line = paintings_line(state, player)
        self.line, self.worth = as_json(line), line.points
        self.cash: int | None = None  # As `sheet` has it.
        self.sheet: Any = None

    def is_of(self, state: State, player: Collector) -> bool:
        held = player.paintings
        return self.paintings == held and self.cards == [state.cards[one] for one in held]


def _tally(state: State, player: Collector | None) -> tuple[Any, int | None]:
    seen = seen_cards(state, player)
    return as_json(seen), unseen_mean(state, seen)


class MasterpieceViewCache:
    def __init__(self) -> None:
        self._holdings: object = None  # All that the rest was made from.
        self._blank: MasterpieceView | None = None
        self._collections: dict[Seat, _Collection] = {}
        self._tallies: dict[Seat, tuple[Any, int | None]] = {}

    def _renew(self, state: State) -> MasterpieceView:
        blank = self._blank or structs.replace(
            view(state, SPECTATOR, state),
            ring=as_json(state.ring),
            terms=as_json(state.terms),
            value_cards=as_json(state.value_cards),
            players=[],
        )
        for seat, player in enumerate(state.players):
            kept = self._collections.get(seat)
            if kept is None or not kept.is_of(state, player):
                self._collections[seat] = _Collection(state, player)
        self._tallies = {}
        hands = [(player.paintings[:], player.parted) for player in state.players]
        self._holdings = hands, dict(state.cards), state.gone[:], state.sold_openly
        seen, mean = _tally(state, None)
        gone = as_json(paintings_shown(state, state.gone, state.sold_openly))
        self._blank = structs.replace(blank, gone=gone, seen_cards=seen, unseen_mean=mean)
        return self._blank

    def public(self, state: State) -> MasterpieceView:
        blank, kept = self._blank, self._collections
        hands = [(player.paintings, player.parted) for player in state.players]
        if blank is None or self._holdings != (hands, state.cards, state.gone, state.sold_openly):
            blank = self._renew(state)
        auction, top, last_turn = state.auction, state.top, state.last_turn
        return structs.replace(
            blank,
            players=[
                MasterpiecePlayer(one.cash, one.position, one.forfeits, kept[seat].public)
                for seat, one in enumerate(state.players)
            ],
            turn=state.turn,
            phase=state.phase,
            die=state.die,
            auction=auction and as_json(auction_shown(state, auction, ())),
            top=None if top is None else state.labels[top],
            paintings_left=state.paintings_left(),
            value_cards_left=len(state.undrawn),
            turns_left=None if last_turn is None else last_turn - state.turns_played,
        )

    def own(self, public: MasterpieceView, state: State, seat: Seat) -> MasterpieceView:
        me, players, auction = state.players[seat], public.players[:], public.auction
        own = self._collections[seat].own
        players[seat] = MasterpiecePlayer(me.cash, me.position, me.forfeits, own)
        if state.auction and state.auction.seller == seat:
            auction = auction_shown(state, state.auction, me.paintings)
        if seat not in self._tallies:
            self._tallies[seat] = _tally(state, me)
        seen, mean = self._tallies[seat]
        return structs.replace(
            public, players=players, auction=auction, seen_cards=seen, unseen_mean=mean
        )

    def scoresheet(self, state: State, seat: Seat, cast: Cast) -> Any:
        cash, kept = state.players[seat].cash, self._collections[seat]
        if cash != kept.cash:
            sheet = Scoresheet(seat, cash + kept.worth, [ScoreLine("Cash", cash), kept.line])
            kept.cash, kept.sheet = cash, as_json(sheet)
        return kept.sheet
