"""Players' accounts in a chaos run, and what their ratings and histories must come to."""

import asyncio
import json
import time
from collections import Counter

from msgspec.json import decode, encode

from events import keys
from events.rated import is_rated
from events.receipts import fingerprint
from games.registry import GAMES
from tests.chaos.wire import BROKEN

ACCOUNTS = 6  # Few, so that games which end together share players.
FOLLOWING_SECONDS = 90  # Beyond the lease of a follower that was killed as it rebuilt.
KEY_PATTERNS = (
    keys.tallies("*"),
    keys.leaderboard("*"),
    *(keys.history("*", listed) for listed in (True, False)),
)


async def sign_up(door):
    """Gives the tokens of some new players."""
    tokens = []
    while len(tokens) < ACCOUNTS:
        try:
            _, reply = await door.post("/v1/players", {}, encode({"name": "Player"}))
        except BROKEN:
            await asyncio.sleep(0.1)
        else:
            tokens.append(decode(reply)["token"])
    return tokens


async def await_ratings(client):
    """Whatever the follower still lacks by then is for the checker to name."""
    give_up = time.monotonic() + FOLLOWING_SECONDS
    last = client.xrevrange(keys.JOURNAL, count=1)[0][0]
    while not (client.get(keys.checkpoint(keys.RATINGS)) or b"").startswith(last):
        if time.monotonic() > give_up:
            return
        await asyncio.sleep(0.1)


def tally_field(player):
    return fingerprint(player.encode())[:32].encode()


def _past_games(live):
    """Each line of each history, as its player, its table and whether it counted."""
    for key, lines in live.items():
        if key.startswith(f"{keys.PREFIX}history:".encode()):
            for line, _ in lines:
                game = json.loads(line.partition(b" ")[2])
                yield key.decode().rpartition(":")[2], game["table"], game["rating"] is not None


def misratings(tables, live):
    """What is wrong with the live keys, by a count of the finished games in the logs."""
    lines, games, wins = Counter(), Counter(), Counter()
    for table in tables:
        for seat, chair in enumerate(table.seating.chairs):
            if chair.player and table.result:
                lines[chair.player, table.id, is_rated(table)] += 1
                if is_rated(table):
                    games[table.game.id, tally_field(chair.player)] += 1
                    wins[table.game.id, tally_field(chair.player)] += seat in table.result.winners
    found = Counter(_past_games(live))
    for player, table, _ in (lines - found) + (found - lines):
        yield f"The history of {player} does not have {table} once, as it counted."
    tallies = {
        (game, field): json.loads(tally)[1:]
        for game in GAMES
        for field, tally in live.get(keys.tallies(game).encode(), {}).items()
    }
    for name in games.keys() | tallies.keys():
        if (told := tallies.get(name)) != (true := [games[name], wins[name]]):
            yield f"A rating in {name[0]} rests on {told} games and wins, and not on {true}."
