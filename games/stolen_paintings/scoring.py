"""Points for a round, and who wins."""

from collections.abc import Collection

from games.model import Result, ScoreStep, Seat
from games.stolen_paintings.data import MARK_POINTS, Scoring
from games.stolen_paintings.events import DetectiveVerdict, RoundScored
from games.stolen_paintings.state import State


def judge(
    seat: Seat, marks: Collection[int], right: Collection[int], scoring: Scoring
) -> DetectiveVerdict:
    found = tuple(mark for mark in marks if mark in right)
    wrong = tuple(mark for mark in marks if mark not in right)
    earns = MARK_POINTS[scoring]
    penalty = len(wrong) * earns.wrong
    bonus = earns.bonus if len(found) == len(right) and not penalty else 0
    points = earns.right[len(found)] + bonus + penalty
    return DetectiveVerdict(seat, found, wrong, bonus, points)


def score_round(state: State) -> RoundScored:
    current = state.round
    verdicts = tuple(
        judge(seat, current.marks[seat], current.right, state.scoring) for seat in state.detectives
    )
    found = {number for verdict in verdicts for number in verdict.right}
    missed = tuple(number for number in current.right if number not in found)
    points = [verdict.points for verdict in verdicts]
    points.insert(current.thief, len(missed) * MARK_POINTS[state.scoring].missed)
    return RoundScored(
        round=current.number,
        thief=current.thief,
        grid=current.grid,
        swaps=current.swaps,
        right=current.right,
        missed=missed,
        verdicts=verdicts,
        points=tuple(points),
    )


def final_result(state: State) -> Result:
    as_thief = {line.thief: line.points[line.thief] for line in state.sheet}
    leaders = [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
    best = max(as_thief[seat] for seat in leaders)
    winners = [seat for seat in leaders if as_thief[seat] == best]
    return Result(
        scores=list(state.scores),
        winners=winners,
        breakdown=[ScoreStep(f"Round {line.round}", list(line.points)) for line in state.sheet],
        remark="The tie goes to the better thief." if winners != leaders else None,
    )
