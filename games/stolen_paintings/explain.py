"""A seat's points by items, and what it might look for among its offers in vain."""

from games.explanations import MissingAction, ScoreItem, ScoreLine, Scoresheet
from games.model import Cast, Seat
from games.stolen_paintings.data import POINTS_FOR_RIGHT_MARKS
from games.stolen_paintings.events import DetectiveVerdict
from games.stolen_paintings.state import RoundLine, State

_NO_WALL = MissingAction("See the wall again", "not until the reveal")


def _numbers(marks: tuple[int, ...]) -> str:
    return "No. " + ", ".join(map(str, marks))


def _as_detective(line: RoundLine, verdict: DetectiveVerdict) -> list[ScoreItem]:
    found, wrong = verdict.right, verdict.wrong
    earned = POINTS_FOR_RIGHT_MARKS[len(found)]
    name = f"Found {len(found)} of {line.thefts}"
    items = [ScoreItem(name, earned, _numbers(found) if found else None)]
    if len(found) == line.thefts:
        lost = None if verdict.bonus else "Lost by a wrong mark"
        items.append(ScoreItem("Bonus for finding all", verdict.bonus, lost))
    if wrong:
        name = "Wrong mark" if len(wrong) == 1 else "Wrong marks"
        items.append(ScoreItem(name, verdict.points - earned - verdict.bonus, _numbers(wrong)))
    return items


def scoresheet(state: State, seat: Seat, cast: Cast) -> Scoresheet:
    lines = []
    for line, verdicts in zip(state.sheet, state.verdicts, strict=True):
        points = line.points[seat]
        if seat == line.thief:
            note = f"{line.missed} of {line.thefts}"
            items = [ScoreItem("Thefts that nobody found", points, note)]
        else:
            items = _as_detective(line, verdicts[seat - (seat > line.thief)])
        lines.append(ScoreLine(f"Round {line.round}", points, items))
    return Scoresheet(seat, state.scores[seat], lines)


def missing(state: State, seat: Seat) -> list[MissingAction]:
    return [_NO_WALL] if state.phase == "auction" else []
