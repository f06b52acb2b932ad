"""What a handler may name as an argument: `service`, `table` and `params`.

Litestar resolves dependencies that do not name each other in a task group, which costs more than
all the rest of its work. So a busy route takes one dependency, or a chain of them.
"""

from collections.abc import Awaitable
from typing import Annotated, Any

from litestar import Litestar
from litestar.di import NamedDependency, Provide
from litestar.params import PathParameter
from litestar.routes import HTTPRoute
from msgspec.json import Decoder

from events.commands import TableCommand
from events.handlers.submission import Outcome
from events.table import Table
from service.api.context import Service
from service.api.decoding import decoded_query, number_fields
from service.api.request import ApiRequest

TableId = Annotated[str, PathParameter(description="The table's id.")]


class TableClient:
    """The table that the path names, as this request's principal reads and commands it.

    A `Table` that it gives is the cached one: use it, and return, before your next `await`.
    """

    __slots__ = ("_request", "id", "principal", "service")

    def __init__(self, request: ApiRequest, table_id: str) -> None:
        self._request, self.id = request, table_id
        self.service, self.principal = request.service, request.principal

    async def read(self) -> Table:
        has_read, self._request.has_read = self._request.has_read, False
        table = await self.service.store.read(self.id, trust_notices=has_read)
        table.seating.holder_of(self.principal)  # The guard may have seen an older one.
        return table

    def handle(self, command: TableCommand) -> Awaitable[Outcome]:
        key = self._request.idempotency_key if command.scope() else None
        return self.service.store.handle(self.id, self.principal, command, key)


async def provide_service(request: ApiRequest) -> Service:
    return request.service


async def provide_table(request: ApiRequest, id: TableId) -> TableClient:
    return TableClient(request, id)


def prepare_queries(app: Litestar) -> None:
    """msgspec looks into a type at its first use, which takes longer than most requests do."""
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            if params := handler.parsed_fn_signature.parameters.get("params"):
                number_fields(params.annotation)
                for kind in (params.annotation, handler.signature_model):
                    Decoder(kind)


async def provide_params(request: ApiRequest) -> Any:
    """The query, decoded strictly as the type that the handler gives its `params`."""
    kind = request.route_handler.parsed_fn_signature.parameters["params"].annotation
    return decoded_query(request.scope["query_string"], kind)


async def provide_table_params(request: ApiRequest, table: NamedDependency[TableClient]) -> Any:
    """The same, chained after `table`."""
    return await provide_params(request)


DEPENDENCIES = {"service": Provide(provide_service), "params": Provide(provide_params)}
TABLE_DEPENDENCIES = {"table": Provide(provide_table), "params": Provide(provide_table_params)}
