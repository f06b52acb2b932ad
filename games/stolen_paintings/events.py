"""The facts of a game. They hold tuples, so states and views can share them safely."""

from typing import Annotated, TypeAlias

from msgspec import Struct

from games.fields import DeckId, FinalResult, SeatCount, Who, about
from games.model import Painting, Public, Seat, Secret
from games.stolen_paintings.data import Lineup, Scoring, Study

Round: TypeAlias = Annotated[int, about("The round, counted from 1.")]
Thief: TypeAlias = Annotated[Seat, about("The seat of this round's thief, counted from 0.")]
StudyOption: TypeAlias = Annotated[
    Study, about("The table's `study` option; left out if it is `together`.")
]


class TheftSwap(Struct, frozen=True):
    """A stolen painting, and the new one that hangs in its place."""

    stolen: Annotated[str, about("The id of the painting that left the grid.")]
    replacement: Annotated[str, about("The id of the painting that took its place.")]


class DetectiveVerdict(Struct, frozen=True):
    """One detective's marks, sorted into right and wrong, and its points with any bonus."""

    seat: Annotated[Seat, about("The detective's seat, counted from 0.")]
    right: Annotated[
        tuple[int, ...], about("Its marks that were right: places in the row, from 1.")
    ]
    wrong: Annotated[
        tuple[int, ...], about("Its marks that were wrong: places in the row, from 1.")
    ]
    bonus: Annotated[int, about("The part of `points` for finding every theft; else 0.")]
    points: Annotated[
        int,
        about(
            "Points gained in this round, not a total. With `strict` scoring it can be negative."
        ),
    ]


class MuseumOpened(Public, frozen=True, omit_defaults=True):
    """The game begins, with these options and the paintings that may appear in it."""

    seats: SeatCount
    lineup: Annotated[Lineup, about("The table's `lineup` option.")]
    scoring: Annotated[Scoring, about("The table's `scoring` option.")]
    hourglass_seconds: Annotated[float, about("The longest that an exhibition or a reveal lasts.")]
    columns: Annotated[int, about("How many paintings each row of the grid has.")]
    deck: DeckId
    paintings: Annotated[
        tuple[Painting, ...], about("The paintings that may appear, in no drawn order.")
    ]
    study: StudyOption = "together"


class MuseumRestocked(Public, frozen=True):
    """The paintings of earlier rounds return to the deck."""


class RoundBegan(Public, frozen=True):
    """A seat becomes the thief."""

    round: Round
    thief: Thief


class ExhibitionOpened(Secret, frozen=True, omit_defaults=True):
    """The grid is shown, row by row. From the theft until scoring, only the thief gets it."""

    round: Round
    grid: Annotated[
        tuple[str, ...] | None,
        about(
            "Paintings' ids, row by row. Null for detectives and spectators from when this "
            "exhibition closes until its round is scored, even if it was read before. With "
            "`own_time` a detective gets it only during its own look, and spectators not at all."
        ),
    ]
    study: StudyOption = "together"


class LookBegan(Secret, frozen=True):
    """With `own_time`, a detective turns its own hourglass. It alone gets the grid."""

    seat: Who
    round: Round
    grid: Annotated[
        tuple[str, ...] | None,
        about(
            "Paintings' ids, row by row. Null for rivals and spectators, and for this detective "
            "from the end of its look until the round is scored."
        ),
    ]


class OwnHourglassEmptied(Public, frozen=True):
    """Time is up for one detective's look."""

    seat: Who


class StudyFinished(Public, frozen=True):
    """A detective has seen enough of the exhibition."""

    seat: Who


class HourglassEmptied(Public, frozen=True):
    """Time is up for the exhibition or the reveal."""


class ExhibitionClosed(Secret, frozen=True):
    """Detectives close their eyes. The thief alone gets a ready-made theft, drawn by lot."""

    thief: Thief
    suggestion: Annotated[
        tuple[str, ...] | None,
        about("Ids of paintings to steal. Null for detectives and spectators."),
    ]


class TheftCommitted(Secret, frozen=True):
    """The thief has stolen. It alone gets the swaps, any decoys and a ready-made row."""

    thief: Thief
    swaps: Annotated[
        tuple[TheftSwap, ...] | None,
        about("One for each stolen painting. Null for detectives and spectators."),
    ]
    decoys: Annotated[
        tuple[str, ...] | None,
        about(
            "Ids of unseen paintings that fill the row; empty unless `lineup` is `stolen`. Null "
            "for detectives and spectators."
        ),
    ]
    suggestion: Annotated[
        tuple[str, ...] | None,
        about("Paintings' ids that would make a legal row. Null for detectives and spectators."),
    ]


class RowArranged(Secret, frozen=True):
    """The row is shown to all, numbered from 1. The thief alone gets the right numbers."""

    thief: Thief
    row: Annotated[tuple[str, ...], about("Paintings' ids, in order. The first is number 1.")]
    right: Annotated[
        tuple[int, ...] | None,
        about(
            "The places in the row, from 1, that detectives should mark. Null for detectives "
            "and spectators."
        ),
    ]


class MarksSealed(Secret, frozen=True):
    """A detective has marked. It alone gets the marks."""

    seat: Who
    marks: Annotated[
        tuple[int, ...] | None,
        about("Places in the row, from 1, lowest first. Null for rivals and spectators."),
    ]


class RoundScored(Public, frozen=True):
    """The reveal. `missed` holds the right numbers that nobody marked; `points` is by seat."""

    round: Round
    thief: Thief
    grid: Annotated[tuple[str, ...], about("Paintings' ids before the theft, row by row.")]
    swaps: Annotated[tuple[TheftSwap, ...], about("One for each stolen painting.")]
    right: Annotated[
        tuple[int, ...], about("The places in the row, from 1, that were right to mark.")
    ]
    missed: Annotated[
        tuple[int, ...], about("Those of `right` that nobody marked. Each gives the thief a point.")
    ]
    verdicts: Annotated[
        tuple[DetectiveVerdict, ...], about("One for each detective, in the order of seats.")
    ]
    points: Annotated[
        tuple[int, ...],
        about(
            "Points that each seat gains, by seat: a change, which `strict` scoring can make "
            "negative."
        ),
    ]


class ReviewFinished(Public, frozen=True):
    """A seat has seen enough of the reveal."""

    seat: Who


class CaseClosed(Public, frozen=True):
    """Every seat has been the thief, and the game is over."""

    result: FinalResult


EVENT_TYPES = (
    MuseumOpened,
    MuseumRestocked,
    RoundBegan,
    ExhibitionOpened,
    StudyFinished,
    HourglassEmptied,
    ExhibitionClosed,
    TheftCommitted,
    RowArranged,
    MarksSealed,
    RoundScored,
    ReviewFinished,
    CaseClosed,
    LookBegan,
    OwnHourglassEmptied,
)
