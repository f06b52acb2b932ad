"""The events are the whole game, and what was shown stays as it was shown."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from msgspec.json import Decoder, encode

from games.game import AnyGame
from games.model import ALL_SEEING, SPECTATOR, Event, Secret, Viewer
from games.testing.play import Run
from games.view_cache import Template

TERMINAL_WIDTH = 80


def moments(game: AnyGame, events: Sequence[Event], cuts: Iterable[int]) -> Iterator[Any]:
    """The state after each of these counts of events. It is one state, moving on."""
    state, done = game.new_state(), 0
    for cut in cuts:
        for event in events[done:cut]:
            game.evolve(state, event)
        done = cut
        yield state


class HistoryChecks:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.viewers: list[Viewer] = [*run.viewers, ALL_SEEING]
        self.read_event = Decoder(reduce(or_, run.game.event_types)).decode
        self.read_view = Decoder(run.game.view_type).decode
        self.folded = run.game.new_state()
        self.cache = run.game.view_cache() if run.game.view_cache else None
        self.stored: list[bytes] = []
        self.seen: list[list[tuple[Viewer, Any, bytes]]] = []  # For each commit.

    def step(self, closely: bool) -> None:
        run, game = self.run, self.run.game
        for event in run.match.commits[-1]:
            assert type(event) in game.event_types, f"{type(event)} is not in event_types"
            self.stored.append(encode(event))
            game.evolve(self.folded, self.read_event(self.stored[-1]))
            self._check_told(event)
        viewers = self.viewers if closely else [run.rng.choice(self.viewers)]
        self.seen.append([self._look(viewer, closely) for viewer in viewers])
        assert len(game.fortunes(run.state)) == len(run.cast.names), "Each seat needs one fortune"
        # This also proves that no refusal, offer or view since the last commit changed the state.
        assert run.state == self.folded, "The state is not what its stored events fold to"

    def _check_told(self, event: Event) -> None:
        run, game = self.run, self.run.game
        assert game.shown(event, ALL_SEEING, run.state) == event, (
            f"The all-seeing miss part of {event}"
        )
        for viewer in self.viewers if isinstance(event, Secret) else self.viewers[-1:]:
            shown = game.shown(event, viewer, run.state)
            assert type(shown) is type(event), f"Redacting {event} changed its type"
            assert self.read_event(encode(shown)) == shown, f"JSON changes {shown}"
            assert game.narrate(shown, run.cast).strip(), f"{shown} has no text"

    def _look(self, viewer: Viewer, closely: bool) -> tuple[Viewer, Any, bytes]:
        run, game = self.run, self.run.game
        view = game.view(run.state, viewer, run.state)
        wire = encode(view)
        if game.inform and isinstance(viewer, int):
            public = game.view(run.state, SPECTATOR, run.state)
            unchanged = encode(public)
            informed = game.inform(public, run.state, viewer)
            assert encode(informed) == wire, "An informed view is not the seat's own"
            assert encode(public) == unchanged, "Informing a seat changed the spectator's view"
        if viewer != ALL_SEEING and game.result(run.state) is None:
            self._check_cache(viewer, wire)
        if closely:
            received = self.read_view(wire)
            assert encode(received) == wire, f"JSON changes {view}"
            if run.rng.randrange(len(self.viewers)) == 0 or not run.questions:
                me = viewer if isinstance(viewer, int) else None
                lines = game.depict(received, run.cast.names, me)
                assert lines and all(len(line) <= TERMINAL_WIDTH for line in lines), (
                    f"A depiction is empty or too wide: {lines}"
                )
        return viewer, view, wire

    def _check_cache(self, viewer: Viewer, wire: bytes) -> None:
        run, cache, itemise = self.run, self.cache, self.run.game.scoresheet
        if cache is None:
            return
        cached = Template(cache.shared(run.state)).filled(cache.fills(run.state, viewer))
        assert cached == wire, "A cached view is not the game's own"
        if itemise and isinstance(viewer, int):
            asked = run.state, viewer, run.cast
            assert cache.scoresheet(*asked) == encode(itemise(*asked)), (
                "A cached scoresheet is not the game's own"
            )

    def end(self) -> None:
        run, game = self.run, self.run.game
        assert not run.questions and not game.timers(run.state), "It is over, yet waits"
        for event, stored in zip(run.events, self.stored, strict=True):
            assert encode(event) == stored, "Later play changed an event"
        for then, seen in zip(moments(game, run.events, run.cuts), self.seen, strict=True):
            for viewer, view, wire in seen:
                assert encode(view) == wire, "Later play changed a view"
                past = encode(game.view(then, viewer, run.state))
                assert past == wire, f"A past view is not what {viewer} saw live"
        self._check_result()

    def _check_result(self) -> None:
        result, seats = self.run.game.result(self.run.state), range(len(self.run.cast.names))
        assert result and set(result.winners) <= set(seats), "A winner is not a seat"
        assert result.winners or len(seats) == 1, "Only a solo game may have no winner"
        for step in result.breakdown:
            assert step.name and len(step.points) == len(seats), f"{step} lacks a name or a seat"
        totals = [sum(step.points[seat] for step in result.breakdown) for seat in seats]
        assert totals == result.scores, "The breakdown does not add up"
