"""What a game explains: how a score adds up, and why an action is missing."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from games.fields import about
from games.model import Seat


class ScoreItem(Struct, frozen=True):
    """One thing that scores, such as a painting or a tile."""

    name: Annotated[str, about("What it is.")]
    points: Annotated[int, about("In the unit of the scores. It can be 0 or negative.")]
    note: Annotated[str | None, about("How the points come about; null if that is plain.")] = None


class ScoreLine(Struct, frozen=True):
    """One line of a seat's score. Its items, if it has any, add up to its points."""

    name: Annotated[str, about("The name of the same line in the result's `breakdown`.")]
    points: Annotated[int, about("In the unit of the scores.")]
    items: Annotated[list[ScoreItem], about("Empty if the line has no parts.")] = []
    note: Annotated[str | None, about("The rule that gives the line; null if it is plain.")] = None


class Scoresheet(Struct, frozen=True):
    """A seat's score, item by item. During play it counts only what that seat knows."""

    seat: Annotated[Seat, about("Whose score it is.")]
    total: Annotated[int, about("The sum of the lines. At the end, the seat's score.")]
    lines: Annotated[list[ScoreLine], about("In the order of the result's `breakdown`.")]


class MissingAction(Struct, frozen=True):
    """An action that a player might look for among the offers, and that is not there."""

    name: Annotated[str, about("The action, such as `Hire`.")]
    reason: Annotated[str, about("Why it is not offered, such as `no free desk`.")]


def score_line(name: str, items: Iterable[ScoreItem], note: str | None = None) -> ScoreLine:
    listed = list(items)
    return ScoreLine(name, sum(item.points for item in listed), listed, note)


def scoresheet_of(seat: Seat, lines: Iterable[ScoreLine]) -> Scoresheet:
    listed = list(lines)
    return Scoresheet(seat, sum(line.points for line in listed), listed)
