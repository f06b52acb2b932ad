"""AI for both roles."""

from collections.abc import Sequence
from random import Random

from games.chance import Chance
from games.game import Sight
from games.model import Command, Event, Level, Painting
from games.stolen_paintings.commands import Arrange, Mark, Steal
from games.stolen_paintings.data import MOST_MARKS
from games.stolen_paintings.events import ExhibitionOpened, LookBegan, MuseumOpened
from games.stolen_paintings.haul import COUNTS, best_count
from games.stolen_paintings.memory import familiarity
from games.stolen_paintings.rows import row_for
from games.stolen_paintings.view import StolenPaintingsView

_FAMILIAR = 0.5
_WHIM = 0.15  # How often `hard` draws its count by lot, so that nobody can be sure of it.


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


def labelled(view: StolenPaintingsView, ids: Sequence[str] | None) -> list[Painting]:
    labels = {painting.id: painting for painting in view.paintings}
    return [labels[painting] for painting in ids or ()]


def grid_as_shown(feed: Sequence[Event]) -> list[Painting]:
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
    row = labelled(view, view.row)
    felt = familiarity(grid_as_shown(feed), row, level, rng)
    sign = 1 if view.lineup == "stolen" else -1
    suspicion = {number: sign * (feeling - _FAMILIAR) for number, feeling in enumerate(felt, 1)}
    marks = sorted(suspicion, key=lambda number: (-suspicion[number], rng.random()))[:MOST_MARKS]
    if view.scoring == "strict":
        marks = [number for number in marks if suspicion[number] > 0] or marks[:1]
    return Mark(sorted(marks))


def _steal(view: StolenPaintingsView, level: Level, rng: Random) -> Steal:
    """By lot: a taste for some paintings would show in the row, as would a lack of them."""
    if level == "normal":
        (count,) = rng.choices(COUNTS, (1, 4, 5))
    else:
        count = rng.choice(COUNTS) if rng.random() < _WHIM else best_count(view, rng)
    return Steal(rng.sample(view.grid or (), count))


def _arrange(view: StolenPaintingsView, rng: Random) -> Arrange:
    swaps = {swap.stolen: swap.replacement for swap in view.swaps or ()}
    wall = labelled(view, [swaps.get(painting, painting) for painting in view.grid or ()])
    return Arrange(row_for(wall, list(swaps.values()), rng))
