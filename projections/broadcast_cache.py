"""What a table's broadcasts have in common from one move to the next, kept as JSON."""

from copy import copy
from typing import Any

from events.commit import encode
from events.due import may_be_taken_over
from events.facts import OrdersLeft
from events.seating import Chair
from events.summary import seats
from events.table import Table
from games.game import AnyGame
from games.model import SPECTATOR, Cast, Seat, Secret, Viewer
from games.view_cache import GAP, ViewCache, as_json
from projections.feed import commit_feed

RECENT = 16  # Commits whose events are kept, for streams that are told of several at once.

_PRIVATE = (Secret, OrdersLeft)


class _Uncached:
    """For a game that has no cache of its own: its whole view is one gap."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._public: Any = None

    def shared(self, state: Any) -> Any:
        self._public = self._game.view(state, SPECTATOR, state) if self._game.inform else None
        return GAP

    def fills(self, state: Any, viewer: Viewer) -> tuple[bytes]:
        game, public = self._game, self._public
        if game.inform is None:
            return (encode(game.view(state, viewer, state)),)
        return (encode(game.inform(public, state, viewer) if isinstance(viewer, int) else public),)

    def scoresheet(self, state: Any, seat: Seat, cast: Cast) -> bytes:
        assert self._game.scoresheet
        return encode(self._game.scoresheet(state, seat, cast))


class CommitEvents:
    """A commit's part of a feed, with no brackets. Only what every viewer gets alike is kept."""

    __slots__ = ("_index", "_parts", "_private", "shared", "size")

    def __init__(self, table: Table, index: int) -> None:
        self._index, events = index, table.commits[index].events
        self._private = [at for at, event in enumerate(events) if isinstance(event, _PRIVATE)]
        told = commit_feed(table, index, SPECTATOR)
        if self._private:
            self._parts = [
                b"" if at in self._private else encode(one) for at, one in enumerate(told)
            ]
            self.shared, self.size = b"", sum(map(len, self._parts))
        else:
            self.shared = encode(told)[1:-1]
            self.size = len(self.shared)

    def seen_by(self, table: Table, viewer: Viewer) -> bytes:
        """For a commit that is not `shared` whole."""
        parts, own = self._parts[:], commit_feed(table, self._index, viewer, self._private)
        for place, event in zip(self._private, own, strict=True):
            parts[place] = encode(event)
        return b",".join(parts)


class BroadcastCache:
    """For one table. It checks what it holds, so it suits any moment, and keeps no table alive."""

    __slots__ = ("_chairs", "_events", "_seats", "views")

    def __init__(self, game: AnyGame) -> None:
        self.views: ViewCache[Any] = game.view_cache() if game.view_cache else _Uncached(game)
        self._chairs: list[Chair] = []
        self._seats: Any = None
        self._events: dict[tuple[int, str], CommitEvents] = {}

    def seats(self, table: Table) -> Any:
        if may_be_taken_over(table):  # Then they hold times too.
            return as_json(seats(table))
        if self._chairs != table.seating.chairs:
            self._chairs, self._seats = list(map(copy, table.seating.chairs)), as_json(seats(table))
        return self._seats

    def events(self, table: Table, index: int) -> CommitEvents:
        commit, kept = table.commits[index], self._events
        if found := kept.get(key := (commit.version, commit.id)):
            return found
        if len(kept) == RECENT:
            del kept[next(iter(kept))]
        found = kept[key] = CommitEvents(table, index)
        return found
