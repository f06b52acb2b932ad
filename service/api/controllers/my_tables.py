"""A player's tables, and the turns that wait for them."""

import asyncio
from contextlib import suppress
from typing import Annotated, cast

from litestar import Response, get
from litestar.di import NamedDependency
from msgspec import Meta, Raw, Struct, structs

from events.facts import Status
from events.summary import summary
from projections.my_tables import CURSOR_PATTERN, MyTable, tables_page, turns
from projections.views import View, view
from service.api.compression import GZIPPED, Compress, gzipped_views, wants_gzip
from service.api.context import Service
from service.api.controllers.base import ACROSS_TABLES, RATE_LIMITED, ApiController
from service.api.fields import Query, about
from service.api.guards import requires_player
from service.api.request import ApiRequest
from service.spec.cast import ADA
from service.spec.operations import Example, spec
from service.spec.story import Story


class MyTablesQuery(Query, frozen=True):
    status: Annotated[Status | None, about("Only tables with this status.")] = None
    cursor: Annotated[
        Annotated[str, Meta(pattern=CURSOR_PATTERN, max_length=41)] | None,
        about("The `next` of the page before."),
    ] = None
    limit: Annotated[int, Meta(ge=1, le=100), about("The most tables to give.")] = 20


class MyTablePage(Struct, frozen=True):
    """Your tables. `next` is the `cursor` of the next page."""

    tables: list[MyTable]
    next: str | None


class MyTurnsQuery(Query, frozen=True):
    wait: Annotated[float, Meta(ge=0, le=30), about("Seconds to wait while there is none.")] = 0.0
    compress: Compress = None


class MyTurns(Struct, frozen=True):
    """Your view of each table that is asking you now."""

    views: list[View]


def _tables_example(story: Story) -> Example:
    table = summary(story.full)
    table.seats[story.seat] = structs.replace(table.seats[story.seat], player=ADA.id)
    return Example(MyTablePage([MyTable(table, story.seat, True, False, True, None)], None))


def _turns_example(story: Story) -> Example:
    return Example(MyTurns([view(story.full, story.seat)]))


async def _await_turns(service: Service, player_id: str, wait: float) -> list[bytes]:
    if not wait:
        return await turns(service.store, player_id)
    deadline = asyncio.get_running_loop().time() + wait
    with service.journal_reader.watch(player_id) as news, suppress(TimeoutError):
        while not (found := await turns(service.store, player_id)) and not service.draining:
            async with asyncio.timeout_at(deadline):
                await news.wait()
            if asyncio.get_running_loop().time() >= deadline:
                break
            news.clear()
        return found
    return []


class MyTablesController(ApiController):
    path = "/v1/me"
    opt = RATE_LIMITED
    guards = (requires_player,)

    @get("/tables", opt=spec(_tables_example))
    async def list_my_tables(
        self, request: ApiRequest, params: NamedDependency[MyTablesQuery]
    ) -> MyTablePage:
        """List the tables that you made, sit at or are invited to.

        Your turns come first, then invitations, then tables that are playing, open, finished and
        aborted, each newest first. A table that changes its place while you page may be missed or
        come twice.
        """
        tables, more = await tables_page(
            request.service.store, request.player, params.status, params.cursor, params.limit
        )
        return MyTablePage(cast(list[MyTable], list(map(Raw, tables))), more)

    @get("/turns", opt={**ACROSS_TABLES, **spec(_turns_example)})
    async def list_my_turns(
        self, request: ApiRequest, params: NamedDependency[MyTurnsQuery]
    ) -> MyTurns | Response[MyTurns]:
        """Get your view of each table that is asking you now, up to 100 of them.

        With `wait`, the reply comes once there is one. A seat that AI holds for you asks nothing.
        An outside bot gets the seats that it holds as AI.
        """
        wait = 0 if request.method == "HEAD" else params.wait
        async with request.while_valid():
            views = await _await_turns(request.service, request.player, wait)
        if wants_gzip(params.compress, request.headers):
            return cast("Response[MyTurns]", Response(gzipped_views(views), headers=GZIPPED))
        return MyTurns(cast(list[View], list(map(Raw, views))))
