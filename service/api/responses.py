"""Replies that are more than a value as JSON."""

from collections.abc import AsyncGenerator, Mapping
from typing import Annotated, ClassVar, Generic, Self, TypeAlias, TypeVar, cast

from litestar import Response
from litestar.background_tasks import BackgroundTask
from litestar.openapi import ResponseSpec
from litestar.params import HeaderParameter
from litestar.response import Stream

from events.commit import encode
from events.receipts import fingerprint
from service.api.compression import GZIPPED, gzipped_events, wants_gzip
from service.api.request import ApiRequest
from service.api.sessions import until_revoked

T = TypeVar("T")

EVENT_STREAM = "text/event-stream"
JSON_LINES = "application/x-ndjson"

IfNoneMatch: TypeAlias = Annotated[
    str | None,
    HeaderParameter(name="If-None-Match", description="The `ETag` of the copy that you hold."),
]


def no_body(description: str) -> ResponseSpec:
    return ResponseSpec(None, description=description)


NOT_MODIFIED = {304: no_body("Your copy is current.")}


def snapshot(value: T) -> Response[T]:
    """Encoded now, so that what it shows of a cached table cannot change while it waits."""
    return cast("Response[T]", Response(encode(value)))


def cacheable(
    value: T,
    held: str | None,
    policy: str,
    media_type: str = "application/json",
    headers: Mapping[str, str] | None = None,
) -> Response[T]:
    """With an ETag; or 304, if that is among those `held`. Bytes are sent as they are."""
    body = value if isinstance(value, bytes) else encode(value)
    caching = {"etag": f'"{fingerprint(body)}"', "cache-control": policy}
    if held and caching["etag"] in held:
        return cast("Response[T]", Response(b"", status_code=304, headers=caching))
    whole = Response(body, media_type=media_type, headers={**(headers or {}), **caching})
    return cast("Response[T]", whole)


async def _nothing() -> AsyncGenerator[bytes, None]:
    """One empty chunk, so that compression gives HEAD the headers of a stream."""
    yield b""


class FramedStream(Stream, Generic[T]):
    """A stream of `T`, from chunks that are already framed."""

    media: ClassVar[str]

    @classmethod
    async def open(
        cls, request: ApiRequest, chunks: AsyncGenerator[bytes, None], compress: str | None = None
    ) -> Self:
        """`compress` is the query's, for server-sent events."""
        headers = {"x-accel-buffering": "no"}
        if request.principal.given_to:
            chunks = until_revoked(request.service.store, request.principal, chunks)
        if wants_gzip(compress, request.headers):
            chunks = gzipped_events(chunks, request.path_params.get("id"))
            headers |= GZIPPED

        async def close() -> None:
            await chunks.aclose()

        # Litestar listens for the client to leave by recursion, a level for each part of a body.
        await request.body()
        if request.method == "HEAD":
            await close()
        return cls(
            _nothing() if request.method == "HEAD" else chunks,
            media_type=cls.media,
            headers=headers,
            background=BackgroundTask(close),  # For a client that leaves in the midst of a write.
        )


class EventStream(FramedStream[T]):
    """Server-sent events. Litestar's `ServerSentEvent` would frame one again for each reader."""

    media = EVENT_STREAM


class JsonLines(FramedStream[T]):
    media = JSON_LINES
