"""A whole state from what one asked seat was shown. What it was not shown is drawn by lot."""

from collections.abc import Sequence
from random import Random

from games.chance import Chance
from games.game import Sight
from games.model import Event
from games.stolen_paintings import events
from games.stolen_paintings.commands import Arrange, Steal
from games.stolen_paintings.data import GRID_SIZE, MOST_MARKS, MOST_THEFTS, ROW_SIZE
from games.stolen_paintings.state import Round, State
from games.stolen_paintings.view import StolenPaintingsView


def sample(sight: Sight[StolenPaintingsView], feed: Sequence[Event], chance: Chance) -> State:
    view, rng, museum = sight.state, chance.generator("world"), feed[0]
    assert isinstance(museum, events.MuseumOpened)
    first = sight.offers[0].command
    current = Round(
        number=view.round,
        thief=view.thief,
        grid=view.grid or _remembered_grid(feed),
        suggestion=tuple(first.paintings) if isinstance(first, Steal | Arrange) else (),
        swaps=view.swaps or (),
        decoys=view.decoys or (),
        row=view.row or (),
        right=view.right or (),
        marks={seat: marks for seat, marks in enumerate(view.marks) if marks is not None},
        verdicts=view.verdicts or (),
    )
    known = _spent(feed) | _in_play(current)
    unused = [painting.id for painting in museum.paintings if painting.id not in known]
    rng.shuffle(unused)
    state = State(
        seats=view.rounds,
        lineup=view.lineup,
        scoring=view.scoring,
        hourglass_seconds=view.hourglass_seconds,
        columns=view.columns,
        deck=view.deck,
        paintings={painting.id: painting for painting in museum.paintings},
        round=current,
        phase=view.phase,
        waiting=list(view.waiting),
        scores=view.scores,
        sheet=view.sheet,
        study=view.study,
        looking=list(view.looking),
        last_reveal=view.last_reveal,
        verdicts=tuple(one.verdicts for one in feed if isinstance(one, events.RoundScored)),
    )
    if current.row:
        current.suggestion = tuple(rng.sample(current.row, ROW_SIZE))
    if view.phase == "auction":
        _guess_theft(state, unused, rng)
        _guess_marks(state, rng)
    elif not current.grid:
        current.grid = tuple(unused[:GRID_SIZE])
    state.unused = set(unused) - _in_play(current)
    return state


def _in_play(current: Round) -> set[str]:
    new = (swap.replacement for swap in current.swaps)
    return {*current.grid, *current.decoys, *current.row, *new}


def _remembered_grid(feed: Sequence[Event]) -> tuple[str, ...]:
    for event in reversed(feed):
        if isinstance(event, events.ExhibitionOpened | events.LookBegan) and event.grid:
            return event.grid
        if isinstance(event, events.RoundBegan):
            break
    return ()


def _spent(feed: Sequence[Event]) -> set[str]:
    """A row and a reveal between them show all that their round took out of the deck."""
    spent: set[str] = set()
    for event in feed:
        match event:
            case events.MuseumRestocked():
                spent.clear()
            case events.RowArranged(row=row):
                spent.update(row)
            case events.RoundScored(grid=grid, swaps=swaps):
                spent.update(grid, (swap.replacement for swap in swaps))
    return spent


def _guess_theft(state: State, unused: list[str], rng: Random) -> None:
    current, row = state.round, state.round.row
    seeks_stolen = state.lineup == "stolen"
    if not current.grid:
        odd = rng.sample(row, rng.randint(1, MOST_THEFTS))
        hung = odd if seeks_stolen else [one for one in row if one not in odd]
        grid = hung + [unused.pop() for _ in range(GRID_SIZE - len(hung))]
        current.grid = tuple(rng.sample(grid, GRID_SIZE))
    sought = [one for one in row if (one in current.grid) == seeks_stolen]
    if seeks_stolen:
        stolen, new = sought, [unused.pop() for _ in sought]
        current.decoys = tuple(one for one in row if one not in sought)
    else:
        stolen = rng.sample([one for one in current.grid if one not in row], len(sought))
        new = sought
    current.swaps = tuple(map(events.TheftSwap, stolen, new))
    current.right = tuple(row.index(one) + 1 for one in sought)


def _guess_marks(state: State, rng: Random) -> None:
    for seat in state.detectives:
        if seat not in state.waiting:
            marks = rng.sample(range(1, ROW_SIZE + 1), rng.randint(1, MOST_MARKS))
            state.round.marks[seat] = tuple(sorted(marks))
