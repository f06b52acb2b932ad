"""Reading one table among many, so that its trouble stays its own."""

import logging
from functools import lru_cache

from events.commit import UnreadableLog
from events.players.player import Player
from events.store import TableStore
from events.table import Table
from games.model import Refused

log = logging.getLogger("provenance.projections")


@lru_cache(maxsize=1000)  # Once, since anybody can ask for the same page again and again.
def note_skipped(table_id: str) -> None:
    """With no cause, whose text may quote a secret."""
    log.warning("A table is left out; `provenance check` says why.", extra={"table": table_id})


async def readable(store: TableStore, table_id: str) -> Table | None:
    """None if it has been deleted, or cannot be read."""
    try:
        return await store.read(table_id)
    except UnreadableLog:
        note_skipped(table_id)
    except Refused:
        pass
    return None


async def readable_player(store: TableStore, player_id: str) -> Player | None:
    """None if they have been deleted, or their log cannot be read."""
    try:
        return await store.players.find(player_id)
    except UnreadableLog as error:
        log.warning("The player %s is left out: %s", player_id, error)
        return None
