"""The limit on open files, of which every connection takes one."""

import asyncio
import json
import logging
import resource
import time
from contextlib import suppress
from typing import cast

# macOS has no hard limit to read, and refuses whatever is over a ceiling of its own.
_WANTED = (2**20, 65_536, 24_576, 10_240)
RESERVE = 32  # For Redis, pictures, and the connections that are being refused.
LINGER_SECONDS = 2.0
WARN_EVERY = 60.0

log = logging.getLogger("provenance.api")

_PROBLEM = json.dumps(
    {
        "type": "about:blank",
        "title": "Service Unavailable",
        "status": 503,
        "code": "unavailable",
        "detail": "This server is at its limit of open files, so it takes no more connections. "
        "Try again later.",
    }
)
_REFUSAL = (
    "HTTP/1.1 503 Service Unavailable\r\n"
    "Content-Type: application/problem+json\r\n"
    f"Content-Length: {len(_PROBLEM)}\r\n"
    "Retry-After: 5\r\n"
    f"Connection: close\r\n\r\n{_PROBLEM}"
).encode()


def raise_limit() -> None:
    """As far as this process may. Its children inherit that."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


class _Refusal(asyncio.Protocol):
    """Lets the client hang up first: to close with its request unread would reset it."""

    warned_at = float("-inf")

    def __init__(self, transport: asyncio.Transport, limit: int) -> None:
        self._transport = transport
        self._answered = False
        asyncio.get_running_loop().call_later(LINGER_SECONDS, transport.abort)
        if time.monotonic() > _Refusal.warned_at + WARN_EVERY:
            _Refusal.warned_at = time.monotonic()
            log.warning(
                "Refusing connections at the limit of %d open files. Raise the hard limit "
                "(`ulimit -Hn`, or LimitNOFILE under systemd), or add replicas.",
                limit,
            )

    def data_received(self, data: bytes) -> None:
        if not self._answered:
            self._answered = True
            self._transport.write(_REFUSAL)


class WithinFileLimit(asyncio.Protocol):
    """Goes before an HTTP protocol, and answers 503 where the event loop would soon reset."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        # A new file takes the lowest free number, so all those below it are in use.
        if 0 < limit <= transport.get_extra_info("socket").fileno() + RESERVE:
            transport.set_protocol(_Refusal(cast(asyncio.Transport, transport), limit))
        else:
            super().connection_made(transport)
