"""A request's line in the log, and the id that ties its reply to that line."""

import logging
import re
from secrets import token_hex

from litestar.handlers import BaseRouteHandler
from litestar.types import HTTPResponseStartEvent, Scope

from service.limits.addresses import ClientAddresses
from service.logs import TABLE_ID

_REQUEST_ID = re.compile(rb"[A-Za-z0-9_-]{8,64}")

log = logging.getLogger("provenance.api")


def operation_name(handler: BaseRouteHandler) -> str:
    """What logs, metrics and the OpenAPI document call a route."""
    name: str = handler.opt.get("operation") or handler.fn.__name__
    return name


def note_table(scope: Scope, table_id: str) -> None:
    """Name the table that a request made in its log line."""
    scope["state"]["made_table"] = table_id


class Trace:
    """It holds nothing that the client wrote: a token can be pasted anywhere."""

    def __init__(self, addresses: ClientAddresses, scope: Scope) -> None:
        given = dict(scope["headers"]).get(b"x-request-id", b"")
        from_proxy = _REQUEST_ID.fullmatch(given) and addresses.is_proxied(scope)
        self.id = given.decode() if from_proxy else token_hex(8)
        handler = scope.get("route_handler")
        self.operation = operation_name(handler) if handler else "none"
        table_id = scope["state"].get("made_table") or scope.get("path_params", {}).get("id", "")
        self._fields = {
            "request": self.id,
            "operation": self.operation,
            "table": table_id if TABLE_ID.fullmatch(table_id) else None,
            "address": addresses.of(scope),
        }

    def refused(self, status: int, code: str, fault: Exception | None) -> None:
        fields = self._fields | {"status": status, "code": code}
        if fault:
            log.error("A request failed.", exc_info=fault, extra=fields)
        else:
            log.info("Refused.", extra=fields)

    def answered(self, start: HTTPResponseStartEvent, seconds: float) -> None:
        start["headers"] = [*start["headers"], (b"x-request-id", self.id.encode())]
        outcome = {"status": start["status"], "seconds": round(seconds, 6)}
        log.info("Answered.", extra=self._fields | outcome)
