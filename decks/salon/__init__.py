"""The Salon: the built-in deck of original paintings, each drawn on demand from its id."""

from decks.salon import (
    animals,
    birds,
    city,
    colour_fields,
    cubist,
    desert,
    fairground,
    farmland,
    flowers,
    forest,
    garden,
    harbour,
    interior,
    mountains,
    night_sky,
    portrait,
    seascape,
    still_life,
    underwater,
    winter,
)
from decks.salon.family import Work
from games.model import Painting

__all__ = ["PAINTINGS", "draw"]

_FAMILIES = (
    animals,
    birds,
    city,
    colour_fields,
    cubist,
    desert,
    fairground,
    farmland,
    flowers,
    forest,
    garden,
    harbour,
    interior,
    mountains,
    night_sky,
    portrait,
    seascape,
    still_life,
    underwater,
    winter,
)
_WORKS: dict[str, Work] = {
    work.painting.id: work for module in _FAMILIES for work in module.FAMILY.works
}

PAINTINGS: tuple[Painting, ...] = tuple(work.painting for work in _WORKS.values())


def draw(painting_id: str) -> str:
    """The painting as an SVG document. Raises KeyError if the deck has no such painting."""
    if painting_id not in _WORKS:
        raise KeyError(f"The Salon has no painting {painting_id!r}.")
    return _WORKS[painting_id].draw()
