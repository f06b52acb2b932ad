"""The whole OpenAPI document."""

import json
from collections.abc import Sequence

from games.registry import GAMES
from service.settings import Settings
from service.spec.examples import examples
from service.spec.nodes import Schema
from service.spec.operations import Operation
from service.spec.paths import IDEMPOTENCY_KEY, STREAM_EVENTS, Paths
from service.spec.schemas import Schemas
from service.spec.socket_messages import socket_messages

_INTRODUCTION = """\
Play, watch and replay board games: {games}.

1. `POST /v1/tables` makes a table, and `POST /v1/tables/{{id}}/seats` gives you a seat's token.
2. Read your view from `…/view`, which can long-poll, or from `…/stream`.
3. When the view has a `decision`, send its `id` and one offer's `command` to `…/commands`. Every \
offer is legal as it stands, so a client needs no rules.

Seats count from 0, durations are seconds, and what you may not know is null. A refused request \
changes nothing.

Replies will gain fields, and their unions will gain members: ignore a field that you do not know, \
and take a new tag as the union's `Unknown…` member. A request with an unknown field is refused.
"""

_TAGS = {
    "games": "What can be played.",
    "tables": "Making, joining, playing and reading a table.",
    "feed": "The commits of many tables, for projections of your own.",
    "records": "Finished games as portable files.",
    "players": "People and bots that are known across tables.",
    "me": "A player's own account, tables and turns.",
    "decks": "The paintings that games are played with.",
    "service": "For operators and load balancers.",
}

_SECURITY = {
    "token": "A seat's token from joining, the host's from making the table, or a player's.",
    "operatorKey": "Where the operator has set one, it makes tables, and reads across all tables.",
}


def document(operations: Sequence[Operation], settings: Settings) -> Schema:
    schemas = Schemas(operations, settings)
    paths = Paths(operations, schemas, examples(operations))
    shapes = schemas.components()
    shapes |= STREAM_EVENTS | socket_messages(shapes, key=IDEMPOTENCY_KEY[1])
    games = ", ".join(f"{game.name} (`{game.id}`)" for game in GAMES.values())
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Provenance",
            "version": "1",
            "description": _INTRODUCTION.format(games=games),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": [{"name": name, "description": about} for name, about in _TAGS.items()],
        "paths": paths.paths,
        "components": {
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer", "description": about}
                for name, about in _SECURITY.items()
            },
            "responses": dict(sorted(paths.responses.items())),
            "schemas": dict(sorted(shapes.items())),
        },
    }


def as_text(found: Schema) -> str:
    return json.dumps(found, indent=2, ensure_ascii=False) + "\n"
