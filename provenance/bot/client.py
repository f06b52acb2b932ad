"""Requests to the service. A refusal raises `Refused`, and a service that is not there `Away`."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Final, TypeVar
from uuid import uuid4

import httpx
import msgspec

from games.model import Refused
from provenance.bot.wire import FeedItem, Problem

Reply = TypeVar("Reply")

# Three of a stream's heartbeats.
SILENCE_SECONDS: Final = 30
RETRY_SECONDS: Final = 0.5
SMALL: Final = {"compress": "gzip"}


class Away(Exception):
    """No answer for now, so the same request may be sent again after `seconds`."""

    def __init__(self, cause: str, seconds: float = RETRY_SECONDS) -> None:
        super().__init__(cause)
        self.seconds = seconds


def _check(reply: httpx.Response) -> None:
    if reply.is_success:
        return
    try:
        problem = msgspec.json.decode(reply.read(), type=Problem)
    except (msgspec.DecodeError, ValueError):
        moved = f", to {reply.headers['location']}" if "location" in reply.headers else ""
        raise Away(f"the reply is {reply.status_code} {reply.reason_phrase}{moved}") from None
    if reply.status_code == 429 or reply.is_server_error:
        wait = reply.headers.get("retry-after", "")
        raise Away(problem.detail.rstrip("."), int(wait) if wait.isdecimal() else RETRY_SECONDS)
    raise Refused(problem.code, problem.detail)


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except httpx.RequestError as error:
        raise Away(str(error).rstrip(".") or type(error).__name__) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Away(f"the reply is not a Provenance service's: {error}") from None


class Client:
    """Threads may share it."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._http = httpx.Client(base_url=f"{url}/v1", timeout=SILENCE_SECONDS)

    def use_token(self, token: str) -> None:
        self._http.headers["Authorization"] = f"Bearer {token}"

    def once(
        self,
        shape: type[Reply],
        method: str,
        path: str,
        query: Mapping[str, str | int] | None = None,
        body: object = None,
        key: str | None = None,
    ) -> Reply:
        headers = {"Idempotency-Key": key} if key else {}
        content = None
        if body is not None:
            content, headers["Content-Type"] = msgspec.json.encode(body), "application/json"
        with _reaching():
            reply = self._http.request(method, path, params=query, content=content, headers=headers)
            _check(reply)
            return msgspec.json.decode(reply.content, type=shape)

    def until_answered(
        self,
        shape: type[Reply],
        method: str,
        path: str,
        query: Mapping[str, str | int] | None = None,
        body: object = None,
    ) -> Reply:
        key = str(uuid4()) if method == "POST" else None
        while True:
            try:
                return self.once(shape, method, path, query, body, key)
            except Away as away:
                time.sleep(away.seconds)

    def feed(self, after: str) -> Iterator[tuple[str, FeedItem | None]]:
        """Each item with its cursor, and a cursor alone for each heartbeat."""
        query = {"after": after, **SMALL}
        with _reaching(), self._http.stream("GET", "/feed/stream", params=query) as reply:
            _check(reply)
            pending = b""
            # Not `iter_lines`, which would also break a player's talk at U+2028.
            for chunk in reply.iter_bytes():
                *messages, pending = (pending + chunk).split(b"\n\n")
                for message in messages:
                    fields = dict(line.partition(b": ")[::2] for line in message.split(b"\n"))
                    after = fields.get(b"id", b"").decode() or after
                    data = fields.get(b"data") if fields.get(b"event") == b"item" else None
                    yield after, msgspec.json.decode(data, type=FeedItem) if data else None
