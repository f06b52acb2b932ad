"""The table of changes, and those that several events make."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from games.gallerist.dispatch import Table
from games.gallerist.pieces import (
    FollowUp,
    Source,
)
from games.gallerist.state import Player, State

Item = TypeVar("Item")
Key = TypeVar("Key")

APPLY: Table[Callable[[State, Any], None]] = Table()


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def shift(what: Key, origin: dict[Key, int], to: dict[Key, int]) -> None:
    origin[what] -= 1
    to[what] += 1


def book(player: Player, entry: str, money: int) -> None:
    """Adds to one total of the cash book."""
    total = getattr(player.cash_book, entry) + money
    player.cash_book = replace(player.cash_book, **{entry: total})


def settle(state: State, then: tuple[FollowUp, ...] = ()) -> None:
    """The first follow-up is done, and those that it led to take its place."""
    state.pending = then + state.pending[1:]


def begin_action(state: State, then: tuple[FollowUp, ...] = ()) -> None:
    """A location action begins, unless this is a bonus that does the same thing."""
    if not state.pending:
        state.phase = "upkeep" if state.phase == "kicked" else "after"
    settle(state, then)


def fetch_assistant(state: State, player: Player, source: Source) -> None:
    if source == "office":
        player.office -= 1
    else:
        del state.pieces[source]


def seat_assistant(player: Player, lost: bool) -> None:
    if lost:
        player.lost += 1
    else:
        player.office += 1
