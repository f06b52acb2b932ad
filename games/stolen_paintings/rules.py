"""Judging commands, and what follows by itself."""

from collections.abc import Collection, Iterator, Sequence

from games.chance import Chance
from games.model import Command, Deck, Event, Seat, Timer, illegal
from games.stolen_paintings import events
from games.stolen_paintings.commands import Arrange, Look, Mark, Ready, Steal
from games.stolen_paintings.data import (
    GAME_NEEDS,
    GRID_COLUMNS,
    GRID_SIZE,
    MOST_MARKS,
    MOST_THEFTS,
    ROUND_NEEDS,
    ROW_SIZE,
    StolenPaintingsOptions,
)
from games.stolen_paintings.offers import row_choice
from games.stolen_paintings.scoring import final_result, score_round
from games.stolen_paintings.state import State

_EXPECTED = {"theft": "steal", "lineup": "arrange", "auction": "mark"}


def setup(
    options: StolenPaintingsOptions, seats: int, deck: Deck | None, chance: Chance
) -> list[Event]:
    if deck is None or len(deck.paintings) < ROUND_NEEDS:
        raise ValueError(f"Stolen Paintings needs a deck of {ROUND_NEEDS} paintings or more.")
    paintings = deck.paintings
    if len(paintings) > GAME_NEEDS:  # Or a folder of thousands would be copied into every log.
        lent = set(chance.sample("museum", (painting.id for painting in paintings), GAME_NEEDS))
        paintings = tuple(painting for painting in paintings if painting.id in lent)
    opened = events.MuseumOpened(
        seats=seats,
        lineup=options.lineup,
        scoring=options.scoring,
        hourglass_seconds=float(options.hourglass_seconds),
        columns=GRID_COLUMNS,
        deck=deck.id,
        paintings=paintings,
        study=options.study,
    )
    return [opened]


def decide(state: State, seat: Seat, command: Command, chance: Chance) -> list[Event]:
    if state.must_look(seat):
        if not isinstance(command, Look):
            raise illegal('You have not seen the exhibition yet: send "look".')
        return [events.LookBegan(seat, state.round.number, state.round.grid)]
    match state.phase, command:
        case "exhibition", Ready():
            return [events.StudyFinished(seat)]
        case "theft", Steal(paintings):
            return [_steal(state, paintings, chance)]
        case "lineup", Arrange(paintings):
            return [_arrange(state, paintings)]
        case "auction", Mark(marks):
            _check_pick("Mark", marks, 1, MOST_MARKS, "numbers")
            if not all(1 <= mark <= ROW_SIZE for mark in marks):
                raise illegal(f"Mark only numbers from 1 to {ROW_SIZE}.")
            return [events.MarksSealed(seat, tuple(sorted(marks)))]
        case "reveal", Ready():
            return [events.ReviewFinished(seat)]
    expected = _EXPECTED.get(state.phase, "ready")
    raise illegal(f'This is the {state.phase}: send "{expected}".')


def _check_pick(verb: str, picked: Collection[int | str], least: int, most: int, noun: str) -> None:
    if not least <= len(picked) <= most:
        wanted = f"{least} to {most}" if least < most else most
        raise illegal(f"{verb} {wanted} {noun}, not {len(picked)}.")
    if len(set(picked)) < len(picked):
        raise illegal(f"{verb} different {noun}: one is in your list twice.")


def _steal(state: State, stolen: Sequence[str], chance: Chance) -> Event:
    grid = state.round.grid
    _check_pick("Steal", stolen, 1, MOST_THEFTS, "paintings")
    if not set(stolen) <= set(grid):
        raise illegal("Steal only paintings that hang in the grid, named by their ids.")
    new = chance.sample("replacement", state.unused, len(stolen))
    spare = ROW_SIZE - len(stolen)
    decoys = []
    if state.lineup == "stolen":
        decoys = chance.sample("decoy", state.unused.difference(new), spare)
        row = [*stolen, *decoys]
    else:
        row = new + chance.sample("suggested_filler", set(grid).difference(stolen), spare)
    return events.TheftCommitted(
        thief=state.round.thief,
        swaps=tuple(map(events.TheftSwap, stolen, new)),
        decoys=tuple(decoys),
        suggestion=tuple(chance.sample("suggested_row", row, ROW_SIZE)),
    )


def _arrange(state: State, row: Sequence[str]) -> Event:
    pool, must = row_choice(state)
    _check_pick("Arrange", row, ROW_SIZE, ROW_SIZE, "paintings")
    if state.lineup == "stolen":
        if set(row) != set(pool):
            raise illegal("Arrange the stolen paintings and the decoys, named by their ids.")
        sought = [swap.stolen for swap in state.round.swaps]
    else:
        if not set(row) <= set(pool):
            raise illegal("Arrange only new paintings and those left in the grid, by their ids.")
        sought = list(must)
        for painting in sought:
            if painting not in row:
                raise illegal(f"Put the new painting {state.paintings[painting].title} in the row.")
    right = tuple(number for number, painting in enumerate(row, 1) if painting in sought)
    return events.RowArranged(state.round.thief, tuple(row), right)


def advance(state: State, chance: Chance) -> Iterator[Event]:
    if state.waiting:
        return
    match state.phase:
        case "exhibition":
            # The count is drawn too, or a thief who sends the first offer would give it away.
            count = 1 + chance.below("suggested_count", MOST_THEFTS)
            suggestion = chance.sample("suggested_theft", state.round.grid, count)
            yield events.ExhibitionClosed(state.round.thief, tuple(suggestion))
        case "auction":
            yield score_round(state)
            if state.round.number == state.seats:
                yield events.CaseClosed(final_result(state))
        case "reveal":
            yield from _begin_round(state, chance)


def _begin_round(state: State, chance: Chance) -> Iterator[Event]:
    last = state.round
    if last.number:
        thief = (last.thief + 1) % state.seats
    else:
        thief = chance.below("first_thief", state.seats)
    if len(state.unused) < ROUND_NEEDS:
        yield events.MuseumRestocked()
    yield events.RoundBegan(last.number + 1, thief)
    grid = chance.sample("exhibition", state.unused, GRID_SIZE)
    yield events.ExhibitionOpened(last.number + 1, tuple(grid), state.study)


def timer(state: State) -> Timer | list[Timer] | None:
    if state.own_hourglasses:
        seconds, run = state.hourglass_seconds, state.round.number
        return [Timer("hourglass", seconds, run, seat) for seat in state.looking]
    if state.phase not in ("exhibition", "reveal"):
        return None
    return Timer("hourglass", state.hourglass_seconds, run=state.round.number + len(state.sheet))


def expire(state: State, chance: Chance) -> list[Event]:
    return [events.HourglassEmptied()]


def expire_seat(state: State, seat: Seat, chance: Chance) -> list[Event]:
    return [events.OwnHourglassEmptied(seat)]
