"""A player's history. Listed tables are kept apart, so that a stranger's page reads no other."""

import asyncio
from datetime import datetime
from itertools import chain
from typing import Annotated, Final

import msgspec
from msgspec import Struct

from events import keys
from events.commit import encode
from events.connection import BatchingConnection
from events.facts import Status
from events.indexes import Write
from events.players.indexes import for_player
from events.summary import is_listed, moment
from events.table import Table
from games.fields import about
from games.model import Seat

CURSOR_PATTERN: Final = "^[0-9]{15}-[0-9a-f]{24}$"


class PastSeat(Struct, frozen=True):
    """A seat of a game that is over."""

    name: Annotated[str, about("Its name at that table, so escape it.")]
    player: Annotated[str | None, about("Its player's id; null for built-in AI and for a guest.")]
    score: Annotated[int | None, about("Its final score; null if the game was stopped.")]


class PastGame(Struct, frozen=True):
    """A game that a player sat at from its start, and that is over."""

    table: Annotated[str, about("The table's id, which gives its replay and its record.")]
    game: Annotated[str, about("The game's id.")]
    status: Annotated[Status, about("`finished` by its rules, or `aborted`.")]
    ended: Annotated[datetime, about("When it ended.")]
    listed: Annotated[bool, about("Whether others see it in this history.")]
    seat: Annotated[Seat, about("The player's seat.")]
    won: Annotated[bool, about("Whether that seat is among the `winners`.")]
    seats: Annotated[list[PastSeat], about("Every seat, by seat.")]
    winners: Annotated[list[Seat], about("The seats that won; none if the game was stopped.")]
    rating: Annotated[int | None, about("The player's rating after it; null if it did not count.")]
    change: Annotated[int | None, about("What it added to that rating, which may be negative.")]


_decode = msgspec.json.Decoder(PastGame).decode


def past_game(table: Table, seat: Seat, ratings: tuple[int, int] | None = None) -> PastGame:
    """`ratings` are those before and after it."""
    result, seating = table.result, table.seating
    winners = result.winners if result else []
    return PastGame(
        table=table.id,
        game=table.game.id,
        status=table.status,
        ended=moment(table.head.time),
        listed=is_listed(table),
        seat=seat,
        won=seat in winners,
        seats=[
            PastSeat(seating.names[each], chair.contestant, result.scores[each] if result else None)
            for each, chair in enumerate(seating.chairs)
        ],
        winners=winners,
        rating=ratings[1] if ratings else None,
        change=ratings[1] - ratings[0] if ratings else None,
    )


def addition(player: str, game: PastGame, ended: int) -> Write:
    line = f"{ended:015}-{game.table} {encode(game).decode()}"  # Sorted by its cursor.
    return for_player(player, "ZADD", keys.history(player, game.listed), "0", line)


async def page(
    connection: BatchingConnection, player: str, cursor: str | None, count: int, *, own: bool
) -> tuple[list[PastGame], str | None]:
    """The latest first, and the cursor of the next page if there is one."""
    bounds = (f"({cursor}" if cursor else "+", "-", "BYLEX", "REV", "LIMIT", 0, count + 1)
    names = [keys.history(player, listed) for listed in {True, not own}]
    found = await asyncio.gather(*(connection.call("ZRANGE", name, *bounds) for name in names))
    lines = [line.partition(b" ") for line in sorted(chain(*found), reverse=True)]
    more = lines[count - 1][0].decode() if len(lines) > count else None
    return [_decode(game) for _, _, game in lines[:count]], more
