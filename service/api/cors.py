"""Letting pages from other origins call the API. Tokens are never cookies, so no credentials."""

from collections.abc import Sequence

from litestar.config.cors import CORSConfig
from litestar.datastructures import MutableScopeHeaders
from litestar.types import Message, Scope

_SENT = [
    "Authorization",
    "Content-Encoding",
    "Content-Type",
    "Idempotency-Key",
    "If-None-Match",
    "Last-Event-ID",
    "Operator-Key",
    "Prefer",
]
_READ = ["Content-Disposition", "ETag", "Preference-Applied", "Retry-After", "X-Request-Id"]


def _as_sent(origins: Sequence[str]) -> list[str]:
    """A browser sends its origin in lower case, with no closing slash."""
    return [origin.lower().rstrip("/") for origin in origins]


def allows(origins: Sequence[str], origin: str | None, host: str) -> bool:
    """For a WebSocket, which a browser lets any page open. Other clients send no origin."""
    if origin is None or origin.partition("://")[2] == host.lower() != "":
        return True
    return (cors := config(origins)) is not None and cors.is_origin_allowed(origin)


def config(origins: Sequence[str]) -> CORSConfig | None:
    if not origins:
        return None
    return CORSConfig(
        allow_origins=_as_sent(origins),
        allow_methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
        allow_headers=_SENT,
        expose_headers=_READ,
    )


async def vary_by_origin(message: Message, _: Scope) -> None:
    """On every reply, or a cache could give a named origin the copy that was made for another."""
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        if "origin" not in headers.get("vary", "").lower():
            headers.add("vary", "Origin")
        # Litestar's CORS writes over what its compression put there.
        if "content-encoding" in headers and "Accept-Encoding" not in headers["vary"]:
            headers.extend_header_value("vary", "Accept-Encoding")
