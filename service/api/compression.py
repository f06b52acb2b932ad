"""Gzip for the routes that give records."""

import re

from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.types import Receive, Scope, Send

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
