"""Gzip: Litestar's for records, and on request `GzipWriter` for a viewer's streams and turns."""

import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from itertools import groupby
from typing import Annotated, Literal

from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.types import Receive, Scope, Send

from service.api.fields import about
from service.api.gzip_writer import GzipWriter

Compress = Annotated[
    Literal["gzip"] | None,
    about("`gzip` asks for a compressed reply, which you get if `Accept-Encoding` allows it."),
]
GZIPPED = {"content-encoding": "gzip", "vary": "Accept-Encoding"}

_TABLE = re.compile(rb'"table":"([0-9a-f]{24})"')  # A view and an item begin by naming their own.
_DECLINED = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)", re.IGNORECASE)


class _Gzip(CompressionMiddleware):
    """Litestar's own takes `gzip;q=0` for a yes."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _DECLINED.search(Headers.from_scope(scope).get("accept-encoding", "")):
            await self.app(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


# A low level, since it runs on the event loop.
GZIP = DefineMiddleware(_Gzip, config=CompressionConfig("gzip", gzip_compress_level=3))


def wants_gzip(asked: str | None, headers: Headers) -> bool:
    """The header alone is not enough: released clients send it, and get plain text."""
    if asked is None:
        return False
    accepted = headers.get("accept-encoding", "")
    return "gzip" in accepted.lower() and not _DECLINED.search(accepted)


def _table_of(encoded: bytes) -> str | None:
    found = _TABLE.search(encoded)
    return found[1].decode() if found else None


def _by_table(writer: GzipWriter, chunk: bytes) -> bytes:
    messages = (message + b"\n\n" for message in chunk.split(b"\n\n")[:-1])
    runs = groupby(messages, _table_of)
    return b"".join(writer.write(b"".join(run), table) for table, run in runs)


def _of_one_table(writer: GzipWriter, chunk: bytes, table: str) -> bytes:
    return writer.write(chunk, table if b"\ndata: " in chunk else None)


async def gzipped_events(
    chunks: AsyncGenerator[bytes, None], table: str | None
) -> AsyncGenerator[bytes, None]:
    """Chunks of whole server-sent events: of this table, or with None of any."""
    writer = GzipWriter()
    async with aclosing(chunks):
        async for chunk in chunks:
            yield _of_one_table(writer, chunk, table) if table else _by_table(writer, chunk)
    yield writer.finish()


def gzipped_views(views: Sequence[bytes]) -> bytes:
    """An encoded `MyTurns`."""
    writer = GzipWriter()
    blocks = [writer.write(b'{"views":[')]
    for number, view in enumerate(views):
        blocks.append(writer.write(b"," * bool(number) + view, _table_of(view)))
    return b"".join([*blocks, writer.write(b"]}"), writer.finish()])
