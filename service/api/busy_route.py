"""For the route of moves: Litestar's handler and reply, without what they repeat on each call."""

from typing import Any

from litestar import Response
from litestar.connection import ASGIConnection
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ExceptionHandlersMap


class BusyRoute(HTTPRouteHandler):
    _exception_handlers: "ExceptionHandlersMap | None" = None

    async def authorize_connection(self, connection: ASGIConnection[Any, Any, Any, Any]) -> None:
        """Litestar gives each guard a copy of the handler. No guard of ours changes it."""
        for guard in self.resolve_guards():
            await guard(connection, self)  # type: ignore[misc]

    def resolve_exception_handlers(self) -> ExceptionHandlersMap:
        if self._exception_handlers is None:
            self._exception_handlers = super().resolve_exception_handlers()
        return self._exception_handlers


class FixedResponse(Response[None]):
    """One route's reply that never varies, so it is rendered once."""

    _rendered: ASGIResponse | None = None

    def to_asgi_response(self, *args: Any, **kwargs: Any) -> ASGIResponse:
        if self._rendered is None:
            self._rendered = super().to_asgi_response(*args, **kwargs)
        return self._rendered
