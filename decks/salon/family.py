"""How a family of paintings lists its works."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from decks.svg import Canvas
from games.model import Painting

Painter = Callable[[Canvas], None]
PairPainter = Callable[[Canvas, bool], None]
Label = tuple[str, str]  # A title and the name of a palette.


def _slug(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))


@dataclass(frozen=True)
class Work:
    painting: Painting
    seed: str
    paint: Painter

    def draw(self) -> str:
        c = Canvas(self.seed)
        self.paint(c)
        # Faint brush marks and the paper's tooth, over everything, make flat colour look painted.
        c.sweeps(c.scatter(36, (0, 0, c.width, c.height)), "#fff8e6", 70, 9, -24, opacity=0.04)
        c.tooth()
        return c.svg()


class Family:
    """Works of one kind. An id is made from the title and stored in games: never retitle a work."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.works: list[Work] = []

    def _add(self, label: Label, seed: str, paint: Painter, *tags: str) -> None:
        title, palette = label
        looks = (self.name, f"{palette}-palette", *tags)
        self.works.append(Work(Painting(_slug(title), title, looks=looks), seed, paint))

    def work(self, title: str, palette: str) -> Callable[[Painter], Painter]:
        """List the decorated function as one painting."""

        def add(paint: Painter) -> Painter:
            self._add((title, palette), _slug(title), paint)
            return paint

        return add

    def pair(self, first: Label, second: Label) -> Callable[[PairPainter], PairPainter]:
        """List the decorated function as a near pair. Its flag is true for the second."""

        def add(paint: PairPainter) -> PairPainter:
            seed = _slug(first[0])  # Shared, so that the two differ only where the painter says.
            for label, twin in ((first, False), (second, True)):
                self._add(label, seed, partial(_paint_half, paint, twin), f"pair-{seed}")
            return paint

        return add


def _paint_half(paint: PairPainter, twin: bool, c: Canvas) -> None:
    paint(c, twin)
