"""The actions, and the follow-ups that they lead to."""

from typing import Annotated, Literal

from games.fields import Who, about
from games.gallerist.events.fields import (
    ArtistId,
    CellId,
    ContractSlot,
    InfluenceGained,
    InfluencePaid,
    Pile,
    PriceOwed,
    Then,
)
from games.gallerist.pieces import (
    AcquiredWork,
    Colour,
    ContractCard,
    FollowUp,
    Income,
    ReputationTile,
    Source,
    Visitor,
    WorkTile,
)
from games.model import Public, Seat


class ArtistDiscovered(Public, frozen=True):
    """A seat discovers an artist and holds the commission."""

    seat: Who
    artist: ArtistId
    then: Then


class CollectorFreed(Public, frozen=True):
    """The Collector who waited on a red artist goes to the plaza."""

    artist: ArtistId


class WorkBought(Public, frozen=True):
    """A seat exhibits the top work of a stack and owes its price. Its visitors go to the plaza."""

    seat: Who
    artist: ArtistId
    work: Annotated[
        AcquiredWork, about("The work, with its `value` before the fame that this purchase gives.")
    ]
    price: PriceOwed
    commissioned: Annotated[
        bool,
        about(
            "Whether it uses up the seat's commission, for the artist's initial fame as its price."
        ),
    ]
    then: Then


class WorkRevealed(Public, frozen=True):
    """The next work of a stack is turned up, and visitors come to it from the bag."""

    work: Annotated[WorkTile, about("The work that is now on top of its form's stack.")]
    visitors: Annotated[
        tuple[Visitor, ...],
        about("Those who leave the bag to wait on it: fewer than it `draws` if the bag runs out."),
    ]


class ContractsReshuffled(Public, frozen=True):
    """The discarded and the covered contracts go back into the deck."""


class ContractDealt(Public, frozen=True):
    """A contract is dealt to an empty pile."""

    pile: Pile
    card: Annotated[ContractCard, about("The contract, now on top of the pile.")]


class ContractsRefreshed(Public, frozen=True):
    """A seat has a new contract dealt onto each pile, and must sign one."""

    seat: Who
    cards: Annotated[tuple[ContractCard, ...], about("The new top contracts, by pile.")]
    then: Then


class ContractSigned(Public, frozen=True):
    """A seat takes the top contract of a pile. A flipped one in that slot is discarded."""

    seat: Who
    pile: Pile
    slot: ContractSlot
    card: Annotated[ContractCard, about("The contract that the seat takes.")]
    then: Then


class WorkSold(Public, frozen=True):
    """A seat sells a work for its value, and the signature goes back to the artist."""

    seat: Who
    artist: ArtistId
    work: Annotated[AcquiredWork, about("The work. The seat gains its `value` in money.")]
    slot: ContractSlot
    then: Then


class ContractFlipped(Public, frozen=True):
    """A fulfilled contract is turned to its back."""

    seat: Who
    slot: ContractSlot
    back: Annotated[Income, about("The bonus that the contract now shows.")]


class ContractUsed(Public, frozen=True):
    """As its executive action, a seat claims the bonus that a contract shows."""

    seat: Who
    slot: ContractSlot
    then: Then


class ArtistPromoted(Public, frozen=True):
    """A seat spends influence to raise an artist's promotion to `level`."""

    seat: Who
    artist: ArtistId
    level: Annotated[int, about("The artist's promotion level afterwards: a total.")]
    influence: InfluencePaid
    then: Then


class AssistantsHired(Public, frozen=True):
    """Assistants move from a seat's queue to its desks. A bonus hires at a price of 0."""

    seat: Who
    count: Annotated[int, about("How many are hired now: a change.")]
    price: PriceOwed
    then: Then


class AssistantSent(Public, frozen=True):
    """An assistant goes to a market `cell`, which gives influence, or to the contract in `slot`."""

    seat: Who
    source: Annotated[Source, about("Where the assistant comes from.")]
    cell: Annotated[str | None, about("The market cell's id; null if it goes to a contract.")]
    slot: Annotated[
        int | None, about("The seat's contract slot, from 0; null if it goes to the market.")
    ]
    influence: InfluenceGained


class AssistantReturned(Public, frozen=True):
    """An assistant comes home from a contract. One that finds no free desk is `lost`."""

    seat: Who
    slot: ContractSlot
    lost: Annotated[bool, about("Whether it found no free desk, and so leaves the game.")]


class ReputationClaimed(Public, frozen=True):
    """A seat claims the reputation tile in a cell of the market."""

    seat: Who
    cell: CellId
    tile: Annotated[
        ReputationTile, about("The tile. It stays in the cell until `reputation_placed`.")
    ]
    then: Then


class ReputationPlaced(Public, frozen=True):
    """A tile from `cell` (null: the starting tile) fills a slot (null: none is left for it)."""

    seat: Who
    tile: Annotated[ReputationTile, about("The tile that is placed.")]
    cell: Annotated[
        str | None, about("The id of the market cell that it leaves; null for the starting tile.")
    ]
    slot: Annotated[
        int | None,
        about(
            "The seat's reputation slot, from 0; null if none is free, and the tile leaves the "
            "game."
        ),
    ]
    then: Then


class MarketBidMade(Public, frozen=True):
    """A seat claims a bid cell of the market and owes its price."""

    seat: Who
    cell: CellId
    column: Annotated[int, about("The cell's column, from 1.")]
    price: PriceOwed
    then: Then


class PricePaid(Public, frozen=True):
    """A seat pays a price with money and with influence."""

    seat: Who
    money: Annotated[
        int,
        about(
            "Money that the seat pays: a change, never negative. It is the price less 1 for each "
            "money icon that the seat's influence steps down to."
        ),
    ]
    influence: InfluencePaid


class IncomeGained(Public, frozen=True):
    """A money or influence bonus pays out."""

    seat: Who
    income: Annotated[Income, about("What `amount` is counted in.")]
    amount: Annotated[
        int,
        about(
            "Money or influence that the seat gains: a change, never negative. Influence beyond "
            "the end of the track is left out."
        ),
    ]


class BonusLost(Public, frozen=True):
    """A bonus cannot be taken."""

    seat: Who
    bonus: Annotated[FollowUp, about("The follow-up that is dropped.")]


class ArtistFavoured(Public, frozen=True):
    """A seat chooses the artist for a fame bonus."""

    seat: Who
    artist: ArtistId
    then: Then


class FameGained(Public, frozen=True):
    """An artist gains `fame`, for part of which a seat spent `influence`. Works are now `value`."""

    seat: Who
    artist: ArtistId
    fame: Annotated[int, about("Fame that the artist gains: a change, never negative.")]
    influence: InfluencePaid
    value: Annotated[
        int, about("The money that each of the artist's works is worth afterwards: a total.")
    ]


class CelebrityMade(Public, frozen=True):
    """An artist becomes a Celebrity, which pays the seat. The exhibited works are Masterpieces."""

    seat: Who
    artist: ArtistId
    money: Annotated[int, about("Money that the seat gains: a change, never negative.")]


class TicketGained(Public, frozen=True):
    """A seat takes a ticket. A `swap` ticket goes from the box office to the discard pile."""

    seat: Who
    colour: Annotated[Colour, about("The colour of the one ticket that the seat gains.")]
    origin: Annotated[
        Literal["box_office", "discards"],
        about("Where it comes from: the discards, once the box office has none of its colour."),
    ]
    swap: Annotated[
        Colour | None,
        about(
            "The colour that the box office discards in exchange; null if the ticket came from "
            "the box office, or that is empty."
        ),
    ]
    then: Then


class TicketUsed(Public, frozen=True):
    """A ticket moves a visitor one step. The step to the plaza is from the `rival`'s lobby."""

    seat: Who
    visitor: Annotated[
        Visitor,
        about(
            "The type of the visitor who moves. The seat discards one ticket: brown for an "
            "investor, pink for a VIP, white for a collector."
        ),
    ]
    to: Annotated[
        Literal["plaza", "lobby", "gallery"],
        about(
            "The seat's `lobby` from the plaza, its `gallery` from its lobby, or the `plaza` from "
            "a rival's lobby."
        ),
    ]
    rival: Annotated[
        Seat | None, about("The seat whose lobby the visitor leaves; null unless `to` is `plaza`.")
    ]
    then: Then


class TicketsPutAway(Public, frozen=True):
    """A seat has finished spending tickets."""

    seat: Who


class VisitorInvited(Public, frozen=True):
    """A bonus brings a visitor straight into a gallery."""

    seat: Who
    visitor: Annotated[Visitor, about("The type of the visitor who moves.")]
    origin: Annotated[Literal["plaza", "bag"], about("Where the visitor comes from.")]


class VisitorDismissed(Public, frozen=True):
    """A visitor leaves a seat's gallery or lobby for the plaza."""

    seat: Who
    visitor: Annotated[Visitor, about("The type of the visitor who moves.")]
    origin: Annotated[
        Literal["gallery", "lobby"], about("The seat's room that the visitor leaves.")
    ]
