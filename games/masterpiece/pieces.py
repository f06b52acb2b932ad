"""The options and the pieces that events, states and views all speak of."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.fields import about

Edition: TypeAlias = Literal["standard", "high-stakes"]
Overbid: TypeAlias = Literal["penalty", "refuse"]
SpaceKind: TypeAlias = Literal[
    "bank_auction",
    "private_auction",
    "buy_from_bank",
    "sell_to_bank",
    "collect",
    "buy_from_player",
    "inherit",
    "forced_sale",
]
# Where a turn stands. While the pawn's space is unresolved, the phase is that space's kind.
Phase: TypeAlias = SpaceKind | Literal["roll", "bid", "penalty", "turn_over", "game_over"]


class MasterpieceOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """How a table plays Masterpiece."""

    edition: Annotated[
        Edition,
        Meta(description="high-stakes has ten times the cash, and value cards that add up."),
    ] = "standard"
    overbid: Annotated[
        Overbid,
        Meta(description="Whether a bid beyond your cash costs a penalty or is just refused."),
    ] = "penalty"
    deck: Annotated[
        str,
        Meta(description="The deck of pictures. From a bigger one, 24 are chosen by chance."),
    ] = "masterworks"


class RingSpace(Struct, frozen=True, gc=False):
    """A space of the ring, with the fixed sum that changes hands there, if there is one."""

    kind: Annotated[SpaceKind, about("What a seat does on landing here.")]
    amount: Annotated[
        int | None,
        about(
            "In dollars, never negative: paid to buy, gained to collect or in a forced sale. Null "
            "where the space has no fixed sum."
        ),
    ]


class AuctionTerms(Struct, frozen=True, gc=False):
    """The lowest opening bid, the step that bids rise by, and the fine for an overbid."""

    opening_bid: Annotated[int, about("The lowest first bid, in dollars.")]
    step: Annotated[int, about("The least raise, in dollars.")]
    penalty: Annotated[int, about("The fine for a void bid, in dollars.")]


class PaintingLabel(Struct, frozen=True, gc=False):
    """What anyone can read beside a painting."""

    id: Annotated[str, about("The id that events use for it.")]
    title: Annotated[str, about("Its title.")]
    artist: Annotated[str | None, about("Who painted it; null if the deck does not say.")]
    year: Annotated[
        str | None, about("When it was painted, as text; null if the deck does not say.")
    ]


@lru_cache(maxsize=1024)
def dollars(amount: int) -> str:
    """3_500_000 gives "$3.5M", as on the board. No sum is rounded."""
    return f"${Decimal(amount).scaleb(-6).normalize():,f}M" if amount else "$0"
