"""What the common kit needs to know of Stolen Paintings."""

from dataclasses import replace

from msgspec import structs

from games.model import SPECTATOR, illegal
from games.stolen_paintings import events as ev
from games.stolen_paintings.commands import Mark
from games.stolen_paintings.data import StolenPaintingsOptions as Options
from games.testing import Probe

SETUPS = [
    (Options(), 2),
    (Options(lineup="stolen", scoring="strict"), 2),
    (Options(scoring="strict"), 3),
    (Options(lineup="stolen"), 4),
    (Options(hourglass_seconds=1.5), 5),
    (Options(lineup="stolen", scoring="strict"), 6),
    (Options(scoring="strict"), 7),
    (Options(), 8),
    (Options(study="own_time"), 2),
    (Options(study="own_time", lineup="stolen"), 4),
]


def invariants(state):
    current = state.round
    stolen = {swap.stolen for swap in current.swaps}
    new = {swap.replacement for swap in current.swaps}
    drawn = [*current.grid, *new, *current.decoys]
    assert len(current.grid) == 24 and len(set(drawn)) == len(drawn)
    assert state.unused.isdisjoint(drawn) and all(one in state.paintings for one in drawn)
    if state.phase not in ("exhibition", "theft"):
        assert 1 <= len(stolen) == len(new) == len(current.swaps) <= 3
        assert stolen <= set(current.grid)
    if current.row:
        if state.lineup == "stolen":
            sought, others = stolen, set(current.decoys)
        else:
            sought, others = new, set(current.grid) - stolen
        assert len(set(current.row)) == 8 and set(current.row) - sought <= others
        assert {current.row[number - 1] for number in current.right} == sought
    assert set(state.looking) <= set(state.waiting if state.own_hourglasses else ())
    assert current.thief not in current.marks
    assert all(1 <= len(set(marks)) == len(marks) <= 3 for marks in current.marks.values())
    assert len({line.thief for line in state.sheet}) == len(state.sheet) <= state.seats
    totals = [sum(line.points[seat] for line in state.sheet) for seat in range(state.seats)]
    assert list(state.scores) == totals
    assert (state.phase == "over") == (len(state.sheet) == state.seats) == bool(state.result)


def _shuffled(rng, paintings):
    return tuple(rng.sample(list(paintings), len(paintings)))


def _any_row(rng, lineup, grid, swaps, decoys):
    stolen = [swap.stolen for swap in swaps]
    if lineup == "stolen":
        return _shuffled(rng, [*stolen, *decoys])
    fillers = rng.sample([one for one in grid if one not in stolen], 8 - len(swaps))
    return _shuffled(rng, [*(swap.replacement for swap in swaps), *fillers])


def _another_theft(rng, lineup, available, row):
    """A grid, swaps, decoys and right numbers that could lie behind the row, if one is shown."""
    spare = rng.sample(sorted(available.difference(row)), 32 - len(row))
    row = row or [spare.pop() for _ in range(8)]
    right = sorted(rng.sample(range(1, 9), rng.randint(1, 3)))
    sought = [row[number - 1] for number in right]
    rest = [one for one in row if one not in sought]
    partners = [spare.pop() for _ in sought]
    if lineup == "stolen":
        swaps, decoys, hung = map(ev.TheftSwap, sought, partners), rest, sought
    else:
        swaps, decoys, hung = map(ev.TheftSwap, partners, sought), [], partners + rest
    grid = _shuffled(rng, hung + spare[: 24 - len(hung)])
    return grid, tuple(swaps), tuple(decoys), tuple(right)


def _twin_round(events, viewer, rng, lineup, available):
    by_type = {type(event): event for event in events}
    thief, grid = by_type[ev.RoundBegan].thief, by_type[ev.ExhibitionOpened].grid
    scored = ev.RoundScored in by_type
    shut = ev.ExhibitionClosed in by_type
    if by_type[ev.ExhibitionOpened].study == "own_time":
        own = [type(event) for event in events if getattr(event, "seat", None) == viewer]
        shut = own[-1:] != [ev.LookBegan]
    hidden = viewer != thief and shut and not scored
    if hidden:
        row = by_type[ev.RowArranged].row if ev.RowArranged in by_type else ()
        grid, swaps, decoys, right = _another_theft(rng, lineup, available, row)
    for event in events:
        match event:
            case ev.ExhibitionOpened() | ev.LookBegan() if hidden:
                event = structs.replace(event, grid=grid)
            case ev.ExhibitionClosed() if viewer != thief:
                event = ev.ExhibitionClosed(thief, tuple(rng.sample(grid, rng.randint(1, 3))))
            case ev.TheftCommitted() if viewer != thief:
                theft = (swaps, decoys) if hidden else (event.swaps, event.decoys)
                event = ev.TheftCommitted(thief, *theft, _any_row(rng, lineup, grid, *theft))
            case ev.RowArranged() if hidden:
                event = structs.replace(event, right=right)
            case ev.MarksSealed(seat) if viewer != seat and not scored:
                marks = rng.sample(range(1, 9), rng.randint(1, 3))
                event = ev.MarksSealed(seat, tuple(sorted(marks)))
        yield event


def _unused(events):
    deck = {painting.id for painting in events[0].paintings}
    used = set()
    for event in events:
        if isinstance(event, ev.MuseumRestocked):
            used.clear()
        elif isinstance(event, ev.ExhibitionOpened):
            used.update(event.grid)
        elif isinstance(event, ev.TheftCommitted):
            used.update(event.decoys, (swap.replacement for swap in event.swaps))
    return deck - used


def twin(events, viewer, rng):
    """The open round changes whole. Of scored ones, only the thief's shuffles are still secret."""
    starts = [place for place, event in enumerate(events) if isinstance(event, ev.RoundBegan)]
    available = _unused(events[: starts[-1]])
    twin_events = events[: starts[0]]
    for start, end in zip(starts, [*starts[1:], len(events)], strict=True):
        twin_events += _twin_round(events[start:end], viewer, rng, events[0].lineup, available)
    return twin_events


def _view_leak(changes):
    def plant(game):
        def view(then, viewer, now):
            return structs.replace(game.view(then, viewer, now), **changes(then))

        return replace(game, view=view)

    return plant


def _past_views_keep_the_grid(game):
    return replace(game, view=lambda then, viewer, now: game.view(then, viewer, then))


def _feed_keeps(event_type, only_for=None):
    def plant(game):
        def redact(event, viewer, now):
            kept = isinstance(event, event_type) and only_for in (None, viewer)
            return event if kept else game.redact(event, viewer, now)

        return replace(game, redact=redact)

    return plant


def _one_look_shows_all(game):
    def view(then, viewer, now):
        return game.view(then, then.looking[0] if then.looking else viewer, now)

    return replace(game, view=view)


def _first_offer_is_the_answer(game):
    def offers(state, seat):
        [offer] = game.offers(state, seat)
        if state.phase == "auction":
            offer = structs.replace(offer, command=Mark(list(state.round.right)))
        return [offer]

    return replace(game, offers=offers)


def _prompt_counts_the_thefts(game):
    def decisions(state):
        prompt = f"Find {len(state.round.swaps)}."
        return [structs.replace(question, prompt=prompt) for question in game.decisions(state)]

    return replace(game, decisions=decisions)


def _refusal_counts_the_thefts(game):
    def decide(state, seat, command, chance):
        if isinstance(command, Mark) and not command.marks:
            raise illegal(f"Mark {len(state.round.right)} numbers.")
        return game.decide(state, seat, command, chance)

    return replace(game, decide=decide)


LEAKS = {
    "past views keep the grid": _past_views_keep_the_grid,
    "the feed keeps the grid": _feed_keeps(ev.ExhibitionOpened),
    "the feed keeps a look": _feed_keeps(ev.LookBegan),
    "one detective's look shows the grid to all": _one_look_shows_all,
    "the feed has the thief's shuffle": _feed_keeps(ev.ExhibitionClosed),
    "a spectator's feed has the marks": _feed_keeps(ev.MarksSealed, only_for=SPECTATOR),
    "labels are sent for the hidden grid": _view_leak(
        lambda then: {"paintings": tuple(then.paintings[one] for one in sorted(then.round.grid))}
    ),
    "the view counts each seat's marks": _view_leak(
        lambda then: {"marks": tuple((0,) * len(marks) for marks in then.round.marks.values())}
    ),
    "the first offer is the answer": _first_offer_is_the_answer,
    "the prompt counts the thefts": _prompt_counts_the_thefts,
    "a refusal counts the thefts": _refusal_counts_the_thefts,
}

PROBE = Probe(setups=SETUPS, invariants=invariants, twin=twin, leaks=LEAKS)
