"""The numbers of the rules, and a table's options."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from games.fields import about

MOST_SEATS: Final = 8
GRID_SIZE: Final = 24
GRID_COLUMNS: Final = 6
ROW_SIZE: Final = 8
MOST_THEFTS: Final = 3
MOST_MARKS: Final = 3
ROUND_NEEDS: Final = GRID_SIZE + ROW_SIZE  # The grid, the replacements and the decoys.
GAME_NEEDS: Final = MOST_SEATS * ROUND_NEEDS

POINTS_FOR_RIGHT_MARKS: Final = (0, 1, 3, 6)
BONUS: Final = 3

Lineup: TypeAlias = Literal["replacements", "stolen"]
Scoring: TypeAlias = Literal["standard", "strict"]
Study: TypeAlias = Literal["together", "own_time"]
Phase: TypeAlias = Literal["exhibition", "theft", "lineup", "auction", "reveal", "over"]


class MarkPoints(Struct, frozen=True):
    """What a round's marks earn at this table."""

    right: Annotated[tuple[int, ...], about("A detective's points, by its count of right marks.")]
    bonus: Annotated[int, about("For marking every right number, unless a wrong mark has cost.")]
    wrong: Annotated[int, about("For each wrong mark: 0, or negative.")]
    missed: Annotated[int, about("The thief's, for each right number that nobody marked.")]


MARK_POINTS: Final[dict[Scoring, MarkPoints]] = {
    "standard": MarkPoints(POINTS_FOR_RIGHT_MARKS, BONUS, wrong=0, missed=1),
    "strict": MarkPoints(POINTS_FOR_RIGHT_MARKS, BONUS, wrong=-1, missed=1),
}


class StolenPaintingsOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """The options of a Stolen Paintings table."""

    lineup: Annotated[
        Lineup,
        Meta(
            description="What detectives look for in the row: the new paintings among old ones "
            "(replacements), or the stolen paintings among unseen ones (stolen)."
        ),
    ] = "replacements"
    scoring: Annotated[
        Scoring,
        Meta(description="With strict, each wrong mark costs a point and forfeits the bonus."),
    ] = "standard"
    hourglass_seconds: Annotated[
        float,
        Meta(description="How long the exhibition and the reveal last at most.", ge=1, le=600),
    ] = 45.0
    deck: Annotated[
        str, Meta(description=f"The deck of pictures, which must hold {ROUND_NEEDS} or more.")
    ] = "salon"
    study: Annotated[
        Study,
        Meta(
            description="Detectives study the exhibition together, or each in their own time, "
            "so that no two people need be online at once."
        ),
    ] = "together"
