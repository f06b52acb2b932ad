"""One update for all of a table's streams: what its viewers share is built and encoded once."""

from msgspec import Raw, structs

from events.commit import encode
from events.facts import OrdersLeft
from events.table import Table
from games.model import SPECTATOR, Secret, Viewer
from projections.feed import feed, page
from projections.history import table_at
from projections.views import common_view, game_view, own_view

_PRIVATE = (Secret, OrdersLeft)


class Broadcast:
    """It stands for the table only until the table's next commit, or its next replay.

    From far behind it reaches only a page on, to `then`, the same point for every viewer.
    """

    __slots__ = ("_after", "_common", "_events", "_public", "_updates", "id", "table", "then")

    def __init__(self, table: Table, after: int) -> None:
        self.table, self._after = table, after
        one_commit = table.version - after <= len(table.head.events)
        events = (feed if one_commit else page)(table, SPECTATOR, after)
        self.then = then = table if one_commit else table_at(table, events[-1].version)
        common = common_view(then)
        self._common = structs.replace(common, seats=Raw(encode(common.seats)))
        self.id = common.head.encode()
        secret = any(isinstance(event.data, _PRIVATE) for event in events)
        self._events = None if secret else encode(events)
        self._public = game_view(then, SPECTATOR, table) if table.game.inform else None
        self._updates: dict[Viewer, bytes] = {}

    def _state(self, viewer: Viewer) -> object:
        table, public = self.table, self._public
        if public and viewer == SPECTATOR:
            return public
        if public and table.game.inform and self.then is table and isinstance(viewer, int):
            return table.game.inform(public, table.state, viewer)
        return game_view(self.then, viewer, table)

    def update(self, viewer: Viewer) -> bytes:
        """An encoded `Update`."""
        if viewer not in self._updates:
            table, then, after = self.table, self.then, self._after
            events = self._events or encode(feed(table, viewer, after, then.version - after))
            view = own_view(self._common, then, viewer, self._state(viewer))
            if then is not table:  # A bot would answer a decision of the past.
                view = structs.replace(view, decision=None)
            self._updates[viewer] = b'{"events":%b,"view":%b}' % (events, encode(view))
        return self._updates[viewer]
