"""The thief's row, which tells nothing to a detective who did not study the wall.

Paintings are stolen by lot and replaced by lot, so nothing sets a new one apart on the wall. The
wall is split into rows by a rule that is not told which is new, and the row that holds the new one
is shown. Any of its eight would have led to that same row, so each is as likely to be the new one.
"""

from collections.abc import Collection, Sequence
from random import Random

from games.model import Painting
from games.stolen_paintings.data import ROW_SIZE
from games.stolen_paintings.memory import likeness


def row_for(wall: Sequence[Painting], new: Collection[str], rng: Random) -> list[str]:
    """`wall` is the grid after the theft."""
    if len(new) == 1:
        row = next(row for row in _split(wall, rng) if set(new).issubset(row))
    else:
        # Any grouping would make some sets of new paintings likelier than others.
        old = [painting.id for painting in wall if painting.id not in new]
        row = [*new, *rng.sample(old, ROW_SIZE - len(new))]
    rng.shuffle(row)
    return row


def _split(wall: Sequence[Painting], rng: Random) -> list[list[str]]:
    """Rows of look-alikes. Each grows from a painting drawn by lot."""
    left = sorted(wall, key=lambda painting: painting.id)
    rng.shuffle(left)
    rows = []
    while left:
        row, pull = [], dict.fromkeys(left, 0.0)
        for _ in range(ROW_SIZE):
            chosen = max(left, key=pull.__getitem__)
            left.remove(chosen)
            row.append(chosen.id)
            for other in left:
                pull[other] += likeness(chosen, other) ** 2
        rows.append(row)
    return rows
