"""What every controller has in common."""

from collections import defaultdict

from litestar import Controller, Response
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler

from service.api.dependencies import TABLE_DEPENDENCIES

RATE_LIMITED = {"rate_limited": True}
ACROSS_TABLES = {**RATE_LIMITED, "lasting": True}  # Each counts as an open stream.


def _options(path: str, methods: set[str]) -> HTTPRouteHandler:
    allow = ", ".join(sorted({"OPTIONS", *methods}))

    async def list_methods() -> Response[None]:
        return Response(None, status_code=204, headers={"allow": allow})

    opt = {"operation": "other", "untimed": True, "rate_limited": False}
    declare = HTTPRouteHandler(path, http_method="OPTIONS", include_in_schema=False, opt=opt)
    return declare(list_methods)


class ApiController(Controller):
    """Each GET also answers HEAD. All methods of one path must be in one controller."""

    def get_route_handlers(self) -> list[BaseRouteHandler]:
        handlers = super().get_route_handlers()
        methods: dict[str, set[str]] = defaultdict(set)
        for handler in handlers:
            if isinstance(handler, HTTPRouteHandler):
                if "GET" in handler.http_methods:
                    handler.http_methods.add("HEAD")  # The server leaves the body out.
                for path in handler.paths:
                    methods[path] |= handler.http_methods
        # Litestar's own OPTIONS would name the methods of only one of a path's handlers.
        return [*(_options(*pair) for pair in methods.items()), *handlers]


class OneTableController(ApiController):
    """Routes under one table. Each has a role's guard, and may take `table`."""

    path = "/v1/tables/{id:str}"
    dependencies = TABLE_DEPENDENCIES
    opt = RATE_LIMITED
