"""All that is sent or stored. These names are permanent."""

from typing import Annotated

from msgspec import Meta, Struct

from games.model import Command, Public, Seat, Secret


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """How long the auction is."""

    lots: Annotated[int, Meta(ge=1, le=20, description="How many lots are sold.")] = 3
    seconds: Annotated[float, Meta(ge=1, le=600, description="The time to bid on a lot.")] = 300


class Bid(Command, frozen=True):
    """Seal a bid for the open lot."""

    coins: int


class AuctionOpened(Public, frozen=True):
    """The game begins."""

    coins: tuple[int, ...]
    lots: int
    seconds: float


class LotOffered(Public, frozen=True):
    """The next lot is shown."""

    lot: int
    worth: int


class BidPlaced(Secret, frozen=True):
    """A seat has bid. Only it knows how much."""

    seat: Seat
    coins: int | None


class LotSold(Public, frozen=True):
    """The hammer falls. With no bid above 0, there is no winner."""

    winner: Seat | None
    price: int
    worth: int


class View(Struct, frozen=True, tag_field="game", tag="sealed-lots"):
    """The saleroom. `bids` has a null for each bid that is hidden or not yet made."""

    lot: int
    worth: int | None
    coins: tuple[int, ...]
    won: tuple[int, ...]
    bids: tuple[int | None, ...]
