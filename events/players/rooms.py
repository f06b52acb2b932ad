"""The room that a player has for open invitations. The script that makes a table checks it.

Each inviter has a share of their own, and strangers also share one bound among them. So nobody is
flooded, and no stranger takes the room of someone with whom the player has played.
"""

from typing import NamedTuple

from events import keys
from events.handlers.context import Limits
from events.players.indexes import inviter, places
from events.table import Table
from games.model import Refused


class Room(NamedTuple):
    invitations: str
    met: str
    inviter: str
    most: int
    most_from_strangers: int
    player: str

    def refusal(self) -> Refused:
        return Refused(
            "too_many_invitations",
            f"Player {self.player} may have {self.most} open invitations from you, and "
            f"{self.most_from_strangers} from all with whom they have never played. Abort one of "
            "yours, or leave the seat open and send them the link.",
        )


def rooms_needed(table: Table, limits: Limits) -> list[Room]:
    most = (limits.max_invitations, limits.max_stranger_invitations)
    return [
        Room(keys.invitations(player), keys.met(player), inviter(table), *most, player)
        for player, shelf in places(table).shelves.items()
        if shelf == "invited" and player != table.seating.host
    ]
