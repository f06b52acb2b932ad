"""What a game tells the kit about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import Struct

from games.game import AnyGame
from games.model import Command, Event, Seat, Viewer


@dataclass(frozen=True, kw_only=True)
class Probe:
    """docs/adding-a-game.md says what each part must do."""

    setups: Sequence[tuple[Struct, int]]  # Options, and a count of seats.
    invariants: Callable[[Any], None] = lambda state: None
    # A game with no `Secret` event needs neither of these.
    twin: Callable[[list[Any], Viewer, Random], list[Event]] = lambda events, viewer, rng: events
    leaks: Mapping[str, Callable[[AnyGame], AnyGame]] = field(default_factory=dict)

    lenient: Callable[[Any, Seat, Any], bool] = lambda state, seat, command: False
    stray: Callable[[Any, Seat, Random], Command | None] = lambda state, seat, rng: None
    lasting: Collection[str] = ()  # Kinds of question that outlast a timer or a change of prompt.
    twin_every: int = 1
