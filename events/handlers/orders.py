"""Leaving standing orders, and carrying them out."""

from msgspec import UNSET

from events import facts
from events.commands import FollowOrders, LeaveOrders
from events.draft import Draft
from events.handlers.context import Context
from events.ordered_moves import Orders, open_auction, ordered_move, orders_of
from events.principal import Principal, check_worker
from events.table import Table
from games.model import illegal


def leave_orders(
    table: Table, principal: Principal, command: LeaveOrders, context: Context
) -> Draft | None:
    seat = table.seating.seat_of(principal)
    table.check_status("open", "playing")
    was, auction = orders_of(table, seat), open_auction(table)
    names_a_limit = isinstance(command.limit, int)
    if names_a_limit and auction is None:
        raise illegal("No auction is open. A limit can be left only for one that is.")
    orders = Orders(
        was.forced if command.forced is UNSET else bool(command.forced),
        was.limit if command.limit is UNSET else command.limit,
    )
    # A limit that is named again is an event too, or the count would tell that it is unchanged.
    if orders == was and not names_a_limit:
        return None
    if names_a_limit or orders.forced > was.forced:  # Orders can always be withdrawn.
        table.seating.check_chatter(seat, context.limits.max_chatter)
        context.limits.check_room(table)
    draft = Draft(table, context.now, "player", seat)
    run = auction.run if auction else None
    draft.emit(facts.OrdersLeft(seat, orders.forced, orders.limit, run))
    return draft


def follow_orders(
    table: Table, principal: Principal, command: FollowOrders, context: Context
) -> Draft | None:
    """Does nothing if the table has moved on, or the orders no longer answer."""
    check_worker(principal)
    ask = table.clocks.ask(command.seat)
    move = ordered_move(table, ask) if ask else None
    if move is None:
        return None
    draft = Draft(table, context.now, "order", command.seat)
    draft.play(command.seat, move)
    return draft
