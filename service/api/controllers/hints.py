"""What AI would do in a player's seat."""

from litestar import get
from litestar.di import NamedDependency

from games.model import Refused
from projections.hints import Hint, check_hints, hint
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.guards import requires_seat
from service.spec.operations import Example, spec
from service.spec.story import Story


def _example(story: Story) -> Example:
    return Example(Hint(story.decision, story.offer.command, story.offer.label))


class HintController(OneTableController):
    @get("/hint", guards=[requires_seat], opt=spec(_example, "wrong_status", "not_your_turn"))
    async def get_hint(self, table: NamedDependency[TableClient]) -> Hint:
        """Ask what the normal AI would do in your seat, at a table made with `hints`."""
        now = await table.read()
        seat = now.seating.seat_of(table.principal)
        check_hints(now)
        now.check_status("playing")
        ask = now.clocks.ask(seat)
        if ask is None:
            raise Refused("not_your_turn", "You are not being asked anything now.")
        return hint(now, ask)
