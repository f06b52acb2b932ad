"""What each viewer may know, of a moment and of an event."""

from typing import Annotated

from msgspec import Struct, structs

from games.fields import about
from games.model import Event, Painting, Seat, Viewer, knows
from games.stolen_paintings import events
from games.stolen_paintings.data import MARK_POINTS, Lineup, MarkPoints, Phase, Scoring, Study
from games.stolen_paintings.state import PastReveal, RoundLine, State


class StolenPaintingsView(Struct, frozen=True, tag_field="game", tag="stolen-paintings"):
    """A Stolen Paintings table. `paintings` has the label of each id shown, in id order."""

    deck: str
    lineup: Lineup
    scoring: Scoring
    hourglass_seconds: float
    round: int
    rounds: int
    thief: Seat
    phase: Phase
    waiting: tuple[Seat, ...]
    columns: int
    grid: tuple[str, ...] | None
    swaps: tuple[events.TheftSwap, ...] | None
    decoys: tuple[str, ...] | None
    row: tuple[str, ...] | None
    right: tuple[int, ...] | None
    marks: tuple[tuple[int, ...] | None, ...]
    verdicts: tuple[events.DetectiveVerdict, ...] | None
    paintings: tuple[Painting, ...]
    scores: tuple[int, ...]
    sheet: tuple[RoundLine, ...]
    study: Study = "together"
    looking: Annotated[
        tuple[Seat, ...], about("With `own_time`, the detectives whose hourglass is running.")
    ] = ()
    last_reveal: Annotated[
        PastReveal | None, about("With `own_time`, the round before, until this one has its row.")
    ] = None
    points: Annotated[MarkPoints, about("What marks earn.")] = MARK_POINTS["standard"]


def _grid_hidden(round_number: int, viewer: Viewer, now: State) -> bool:
    current = now.round
    if current.number != round_number or knows(viewer, current.thief):
        return False
    return now.eyes_closed or (now.own_hourglasses and viewer not in now.looking)


def view(then: State, viewer: Viewer, now: State) -> StolenPaintingsView:
    current = then.round
    scored = then.phase in ("reveal", "over")
    in_the_know = scored or knows(viewer, current.thief)
    exhibited = not any(_grid_hidden(current.number, viewer, moment) for moment in (then, now))
    grid = current.grid if in_the_know or exhibited else ()
    swaps = current.swaps if in_the_know else ()
    decoys = current.decoys if in_the_know else ()
    shown = {*grid, *decoys, *current.row, *(swap.replacement for swap in swaps)}
    if past := then.last_reveal:
        shown.update(past.row, *((swap.stolen, swap.replacement) for swap in past.swaps))
    return StolenPaintingsView(
        deck=then.deck,
        lineup=then.lineup,
        scoring=then.scoring,
        hourglass_seconds=then.hourglass_seconds,
        round=current.number,
        rounds=then.seats,
        thief=current.thief,
        phase=then.phase,
        waiting=tuple(then.waiting),
        columns=then.columns,
        grid=grid or None,
        swaps=swaps or None,
        decoys=decoys or None,
        row=current.row or None,
        right=current.right if in_the_know and current.right else None,
        marks=tuple(
            current.marks.get(seat) if scored or knows(viewer, seat) else None
            for seat in range(then.seats)
        ),
        verdicts=current.verdicts or None,
        paintings=tuple(then.paintings[painting] for painting in sorted(shown)),
        scores=then.scores,
        sheet=then.sheet,
        study=then.study,
        looking=tuple(then.looking),
        last_reveal=past,
        points=MARK_POINTS[then.scoring],
    )


def redact(event: Event, viewer: Viewer, now: State) -> Event:
    """Secrets stay null after the round too: `RoundScored` is what tells them."""
    match event:
        case events.ExhibitionOpened() if _grid_hidden(event.round, viewer, now):
            return structs.replace(event, grid=None)
        case events.LookBegan(seat, number) if not knows(viewer, seat) or _grid_hidden(
            number, viewer, now
        ):
            return structs.replace(event, grid=None)
        case events.ExhibitionClosed() if not knows(viewer, event.thief):
            return structs.replace(event, suggestion=None)
        case events.TheftCommitted() if not knows(viewer, event.thief):
            return structs.replace(event, swaps=None, decoys=None, suggestion=None)
        case events.RowArranged() if not knows(viewer, event.thief):
            return structs.replace(event, right=None)
        case events.MarksSealed() if not knows(viewer, event.seat):
            return structs.replace(event, marks=None)
    return event
