"""What can be read of a game that is over."""

from litestar import Response, get
from litestar.di import NamedDependency
from msgspec import Struct

from projections.history import Standings, standings
from projections.record import Record, record
from service.api.compression import GZIP
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.guards import requires_viewer
from service.spec.operations import Example, spec
from service.spec.story import Story


class StandingsList(Struct, frozen=True):
    """Each seat's fortune at every version that changed one."""

    standings: list[Standings]


def _record_example(story: Story) -> Example:
    return Example(record(story.aborted))


def _standings_example(story: Story) -> Example:
    return Example(StandingsList(standings(story.aborted)))


class RecordController(OneTableController):
    @get(
        "/record",
        guards=[requires_viewer],
        middleware=[GZIP],
        opt=spec(_record_example, "wrong_status"),
    )
    async def get_record(self, table: NamedDependency[TableClient]) -> Response[Record]:
        """Get a game that is over as one portable file, with every secret and no token.

        It comes gzipped if your `Accept-Encoding` allows that.
        """
        ended = await table.read()
        name = f'attachment; filename="{ended.game.id}-{ended.id}.json"'
        return Response(record(ended), headers={"content-disposition": name})

    @get("/standings", guards=[requires_viewer], opt=spec(_standings_example, "wrong_status"))
    async def get_standings(self, table: NamedDependency[TableClient]) -> StandingsList:
        """Get each seat's fortune over the course of a game that is over, secrets counted."""
        ended = await table.read()
        ended.check_status("finished", "aborted")
        return StandingsList(standings(ended))
