"""What each viewer may know of a game of Masterpiece."""

from collections.abc import Container

from msgspec import Struct, structs

from games.masterpiece.events import MasterpieceScored, PaintingAppraised, ValueCardDrawn
from games.masterpiece.pieces import AuctionTerms, Edition, Overbid, PaintingLabel, Phase, RingSpace
from games.masterpiece.state import Auction, Collector, State
from games.model import ALL_SEEING, Event, Seat, Viewer, knows


class MasterpiecePainting(Struct, frozen=True, gc=False):
    """A painting with its count of value cards. `value` is null unless the viewer may know it."""

    id: str
    title: str
    artist: str | None
    year: str | None
    cards: int
    value: int | None


class MasterpiecePlayer(Struct, frozen=True):
    """A seat's cash, place on the ring, turns still to sit out, and paintings."""

    cash: int
    position: int
    forfeits: int
    paintings: list[MasterpiecePainting]


class MasterpieceAuction(Struct, frozen=True):
    """An open auction: `bidders` are still in, the next first; `bids` has each seat's latest."""

    painting: MasterpiecePainting
    seller: Seat | None
    bidders: list[Seat]
    bids: list[int | None]
    high_bidder: Seat | None
    high_bid: int | None
    lowest_bid: int


class MasterpieceView(Struct, frozen=True, tag_field="game", tag="masterpiece"):
    """A table of Masterpiece. `value_cards` is the whole mix; `gone` paintings left the game."""

    deck: str
    edition: Edition
    overbid: Overbid
    ring: tuple[RingSpace, ...]
    terms: AuctionTerms
    value_cards: tuple[int, ...]
    players: list[MasterpiecePlayer]
    turn: Seat
    phase: Phase
    die: int | None
    auction: MasterpieceAuction | None
    top: PaintingLabel | None
    paintings_left: int
    value_cards_left: int
    undrawn: list[int] | None
    gone: list[MasterpiecePainting]
    turns_left: int | None


def _paintings(state: State, ids: list[str], known: Container[str]) -> list[MasterpiecePainting]:
    labels, cards_on, values = state.labels, state.cards, state.values
    shown = []
    for painting in ids:
        label, cards = labels[painting], len(cards_on[painting])
        value = values[painting] if not cards or painting in known else None
        shown.append(
            MasterpiecePainting(painting, label.title, label.artist, label.year, cards, value)
        )
    return shown


def _auction(state: State, auction: Auction, known: Container[str]) -> MasterpieceAuction:
    return MasterpieceAuction(
        _paintings(state, [auction.painting], known)[0],
        auction.seller,
        auction.bidders[:],
        auction.bids[:],
        auction.high_bidder,
        auction.high_bid or None,
        auction.lowest_bid,
    )


def _player(state: State, player: Collector, known: Container[str]) -> MasterpiecePlayer:
    paintings = _paintings(state, player.paintings, known)
    return MasterpiecePlayer(player.cash, player.position, player.forfeits, paintings)


def view(state: State, viewer: Viewer, now: State) -> MasterpieceView:
    sees_all = viewer == ALL_SEEING or state.result is not None
    known: Container[str] = state.sold_openly
    if sees_all:
        known = state.labels
    elif isinstance(viewer, int):
        known = {*state.sold_openly, *state.players[viewer].paintings}
    return MasterpieceView(
        state.deck,
        state.edition,
        state.overbid,
        state.ring,
        state.terms,
        state.value_cards,
        [_player(state, player, known) for player in state.players],
        state.turn,
        state.phase,
        state.die,
        None if state.auction is None else _auction(state, state.auction, known),
        None if state.top is None else state.labels[state.top],
        state.paintings_left(),
        len(state.undrawn),
        state.undrawn[:] if sees_all else None,
        _paintings(state, state.gone, known),
        None if state.last_turn is None else state.last_turn - state.turns_played,
    )


def inform(public: MasterpieceView, state: State, seat: Seat) -> MasterpieceView:
    own, players, auction = state.players[seat], public.players[:], public.auction
    players[seat] = _player(state, own, own.paintings)
    if state.auction and state.auction.seller == seat:
        auction = _auction(state, state.auction, own.paintings)
    return structs.replace(public, players=players, auction=auction)


def redact(event: ValueCardDrawn | PaintingAppraised, viewer: Viewer, now: State) -> Event:
    return (
        event if knows(viewer, event.seat) else type(event)(event.seat, event.painting, None, None)
    )


def foresees(state: State, event: Event, seat: Seat) -> bool:
    """A buyer learns a painting's value, and the end shows every card."""
    if isinstance(event, PaintingAppraised):
        return event.seat != seat
    return not isinstance(event, MasterpieceScored)
