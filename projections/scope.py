"""Which tables a reader across tables gets, and through whose eyes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final

from events import record_index
from events.journal import Entry
from events.journal_reader import EVERY_TABLE, LISTED_TABLES, topics
from events.summary import is_listed
from events.table import Table
from games.model import SPECTATOR, Viewer


@dataclass(frozen=True)
class Scope(ABC):
    """Readers with equal scopes share pages, so a scope's fields must hold all that it goes by."""

    topic: str  # Of the journal's entries that it gets.
    index: str  # Of the finished games that it gets.

    def wants(self, entry: Entry) -> bool:
        return bool(entry.table) and self.topic in topics(entry)

    @abstractmethod
    def viewer(self, table: Table) -> Viewer | None:
        """None if the table is out of scope. This has the last word over the journal and index."""


class _Public(Scope):
    def viewer(self, table: Table) -> Viewer | None:
        return SPECTATOR if is_listed(table) else None


class _Operator(Scope):
    def viewer(self, table: Table) -> Viewer | None:
        return SPECTATOR


class PlayerScope(Scope):
    """The tables that a player made, sits at, is invited to or holds a seat at as a bot."""

    def __init__(self, player_id: str) -> None:
        super().__init__(player_id, player_id)

    def viewer(self, table: Table) -> Viewer | None:
        if self.topic not in table.seating.players:
            return None
        seat = table.seating.seat_played_by(self.topic)
        return SPECTATOR if seat is None else seat


PUBLIC: Final[Scope] = _Public(LISTED_TABLES, record_index.LISTED)
OPERATOR: Final[Scope] = _Operator(EVERY_TABLE, record_index.ALL)
