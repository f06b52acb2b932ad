"""Lending a seat to AI."""

from typing import Annotated

from litestar import put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.bots import Bot
from events.commands import SetAutopilot
from events.summary import TableSummary, summary
from games.model import Level
from service.api.controllers.base import OneTableController
from service.api.controllers.bots import find_bot
from service.api.dependencies import TableClient
from service.api.fields import about
from service.api.guards import requires_seat
from service.spec.operations import Example, spec
from service.spec.story import Story


class Autopilot(Struct, frozen=True, forbid_unknown_fields=True):
    """The level of the AI to lend the seat to; null takes the seat back."""

    level: Level | None
    bot: Annotated[
        str | None,
        about(
            "The id of an outside bot to lend it to, whose owner will see the seat's secrets. "
            "`level` is then for the moves that it misses."
        ),
    ] = None


def _example(story: Story) -> Example:
    return Example(summary(story.lent), {"level": "hard"})


class AutopilotController(OneTableController):
    @put(
        "/autopilot",
        guards=[requires_seat],
        opt=spec(_example, "wrong_status", "chatter_limit", "bad_setup"),
    )
    async def set_autopilot(
        self, data: JSONBody[Autopilot], table: NamedDependency[TableClient]
    ) -> TableSummary:
        """Lend your seat to AI or an outside bot, or take it back, which restarts its clock."""
        found = None if data.bot is None else await find_bot(table.service, data.bot, "$.bot")
        bot = Bot(found.id, found.name) if found else None
        if data.level:
            await table.service.machine_tables.check_loan(await table.read(), table.principal)
        return summary((await table.handle(SetAutopilot(data.level, bot))).table)
