"""The fields that mean the same in several events."""

from typing import Annotated, TypeAlias

from games.fields import about
from games.gallerist.pieces import FollowUp, LocationPiece, Owner

ArtistId: TypeAlias = Annotated[str, about("The artist's id.")]
CellId: TypeAlias = Annotated[str, about("The market cell's id.")]
ContractSlot: TypeAlias = Annotated[int, about("The seat's contract slot, from 0.")]
Pile: TypeAlias = Annotated[int, about("The pile of contracts at the Sales Office, from 0.")]
SeatOrDummy: TypeAlias = Annotated[Owner, about("The seat, counted from 0, or `dummy`.")]
Kicked: TypeAlias = Annotated[
    LocationPiece | None, about("The piece that it kicks out; null if there is none.")
]
Then: TypeAlias = Annotated[
    tuple[FollowUp, ...],
    about("What this earns or owes, in order. Later events settle each, so count none of it here."),
]
PriceOwed: TypeAlias = Annotated[
    int,
    about("The price in money. Nothing is paid yet: `price_paid` follows, if `then` has a price."),
]
InfluencePaid: TypeAlias = Annotated[
    int, about("Influence that the seat pays: a change, never negative.")
]
InfluenceGained: TypeAlias = Annotated[
    int,
    about(
        "Influence that the seat gains: a change, never negative. What is beyond the end of "
        "the track is left out."
    ),
]
MoneyBySeat: TypeAlias = Annotated[
    tuple[int, ...], about("Money that each seat gains, by seat: a change, never negative.")
]
InfluenceBySeat: TypeAlias = Annotated[
    tuple[int, ...],
    about(
        "Influence that each seat gains, by seat: a change, never negative. What is beyond "
        "the end of the track is left out."
    ),
]
