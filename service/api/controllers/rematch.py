"""Playing again with the same people."""

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.summary import TableSummary, summary
from games.model import Seat
from service.api.controllers.base import OneTableController
from service.api.controllers.lifecycle import Empty
from service.api.dependencies import TableClient
from service.api.fields import NoQuery
from service.api.guards import requires_seat
from service.api.request import ApiRequest
from service.spec.operations import Example, spec
from service.spec.story import TOKEN, Story


class Rematch(Struct, frozen=True):
    """The rematch, your seat there, and the token that plays it."""

    table: TableSummary
    seat: Seat
    token: str


def _example(story: Story) -> Example:
    return Example(Rematch(summary(story.rematch), 0, TOKEN), {})


class RematchController(OneTableController):
    @post(
        "/rematch",
        guards=[requires_seat],
        opt=spec(_example, "wrong_status", "table_full", "already_seated"),
    )
    async def join_rematch(
        self,
        request: ApiRequest,
        data: JSONBody[Empty],
        params: NamedDependency[NoQuery],
        table: NamedDependency[TableClient],
    ) -> Rematch:
        """Take your seat at the rematch of a game that is over.

        The first call makes it, with the same settings and host, new luck, and each seat kept for
        its holder. A repeat changes nothing, and gives the same token.
        """
        service = table.service

        async def admit() -> str:
            await service.limiter.admit_rematch(request.scope)
            return await service.machine_tables.admit_rematch(request.address)

        rematch, seat, token = await service.after_game.rematch(table.id, request.principal, admit)
        return Rematch(summary(rematch), seat, token)
