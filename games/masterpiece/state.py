"""All that is true of a game of Masterpiece, secrets included."""

from msgspec import Struct, field

from games.copying import copy_changing_parts
from games.masterpiece.pieces import AuctionTerms, Edition, Overbid, PaintingLabel, Phase, RingSpace
from games.model import Result, Seat


class Collector(Struct):
    cash: int
    position: int = 0
    forfeits: int = 0
    paintings: list[str] = field(default_factory=list)
    parted: tuple[tuple[str, int], ...] = ()  # Former paintings, and how many cards it saw on each.


class Auction(Struct):
    painting: str
    seller: Seat | None
    bidders: list[Seat]  # Those still in. The first is next, and a bid sends it to the back.
    lowest_bid: int
    bids: list[int | None]  # Each seat's latest.
    high_bidder: Seat | None = None
    high_bid: int = 0


class State(Struct):
    edition: Edition = "standard"
    overbid: Overbid = "penalty"
    deck: str = ""
    ring: tuple[RingSpace, ...] = ()
    terms: AuctionTerms = AuctionTerms(0, 0, 0)
    value_cards: tuple[int, ...] = ()
    labels: dict[str, PaintingLabel] = field(default_factory=dict)

    players: list[Collector] = field(default_factory=list)
    face_down: list[str] = field(default_factory=list)
    top: str | None = None
    undrawn: list[int] = field(default_factory=list)
    cards: dict[str, tuple[int, ...]] = field(default_factory=dict)
    values: dict[str, int] = field(default_factory=dict)
    gone: list[str] = field(default_factory=list)
    sold_openly: tuple[str, ...] = ()  # Those of `gone` whose price told their value.

    turn: Seat = 0
    turns_played: int = 0
    last_turn: int | None = None
    die: int | None = None
    phase: Phase = "turn_over"
    auction: Auction | None = None
    result: Result | None = None

    __deepcopy__ = copy_changing_parts

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.players)

    def amount(self) -> int:
        """The fixed sum of the space that is being resolved."""
        return self.ring[self.players[self.turn].position].amount or 0

    def paintings_left(self) -> int:
        return len(self.face_down) + (self.top is not None)

    def open_auction(self) -> Auction:
        assert self.auction is not None
        return self.auction

    def top_painting(self) -> str:
        assert self.top is not None
        return self.top


def fortunes(state: State) -> list[int]:
    value_of = state.values.__getitem__
    return [player.cash + sum(map(value_of, player.paintings)) for player in state.players]
