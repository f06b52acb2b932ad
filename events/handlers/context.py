"""What a handler knows besides its table, its principal and its command."""

import sys
from typing import Final, NamedTuple

from events.facts import DAY
from events.table import Table
from games.model import Refused


class Limits(NamedTuple):
    """The operator's limits on new requests."""

    max_chatter: int = 500
    max_name: int = 40
    unstarted_seconds: float = 7.0 * DAY
    check_names: bool = True
    max_player_changes: int = 200
    max_invitations: int = 20
    max_stranger_invitations: int = 40
    # No talk, loan or fork takes a table past these, so that its record can be imported.
    full_bytes: int = 24 * 1024 * 1024
    full_events: int = 30_000
    max_chain: int = 50
    check_rated: bool = True

    def is_full(self, table: Table) -> bool:
        return table.version >= self.full_events or table.size.logged >= self.full_bytes

    def check_room(self, table: Table) -> None:
        if self.is_full(table):
            raise Refused(
                "chatter_limit",
                "This table's log is as long as a record may be, so it takes no more talk, no "
                "new orders and no change of autopilot. Moves go on, and a move takes a seat "
                "back from AI.",
            )


# A record was made under another host's limits, and maybe before a check existed.
REPLAY: Final = Limits(
    max_chatter=sys.maxsize,
    check_names=False,
    check_rated=False,
    full_bytes=sys.maxsize,
    full_events=sys.maxsize,
)


class Context(NamedTuple):
    now: int  # Unix milliseconds, by Redis's clock.
    limits: Limits = Limits()
