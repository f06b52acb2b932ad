"""The feed across tables. service/api/feed_hub.py serves it."""

from typing import Annotated, cast

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import HeaderParameter
from msgspec import Meta, Struct

from events.commit import encode
from events.journal import CURSOR_PATTERN, Cursor, Entry
from games.model import SPECTATOR
from projections.feed_items import FeedItem, Itemizer
from service.api.compression import Compress
from service.api.controllers.base import ACROSS_TABLES, ApiController
from service.api.feed_hub import STREAM_PAGE
from service.api.fields import Query, about
from service.api.guards import finds_scope
from service.api.request import ApiRequest
from service.api.responses import EVENT_STREAM, EventStream
from service.spec.operations import Example, spec
from service.spec.story import Story

_SHAPE = {"pattern": CURSOR_PATTERN}  # Only told here: the parser has a better word for a misfit.

After = Annotated[
    Annotated[str, Meta(extra_json_schema=_SHAPE)] | None,
    about("A cursor, or `0` for the oldest commit that is kept. Left out, it is the present."),
]
LastEventId = Annotated[
    str | None,
    HeaderParameter(
        name="Last-Event-ID",
        description="The last `id` that you got. It overrides `after`.",
        schema_extra={"type": "string", **_SHAPE},
    ),
]


class FeedStreamQuery(Query, frozen=True):
    after: After = None
    compress: Compress = None


class FeedQuery(Query, frozen=True):
    after: After = None
    limit: Annotated[int, Meta(ge=1, le=1000), about("The most items to give.")] = 100
    wait: Annotated[float, Meta(ge=0, le=30), about("Seconds to wait for an item.")] = 0.0


class FeedPage(Struct, frozen=True):
    """Commits in the order of writing. You have caught up once `next` equals your `after`."""

    items: list[FeedItem]
    next: str


def _item(story: Story) -> FeedItem:
    table = story.moved
    entry = Entry(
        Cursor(f"{table.head.time}-0", "5d41402a"), table.id, table.version, table.head.id
    )
    return next(Itemizer(table, SPECTATOR).items(entry))


def _page_example(story: Story) -> Example:
    item = _item(story)
    return Example(FeedPage([item], item.cursor))


def _stream_example(story: Story) -> Example:
    item = _item(story)
    return Example(f"event: item\nid: {item.cursor}\ndata: {encode(item).decode()}\n\n")


class FeedController(ApiController):
    path = "/v1/feed"
    opt = ACROSS_TABLES
    guards = (finds_scope,)

    @get(opt=spec(_page_example, "history_changed"))
    async def get_feed(
        self, request: ApiRequest, params: NamedDependency[FeedQuery]
    ) -> Response[FeedPage]:
        """Get the commits of all tables in your scope, each once and in order.

        Send `next` as the following `after`. A page may be short or empty before you have caught up.
        With no `after` there are no items, and `next` is the present.
        """  # noqa: E501
        wait = 0 if request.method == "HEAD" else params.wait
        async with request.while_valid():
            page = await request.service.feed.poll(request.reach, params.after, params.limit, wait)
        return cast("Response[FeedPage]", Response(page.as_json))

    @get("/stream", media_type=EVENT_STREAM, opt=spec(_stream_example, "history_changed"))
    async def stream_feed(
        self,
        request: ApiRequest,
        params: NamedDependency[FeedStreamQuery],
        last_id: LastEventId = None,
    ) -> EventStream[FeedItem]:
        """Follow all tables in your scope. Each `item` is a commit, with its cursor as `id`.

        A quiet stream sends an `id` alone now and then. Resume from the last `id` of either kind.
        """
        feed = request.service.feed
        first = await feed.poll(request.reach, last_id or params.after, STREAM_PAGE)
        chunks = feed.stream(request.reach, first)
        return await EventStream[FeedItem].open(request, chunks, params.compress)
