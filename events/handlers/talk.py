"""Table talk."""

from events import facts
from events.commands import Talk
from events.draft import Draft
from events.handlers.context import Context
from events.principal import Principal
from events.table import Table


def talk(table: Table, principal: Principal, command: Talk, context: Context) -> Draft:
    seat = table.seating.seat_of(principal)
    table.check_status("open", "playing")
    table.seating.check_chatter(seat, context.limits.max_chatter)
    context.limits.check_room(table)
    draft = Draft(table, context.now, "player", seat)
    draft.emit(facts.MessageSent(seat, command.text))
    return draft
