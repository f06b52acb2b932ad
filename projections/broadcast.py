"""One update for all of a table's streams: what its viewers share is built and encoded once."""

from msgspec import structs

from events.commit import encode
from events.ordered_moves import orders_of
from events.table import Table
from games.model import SPECTATOR, Cast, Viewer
from projections.broadcast_cache import RECENT, BroadcastCache
from projections.feed import PAGE_BYTES, feed, page
from projections.history import table_at
from projections.views import common_view, decision_of, head_id, view


class Present:
    """Each viewer's view of a table, encoded. It stands only until the table's next commit."""

    __slots__ = ("_cast", "_common", "_views", "cache", "table")

    def __init__(self, table: Table, cache: BroadcastCache | None = None) -> None:
        self.table = table
        self._views: dict[Viewer, bytes] = {}
        self.cache = cache = cache or BroadcastCache(table.game)
        self._cast = Cast(table.seating.names, table.titles)
        self._common = None
        if table.status == "playing":
            self._common = common_view(table, cache.seats(table), cache.views.public(table.state))

    def view(self, viewer: Viewer) -> bytes:
        if found := self._views.get(viewer):
            return found
        table, common, views = self.table, self._common, self.cache.views
        if common and isinstance(viewer, int):
            state = table.state
            seen = structs.replace(
                common,
                seat=viewer,
                decision=decision_of(table, viewer) if viewer in common.waiting_for else None,
                state=views.own(common.state, state, viewer),
                orders=orders_of(table, viewer),
                scoresheets=[views.scoresheet(state, viewer, self._cast)]
                if table.game.scoresheet
                else [],
            )
        elif common and common.state and viewer == SPECTATOR:
            seen = common
        else:
            seen = view(table, viewer)
        found = self._views[viewer] = encode(seen)
        return found


def _behind(table: Table, after: int) -> int | None:
    """How many commits follow that version, if they are few and it ends one or is the start."""
    commits = table.commits
    for count, commit in enumerate(reversed(commits)):
        if commit.version <= after or count == RECENT:
            return count if commit.version == after else None
    return len(commits) if after == 0 else None


class Broadcast:
    """It stands for the table only until the table's next commit, or its next replay.

    From far behind it reaches only a page on, to `then`, the same point for every viewer.
    """

    __slots__ = ("_after", "_behind", "_present", "_shared", "_updates", "id", "table", "then")

    def __init__(self, table: Table, after: int, present: Present | None = None) -> None:
        self.table = self.then = table
        self._after, self._present = after, present or Present(table)
        self._updates: dict[Viewer, bytes] = {}
        self._behind = behind = _behind(table, after)
        self._shared = None if behind is None else self._present.cache.shared(table, behind)
        if behind and behind > 1 and len(self._shared or self._events(SPECTATOR)) > PAGE_BYTES:
            self._behind = self._shared = None
        if self._behind is None and (events := page(table, SPECTATOR, after)):
            self.then = table_at(table, events[-1].version)
        self.id = head_id(self.then).encode()

    def _events(self, viewer: Viewer) -> bytes:
        """Without the list's brackets."""
        table, after = self.table, self._after
        if self._behind is None:
            return encode(feed(table, viewer, after, self.then.version - after))[1:-1]
        events = self._present.cache.events
        return b",".join([events(table, index, viewer) for index in range(-self._behind, 0)])

    def update(self, viewer: Viewer) -> bytes:
        """An encoded `Update`."""
        if found := self._updates.get(viewer):
            return found
        if self.then is self.table:
            seen = self._present.view(viewer)
        else:  # A bot would answer a decision of the past.
            seen = encode(structs.replace(view(self.then, viewer, self.table), decision=None))
        events = self._shared or self._events(viewer)
        found = self._updates[viewer] = b'{"events":[%b],"view":%b}' % (events, seen)
        return found
