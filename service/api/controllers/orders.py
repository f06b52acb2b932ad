"""Leaving standing orders."""

from typing import Annotated

from litestar import put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import UNSET, Meta, Struct, UnsetType

from events.commands import LeaveOrders
from games.fields import about
from projections.views import View, view
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import NoQuery
from service.api.guards import requires_seat
from service.spec.operations import Example, spec
from service.spec.story import Story

_Limit = Annotated[int, Meta(ge=0, le=2**53 - 1)]  # Any JSON reader holds it exactly.


class NewOrders(Struct, frozen=True, forbid_unknown_fields=True):
    """A field that is left out stays as it is, and null clears it."""

    forced: (
        Annotated[
            bool | None,
            about("Answer any decision that has one legal answer, unless its point is to look."),
        ]
        | UnsetType
    ) = UNSET
    limit: (
        Annotated[
            _Limit | None,
            about(
                "In the auction that is open now, make the least bid while that is within this "
                "limit and your cash, and else pass. Others learn it only once the game is over."
            ),
        ]
        | UnsetType
    ) = UNSET


def _example(story: Story) -> Example:
    return Example(view(story.ordered, story.seat), {"forced": True})


class OrderController(OneTableController):
    @put(
        "/orders",
        guards=[requires_seat],
        opt=spec(_example, "wrong_status", "illegal_move", "chatter_limit"),
    )
    async def leave_orders(
        self,
        data: JSONBody[NewOrders],
        table: NamedDependency[TableClient],
        params: NamedDependency[NoQuery],
    ) -> View:
        """Have the service answer for you. Orders rest while AI holds your seat."""
        after = (await table.handle(LeaveOrders(data.forced, data.limit))).table
        return view(after, after.seating.seat_of(table.principal))
