"""The twin test: change only what a viewer may not know, and all that it gets stays the same."""

from collections.abc import Sequence
from typing import Any

from msgspec.json import encode

from games.game import AnyGame
from games.model import SPECTATOR, Command, Event, Secret, Viewer
from games.testing.history import moments
from games.testing.moves import refusal
from games.testing.mutants import Mutator
from games.testing.play import Run

RECENT = 12  # Commits. What a rule takes back was mostly shown a short while ago.


class Leak(AssertionError):
    pass


def _past_cuts(run: Run, count: int) -> list[int]:
    """Some past moments. Each was compared when it was the present, so only `now` is new."""
    past = run.cuts[:-1]
    if not past:
        return []
    recent = run.rng.choices(past[-RECENT:], k=count - count // 3)
    return sorted({*recent, *run.rng.choices(past, k=count // 3)})


def _past_views(
    game: AnyGame, events: list[Event], cuts: list[int], viewers: list[Viewer], now: Any
) -> dict[Viewer, list[bytes]]:
    views: dict[Viewer, list[bytes]] = {viewer: [] for viewer in viewers}
    for then in moments(game, events, cuts):
        for viewer in viewers:
            views[viewer].append(encode(game.view(then, viewer, now)))
    return views


def _present(run: Run, state: Any, viewer: Viewer, commands: Sequence[Command]) -> dict[str, bytes]:
    game = run.game
    questions = game.decisions(state)
    parts = {
        "view": game.view(state, viewer, state),
        "list of who is asked what": [(q.seat, q.kind, q.clocked, q.run) for q in questions],
        "list of timers": game.timers(state),
        "open auction": game.auction(state),
        "result": game.result(state),
        "list of known fortunes": game.known_fortunes and game.known_fortunes(state, viewer),
    }
    if game.scoresheet:
        own = [viewer] if isinstance(viewer, int) else []
        seats = range(len(run.cast.names)) if game.result(state) else own
        parts["scoresheet"] = [game.scoresheet(state, seat, run.cast) for seat in seats]
    for question in questions:
        if question.seat == viewer:
            refusals = [refusal(game, state, question.seat, command) for command in commands]
            parts["prompt"] = question.prompt
            parts["list of offers"] = game.offers(state, question.seat)
            parts["list of missing actions"] = game.missing and game.missing(state, question.seat)
            parts["list of refusals"] = [refused and refused.args for refused in refusals]
    return {name: encode(part) for name, part in parts.items()}


def _compare(run: Run, viewer: Viewer, name: str, real: object, twin: object) -> None:
    if real == twin:
        return
    real, twin = str(real), str(twin)
    at = next((i for i, (a, b) in enumerate(zip(real, twin, strict=False)) if a != b), 0)
    around = slice(max(0, at - 150), at + 150)
    raise Leak(
        f"The {name} of viewer {viewer} depends on a secret: {run.where()}\n"
        f"real: {real[around]}\ntwin: {twin[around]}"
    )


def _compare_feeds(
    run: Run,
    viewer: Viewer,
    secrets: list[int],
    changed: set[int],
    twin_events: list[Event],
    twin_state: Any,
) -> None:
    """A public event that is the same in both is shown and told alike, so it is passed over."""
    game = run.game
    places = sorted({*secrets, *changed})
    real = [game.shown(run.events[place], viewer, run.state) for place in places]
    twin = [game.shown(twin_events[place], viewer, twin_state) for place in places]
    _compare(run, viewer, "feed", encode(real), encode(twin))
    for place, one, other in zip(places, real, twin, strict=True):
        if place in changed:
            texts = game.narrate(one, run.cast), game.narrate(other, run.cast)
            _compare(run, viewer, "feed's text", *texts)


def _changed_places(events: list[Event], twin_events: list[Event]) -> set[int]:
    assert len(twin_events) == len(events), "A twin has as many events as its history"
    pairs = enumerate(zip(events, twin_events, strict=True))
    return {place for place, (real, twin) in pairs if real is not twin and real != twin}


def _compare_twins(run: Run, mutator: Mutator, past_moments: int) -> set[Viewer]:
    """Gives the viewers from whom something was hidden."""
    game, state = run.game, run.state
    cuts = _past_cuts(run, past_moments)
    secrets = [place for place, event in enumerate(run.events) if isinstance(event, Secret)]
    commands: dict[Viewer, list[Command]] = {
        q.seat: mutator.mutants(game.offers(state, q.seat), 8) for q in run.questions
    }
    present = {v: _present(run, state, v, commands.get(v, ())) for v in run.viewers}
    past = _past_views(game, run.events, cuts, run.viewers, state)
    in_the_dark: set[Viewer] = set()
    for subject in run.viewers:
        twin_events = run.probe.twin(list(run.events), subject, run.rng)
        changed = _changed_places(run.events, twin_events)
        if not changed:
            continue
        in_the_dark.add(subject)
        twin_state = game.fold(twin_events)
        run.probe.invariants(twin_state)
        # What one seat may not know, a spectator may not know either.
        viewers: list[Viewer] = list(dict.fromkeys([subject, SPECTATOR]))
        twin_past = _past_views(game, twin_events, cuts, viewers, twin_state)
        for viewer in viewers:
            twin_present = _present(run, twin_state, viewer, commands.get(viewer, ()))
            for name, real in present[viewer].items():
                _compare(run, viewer, name, real, twin_present.get(name))
            for real, twin in zip(past[viewer], twin_past[viewer], strict=True):
                _compare(run, viewer, "past view", real, twin)
            _compare_feeds(run, viewer, secrets, changed, twin_events, twin_state)
    return in_the_dark


def check_twins(run: Run, past_moments: int = 3) -> None:
    mutator = Mutator(run.rng)
    in_the_dark: set[Viewer] = set()
    for closely in run.steps():
        if closely:
            in_the_dark |= _compare_twins(run, mutator, past_moments)
    solo = len(run.cast.names) == 1  # With no rival, a seat may know everything.
    outsiders: list[Viewer] = [SPECTATOR] if solo else run.viewers
    untested = set(outsiders) - in_the_dark
    assert not untested, f"The twins never differed for {untested}: {run.name}"
