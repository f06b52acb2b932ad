"""What each viewer may know of a game of Masterpiece."""

from collections.abc import Container
from itertools import chain
from typing import Annotated

from msgspec import Struct, structs

from games.fields import about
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
    seen_cards: Annotated[
        tuple[int, ...],
        about(
            "The value cards that the viewer has seen, lowest first: on paintings that it owns or "
            "once owned, and those that a sale to the bank gave away."
        ),
    ] = ()
    unseen_mean: Annotated[
        int | None, about("The mean of the other value cards, in dollars; null if there is none.")
    ] = None


def paintings_shown(
    state: State, ids: list[str], known: Container[str]
) -> list[MasterpiecePainting]:
    labels, cards_on, values = state.labels, state.cards, state.values
    shown = []
    for painting in ids:
        label, cards = labels[painting], len(cards_on[painting])
        value = values[painting] if not cards or painting in known else None
        shown.append(
            MasterpiecePainting(painting, label.title, label.artist, label.year, cards, value)
        )
    return shown


def auction_shown(state: State, auction: Auction, known: Container[str]) -> MasterpieceAuction:
    return MasterpieceAuction(
        paintings_shown(state, [auction.painting], known)[0],
        auction.seller,
        auction.bidders[:],
        auction.bids[:],
        auction.high_bidder,
        auction.high_bid or None,
        auction.lowest_bid,
    )


def _player(state: State, player: Collector, known: Container[str]) -> MasterpiecePlayer:
    paintings = paintings_shown(state, player.paintings, known)
    return MasterpiecePlayer(player.cash, player.position, player.forfeits, paintings)


def seen_cards(state: State, player: Collector | None) -> tuple[int, ...]:
    cards_on = state.cards
    # The price of a painting with several cards tells only their sum.
    seen = {sold: cards for sold in state.sold_openly if len(cards := cards_on[sold]) == 1}
    if player is not None:
        for painting, count in player.parted:
            seen[painting] = cards_on[painting][:count]
        for painting in player.paintings:
            seen[painting] = cards_on[painting]
    return tuple(sorted(chain(*seen.values())))


def unseen_mean(state: State, seen: tuple[int, ...]) -> int | None:
    unseen = len(state.value_cards) - len(seen)
    return (sum(state.value_cards) - sum(seen)) // unseen if unseen else None


def view(state: State, viewer: Viewer, now: State) -> MasterpieceView:
    sees_all = viewer == ALL_SEEING or state.result is not None
    known: Container[str] = state.sold_openly
    if sees_all:
        known = state.labels
        seen = tuple(sorted(chain(*state.cards.values())))
    elif isinstance(viewer, int):
        known = {*state.sold_openly, *state.players[viewer].paintings}
        seen = seen_cards(state, state.players[viewer])
    else:
        seen = seen_cards(state, None)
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
        None if state.auction is None else auction_shown(state, state.auction, known),
        None if state.top is None else state.labels[state.top],
        state.paintings_left(),
        len(state.undrawn),
        state.undrawn[:] if sees_all else None,
        paintings_shown(state, state.gone, known),
        None if state.last_turn is None else state.last_turn - state.turns_played,
        seen,
        unseen_mean(state, seen),
    )


def inform(public: MasterpieceView, state: State, seat: Seat) -> MasterpieceView:
    if state.result is not None:
        return public
    own, players, auction = state.players[seat], public.players[:], public.auction
    players[seat] = _player(state, own, own.paintings)
    if state.auction and state.auction.seller == seat:
        auction = auction_shown(state, state.auction, own.paintings)
    seen = seen_cards(state, own)
    mean = unseen_mean(state, seen)
    return structs.replace(
        public, players=players, auction=auction, seen_cards=seen, unseen_mean=mean
    )


def redact(event: ValueCardDrawn | PaintingAppraised, viewer: Viewer, now: State) -> Event:
    return (
        event if knows(viewer, event.seat) else type(event)(event.seat, event.painting, None, None)
    )


def foresees(state: State, event: Event, seat: Seat) -> bool:
    """A buyer learns a painting's value, and the end shows every card."""
    if isinstance(event, PaintingAppraised):
        return event.seat != seat
    return not isinstance(event, MasterpieceScored)
