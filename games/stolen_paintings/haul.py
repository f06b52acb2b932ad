"""How many paintings the hard thief steals: the count that most often goes on to win the game.

One theft concedes least to a sharp detective, and three earn most from a forgetful one. A
detective's skill is the chance of knowing an old painting in the row, judged from the score sheet.
"""

from functools import cache
from itertools import accumulate, combinations
from math import comb, prod
from random import Random
from typing import Final, NamedTuple

from games.model import Seat
from games.stolen_paintings.data import MOST_MARKS, MOST_THEFTS, ROW_SIZE, Scoring
from games.stolen_paintings.scoring import judge
from games.stolen_paintings.view import StolenPaintingsView

COUNTS: Final = range(1, MOST_THEFTS + 1)
_SKILLS: Final = {0.0: 2, 0.3: 2, 0.55: 3, 0.75: 4, 0.9: 4, 1.0: 3}  # And how common each is.
_OWN_SKILL: Final = 0.9
_SLIP: Final = 0.02  # The chance of a score that the skill does not explain.
_RIVALS_COUNTS: Final = (1, 1, 2, 3)
_WORLDS: Final = 200
_LEAD: Final = 0.002  # A point of lead against a win, for when the game seems decided.


class _Outcome(NamedTuple):
    found: tuple[int, ...]
    points: int


@cache
def _odds(count: int, skill: float, scoring: Scoring) -> dict[_Outcome, float]:
    """The detective marks by lot among the right numbers and the others that it cannot place."""
    odds: dict[_Outcome, float] = {}
    others = ROW_SIZE - count
    for unsure in range(others + 1):
        chance = comb(others, unsure) * (1 - skill) ** unsure * skill ** (others - unsure)
        ways = list(combinations(range(count + unsure), min(MOST_MARKS, count + unsure)))
        for marks in ways:
            verdict = judge(0, marks, range(count), scoring)
            outcome = _Outcome(verdict.right, verdict.points)
            odds[outcome] = odds.get(outcome, 0) + chance / len(ways)
    return odds


@cache
def _lots(count: int, skill: float, scoring: Scoring) -> tuple[list[_Outcome], list[float]]:
    odds = _odds(count, skill, scoring)
    return list(odds), list(accumulate(odds.values()))


def _belief(view: StolenPaintingsView, seat: Seat) -> list[float]:
    """How likely each skill is for that seat."""

    def fit(skill: float, count: int, points: int) -> float:
        odds = _odds(count, skill, view.scoring)
        return _SLIP + sum(chance for outcome, chance in odds.items() if outcome.points == points)

    lines = [line for line in view.sheet if line.thief != seat]
    return [
        usual * prod(fit(skill, line.thefts, line.points[seat]) for line in lines)
        for skill, usual in _SKILLS.items()
    ]


def _round(
    thief: Seat, count: int, skills: list[float], scoring: Scoring, rng: Random
) -> list[int]:
    """Each seat's points."""
    points, missed = [0] * len(skills), set(range(count))
    for seat, skill in enumerate(skills):
        if seat != thief:
            outcomes, odds = _lots(count, skill, scoring)
            [outcome] = rng.choices(outcomes, cum_weights=odds)
            points[seat] = outcome.points
            missed.difference_update(outcome.found)
    points[thief] = len(missed)
    return points


def best_count(view: StolenPaintingsView, rng: Random) -> int:
    me, seats = view.thief, range(len(view.scores))
    beliefs = [_belief(view, seat) for seat in seats]
    wins: dict[int, float] = dict.fromkeys(COUNTS, 0)
    for _ in range(_WORLDS):
        skills = [rng.choices(list(_SKILLS), belief)[0] for belief in beliefs]
        skills[me] = _OWN_SKILL
        rounds = {line.thief: list(line.points) for line in view.sheet}
        for thief in seats:
            if thief != me and thief not in rounds:
                rounds[thief] = _round(thief, rng.choice(_RIVALS_COUNTS), skills, view.scoring, rng)
        for count in COUNTS:
            rounds[me] = _round(me, count, skills, view.scoring, rng)
            totals = map(sum, zip(*rounds.values(), strict=True))
            ranks = [(total, rounds[seat][seat]) for seat, total in enumerate(totals)]
            top = max(ranks)
            wins[count] += (ranks[me] == top) / ranks.count(top) + _LEAD * (ranks[me][0] - top[0])
    return max(COUNTS, key=wins.__getitem__)
