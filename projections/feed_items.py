"""A commit as the feed across tables shows it."""

from collections.abc import Iterator

from msgspec import Struct

from events import facts
from events.facts import Status
from events.journal import Entry
from events.table import Table
from games.model import Seat, Viewer
from projections.feed import FeedEvent, commit_feed

_STATUS_AFTER: dict[type, Status] = {
    facts.TableOpened: "open",
    facts.TableForked: "open",
    facts.GameStarted: "playing",
    facts.GameFinished: "finished",
    facts.TableAborted: "aborted",
}


class FeedItem(Struct, frozen=True):
    """One commit of one table: all that one request or timer caused."""

    cursor: str
    table: str
    game: str
    status: Status
    version: int
    seat: Seat | None
    waiting_for: list[Seat]
    events: list[FeedEvent]


class Itemizer:
    """One table's items, asked for in order. Use it before your next `await`, as the table."""

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self._table, self._viewer = table, viewer
        self._index = -1
        self._status: Status = "open"

    def items(self, entry: Entry, after: int = 0) -> Iterator[FeedItem]:
        """The entry's commits that come after this version."""
        table = self._table
        if not table.holds(entry.version, entry.commit_id):  # A failover has lost the entry too.
            return
        last = table.index_of(entry.version)
        seat = self._viewer if isinstance(self._viewer, int) else None
        for index in range(max(0 if entry.whole else last, table.index_of(after + 1)), last + 1):
            commit = table.commits[index]
            cursor = (
                entry.cursor if index == last else entry.cursor._replace(version=commit.version)
            )
            yield FeedItem(
                cursor=str(cursor),
                table=table.id,
                game=table.game.id,
                status=self._status_at(index),
                version=commit.version,
                seat=seat,
                waiting_for=[ask.seat for ask in commit.waiting],
                events=commit_feed(table, index, self._viewer),
            )

    def _status_at(self, index: int) -> Status:
        since, self._index = self._index, index
        for place in range(index, since, -1):
            commit = self._table.commits[place]
            changes = (_STATUS_AFTER.get(type(event)) for event in reversed(commit.events))
            if status := "playing" if commit.waiting else next(filter(None, changes), None):
                self._status = status
                break
        return self._status
