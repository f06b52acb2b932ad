"""What happens in Masterpiece. Only the two events that show value cards are secret."""

from typing import Annotated, Literal, TypeAlias

from games.fields import DeckId, SeatCount, Who, about
from games.masterpiece.pieces import (
    AuctionTerms,
    Edition,
    Overbid,
    PaintingLabel,
    RingSpace,
    SpaceKind,
)
from games.model import Public, Result, Seat, Secret

Lack: TypeAlias = Literal["bank_empty", "no_painting", "no_rival_painting", "short_of_cash"]

PaintingId: TypeAlias = Annotated[str, about("The painting's id.")]
Pips: TypeAlias = Annotated[int, about("What the die shows, from 1 to 6.")]
Seller: TypeAlias = Annotated[Seat | None, about("The seat that sells; null for the bank.")]
Price: TypeAlias = Annotated[
    int, about("Dollars that the seat pays, and any `seller` gains: a change, never negative.")
]
Worth: TypeAlias = Annotated[
    int | None,
    about(
        "The painting's worth in dollars: the total of its cards, or 0 if one is a forgery. "
        "Null for rivals and spectators."
    ),
]


class MasterpieceSetUp(Public, frozen=True):
    """The table is laid: every seat has `cash`, and the bank has the paintings and value cards."""

    seats: SeatCount
    edition: Annotated[Edition, about("The table's `edition` option.")]
    overbid: Annotated[Overbid, about("The table's `overbid` option.")]
    deck: DeckId
    paintings: Annotated[
        tuple[PaintingLabel, ...],
        about("Every painting in the game, by id. This is not the order of play."),
    ]
    value_cards: Annotated[
        tuple[int, ...], about("Each value card in dollars, lowest first. 0 is a forgery.")
    ]
    ring: Annotated[
        tuple[RingSpace, ...], about("The board's spaces in order. Pawns start on the first.")
    ]
    terms: Annotated[AuctionTerms, about("The sums that govern every auction.")]
    cash: Annotated[int, about("The dollars that each seat starts with.")]


class PaintingDealt(Public, frozen=True):
    """A seat gets its first painting."""

    seat: Who
    painting: PaintingId


class ValueCardDrawn(Secret, frozen=True):
    """A card is clipped to a painting, which is now worth `value`. Only the owner sees either."""

    seat: Who
    painting: PaintingId
    card: Annotated[
        int | None,
        about("The new card in dollars; 0 is a forgery. Null for rivals and spectators."),
    ]
    value: Worth


class PaintingAppraised(Secret, frozen=True):
    """A new owner looks at the value cards that came with a painting."""

    seat: Who
    painting: PaintingId
    cards: Annotated[
        tuple[int, ...] | None,
        about(
            "Each card in dollars, oldest first; 0 is a forgery. Null for rivals and spectators."
        ),
    ]
    value: Worth


class PaintingTurnedUp(Public, frozen=True):
    """The bank's next painting is laid face up."""

    painting: PaintingId


class DieRolledForStart(Public, frozen=True):
    """A seat rolls to see who goes first."""

    seat: Who
    pips: Pips


class TurnBegan(Public, frozen=True):
    """A seat is to roll."""

    seat: Who


class TurnMissed(Public, frozen=True):
    """A seat sits out a turn that it forfeited."""

    seat: Who


class DieRolled(Public, frozen=True):
    """A seat rolls, and its pawn moves to `position`."""

    seat: Who
    pips: Pips
    position: Annotated[int, about("Where the pawn now stands: an index into the `ring`, from 0.")]
    space: Annotated[SpaceKind, about("The kind of space that it stands on.")]


class TurnWasted(Public, frozen=True):
    """The pawn's space has nothing to act on."""

    seat: Who
    reason: Annotated[Lack, about("What the space lacks.")]


class AuctionOpened(Public, frozen=True):
    """A painting goes under the hammer. `bidders` are in order; the bank's has no `seller`."""

    painting: PaintingId
    seller: Seller
    bidders: Annotated[
        tuple[Seat, ...], about("The seats that may bid, in the order that they are asked.")
    ]


class BidPlaced(Public, frozen=True):
    """A seat makes the highest bid so far."""

    seat: Who
    amount: Annotated[int, about("The whole bid in dollars, not the raise. Nothing is paid yet.")]


class AuctionLeft(Public, frozen=True):
    """A seat passes. One that is short of cash was not asked."""

    seat: Who
    short_of_cash: Annotated[bool, about("Whether it lacked the cash, and so was not asked.")]


class BidVoided(Public, frozen=True):
    """A seat bid beyond its cash, and must choose its penalty."""

    seat: Who
    amount: Annotated[int, about("The whole void bid in dollars. It is never paid.")]


class PenaltyPaid(Public, frozen=True):
    """A seat pays the bank for its void bid, and is out of the auction."""

    seat: Who
    amount: Annotated[int, about("Dollars that the seat pays: a change, never negative.")]


class TurnForfeited(Public, frozen=True):
    """A seat gives up its next turn for its void bid, and is out of the auction."""

    seat: Who


class AuctionWon(Public, frozen=True):
    """The high bidder pays the seller, or the bank, and takes the painting."""

    seat: Who
    painting: PaintingId
    seller: Seller
    price: Price


class AuctionFailed(Public, frozen=True):
    """Nobody bid. A seller keeps the painting; the bank's leaves the game."""

    painting: PaintingId
    seller: Seller


class PaintingBought(Public, frozen=True):
    """A seat pays a fixed price to the seller, or the bank, and takes the painting."""

    seat: Who
    painting: PaintingId
    seller: Seller
    price: Price


class PaintingDeclined(Public, frozen=True):
    """A seat does not buy the bank's painting. One that is short of cash was not asked."""

    seat: Who
    painting: PaintingId
    short_of_cash: Annotated[bool, about("Whether it lacked the cash, and so was not asked.")]


class PaintingInherited(Public, frozen=True):
    """A seat takes the bank's top painting for nothing."""

    seat: Who
    painting: PaintingId


class PaintingSold(Public, frozen=True):
    """The bank buys a painting, which leaves the game. Unless `forced`, `price` is its value."""

    seat: Who
    painting: PaintingId
    price: Annotated[int, about("Dollars that the seat gains: a change, never negative.")]
    forced: Annotated[bool, about("Whether a Forced Sale space set the price.")]


class TurnPassed(Public, frozen=True):
    """A seat chooses not to sell to the bank, or not to buy from a player."""

    seat: Who
    space: Annotated[SpaceKind, about("The kind of space whose offer it turns down.")]


class CashCollected(Public, frozen=True):
    """A seat takes cash from the bank."""

    seat: Who
    amount: Annotated[int, about("Dollars that the seat gains: a change, never negative.")]


class TurnLimitSet(Public, frozen=True):
    """The bank is empty while a painting is unvalued: at most `turns` more turns are played."""

    turns: Annotated[int, about("Turns from now, of all seats together. Missed turns count.")]


class MasterpieceScored(Public, frozen=True):
    """The game is over, and the value cards that nobody drew are turned up."""

    result: Annotated[Result, about("The final scores, in dollars, and the winners.")]
    undrawn: Annotated[
        tuple[int, ...], about("Each card in dollars, lowest first. 0 is a forgery.")
    ]


EVENT_TYPES = (
    MasterpieceSetUp,
    PaintingDealt,
    ValueCardDrawn,
    PaintingAppraised,
    PaintingTurnedUp,
    DieRolledForStart,
    TurnBegan,
    TurnMissed,
    DieRolled,
    TurnWasted,
    AuctionOpened,
    BidPlaced,
    AuctionLeft,
    BidVoided,
    PenaltyPaid,
    TurnForfeited,
    AuctionWon,
    AuctionFailed,
    PaintingBought,
    PaintingDeclined,
    PaintingInherited,
    PaintingSold,
    TurnPassed,
    CashCollected,
    TurnLimitSet,
    MasterpieceScored,
)
