"""Starting a game early, and aborting one."""

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.commands import AbortTable, StartTable
from events.seating import DEFAULT_LEVEL
from events.summary import TableSummary, summary
from games.model import Level
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.guards import requires_host, requires_member
from service.spec.operations import Example, spec
from service.spec.story import Story


class Starting(Struct, frozen=True, forbid_unknown_fields=True):
    """The level of the AI that takes the free seats; by default normal."""

    level: Level | None = None


class Empty(Struct, frozen=True, forbid_unknown_fields=True):
    """A body with nothing in it."""


def _start_example(story: Story) -> Example:
    return Example(summary(story.started_early), {"level": "easy"})


def _abort_example(story: Story) -> Example:
    return Example(summary(story.aborted), {})


class LifecycleController(OneTableController):
    @post(
        "/start", status_code=200, guards=[requires_host], opt=spec(_start_example, "wrong_status")
    )
    async def start_table(
        self, data: JSONBody[Starting], table: NamedDependency[TableClient]
    ) -> TableSummary:
        """Start the game now. AI takes the seats that are still free."""
        await table.service.machine_tables.check_start(await table.read())
        return summary((await table.handle(StartTable(data.level or DEFAULT_LEVEL))).table)

    @post(
        "/abort",
        status_code=200,
        guards=[requires_member],
        opt=spec(_abort_example, "wrong_status", "chatter_limit"),
    )
    async def abort_table(
        self, data: JSONBody[Empty], table: NamedDependency[TableClient]
    ) -> TableSummary:
        """Stop a game with no result.

        The host may, while the table is open or has no human seat. Otherwise every human seat must
        call, and a call lapses at that seat's next move.
        """
        return summary((await table.handle(AbortTable())).table)
