"""A copy of a table on which one seat may try moves. Nothing that happens to it is stored."""

from events.receipts import Receipts
from events.table import Table
from games.copying import copy_changing_parts, own_copy
from games.foresight import blindfolded
from games.model import Seat
from games.registry import GAMES

# No move changes these. Any part of a table that is not named here is copied whole.
_FIXED = frozenset(
    {"game", "charter", "options", "titles", "terms", "opening", "fork", "luck", "afterword"}
)
_GROWING = frozenset({"commits", "names_by_commit", "game_events", "_secrets"})
_NAMED = _FIXED | _GROWING | {"head", "state", "memories", "receipts"}


def rehearsal(table: Table, seat: Seat) -> Table:
    """A move on it raises `Blind` where the seat could not foresee the outcome."""
    twin, parts = object.__new__(Table), vars(table)
    rest = {name: parts[name] for name in parts.keys() - _NAMED}
    grown = {name: parts[name].copy() for name in _GROWING}
    twin.__dict__ = parts | copy_changing_parts(rest) | grown
    twin.game = blindfolded(GAMES[table.game.id], seat)  # Its own may be blindfolded already.
    twin.state = own_copy(table.state)
    twin.memories = {holder: memory.copy() for holder, memory in table.memories.items()}
    twin.receipts = Receipts()
    return twin
