"""How a field of an event says what it means. The words become its description in the spec."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from games.model import Result, Seat


def about(meaning: str) -> Meta:
    """For `Annotated`. It sets no constraint, so it changes neither encoding nor decoding."""
    return Meta(description=meaning)


Who: TypeAlias = Annotated[Seat, about("The seat that the event tells of, counted from 0.")]
SeatCount: TypeAlias = Annotated[int, about("How many seats play.")]
DeckId: TypeAlias = Annotated[str, about("The id of the deck that the pictures come from.")]
FinalResult: TypeAlias = Annotated[Result, about("The final scores and the winners.")]
