"""One update for all of a table's streams: what its viewers share is built and encoded once."""

from msgspec import structs

from events.commit import encode
from events.ordered_moves import NO_ORDERS, orders_of
from events.table import Table
from games.model import ALL_SEEING, SPECTATOR, Cast, Viewer
from games.view_cache import GAP, Template
from projections.broadcast_cache import RECENT, BroadcastCache, CommitEvents
from projections.feed import PAGE_BYTES, feed, page
from projections.history import table_at
from projections.views import common_view, decision_of, head_id, view

_NO_ORDERS = encode(NO_ORDERS)


class Present:
    """Each viewer's view of a table, encoded. It stands only until the table's next commit."""

    __slots__ = ("_asked", "_cast", "_template", "cache", "table")

    def __init__(self, table: Table, cache: BroadcastCache | None = None) -> None:
        self.table = table
        self.cache = cache = cache or BroadcastCache(table.game)
        self._template = None
        if table.status == "playing":
            common = common_view(table, cache.seats(table), cache.views.shared(table.state))
            self._template = Template(
                structs.replace(common, seat=GAP, decision=GAP, orders=GAP, scoresheets=GAP)
            )
            self._asked, self._cast = common.waiting_for, Cast(table.seating.names, table.titles)

    def view(self, viewer: Viewer) -> bytes:
        table, template, views = self.table, self._template, self.cache.views
        if template is None or viewer == ALL_SEEING:
            return encode(view(table, viewer))
        fills = views.fills(table.state, viewer)  # The gaps are in the order of `View`'s fields.
        if isinstance(viewer, str):
            return template.filled((b"null", b"null", *fills, b"null", b"[]"))
        decision = encode(decision_of(table, viewer)) if viewer in self._asked else b"null"
        orders = encode(orders_of(table, viewer)) if table.orders.by_seat else _NO_ORDERS
        sheet = views.scoresheet(table.state, viewer, self._cast) if table.game.scoresheet else b""
        return template.filled((b"%d" % viewer, decision, *fills, orders, b"[" + sheet + b"]"))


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

    __slots__ = ("_after", "_present", "_recent", "_shared", "_updates", "id", "table", "then")

    def __init__(self, table: Table, after: int, present: Present | None = None) -> None:
        self.table = self.then = table
        self._after, self._present = after, present or Present(table)
        self._updates: dict[Viewer, bytes] = {}
        self._recent = recent = _recent(table, after, self._present.cache)
        self._shared = recent[0].shared if recent and len(recent) == 1 else None
        if recent is None and (events := page(table, SPECTATOR, after)):
            self.then = table_at(table, events[-1].version)
        self.id = head_id(self.then).encode()

    def _events(self, viewer: Viewer) -> bytes:
        """With no brackets."""
        table, after, recent = self.table, self._after, self._recent
        if recent is None:
            return encode(feed(table, viewer, after, self.then.version - after))[1:-1]
        return b",".join([one.shared or one.seen_by(table, viewer) for one in recent])

    def update(self, viewer: Viewer) -> bytes:
        """An encoded `Update`."""
        if viewer not in self._updates:
            if self.then is self.table:
                seen = self._present.view(viewer)
            else:  # A bot would answer a decision of the past.
                seen = encode(structs.replace(view(self.then, viewer, self.table), decision=None))
            events = self._shared or self._events(viewer)
            self._updates[viewer] = b"".join((b'{"events":[', events, b'],"view":', seen, b"}"))
        return self._updates[viewer]
