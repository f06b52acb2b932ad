"""Trying a move without learning anything: the rules, stopped before any luck or any secret."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from games.chance import Chance
from games.game import AnyGame
from games.model import Command, Event, Seat


class Blind(Exception):
    """The move is legal, but its outcome draws on luck or shows something new to its seat."""


class _NoLuck(Chance):
    def _hash(self, text: str) -> bytes:
        raise Blind


@lru_cache(maxsize=256)
def blindfolded(game: AnyGame, seat: Seat) -> AnyGame:
    """The same rules, but they raise `Blind` at the first thing that the seat could not foresee.

    They ignore the luck that they are given. All that happens before that point follows from what
    the seat knows, and so does whether the point is reached. It leaves the state half changed.
    """

    def watched(state: Any, events: Iterable[Event]) -> Iterator[Event]:
        for event in events:
            if not (game.foresees(state, event, seat) if game.foresees else not game.has_secrets):
                raise Blind
            yield event

    def decide(state: Any, mover: Seat, command: Command, _: Chance) -> Iterator[Event]:
        return watched(state, game.decide(state, mover, command, _NoLuck("")))

    def advance(state: Any, _: Chance) -> Iterator[Event]:
        return watched(state, game.advance(state, _NoLuck("")))

    return replace(game, decide=decide, advance=advance)
