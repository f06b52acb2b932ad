"""Links: how one reply gives the arguments of the next request."""

from collections.abc import Sequence

from service.spec.nodes import Schema
from service.spec.operations import Operation

_SAME = {"id": "$request.path.id"}


def _body(pointer: str) -> str:
    return f"$response.body#/{pointer}"


def _move(decision: str, command: str) -> Schema:
    body = {"decision": _body(decision), "command": _body(command)}
    return {"parameters": _SAME, "requestBody": body}


_NEXT: dict[str, dict[str, Schema]] = {
    "list_decks": {"get_deck": {"parameters": {"id": _body("decks/0/id")}}},
    "get_deck": {
        "get_picture": {"parameters": {"id": _body("id"), "painting": _body("paintings/0/id")}}
    },
    "list_tables": {
        "list_tables": {"parameters": {"cursor": _body("next")}},
        "get_table": {"parameters": {"id": _body("tables/0/id")}},
    },
    "join_table": {
        "leave_table": {"parameters": _SAME | {"seat": _body("seat")}},
        **{
            name: {"parameters": _SAME}
            for name in ("start_table", "get_view", "stream_table", "send_message", "set_autopilot")
        },
    },
    "start_table": {name: {"parameters": _SAME} for name in ("get_view", "get_hint")},
    "abort_table": {name: {"parameters": _SAME} for name in ("get_record", "get_standings")},
    "get_view": {
        "send_command": _move("decision/id", "decision/offers/0/command"),
        "list_events": {"parameters": _SAME | {"head": _body("head")}},
    },
    "preview_commands": {"get_view": {"parameters": _SAME}},
    "get_hint": {"send_command": _move("decision", "command")},
    "send_command": {"send_command": _move("view/decision/id", "view/decision/offers/0/command")},
    "list_events": {"list_events": {"parameters": _SAME | {"after": _body("next")}}},
    "get_feed": {"get_feed": {"parameters": {"after": _body("next")}}},
    "get_record": {
        "import_record": {"requestBody": "$response.body"},
        "fork_table": {"parameters": _SAME},
    },
}

# What can be done with a table that has just been made, before holding a seat at it.
_AT_A_NEW_TABLE = ("anyone", "viewer", "host", "member")


def links(operation: Operation, operations: Sequence[Operation]) -> dict[str, Schema]:
    found = _NEXT.get(operation.name, {})
    if operation.makes_table:
        found = {
            other.name: {"parameters": {"id": _body("table/id")}}
            for other in operations
            if other.path.startswith("/v1/tables/{id}")
            and other.path.count("{") == 1
            and other.caller in _AT_A_NEW_TABLE
        }
    return {name: {"operationId": name, **link} for name, link in found.items()}
