"""Outside bots at a table: players of the kind `bot` that hold a seat as AI."""

from typing import Final, NamedTuple

from events.facts import Terms

FORGIVEN_MISSES: Final = 2
SHORT_SECONDS: Final = 1.0
_FIRST_RETRIAL: Final = 8


class Bot(NamedTuple):
    id: str
    name: str


def patience(terms: Terms, misses: int) -> float:
    """Seconds for a bot that has missed so many moves in a row.

    A dead one gets little, so that the game keeps its pace. At ever longer intervals it gets the
    whole time again, or one that thinks slowly could never come back.
    """
    retrial = misses >= _FIRST_RETRIAL and misses.bit_count() == 1
    if misses < FORGIVEN_MISSES or retrial:
        return terms.bot_seconds
    return min(terms.bot_seconds, max(SHORT_SECONDS, terms.ai_delay_seconds))
