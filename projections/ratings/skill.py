"""How one game moves its players' skills, by OpenSkill's Bradley-Terry model."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from openskill.models import BradleyTerryFull

from games.model import Level

_MODEL: Final = BradleyTerryFull()


class Skill(NamedTuple):
    """A guess, and how far it may be off."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the skill is almost sure to exceed, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


# They never move, and are beyond doubt. By these gaps `normal` beats `easy` about 85% of the time
# and `hard` beats `normal` about 75%, which is near what the arena finds in two of the games.
ANCHORS: Final[dict[Level, Skill]] = {
    "easy": Skill(15.0, 0.0),
    "normal": Skill(25.0, 0.0),
    "hard": Skill(31.5, 0.0),
}


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a game. A lower place is better, and equal places are a tie."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(map(float, places)))
    return [Skill(one.mu, one.sigma) for (one,) in rated]


def without_gain(before: Skill, after: Skill) -> Skill:
    """Less doubt raises a rating too, so both the guess and the rating must not rise."""
    return after if after.mu <= before.mu and after.rating <= before.rating else before
