"""All that a bot is handed: its seat's view and feed, and luck of its own."""

from typing import Any, NamedTuple

from events.commit import Ask
from events.table import Table
from games.chance import Chance
from games.game import Sight
from games.match import bot_chance
from games.model import Event, Secret


class BotInput(NamedTuple):
    sight: Sight[Any]
    feed: list[Event]
    chance: Chance


def bot_input(table: Table, ask: Ask, *, remembering: bool) -> BotInput:
    """With `remembering`, the feed is as it was shown live while AI has held the seat."""
    seat, game = ask.seat, table.game
    memory = table.memories.get(seat, {}) if remembering else {}
    feed = [
        (memory.get(index) or game.redact(event, seat, table.state))
        if isinstance(event, Secret)
        else event
        for index, event in enumerate(table.game_events)
    ]
    chance = bot_chance(Chance(table.luck.seed), seat, table.moves_made.get(seat, 0))
    return BotInput(game.sight(table.state, seat, ask.kind), feed, chance)
