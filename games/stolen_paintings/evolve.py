"""Applying facts to the state."""

from collections.abc import Callable
from typing import Any

from games.model import Event
from games.stolen_paintings import events
from games.stolen_paintings.state import PastReveal, Round, RoundLine, State


def _museum_opened(state: State, event: events.MuseumOpened) -> None:
    state.seats = event.seats
    state.lineup = event.lineup
    state.scoring = event.scoring
    state.hourglass_seconds = event.hourglass_seconds
    state.study = event.study
    state.columns = event.columns
    state.deck = event.deck
    state.paintings = {painting.id: painting for painting in event.paintings}
    state.unused = set(state.paintings)
    state.scores = (0,) * event.seats


def _museum_restocked(state: State, event: events.MuseumRestocked) -> None:
    state.unused = set(state.paintings)


def _round_began(state: State, event: events.RoundBegan) -> None:
    last = state.round
    if state.study == "own_time" and last.number:
        marks = tuple(last.marks.get(seat) for seat in range(state.seats))
        state.last_reveal = PastReveal(
            last.number, last.thief, last.swaps, last.row, last.right, marks
        )
    state.round = Round(event.round, event.thief)


def _exhibition_opened(state: State, event: events.ExhibitionOpened) -> None:
    state.round.grid = event.grid or ()
    state.unused.difference_update(state.round.grid)
    state.phase, state.waiting = "exhibition", state.detectives


def _look_began(state: State, event: events.LookBegan) -> None:
    state.looking.append(event.seat)


def _seat_finished(
    state: State, event: events.StudyFinished | events.OwnHourglassEmptied | events.ReviewFinished
) -> None:
    state.waiting.remove(event.seat)
    if event.seat in state.looking:
        state.looking.remove(event.seat)


def _hourglass_emptied(state: State, event: events.HourglassEmptied) -> None:
    state.waiting = []


def _exhibition_closed(state: State, event: events.ExhibitionClosed) -> None:
    state.round.suggestion = event.suggestion or ()
    state.phase, state.waiting = "theft", [event.thief]


def _theft_committed(state: State, event: events.TheftCommitted) -> None:
    current = state.round
    current.swaps = event.swaps or ()
    current.decoys = event.decoys or ()
    current.suggestion = event.suggestion or ()
    state.unused.difference_update(current.decoys, (swap.replacement for swap in current.swaps))
    state.phase = "lineup"


def _row_arranged(state: State, event: events.RowArranged) -> None:
    state.last_reveal = None
    state.round.row = event.row
    state.round.right = event.right or ()
    state.phase, state.waiting = "auction", state.detectives


def _marks_sealed(state: State, event: events.MarksSealed) -> None:
    state.round.marks[event.seat] = event.marks or ()
    state.waiting.remove(event.seat)


def _round_scored(state: State, event: events.RoundScored) -> None:
    state.round.verdicts = event.verdicts
    state.scores = tuple(map(sum, zip(state.scores, event.points, strict=True)))
    line = RoundLine(event.round, event.thief, len(event.swaps), len(event.missed), event.points)
    state.sheet += (line,)
    state.verdicts += (event.verdicts,)
    state.phase, state.waiting = "reveal", list(range(state.seats))


def _case_closed(state: State, event: events.CaseClosed) -> None:
    state.result = event.result
    state.phase, state.waiting = "over", []


_APPLY: dict[type[Event], Callable[[State, Any], None]] = {
    events.MuseumOpened: _museum_opened,
    events.MuseumRestocked: _museum_restocked,
    events.RoundBegan: _round_began,
    events.ExhibitionOpened: _exhibition_opened,
    events.LookBegan: _look_began,
    events.OwnHourglassEmptied: _seat_finished,
    events.StudyFinished: _seat_finished,
    events.HourglassEmptied: _hourglass_emptied,
    events.ExhibitionClosed: _exhibition_closed,
    events.TheftCommitted: _theft_committed,
    events.RowArranged: _row_arranged,
    events.MarksSealed: _marks_sealed,
    events.RoundScored: _round_scored,
    events.ReviewFinished: _seat_finished,
    events.CaseClosed: _case_closed,
}


def evolve(state: State, event: Event) -> None:
    _APPLY[type(event)](state, event)
