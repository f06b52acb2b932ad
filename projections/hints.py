"""What AI would do in a player's seat."""

from msgspec import Struct

from events.commit import Ask
from events.seating import DEFAULT_LEVEL
from events.table import Table
from games.model import Command, Refused
from projections.bot_input import bot_input


class Hint(Struct, frozen=True):
    """What the normal AI would do in your seat."""

    decision: str
    command: Command
    label: str


def check_hints(table: Table) -> None:
    if not table.terms.hints:
        raise Refused("forbidden", "This table was made without `hints`.")


def hint(table: Table, ask: Ask) -> Hint:
    sight, seen, chance = bot_input(table, ask, remembering=False)
    command = table.game.bot(sight, seen, DEFAULT_LEVEL, chance)
    label = table.game.describe(table.state, ask.seat, command, table.seating.names)
    return Hint(ask.id, command, label)
