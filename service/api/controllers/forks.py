"""Playing on from a game that is over."""

import asyncio
from functools import partial
from typing import ClassVar

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.commands import (
    ForkTable,
)
from events.commit import encode
from events.facts import SeatPlan
from events.summary import summary
from projections.record import record
from service.api.controllers.base import OneTableController
from service.api.controllers.bots import find_bots
from service.api.controllers.tables import HostedTable, check_invited
from service.api.dependencies import TableClient
from service.api.guards import (
    may_make_table,
    requires_viewer,
)
from service.api.request import ApiRequest
from service.api.tracing import note_table
from service.limits.copies import admit_copy
from service.spec.operations import Example, spec
from service.spec.story import TOKEN, Story


class NewFork(Struct, frozen=True, forbid_unknown_fields=True):
    """Play on after the commit that holds version `at`, with these seats."""

    is_setup: ClassVar[bool] = True

    at: int
    seats: list[SeatPlan]


def _example(story: Story) -> Example:
    body = {"at": story.lent.version, "seats": story.seats}
    return Example(HostedTable(summary(story.forked), TOKEN), body)


class ForkController(OneTableController):
    @post(
        "/forks",
        guards=[may_make_table, requires_viewer],
        opt=spec(_example, "bad_setup", "too_many_invitations", "bad_record", "wrong_status"),
    )
    async def fork_table(
        self, request: ApiRequest, data: JSONBody[NewFork], table: NamedDependency[TableClient]
    ) -> HostedTable:
        """Play on from any version of a game that is over, with new seats and fresh luck."""
        service, source, key = table.service, await table.read(), request.idempotency_key
        source.check_status("finished", "aborted")
        # A table that is over never changes, so it outlasts an await, and a thread may read it.
        if source.charter.imported:
            await service.record_queue.prove(
                await asyncio.to_thread(lambda: encode(record(source)))
            )
        await check_invited(service, data.seats)
        names = {bot.id: bot.name for bot in await find_bots(service, data.seats)}
        command = ForkTable(source, data.at, data.seats, bot_names=names)
        command = await service.machine_tables.admit(command, request.address, table.principal, key)
        admit = partial(admit_copy, service.store.connection, service.settings, request.address)
        fork, _, token = await service.store.create(table.principal, command, key, admit)
        note_table(request.scope, fork.id)
        return HostedTable(summary(fork), token)
