"""A player as anyone may see them. It names no table."""

import asyncio

from msgspec import Struct

from events.connection import BatchingConnection
from events.players.company import is_online
from events.players.player import Player, PlayerKind
from projections.ratings.leaderboard import Rating, ratings_of


class Profile(Struct, frozen=True):
    """A player: a person or a bot that is known across tables."""

    id: str
    name: str
    kind: PlayerKind
    games: list[str]
    listed: bool
    online: bool
    ratings: list[Rating]


async def profile(connection: BatchingConnection, player: Player) -> Profile:
    online, ratings = await asyncio.gather(
        is_online(connection, player.id), ratings_of(connection, player.id)
    )
    return Profile(
        player.id, player.name, player.kind, list(player.games), player.listed, online, ratings
    )
