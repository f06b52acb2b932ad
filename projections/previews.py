"""What a seat would see after its own commands, short of any luck or secret."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from events.handlers.chains import rehearse
from events.handlers.context import Context, Limits
from events.principal import Principal
from events.table import Table
from games.model import Command
from projections.feed import FeedEvent, feed
from projections.hints import Hint, check_hints, hint
from projections.views import View, view


class Preview(Struct, frozen=True):
    """What your commands would do. Its times and ids are stand-ins, since nothing has happened."""

    played: int
    blind: bool
    events: list[FeedEvent]
    view: View
    hint: Hint | UnsetType = UNSET


def preview(
    table: Table,
    principal: Principal,
    decision: str,
    commands: Sequence[Command],
    limits: Limits,
    *,
    hinted: bool = False,
) -> Preview:
    seat = table.seating.mover_of(principal)
    if hinted:
        table.seating.seat_of(principal)  # An outside bot gets none.
        check_hints(table)
    after, played, blind = rehearse(table, principal, decision, commands, Context(0, limits))
    ask = after.clocks.ask(seat) if hinted else None
    events = feed(after, seat, table.version)
    return Preview(played, blind, events, view(after, seat), hint(after, ask) if ask else UNSET)
