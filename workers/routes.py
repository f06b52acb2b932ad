"""The queue and the handler of each kind of due work."""

from collections.abc import Awaitable, Callable
from typing import Final, NamedTuple, TypeAlias

from events.due import Kind
from events.table import Table
from workers import ai_turns, orders, packing, queues, timers
from workers.context import WorkerContext
from workers.leases import Lease

# It is given the table as its log stands, and must check that the work is still due. The work
# comes back until a write takes it out of the due set.
Handler: TypeAlias = Callable[[WorkerContext, Table, Lease], Awaitable[None]]


class Route(NamedTuple):
    queue: str
    handler: Handler


ROUTES: Final[dict[Kind, Route]] = {
    "ai": Route(queues.AI, ai_turns.take_turn),
    "order": Route(queues.AI, orders.follow),
    "clock": Route(queues.TIMERS, timers.ring),
    "timer": Route(queues.TIMERS, timers.ring),
    "seat_timer": Route(queues.TIMERS, timers.ring),
    "fill": Route(queues.TIMERS, timers.ring),
    "expire": Route(queues.TIMERS, timers.expire),
    "pack": Route(queues.BACKGROUND, packing.pack),
}


def queue_of(kind: Kind, *, machines_only: bool) -> str:
    """The dispatcher's script follows the same rule."""
    route = ROUTES.get(kind)
    if route is None or (route.queue == queues.AI and machines_only):
        return queues.BACKGROUND
    return route.queue
