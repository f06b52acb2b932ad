"""What tables there are, and whether each one's log can be read."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Final

from msgspec import Struct

from events.commit import UnknownGame, UnreadableLog
from events.log import Log
from events.summary import moment

UNREADABLE: Final = "unreadable"


class Row(Struct, frozen=True):
    id: str
    game: str | None
    status: str
    changed: datetime | None  # By its last commit, or by its import.
    bytes: int  # Of Redis's memory, for its log.
    cause: str | None = None


async def inventory(log: Log, *, larger_than: int = 0) -> AsyncIterator[Row]:
    """Folds every log but those that are too small."""
    for table_id in await log.table_ids():
        if (size := await log.size(table_id)) <= larger_than:
            continue
        try:
            if table := await log.load(table_id):
                changed = moment(table.head.arrived or table.head.time)
                yield Row(table_id, table.game.id, table.status, changed, size)
        except UnreadableLog as error:
            game = error.game_id if isinstance(error, UnknownGame) else None
            yield Row(table_id, game, UNREADABLE, None, size, str(error))
