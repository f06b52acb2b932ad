"""One update for all of a table's streams: what its viewers share is built and encoded once."""

from msgspec import structs

from events.commit import encode
from events.ordered_moves import orders_of
from events.table import Table
from games.model import SPECTATOR, Cast, Viewer
from projections.broadcast_cache import RECENT, BroadcastCache, CommitEvents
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


def _recent(table: Table, after: int, cache: BroadcastCache) -> list[CommitEvents] | None:
    """The events after that version, if they are a few whole commits that fit a page."""
    commits, found, room = table.commits, [], PAGE_BYTES
    first = len(commits)
    while first and commits[first - 1].version > after:
        first -= 1
        if len(commits) - first > RECENT:
            return None
    if after != (commits[first - 1].version if first else 0):
        return None
    for index in range(first, len(commits)):
        found.append(events := cache.events(table, index))
        room -= events.size
    return found if room >= 0 or len(found) == 1 else None


class Broadcast:
    """It stands for the table only until the table's next commit, or its next replay.

    From far behind it reaches only a page on, to `then`, the same point for every viewer.
    """

    __slots__ = ("_after", "_present", "_recent", "_updates", "id", "table", "then")

    def __init__(self, table: Table, after: int, present: Present | None = None) -> None:
        self.table = self.then = table
        self._after, self._present = after, present or Present(table)
        self._updates: dict[Viewer, bytes] = {}
        self._recent = _recent(table, after, self._present.cache)
        if self._recent is None and (events := page(table, SPECTATOR, after)):
            self.then = table_at(table, events[-1].version)
        self.id = head_id(self.then).encode()

    def update(self, viewer: Viewer) -> bytes:
        """An encoded `Update`."""
        if found := self._updates.get(viewer):
            return found
        table, then, after, recent = self.table, self.then, self._after, self._recent
        if recent is None:
            events = encode(feed(table, viewer, after, then.version - after))[1:-1]
        elif len(recent) == 1:
            events = recent[0].seen_by(table, viewer)
        else:
            events = b",".join([commit.seen_by(table, viewer) for commit in recent])
        if then is table:
            seen = self._present.view(viewer)
        else:  # A bot would answer a decision of the past.
            seen = encode(structs.replace(view(then, viewer, table), decision=None))
        found = self._updates[viewer] = b'{"events":[%b],"view":%b}' % (events, seen)
        return found
