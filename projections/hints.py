"""What AI would do in a player's seat."""

from msgspec import Struct

from events.commit import Ask
from events.seating import DEFAULT_LEVEL
from events.table import Table
from games.model import Cast, Command, Refused
from projections.bot_input import bot_input


class Hint(Struct, frozen=True):
    """What the normal AI would do in your seat. `reason` is null if the game gives none."""

    decision: str
    command: Command
    label: str
    reason: str | None = None


def check_hints(table: Table) -> None:
    if not table.terms.hints:
        raise Refused("forbidden", "This table was made without `hints`.")


def hint(table: Table, ask: Ask) -> Hint:
    sight, seen, chance = bot_input(table, ask, remembering=False)
    command = table.game.bot(sight, seen, DEFAULT_LEVEL, chance)
    label = table.game.describe(table.state, ask.seat, command, table.seating.names)
    explain, cast = table.game.reason, Cast(table.seating.names, table.titles)
    return Hint(ask.id, command, label, explain(sight, seen, command, cast) if explain else None)
