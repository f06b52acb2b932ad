"""Standing orders: what each seat has left to be answered for it."""

from typing import Final, NamedTuple

from events import facts
from events.commit import StoredCommit
from events.facts import TableEvent
from games.model import Seat

# With nobody else moving in between. A game whose forced moves go round and round would otherwise
# fill its log. Replays count alike, so this number is part of the record format.
MOST_IN_A_ROW: Final = 500


class Standing(NamedTuple):
    """A seat's orders as they were left. The limit holds only while that auction is open."""

    forced: bool = False
    limit: int | None = None
    auction: int | None = None


class OrderBook:
    def __init__(self) -> None:
        self.by_seat: dict[Seat, Standing] = {}
        self.in_a_row = 0

    def evolve(self, event: TableEvent) -> None:
        match event:
            case facts.OrdersLeft(seat, forced, limit, auction):
                self.by_seat[seat] = Standing(forced, limit, auction)
            case facts.SeatLeft(seat):
                self.by_seat.pop(seat, None)
            case facts.TableForked():
                self.by_seat, self.in_a_row = {}, 0

    def seal(self, commit: StoredCommit) -> None:
        if commit.by == "order":
            self.in_a_row += 1
        elif commit.command is not None:
            self.in_a_row = 0
