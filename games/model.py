"""The words that every game shares: commands, events, viewers, questions and results."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

Seat: TypeAlias = int
Viewer: TypeAlias = Seat | Literal["spectator", "all"]
SPECTATOR: Final = "spectator"
ALL_SEEING: Final = "all"

Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard")


def knows(viewer: Viewer, seat: Seat | None) -> bool:
    """Whether the viewer may know that seat's secrets."""
    return viewer in (seat, ALL_SEEING)


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Command(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    """A seat's answer to a decision. `PayPenalty` travels as {"type": "pay_penalty"}."""


class Event(Struct, frozen=True, tag=snake_case):
    """A fact with its outcome. Each one declares its audience: `Public` or `Secret`."""


class Public(Event, frozen=True):
    """An event that every viewer sees whole."""


class Secret(Event, frozen=True):
    """An event with fields that the game's `redact` sets to None for some viewers."""


class Refused(Exception):
    """A request that changes nothing. The sentence says what to change."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(code, sentence)
        self.code = code
        self.sentence = sentence

    def __str__(self) -> str:
        return self.sentence


def illegal(sentence: str) -> Refused:
    return Refused("illegal_move", sentence)


class Question(Struct, frozen=True):
    """What a seat is being asked. Who is asked, the kind and the run are public.

    An unanswered question keeps its decision id and its clock while its kind and `run` stay equal.
    """

    seat: Seat
    kind: str
    prompt: str
    clocked: bool = True  # False where a timer of the rules runs instead of the table's clock.
    run: int = 0


class Timer(Struct, frozen=True):
    """A timer of the rules. It runs on while it stays equal; a new `run` starts it again."""

    kind: str
    seconds: float
    run: int
    seat: Seat | None = None  # Each seat may have one of its own, besides the table's one.


class OpenAuction(Struct, frozen=True):
    """An auction for which a seat may leave a limit. Its existence and its `run` are public."""

    kind: str  # Of the decisions that are its bids: a pass first, and an offer of a number.
    run: int  # No two auctions of one game have the same.


class ScoreStep(Struct, frozen=True):
    """One line of the score sheet, with each seat's points."""

    name: Annotated[str, Meta(description="What the line is for.")]
    points: Annotated[
        list[int],
        Meta(description="By seat, in the unit of the scores. Some games' can be negative."),
    ]


class Result(Struct, frozen=True):
    """How a game ended. Each seat's points in `breakdown` add up to its score."""

    scores: Annotated[
        list[int],
        Meta(
            description="Each seat's final total, by seat, in the game's own unit. More is better."
        ),
    ]
    winners: Annotated[
        list[Seat],
        Meta(description="More than one seat on a shared win, and none if a solo game is lost."),
    ]
    breakdown: Annotated[list[ScoreStep], Meta(description="The lines of the score sheet.")]
    remark: Annotated[
        str | None, Meta(description="A sentence on a tie-break or a rank; null if there is none.")
    ] = None


class Painting(Struct, frozen=True):
    """A picture of a deck."""

    id: Annotated[str, Meta(description="The id that events and commands use for it.")]
    title: Annotated[str, Meta(description="Its title.")]
    artist: Annotated[
        str | None, Meta(description="Who painted it; null if the deck does not say.")
    ] = None
    year: Annotated[
        str | None, Meta(description="When it was painted, as text; null if the deck does not say.")
    ] = None
    looks: Annotated[
        tuple[str, ...],
        Meta(description="Tags. The more of them two pictures share, the more alike they are."),
    ] = ()


class Deck(Struct, frozen=True):
    """The paintings that a table plays with."""

    id: str
    paintings: tuple[Painting, ...]


class DeckNeed(Struct, frozen=True):
    """The deck that a table's options name, and how many paintings the game needs from it."""

    id: str
    at_least: int


class Cast(Struct, frozen=True):
    """The public names that an event's text may use: seats' by number, paintings' by id."""

    names: Sequence[str]
    titles: Mapping[str, str]
