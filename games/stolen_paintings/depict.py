"""A view as lines for a terminal, with titles in place of pictures."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from games.model import Seat
from games.stolen_paintings.text import listed
from games.stolen_paintings.view import StolenPaintingsView

WIDTH = 80
_HALF = WIDTH // 2


def _grid(grid: Sequence[str], titles: Mapping[str, str]) -> Iterator[str]:
    cells = [f"{place:>3}. {titles[painting]}" for place, painting in enumerate(grid, 1)]
    if max(map(len, cells)) >= _HALF:  # A title is all there is to remember, so none is cut.
        yield from cells
        return
    half = len(cells) // 2
    for left, right in zip(cells[:half], cells[half:], strict=True):
        yield left.ljust(_HALF) + right


def _scores(view: StolenPaintingsView, names: Sequence[str], me: Seat | None) -> Iterator[str]:
    labels = [name + " (you)" * (seat == me) for seat, name in enumerate(names)]
    width = max(map(len, labels))
    for seat, label in enumerate(labels):
        line = f"  {label:<{width}} {view.scores[seat]:>3}"
        if view.sheet:
            line += f"  ({', '.join(str(past.points[seat]) for past in view.sheet)})"
        if seat == view.thief:
            line += "  thief"
        if marks := view.marks[seat]:
            line += f"  marked {listed(marks)}"
        elif view.phase == "auction" and seat != view.thief and seat not in view.waiting:
            line += "  has marked"
        elif seat in view.looking:
            line += "  is looking"
        elif view.study == "own_time" and view.phase == "exhibition" and seat in view.waiting:
            line += "  has yet to look"
        yield line


def _lines(view: StolenPaintingsView, names: Sequence[str], me: Seat | None) -> Iterator[str]:
    titles = {painting.id: painting.title for painting in view.paintings}
    moment = "the game is over" if view.phase == "over" else f"the {view.phase}"
    yield f"Round {view.round} of {view.rounds}: {moment}. {names[view.thief]} is the thief."
    if view.grid:
        yield "The exhibition:"
        yield from _grid(view.grid, titles)
    elif view.phase == "exhibition" and me in view.waiting:
        yield f"Once you look, the exhibition is on show for {view.hourglass_seconds:g} seconds."
    else:
        yield "The exhibition is hidden until the round is scored."
    for swap in view.swaps or ():
        yield f"Stolen: {titles[swap.stolen]}. In its place: {titles[swap.replacement]}."
    if view.row:
        yield "The row:"
        for number, painting in enumerate(view.row, 1):
            yield f"{number:>3}. {titles[painting]}" + "  <- right" * (number in (view.right or ()))
    elif view.decoys:
        yield f"Decoys: {'; '.join(titles[painting] for painting in view.decoys)}."
    yield "Scores:"
    yield from _scores(view, names, me)


def depict(view: StolenPaintingsView, names: Sequence[str], me: Seat | None) -> list[str]:
    return [
        part
        for line in _lines(view, names, me)
        for part in wrap(line, WIDTH, subsequent_indent="     ")
    ]
