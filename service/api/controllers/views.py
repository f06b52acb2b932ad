"""Reading a table: its summary, a view of it, and its events."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import Response, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct, field

from events.principal import Principal
from events.summary import TableSummary, summary
from events.table import Table
from games.model import ALL_SEEING, Viewer
from projections.feed import FeedEvent, feed, page
from projections.history import table_at
from projections.views import View, check_version, head_id, version_of, view, viewer_of
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import LenientQuery, Version, about
from service.api.guards import (
    requires_viewer,
)
from service.api.request import ApiRequest
from service.api.responses import (
    snapshot,
)
from service.spec.operations import Example, spec
from service.spec.story import Story


class _Eyes(LenientQuery, frozen=True):
    eyes: Annotated[
        Annotated[str, Meta(pattern=r"^(all|[0-9]{1,3})$")] | None,
        about("See as this seat, or as `all`. Until the game is over, only as your own seat."),
    ] = field(default=None, name="as")
    head: Annotated[
        str | None,
        about("A `head` that you were given. If this history lacks it: `history_changed`."),
    ] = None

    def __post_init__(self) -> None:
        if self.eyes and self.eyes.endswith("\n"):  # Python's `$` lets one through.
            raise ValueError("`as` must be a seat's number or `all`")

    @property
    def viewer(self) -> Viewer | None:
        if self.eyes is None:
            return None
        return int(self.eyes) if self.eyes[0].isdecimal() else ALL_SEEING


class ViewQuery(_Eyes, frozen=True):
    at: Annotated[Version | None, about("Give the view as it was after this version.")] = None
    after: Annotated[Version | None, about("With `wait`: the version that you have.")] = None
    wait: Annotated[float, Meta(ge=0, le=30), about("Seconds to wait for a newer version.")] = 0.0


class EventsQuery(_Eyes, frozen=True):
    after: Annotated[Version, about("Give the events after this version.")] = 0
    limit: Annotated[int, Meta(ge=1, le=10_000), about("The most events to give.")] = 1000


class EventPage(Struct, frozen=True):
    """Events in order. `next` is the `after` of the next page; `head` names this history."""

    events: list[FeedEvent]
    next: int | None
    head: str


def _view_of(table: Table, principal: Principal, query: ViewQuery) -> View:
    viewer = viewer_of(table, principal, query.viewer)
    if query.head is not None:
        version_of(table, query.head)
    check_version(table, max(query.at or 0, query.after or 0))
    return view(table if query.at is None else table_at(table, query.at), viewer, table)


def _view_example(story: Story) -> Example:
    return Example(view(story.full, story.seat))


def _events_example(story: Story) -> Example:
    return Example(EventPage(feed(story.full, story.seat, 0, 3), 3, head_id(story.full)))


class ViewController(OneTableController):
    @get(guards=[requires_viewer], opt=spec(lambda story: Example(summary(story.full))))
    async def get_table(self, table: NamedDependency[TableClient]) -> TableSummary:
        """Get a table: its seats, settings and, once it is over, its result and seed."""
        return summary(await table.read())

    @get(
        "/view",
        guards=[requires_viewer],
        opt=spec(_view_example, "history_changed", examples_of="each game"),
    )
    async def get_view(
        self,
        request: ApiRequest,
        params: NamedDependency[ViewQuery],
        table: NamedDependency[TableClient],
    ) -> Response[View]:
        """Get all that you may know of a table, and your decision if you are being asked.

        `at` gives the view after that version. `after` with `wait` long-polls: the reply comes once
        the table is past that version, or when the wait ends.
        """
        service = table.service
        with service.store.watch(table.id) as changed:
            now = await table.read()
            head, unchanged = head_id(now), snapshot(_view_of(now, table.principal, params))
            waits = params.wait and params.at is None and request.method != "HEAD"
            if not waits or params.after != now.version or now.over:
                return unchanged
            with suppress(TimeoutError):
                async with request.while_valid(), asyncio.timeout(params.wait):
                    while not service.draining:
                        changed.clear()
                        now = await service.store.read(table.id, trust_notices=True)
                        if version_of(now, head) < now.version:
                            return snapshot(_view_of(now, table.principal, params))
                        del now  # Or the cache could not free it while we wait.
                        await changed.wait()
            return unchanged

    @get("/events", guards=[requires_viewer], opt=spec(_events_example, "history_changed"))
    async def list_events(
        self,
        request: ApiRequest,
        params: NamedDependency[EventsQuery],
        table: NamedDependency[TableClient],
    ) -> EventPage:
        """List a table's events, with what you may not know made null.

        Go on from `next` until it is null. Unless you send `limit`, a page also ends at 1 MiB.
        """
        now = await table.read()
        viewer = viewer_of(now, table.principal, params.viewer)
        if params.head is not None:
            version_of(now, params.head)
        check_version(now, params.after)
        # A client that names a count may step on by it, or take a short page for the last.
        read = feed if "limit" in request.query_params else page
        events = read(now, viewer, params.after, params.limit)
        last = params.after + len(events)
        return EventPage(events, last if last < now.version else None, head_id(now))
