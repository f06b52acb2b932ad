"""Rivals that remember the wall in unlike ways, and steal in unlike ways."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from games.chance import Chance
from games.game import Sight
from games.match import Player
from games.model import Command, Event, Painting
from games.stolen_paintings.bot import grid_as_shown, labelled
from games.stolen_paintings.commands import Arrange, Mark, Steal
from games.stolen_paintings.data import MOST_MARKS, ROW_SIZE
from games.stolen_paintings.memory import likeness, nearest
from games.stolen_paintings.view import StolenPaintingsView

# How familiar each painting of the row feels, given the grid. Above a half is "seen before".
Memory = Callable[[list[Painting], list[Painting], Random], list[float]]


def _no_memory(grid: list[Painting], row: list[Painting], rng: Random) -> list[float]:
    """It never looks at the wall, and suspects what is most like the rest of the row."""
    return [1 - sum(likeness(one, other) for other in row) / ROW_SIZE for one in row]


def _top_half(grid: list[Painting], row: list[Painting], rng: Random) -> list[float]:
    return [one in grid[: len(grid) // 2] for one in row]


def _perfect(grid: list[Painting], row: list[Painting], rng: Random) -> list[float]:
    return [one in grid for one in row]


def _noisy(grid: list[Painting], row: list[Painting], rng: Random) -> list[float]:
    """A painting feels as familiar as its closest match on the wall, give or take."""
    return [
        max((likeness(one, x) for x in grid), default=0) + rng.gauss(-0.25, 0.25) for one in row
    ]


def _gist(grid: list[Painting], row: list[Painting], rng: Random) -> list[float]:
    """It keeps which subjects and colours were there, and no painting."""
    seen = Counter(look for painting in grid for look in painting.looks)
    return [min((seen[look] for look in one.looks), default=0) for one in row]


def _look_alikes(view: StolenPaintingsView) -> Arrange:
    """Hides the new paintings among their nearest likenesses."""
    swaps = {swap.stolen: swap.replacement for swap in view.swaps or ()}
    new = labelled(view, list(swaps.values()))
    left = [painting for painting in labelled(view, view.grid) if painting.id not in swaps]
    left.sort(key=lambda painting: -nearest(painting, new))
    return Arrange(sorted(painting.id for painting in (new + left)[:ROW_SIZE]))


def _rival(memory: Memory, counts: Sequence[int], hides: bool = False) -> Player:
    def play(sight: Sight[StolenPaintingsView], feed: Sequence[Event], chance: Chance) -> Command:
        view, rng = sight.state, chance.generator("rival")
        if sight.kind == "steal":
            return Steal(rng.sample(view.grid or (), rng.choice(counts)))
        if sight.kind == "arrange" and hides and view.lineup == "replacements":
            return _look_alikes(view)
        if sight.kind != "mark":
            return sight.offers[0].command
        felt = memory(grid_as_shown(feed), labelled(view, view.row), rng)
        sign = 1 if view.lineup == "stolen" else -1
        doubt = {number: sign * (feeling - 0.5) for number, feeling in enumerate(felt, 1)}
        marks = sorted(doubt, key=lambda number: (-doubt[number], rng.random()))[:MOST_MARKS]
        if view.scoring == "strict":
            marks = [number for number in marks if doubt[number] > 0] or marks[:1]
        return Mark(marks)

    return play


guesser = _rival(_no_memory, [1])
skimmer = _rival(_top_half, [3])
camera = _rival(_perfect, [1])
forger = _rival(_noisy, [1, 2], hides=True)
impressionist = _rival(_gist, [1, 2, 3])
