"""Which of a seat's orders are in force, and the move that they make."""

from typing import Annotated, Final

from msgspec import Struct

from events.commit import Ask
from events.orders import MOST_IN_A_ROW
from events.table import Table
from games.fields import about
from games.model import Command, OpenAuction, Seat
from games.offers import least_bid, only_answer


class Orders(Struct, frozen=True):
    """What is answered for a seat while its player is away."""

    forced: Annotated[bool, about("Whether a decision with one legal answer is answered.")]
    limit: Annotated[
        int | None, about("The most that is bid for you in the open auction; null for no order.")
    ]


NO_ORDERS: Final = Orders(False, None)


def open_auction(table: Table) -> OpenAuction | None:
    return table.game.auction(table.state) if table.status == "playing" else None


def orders_of(table: Table, seat: Seat) -> Orders:
    left = table.orders.by_seat.get(seat)
    if left is None:
        return NO_ORDERS
    auction = open_auction(table)
    return Orders(left.forced, left.limit if auction and auction.run == left.auction else None)


def ordered_move(table: Table, ask: Ask) -> Command | None:
    """Whether there is one never depends on a limit's size, so neither does a clock or a queue."""
    book, seat, game = table.orders, ask.seat, table.game
    if seat not in book.by_seat or book.in_a_row >= MOST_IN_A_ROW:
        return None
    if ask.late or table.seating.chairs[seat].pilot:
        return None
    orders, auction = orders_of(table, seat), open_auction(table)
    if orders.limit is not None and auction and auction.kind == ask.kind:
        return least_bid(game.offers(table.state, seat), orders.limit)
    if orders.forced and ask.kind not in game.looking_kinds:
        return only_answer(game.offers(table.state, seat))
    return None
