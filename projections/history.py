"""A table's past, folded again from its own commits."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from msgspec import Struct

from events.table import Table
from games.model import ALL_SEEING, Viewer

# The last past asked of each cached table: a replay mostly steps forward from it.
# It shares the table's commits and goes when the table does, whose `size` allows for it.
_bookmarks: WeakKeyDictionary[Table, Table] = WeakKeyDictionary()


class Standings(Struct, frozen=True):
    """Each seat's fortune from this version on."""

    version: int
    fortunes: list[int]


def table_at(table: Table, version: int) -> Table:
    """The table after the commit that holds this version."""
    count = table.index_of(version) + 1
    if count == len(table.commits):
        return table
    past = _bookmarks.get(table)
    if past is None or len(past.commits) > count:
        past = _bookmarks[table] = Table.fold(table.id, table.commits[:1])
    for commit in table.commits[len(past.commits) : count]:
        past.apply(commit)
    return past


def moments(table: Table) -> Iterator[Table]:
    """The table after each commit in turn: one object, which each step changes."""
    past = Table.fold(table.id, table.commits[:1])
    yield past
    for commit in table.commits[1:]:
        past.apply(commit)
        yield past


def _fortunes(past: Table, viewer: Viewer) -> list[int] | None:
    """None if the game cannot tell them apart from its secrets."""
    game = past.game
    if past.result:
        return list(past.result.scores)
    if viewer == ALL_SEEING or not game.has_secrets:
        return game.fortunes(past.state)
    return game.known_fortunes(past.state, viewer) if game.known_fortunes else None


def standings(table: Table, viewer: Viewer = ALL_SEEING) -> list[Standings]:
    found: list[Standings] = []
    seen = 0
    for past in moments(table):
        if len(past.game_events) > seen:  # Talk changes no fortune.
            seen = len(past.game_events)
            fortunes = _fortunes(past, viewer)
            if fortunes and (not found or found[-1].fortunes != fortunes):
                found.append(Standings(past.version, list(fortunes)))
    return found
