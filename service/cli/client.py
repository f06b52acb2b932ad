"""Requests from the terminal to a running service, repeated while it is away."""

import time
from typing import Any
from uuid import uuid4

import click
import httpx

from service.cli.terminal import plain

PATIENCE = 60  # Seconds for which a service that has gone away is tried again.


class Refusal(click.ClickException):
    def __init__(self, problem: dict[str, Any]) -> None:
        self.code = problem.get("code")
        late = self.code == "stale_decision"  # Its own sentence is for programmers.
        super().__init__("Play has moved on." if late else plain(str(problem.get("detail"))))


class Client:
    def __init__(self, url: str) -> None:
        try:
            self.http = httpx.Client(base_url=url, timeout=40)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise click.BadParameter(plain(str(error)), param_hint="--url") from None
        self._reached = False

    def send(self, method: str, path: str, body: object = None, **query: float) -> Any:
        key = {"Idempotency-Key": str(uuid4())} if method == "POST" else {}
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                reply = self.http.request(method, path, json=body, params=query, headers=key)
                if reply.status_code not in (429, 502, 503) or time.monotonic() > give_up:
                    break
            except (httpx.TransportError, httpx.InvalidURL):
                if not self._reached or time.monotonic() > give_up:
                    raise click.ClickException(
                        f"No service answers at {self.http.base_url}. Start one with `make run` "
                        "or `provenance serve`, or name it with --url."
                    ) from None
            time.sleep(1)
        self._reached = True
        if "json" not in reply.headers.get("content-type", ""):
            raise click.ClickException(f"{self.http.base_url} is not a Provenance service.")
        if reply.is_error:
            raise Refusal(reply.json())
        return reply.json()
