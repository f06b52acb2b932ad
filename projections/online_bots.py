"""The bots that can be offered as opponents: listed, and online."""

import asyncio
from typing import Final

from events.players.company import online_bot_ids
from events.store import TableStore
from projections.profiles import Profile, profile
from projections.reading import readable_player

MOST_BOTS: Final = 100
_MOST_READ: Final = 1000  # The latest to be seen, listed or not.


def _standing(bot: Profile, game: str | None) -> tuple[int, str, str]:
    ratings = (one.rating for one in bot.ratings if game in (None, one.game))
    return -max(ratings, default=0), bot.name, bot.id


async def online_bots(store: TableStore, game: str | None) -> list[Profile]:
    """The best rated first."""
    ids = await online_bot_ids(store.connection, _MOST_READ)
    found = await asyncio.gather(*(readable_player(store, one) for one in ids))
    offered = [bot for bot in found if bot and bot.listed and (game is None or bot.plays(game))]
    shown = await asyncio.gather(*(profile(store.connection, bot) for bot in offered[:MOST_BOTS]))
    return sorted((bot for bot in shown if bot.online), key=lambda bot: _standing(bot, game))
