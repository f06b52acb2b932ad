"""Lending a seat to AI."""

from litestar import put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.commands import SetAutopilot
from events.summary import TableSummary, summary
from games.model import Level
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.guards import requires_seat
from service.spec.operations import Example, spec
from service.spec.story import Story


class Autopilot(Struct, frozen=True, forbid_unknown_fields=True):
    """The level of the AI to lend the seat to; null takes the seat back."""

    level: Level | None


def _example(story: Story) -> Example:
    return Example(summary(story.lent), {"level": "hard"})


class AutopilotController(OneTableController):
    @put("/autopilot", guards=[requires_seat], opt=spec(_example, "wrong_status", "chatter_limit"))
    async def set_autopilot(
        self, data: JSONBody[Autopilot], table: NamedDependency[TableClient]
    ) -> TableSummary:
        """Lend your seat to AI, or take it back, which restarts its clock."""
        if data.level:
            await table.service.machine_tables.check_loan(await table.read(), table.principal)
        return summary((await table.handle(SetAutopilot(data.level))).table)
