"""Most moves are rolls and bids, which leave all that is shown of paintings as it was."""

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
from games.model import SPECTATOR, Cast, Seat, Viewer
from games.view_cache import GAP, as_json, encode


class _Collection:
    """A seat's paintings, as its rivals see them and as it does."""

    __slots__ = ("cards", "cash", "line", "own", "paintings", "public", "sheet", "worth")

    def __init__(self, state: State, player: Collector) -> None:
        self.paintings = held = player.paintings[:]
        self.cards = [state.cards[painting] for painting in held]
        self.public = encode(paintings_shown(state, held, ()))
        self.own = encode(paintings_shown(state, held, held))
        line = paintings_line(state, player)
        self.line, self.worth = as_json(line), line.points
        self.cash: int | None = None  # As `sheet` has it.
        self.sheet = b""

    def is_of(self, state: State, player: Collector) -> bool:
        held = player.paintings
        return self.paintings == held and self.cards == [state.cards[one] for one in held]


def _blank(state: State) -> MasterpieceView:
    return structs.replace(
        view(state, SPECTATOR, state),
        ring=as_json(state.ring),
        terms=as_json(state.terms),
        value_cards=as_json(state.value_cards),
        players=[],
        auction=GAP,
        seen_cards=GAP,
        unseen_mean=GAP,
    )


class MasterpieceViewCache:
    """The gaps are each seat's paintings, the auction, and the two fields of the tally."""

    def __init__(self) -> None:
        self._holdings: object = None  # All that the rest was made from.
        self._gone: object = None  # The same for `_blank`.
        self._blank: MasterpieceView | None = None
        self._collections: dict[Seat, _Collection] = {}
        self._fills: dict[Viewer, list[bytes]] = {}
        self._auction = b""

    def _renew(self, state: State) -> MasterpieceView:
        for seat, player in enumerate(state.players):
            kept = self._collections.get(seat)
            if kept is None or not kept.is_of(state, player):
                self._collections[seat] = _Collection(state, player)
        self._fills = {}
        hands = [(player.paintings[:], player.parted) for player in state.players]
        self._holdings = hands, dict(state.cards), state.gone[:], state.sold_openly
        gone = [(one, state.cards[one]) for one in state.gone], state.sold_openly
        if self._blank is None or gone != self._gone:
            shown = as_json(paintings_shown(state, state.gone, state.sold_openly))
            self._blank = structs.replace(self._blank or _blank(state), gone=shown)
            self._gone = gone
        return self._blank

    def shared(self, state: State) -> MasterpieceView:
        blank, hands, players = self._blank, [], []
        for one in state.players:
            hands.append((one.paintings, one.parted))
            players.append(MasterpiecePlayer(one.cash, one.position, one.forfeits, GAP))
        if blank is None or self._holdings != (hands, state.cards, state.gone, state.sold_openly):
            blank = self._renew(state)
        auction, top, last_turn = state.auction, state.top, state.last_turn
        self._auction = encode(auction and auction_shown(state, auction, ()))
        return structs.replace(
            blank,
            players=players,
            turn=state.turn,
            phase=state.phase,
            die=state.die,
            top=None if top is None else state.labels[top],
            paintings_left=state.paintings_left(),
            value_cards_left=len(state.undrawn),
            turns_left=None if last_turn is None else last_turn - state.turns_played,
        )

    def _new_fills(self, state: State, viewer: Viewer) -> list[bytes]:
        seen = seen_cards(state, state.players[viewer] if isinstance(viewer, int) else None)
        hands = [one.own if at == viewer else one.public for at, one in self._collections.items()]
        fills = self._fills[viewer] = [*hands, b"", encode(seen), encode(unseen_mean(state, seen))]
        return fills

    def fills(self, state: State, viewer: Viewer) -> list[bytes]:
        fills, auction = self._fills.get(viewer) or self._new_fills(state, viewer), state.auction
        if auction and auction.seller == viewer:
            fills[-3] = encode(auction_shown(state, auction, (auction.painting,)))
        else:
            fills[-3] = self._auction
        return fills

    def scoresheet(self, state: State, seat: Seat, cast: Cast) -> bytes:
        cash, kept = state.players[seat].cash, self._collections[seat]
        if cash != kept.cash:
            sheet = Scoresheet(seat, cash + kept.worth, [ScoreLine("Cash", cash), kept.line])
            kept.cash, kept.sheet = cash, encode(sheet)
        return kept.sheet
