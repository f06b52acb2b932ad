"""Bots, and the worlds that they sample, depend on nothing that their seat was not shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec.json import encode

from games.chance import Chance
from games.game import AnyGame, Sight
from games.model import Cast, Event, Level, Seat
from games.offers import covers
from games.testing.play import Run
from games.testing.probe import Probe

WORLDS = 4


@dataclass(frozen=True)
class Case:
    """A decision from random play, with a twin history for the seat that is asked."""

    seat: int
    kind: str
    events: list[Event]
    twin_events: list[Event]
    cast: Cast | None = None

    def hides_something(self) -> bool:
        return self.twin_events != self.events

    def shown(self, game: AnyGame, events: list[Event]) -> tuple[Sight[Any], list[Event]]:
        state = game.fold(events)
        feed = [game.shown(event, self.seat, state) for event in events]
        return game.sight(state, self.seat, self.kind), feed


def cases(game: AnyGame, probe: Probe, per_kind: int, seed: str) -> list[Case]:
    """Some decisions of every kind that random play meets, by choice those with a secret."""
    met: dict[str, list[tuple[Run, int, Seat]]] = {}
    for setup in range(len(probe.setups)):
        run = Run(game, probe, setup, seed)
        for _ in run.steps():
            for question in run.questions:
                met.setdefault(question.kind, []).append((run, len(run.events), question.seat))
    rng, chosen = Random(seed), []
    for kind, places in met.items():
        found = []
        for run, cut, seat in rng.sample(places, min(len(places), per_kind + 2)):
            events = run.events[:cut]
            found.append(Case(seat, kind, events, probe.twin(list(events), seat, rng), run.cast))
        chosen += sorted(found, key=Case.hides_something, reverse=True)[:per_kind]
    hidden = any(case.hides_something() for case in chosen)
    assert hidden or not game.has_secrets, "The twins never differed"
    return chosen


def check_bot(game: AnyGame, level: Level, some_cases: Iterable[Case]) -> None:
    for number, case in enumerate(some_cases):
        sight, feed = case.shown(game, case.events)
        before = encode((sight, feed))
        move = game.bot(sight, feed, level, Chance(f"bot-{number}"))
        assert encode((sight, feed)) == before, f"The bot changed what it was shown: {case.kind}"
        assert any(covers(offer, move) for offer in sight.offers), f"{move} is not offered"
        in_twin = case.shown(game, case.twin_events)
        twin_move = game.bot(*in_twin, level, Chance(f"bot-{number}"))
        assert move == twin_move, f"The {level} bot moves otherwise in a twin: {case.kind}"
        if game.reason and case.cast and level == "normal":  # The level that gives hints.
            reason = game.reason(sight, feed, move, case.cast)
            assert reason, f"A hint has no reason: {case.kind}"
            twin_reason = game.reason(*in_twin, move, case.cast)
            assert reason == twin_reason, f"A hint has another reason in a twin: {case.kind}"


def check_sampled_worlds(game: AnyGame, some_cases: Iterable[Case]) -> None:
    assert game.sample
    varied = []
    for case in some_cases:
        sight, feed = case.shown(game, case.events)
        worlds = [game.sample(sight, feed, Chance(f"world-{number}")) for number in range(WORLDS)]
        for world in worlds:
            seen = game.sight(world, case.seat, case.kind)
            assert encode(seen) == encode(sight), f"A world gives another sight: {case.kind}"
            asked = [(question.seat, question.kind) for question in game.decisions(world)]
            assert (case.seat, case.kind) in asked, f"A world does not ask for {case.kind}"
        in_twin = game.sample(*case.shown(game, case.twin_events), Chance("world-0"))
        assert in_twin == worlds[0], f"The same luck samples another world in a twin: {case.kind}"
        if game.fold(case.twin_events) != game.fold(case.events):
            varied.append(any(world != worlds[0] for world in worlds))
    # Not in all: a twin may differ in a part of the state that no longer matters.
    differ = sum(varied) > len(varied) / 2
    assert differ or not game.has_secrets, "Sampled worlds hardly differ in their hidden parts"
