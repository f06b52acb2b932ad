"""Each player's rating in each game, and the order that they make."""

import asyncio
from typing import Annotated

import msgspec
from msgspec import Struct

from events import keys
from events.commit import encode
from events.connection import BatchingConnection
from events.indexes import Write
from events.players.indexes import for_player
from events.receipts import fingerprint
from games.fields import about
from games.registry import GAMES
from projections.ratings.skill import Skill

Points = Annotated[int, about("More is better. A newcomer has 1000.")]
Games = Annotated[int, about("How many rated games it rests on.")]
Wins = Annotated[int, about("How many of them the player won, alone or with others.")]


class Rating(Struct, frozen=True):
    """A player's rating in one game."""

    game: Annotated[str, about("The game's id.")]
    rating: Points
    games: Games
    wins: Wins


class Tally(Struct, frozen=True, array_like=True):
    skill: Skill = Skill()
    games: int = 0
    wins: int = 0


_decode = msgspec.json.Decoder(Tally).decode


def _field(player: str) -> str:
    """A tally outlives its player, under no name: rivals' ratings must come out the same in a
    rebuild, which cannot know when a player was deleted."""
    return fingerprint(player.encode())[:32]


async def tally_of(connection: BatchingConnection, game: str, player: str) -> Tally:
    stored = await connection.call("HGET", keys.tallies(game), _field(player))
    return _decode(stored) if stored else Tally()


def update(game: str, player: str, tally: Tally) -> list[Write]:
    place = ("ZADD", keys.leaderboard(game), str(-tally.skill.rating), player)
    return [
        ("HSET", keys.tallies(game), _field(player), encode(tally).decode()),
        for_player(player, *place),
    ]


async def ratings_of(connection: BatchingConnection, player: str) -> list[Rating]:
    """In each game of which the player has a rated one."""
    tallies = await asyncio.gather(*(tally_of(connection, game, player) for game in GAMES))
    return [
        Rating(game, tally.skill.rating, tally.games, tally.wins)
        for game, tally in zip(GAMES, tallies, strict=True)
        if tally.games
    ]


async def best(
    connection: BatchingConnection, game: str, start: int, count: int
) -> list[tuple[str, Tally]]:
    """The players from this place on, counted from 0."""
    found = await connection.call("ZRANGE", keys.leaderboard(game), start, start + count - 1)
    players = [player.decode() for player in found]
    tallies = await asyncio.gather(*(tally_of(connection, game, player) for player in players))
    return list(zip(players, tallies, strict=True))
