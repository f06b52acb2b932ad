"""A table's stream of server-sent events. service/api/stream_hub.py feeds it."""

from typing import Annotated

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import HeaderParameter

from events.commit import encode
from projections.views import Update, check_version, version_of
from service.api.compression import Compress
from service.api.controllers.base import OneTableController
from service.api.dependencies import TableClient
from service.api.fields import LenientQuery, MergeSeconds, Version, about
from service.api.guards import requires_viewer
from service.api.request import ApiRequest
from service.api.responses import EVENT_STREAM, EventStream, no_body
from service.spec.operations import Example, spec
from service.spec.story import Story

LastEventId = Annotated[
    str | None,
    HeaderParameter(
        name="Last-Event-ID",
        description="The `id` of the last update that you got. It overrides `after`.",
    ),
]


class StreamQuery(LenientQuery, frozen=True):
    after: Annotated[Version | None, about("Begin with the events after this version.")] = None
    compress: Compress = None
    merge_seconds: MergeSeconds = 0


def _example(story: Story) -> Example:
    data = encode(story.update).decode()
    return Example(f"event: update\nid: {story.update.view.head}\ndata: {data}\n\n")


class StreamController(OneTableController):
    @get(
        "/stream",
        media_type=EVENT_STREAM,
        guards=[requires_viewer],
        responses={204: no_body("The game is over, and you have had its last update.")},
        opt=spec(_example, "history_changed"),
    )
    async def stream_table(
        self,
        request: ApiRequest,
        params: NamedDependency[StreamQuery],
        table: NamedDependency[TableClient],
        last_id: LastEventId = None,
    ) -> EventStream[Update] | Response[None]:
        """Follow a table. Each `update` holds the new events and your view after them.

        The first holds the events after `after`, or after the id in `Last-Event-ID`. Events beyond
        1 MiB come in further updates; until the last of those, the view has no `decision`. The
        stream ends with the game; resuming from its last id gives 204. A WebSocket at
        `/v1/tables/{id}/socket` gives the same updates and takes moves: see the schemas
        `SocketMessage` and `SocketMove`.
        """
        now = await table.read()
        after = now.version if params.after is None else params.after
        if last_id:
            after = version_of(now, last_id)
            if now.over and after == now.version:
                return Response(None, status_code=204)
        check_version(now, after)
        chunks = table.service.streams.subscribe(now, table.principal, after, params.merge_seconds)
        return await EventStream[Update].open(request, chunks, params.compress)
