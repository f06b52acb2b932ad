"""The messages of a table's WebSocket. OpenAPI has no place for them, so they are only schemas."""

from collections.abc import Mapping

from service.spec.nodes import NULL, Schema, ref

_TEXT = {"type": "string"}
_WHERE = "the WebSocket at `/v1/tables/{id}/socket`"


def socket_messages(schemas: Mapping[str, Schema], key: Schema) -> dict[str, Schema]:
    """Made of the schemas of a move and an update, and that of an idempotency key."""
    move, update = schemas["Move"], schemas["Update"]
    sent = {"key": {"description": "Its idempotency key, which names it in the answer.", **key}}
    answers = {
        "done": {"description": "The keys of moves now stored.", "type": "array", "items": _TEXT},
        "refused": {
            "description": "The key of the move that `problem` is about; null if unreadable.",
            "anyOf": [_TEXT, NULL],
        },
        "problem": ref("Problem"),
        "retry_after": {"description": "Seconds to wait.", "type": "integer", "minimum": 0},
    }
    return {
        "SocketMove": {
            **move,
            "description": f"A move, as it is sent on {_WHERE}.",
            "properties": sent | move["properties"],
            "required": ["key", *move["required"]],
        },
        "SocketMessage": {
            "description": (
                f"What {_WHERE} says: an update, an answer, or both. A `problem` with no "
                "`refused` closes the socket. An empty one is a heartbeat."
            ),
            "type": "object",
            "properties": update["properties"] | answers,
        },
    }
