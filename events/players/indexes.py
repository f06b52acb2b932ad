"""The writes that keep each player's list of tables in step with a table's log, within its append.

One sorted set holds a player's tables, by member: a shelf, then newest first. So a turn is found
without passing over any other table, of the player's or of the service's.
"""

from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from events import keys
from events.ordered_moves import ordered_move
from events.table import Table
from games.model import Seat

Write: TypeAlias = tuple[str, ...]
Shelf: TypeAlias = Literal["turn", "invited", "playing", "open", "finished", "aborted"]
SHELVES: Final[tuple[Shelf, ...]] = get_args(Shelf)

_LAST_TIME = 10**14 - 1


class Places(NamedTuple):
    """What the indexes hold of a table for its players."""

    shelves: dict[str, Shelf]
    started: bool


NOWHERE: Final = Places({}, False)


def for_player(player_id: str, *write: str) -> Write:
    """The append script leaves this out if the player has been deleted."""
    return ("IF", keys.player(player_id), *write)


def is_asked(table: Table, seat: Seat) -> bool:
    """Whether the table waits for this seat's person, and not for AI or their standing orders."""
    ask = table.clocks.ask(seat)
    if ask is None or ask.late or table.seating.chairs[seat].pilot:
        return False
    return ordered_move(table, ask) is None


def shelf_of(table: Table, player_id: str) -> Shelf | None:
    seating = table.seating
    if player_id in seating.bots:
        return "turn" if table.clocks.ask(seating.bots[player_id]) else table.status
    if (seat := seating.seat_held_by(player_id)) is not None:
        return "turn" if table.status == "playing" and is_asked(table, seat) else table.status
    if table.status == "open" and seating.seat_kept_for(player_id) is not None:
        return "invited"
    return table.status if player_id == seating.host else None


def places(table: Table) -> Places:
    players = table.seating.players
    if not players:
        return NOWHERE
    return Places({one: shelf for one in players if (shelf := shelf_of(table, one))}, table.started)


def member(table: Table, shelf: Shelf) -> str:
    time = table.head.time if shelf in ("finished", "aborted") else table.opening.time
    return f"{SHELVES.index(shelf)}-{_LAST_TIME - time:014d}-{table.id}"


def inviter(table: Table) -> str:
    """With no player, all the tables of one address count as one stranger's."""
    return table.seating.host or table.opening.maker or "unknown"


def updates(table: Table, before: Places, after: Places) -> list[Write]:
    if after == before:
        return []
    writes: list[Write] = []
    for player in sorted(before.shelves.keys() | after.shelves.keys()):
        was, now = before.shelves.get(player), after.shelves.get(player)
        if was == now:
            continue
        index, invitations = keys.player_tables(player), keys.invitations(player)
        if was:
            writes.append(("ZREM", index, member(table, was)))
        if now:
            writes.append(for_player(player, "ZADD", index, "0", member(table, now)))
        if was == "invited":
            writes.append(("HDEL", invitations, table.id))
        if now == "invited" and player != table.seating.host:
            writes.append(for_player(player, "HSET", invitations, table.id, inviter(table)))
    if after.started and not before.started:
        seated = [chair.player for chair in table.seating.chairs if chair.player]
        for player in seated:
            if others := [other for other in seated if other != player]:
                writes.append(for_player(player, "SADD", keys.met(player), *others))
    return writes


def removals(table: Table) -> list[Write]:
    members = [member(table, shelf) for shelf in SHELVES]
    writes: list[Write] = []
    for player in table.seating.players:
        writes.append(("ZREM", keys.player_tables(player), *members))
        writes.append(("HDEL", keys.invitations(player), table.id))
    return writes
