"""What surrounds a whole request: its timing and log line, and its rate limit."""

from collections.abc import Awaitable
from functools import cache
from time import perf_counter

from litestar import Litestar
from litestar.middleware import ASGIMiddleware
from litestar.routes import HTTPRoute
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from service.api.context import Service
from service.api.guards import counts_itself
from service.api.responses import EVENT_STREAM
from service.api.tracing import Trace, operation_name
from service.limits.limiter import Limiter


class TelemetryMiddleware(ASGIMiddleware):
    """Times a request to the start of its reply. At level info it logs a `rate_limited` route's."""

    exclude_opt_key = "untimed"

    def __init__(self, service: Service) -> None:
        self._service = service
        self._logging = service.settings.log_level == "info"
        self._latency = cache(service.metrics.latency.labels)

    def register(self, app: Litestar) -> None:
        """So that each operation has its series before its first request."""
        for route in app.routes:
            for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
                if not handler.opt.get(self.exclude_opt_key):
                    self._latency(operation_name(handler))

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        handler, began = scope["route_handler"], perf_counter()
        observe, started = self._latency(operation_name(handler)).observe, False

        def timed(message: Message) -> Awaitable[None]:
            nonlocal started
            if message["type"] == "http.response.start":
                started, seconds = True, perf_counter() - began
                observe(seconds)
                if self._logging and message["status"] < 400 and handler.opt.get("rate_limited"):
                    Trace(self._service.limiter.addresses, scope).answered(message, seconds)
            return send(message)

        try:
            await next_app(scope, receive, timed)
        finally:
            if not started:  # The rate limit refused it.
                observe(perf_counter() - began)


class RateLimitMiddleware(ASGIMiddleware):
    """For routes with the option `rate_limited`. A stream or a `lasting` one also holds a place."""

    def __init__(self, limiter: Limiter) -> None:
        self._limiter = limiter

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        handler = scope["route_handler"]
        if not handler.opt.get("rate_limited") or counts_itself(handler):
            await next_app(scope, receive, send)
        elif handler.opt.get("lasting") or getattr(handler, "media_type", None) == EVENT_STREAM:
            async with self._limiter.stream(scope):
                await next_app(scope, receive, send)
        else:
            await self._limiter.admit(scope)
            await next_app(scope, receive, send)
