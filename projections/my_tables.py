"""A player's tables and turns. The index says which tables, and their logs have the last word."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Final

from msgspec import Struct

from events import keys
from events.commit import encode
from events.facts import Status
from events.players.indexes import SHELVES, Shelf, shelf_of
from events.store import TableStore
from events.summary import TableSummary, summary
from events.table import Table
from games.model import Seat
from projections.reading import readable
from projections.views import decision_deadline, view

CURSOR_PATTERN: Final = r"^[0-9]-[0-9]{14}-[0-9a-f]{24}$"
MOST_TURNS: Final = 100  # In one reply.

_SHELVES_OF: Final[dict[Status | None, Sequence[Shelf]]] = {
    None: SHELVES,
    "open": ("invited", "open"),
    "playing": ("turn", "playing"),
    "finished": ("finished",),
    "aborted": ("aborted",),
}


class MyTable(Struct, frozen=True):
    """A table, and what you are to it."""

    table: TableSummary
    seat: Seat | None
    host: bool
    invited: bool
    my_turn: bool
    deadline: datetime | None


def my_table(table: Table, player_id: str) -> MyTable:
    seating, shelf = table.seating, shelf_of(table, player_id)
    invited, my_turn = shelf == "invited", shelf == "turn"
    seat = seating.seat_kept_for(player_id) if invited else seating.seat_played_by(player_id)
    deadline = decision_deadline(table, seat) if my_turn and seat is not None else None
    return MyTable(summary(table), seat, seating.host == player_id, invited, my_turn, deadline)


async def _members(
    store: TableStore, player_id: str, shelves: Sequence[Shelf], after: str, count: int
) -> list[str]:
    def shelved(number: int) -> asyncio.Future[list[bytes]]:
        bounds = (f"({max(after, str(number))}", f"({number + 1}")
        index = keys.player_tables(player_id)
        return store.connection.call("ZRANGE", index, *bounds, "BYLEX", "LIMIT", 0, count)

    found = await asyncio.gather(*(shelved(SHELVES.index(shelf)) for shelf in shelves))
    # A table can change its shelf between two of those reads.
    by_table: dict[bytes, str] = {}
    for member in (member for members in found for member in members):
        by_table.setdefault(member[-24:], member.decode())
    return list(by_table.values())[:count]


async def _encoded(
    store: TableStore, members: Sequence[str], show: Callable[[Table], object | None]
) -> list[bytes]:
    """Cached tables share a round trip. The others are folded one by one, between requests."""

    async def one(table_id: str) -> bytes | None:
        table = await readable(store, table_id)
        shown = table and show(table)
        return encode(shown) if shown else None

    ids = [member[-24:] for member in members]
    cached = list(filter(store.has_cached, ids))
    found = dict(zip(cached, await asyncio.gather(*map(one, cached)), strict=True))
    for table_id in ids:
        if table_id not in found:
            found[table_id] = await one(table_id)
    return [encoded for table_id in ids if (encoded := found[table_id])]


async def tables_page(
    store: TableStore, player_id: str, status: Status | None, cursor: str | None, limit: int
) -> tuple[list[bytes], str | None]:
    """Encoded `MyTable`s, and the cursor of the next page."""
    shelves = _SHELVES_OF[status]
    members = await _members(store, player_id, shelves, cursor or "", limit + 1)

    def show(table: Table) -> MyTable | None:
        return my_table(table, player_id) if shelf_of(table, player_id) in shelves else None

    more = members[limit - 1] if len(members) > limit else None
    return await _encoded(store, members[:limit], show), more


async def turns(store: TableStore, player_id: str) -> list[bytes]:
    """The player's encoded view of each table that is asking them."""

    def show(table: Table) -> object | None:
        seat = table.seating.seat_played_by(player_id)
        asked = seat is not None and shelf_of(table, player_id) == "turn"
        return view(table, seat) if asked and seat is not None else None

    return await _encoded(store, await _members(store, player_id, ["turn"], "", MOST_TURNS), show)
