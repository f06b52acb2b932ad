"""AI for both roles."""

from collections.abc import Sequence
from random import Random

from games.chance import Chance
from games.game import Sight
from games.model import Command, Event, Level, Painting
from games.stolen_paintings.commands import Arrange, Mark, Steal
from games.stolen_paintings.data import MOST_MARKS, ROW_SIZE
from games.stolen_paintings.events import ExhibitionOpened, LookBegan, MuseumOpened
from games.stolen_paintings.memory import familiarity, nearest
from games.stolen_paintings.view import StolenPaintingsView

_FAMILIAR = 0.5


def bot(
    sight: Sight[StolenPaintingsView], feed: Sequence[Event], level: Level, chance: Chance
) -> Command:
    view, rng = sight.state, chance.generator("bot")
    if sight.kind == "mark":
        return _mark(view, feed, level, rng)
    if sight.kind == "steal" and level != "easy":
        return _steal(view, level, rng)
    if sight.kind == "arrange" and level != "easy" and view.lineup == "replacements":
        return _arrange(view, rng)
    return sight.offers[0].command  # A thief's is already drawn by lot.


def _paintings(view: StolenPaintingsView, ids: Sequence[str] | None) -> list[Painting]:
    labels = {painting.id: painting for painting in view.paintings}
    return [labels[painting] for painting in ids or ()]


def _grid_as_shown(feed: Sequence[Event]) -> list[Painting]:
    """Empty for an AI that took the seat after the exhibition."""
    museum = next(event for event in feed if isinstance(event, MuseumOpened))
    shown: set[str] = set()
    for event in reversed(feed):
        if isinstance(event, ExhibitionOpened | LookBegan):
            shown.update(event.grid or ())
        if isinstance(event, ExhibitionOpened):
            break
    return [painting for painting in museum.paintings if painting.id in shown]


def _mark(view: StolenPaintingsView, feed: Sequence[Event], level: Level, rng: Random) -> Mark:
    row = _paintings(view, view.row)
    felt = familiarity(_grid_as_shown(feed), row, level, rng)
    sign = 1 if view.lineup == "stolen" else -1
    suspicion = {number: sign * (feeling - _FAMILIAR) for number, feeling in enumerate(felt, 1)}
    marks = sorted(suspicion, key=lambda number: (-suspicion[number], rng.random()))[:MOST_MARKS]
    if view.scoring == "strict":
        marks = [number for number in marks if suspicion[number] > 0] or marks[:1]
    return Mark(sorted(marks))


def _steal(view: StolenPaintingsView, level: Level, rng: Random) -> Steal:
    """Look-alikes blur in memory, so they are what the row should hold."""
    grid = _paintings(view, view.grid)
    ranked = sorted(grid, key=lambda painting: (nearest(painting, grid), rng.random()))
    if view.lineup == "stolen":
        ranked.reverse()
    # One theft concedes least, but a count that never varies would be told by the level.
    (count,) = rng.choices((1, 2, 3), (18, 1, 1) if level == "hard" else (1, 4, 5))
    return Steal([painting.id for painting in ranked[:count]])


def _arrange(view: StolenPaintingsView, rng: Random) -> Arrange:
    swaps = {swap.stolen: swap.replacement for swap in view.swaps or ()}
    new = _paintings(view, list(swaps.values()))
    grid = _paintings(view, view.grid)
    left = [painting for painting in grid if painting.id not in swaps]
    # The best filler resembles a new painting, and had a look-alike on the wall to blur it.
    left.sort(key=lambda one: (-nearest(one, new) - nearest(one, grid), rng.random()))
    row = [painting.id for painting in new + left][:ROW_SIZE]
    rng.shuffle(row)
    return Arrange(row)
