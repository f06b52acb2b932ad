"""What can be read of a game that is over."""

from typing import Annotated

from litestar import Response, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from games.model import ALL_SEEING, SPECTATOR, Viewer
from projections.history import Standings, standings
from projections.record import Record, record
from projections.views import viewer_of
from service.api.compression import GZIP
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import LenientQuery, about
from service.api.guards import requires_viewer
from service.spec.operations import Example, spec
from service.spec.story import Story


class StandingsQuery(LenientQuery, frozen=True):
    known_to: Annotated[
        Annotated[str, Meta(pattern=r"^(spectator|[0-9]{1,3})$")] | None,
        about("Count only what this seat, or a `spectator`, knew at each version."),
    ] = None

    def __post_init__(self) -> None:
        if self.known_to and self.known_to.endswith("\n"):  # Python's `$` lets one through.
            raise ValueError("`known_to` must be a seat's number or `spectator`")

    @property
    def viewer(self) -> Viewer:
        if self.known_to is None:
            return ALL_SEEING
        return SPECTATOR if self.known_to == SPECTATOR else int(self.known_to)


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
    async def get_standings(
        self, params: NamedDependency[StandingsQuery], table: NamedDependency[TableClient]
    ) -> StandingsList:
        """Get each seat's fortune over the course of a game that is over.

        Every secret is counted, unless you send `known_to`.
        """
        ended = await table.read()
        ended.check_status("finished", "aborted")
        return StandingsList(standings(ended, viewer_of(ended, table.principal, params.viewer)))
