"""An operation, as the document tells it."""

import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from litestar.params import ParameterKwarg

from service.api.problems import MEDIA_TYPE
from service.api.responses import EVENT_STREAM, JSON_LINES
from service.spec.examples import Examples
from service.spec.links import links
from service.spec.nodes import Schema, ref, target
from service.spec.operations import Operation
from service.spec.refusals import MEANINGS, refusals
from service.spec.schemas import Schemas

_TEXT = {"type": "string"}
_BYTES = {"type": "string", "format": "binary"}
IDEMPOTENCY_KEY = (
    "A new UUID for each new request, and the same one when you repeat it: the repeat succeeds "
    "again and changes nothing. Where the reply holds a token, keep the key secret too.",
    {"type": "string", "minLength": 16, "maxLength": 128},
)
_WHO = {
    "viewer": "With a seat's token you are that seat; with none, a spectator.",
    "seat": "Needs a seat's token.",
    "host": "Needs the host's token.",
    "member": "Needs a seat's token or the host's.",
    "player": "Needs a player's token.",
    "onlooker": "Takes a player's token, or none.",
}
_OPERATOR_KEY = "The operator key, where there is one and `Authorization` holds a player's token."
_RETRY_AFTER = {
    "description": "Seconds to wait.",
    "required": True,
    "schema": {"type": "integer", "minimum": 0},
}

_SCOPE = (
    "With no token you get the listed tables; with a player's, theirs; with the operator key, all."
)


def _stream_event(name: str, data: str, required: list[str]) -> Schema:
    return {
        "description": "One server-sent event. Between events come comment lines, to be ignored.",
        "type": "object",
        "properties": {
            "event": {"type": "string", "const": name},
            "id": {"description": "Send it as `Last-Event-ID` to resume.", **_TEXT},
            "data": {
                "description": f"The `{data}`, as JSON.",
                "contentMediaType": "application/json",
                "contentSchema": ref(data),
                **_TEXT,
            },
        },
        "required": required,
    }


STREAM_EVENTS = {
    "StreamEvent": _stream_event("update", "Update", ["event", "id", "data"]),
    "FeedStreamEvent": _stream_event("item", "FeedItem", ["id"]),
}
_EVENT_OF = {
    target(event["properties"]["data"]["contentSchema"]): name
    for name, event in STREAM_EVENTS.items()
}


def tag_of(operation: Operation) -> str:
    """The first word of the path, which names a generated client's module."""
    found = re.match(r"/v1/(\w+)", operation.path)
    return found[1] if found else "service"


def _parameter(name: str, place: str, description: str, schema: Schema) -> Schema:
    required = {"required": True} if place == "path" else {}
    return {"name": name, "in": place, "description": description, **required, "schema": schema}


def _declared(name: str, told: ParameterKwarg) -> Schema:
    schema = told.schema_extra or _TEXT
    return _parameter(name, told.param_type.value, told.description or "", schema)


def _content(media: str, schema: Schema, examples: dict[str, Any] | None) -> Schema:
    named = {name: {"value": value} for name, value in (examples or {}).items()}
    return {media: {"schema": schema, **({"examples": named} if named else {})}}


class Paths:
    def __init__(self, operations: Sequence[Operation], schemas: Schemas, found: Examples) -> None:
        self._operations, self._schemas, self._examples = operations, schemas, found
        self.responses: dict[str, Schema] = {}  # Refusals that operations share.
        self.paths: dict[str, Schema] = {}
        for operation in operations:
            methods = self.paths.setdefault(operation.path, {})
            methods[operation.method.lower()] = self._operation(operation)

    def _operation(self, operation: Operation) -> Schema:
        summary = re.split(r"\.(?:\s|$)", operation.description)[0]
        who = None if operation.makes_table else _WHO.get(operation.caller)
        who = _SCOPE if operation.scoped else who
        told = {
            "operationId": operation.name,
            "tags": [tag_of(operation)],
            "summary": summary,
            "description": "\n\n".join(filter(None, [operation.description, who])),
            "security": self._security(operation),
            "parameters": self._parameters(operation),
            "requestBody": operation.body and self._body(operation, operation.body),
            "responses": self._responses(operation),
        }
        return {key: value for key, value in told.items() if value or key == "security"}

    def _security(self, operation: Operation) -> list[Schema]:
        """An empty requirement stands for sending nothing."""
        ways: list[Schema] = [] if operation.caller == "anyone" else [{"token": []}]
        if operation.makes_table or operation.scoped:
            ways = [{"token": []}, {"operatorKey": []}]
        optional = operation.caller in ("anyone", "viewer", "onlooker")
        return [{}, *ways] if ways and optional else ways

    def _parameters(self, operation: Operation) -> list[Schema]:
        found = [
            _declared(name, operation.in_path[name])
            for name in re.findall(r"\{(\w+)\}", operation.path)
        ]
        for name, field in (
            self._schemas.query(operation.query) if operation.query else {}
        ).items():
            schema = {key: value for key, value in field.items() if key != "description"}
            found.append(_parameter(name, "query", field["description"], schema))
        if operation.method == "POST":
            found.append(_parameter("Idempotency-Key", "header", *IDEMPOTENCY_KEY))
        if operation.makes_table:
            found.append(_parameter("Operator-Key", "header", _OPERATOR_KEY, _TEXT))
        return found + [_declared(*header) for header in operation.headers.items()]

    def _body(self, operation: Operation, kind: type) -> Schema:
        examples = self._examples.requests.get(operation.name)
        return {
            "required": self._schemas.needs_a_field(kind),
            "content": _content("application/json", ref(kind.__name__), examples),
        }

    def _success(self, operation: Operation) -> Schema:
        if operation.status == HTTPStatus.NO_CONTENT:
            return {"description": "Done."}
        examples = self._examples.replies.get(operation.name)
        content: Schema = {}
        for media in operation.media:
            if media == EVENT_STREAM and operation.reply:
                # Tools that know of streams check each event; to all others the body is text.
                event = ref(_EVENT_OF[operation.reply.__name__])
                content |= _content(media, {"anyOf": [event, _TEXT]}, examples)
            elif operation.reply:
                content |= _content(media, ref(operation.reply.__name__), examples)
                if media == JSON_LINES:  # For generators that know nothing of lines.
                    content["application/octet-stream"] = {"schema": _BYTES}
            elif media.startswith("text/"):
                content |= _content(media, _TEXT, examples)
            else:
                # The second is for generators that know no type of picture.
                content |= {
                    kind: {"schema": _BYTES} for kind in (media, "application/octet-stream")
                }
        about = (operation.reply and operation.reply.__doc__) or HTTPStatus(operation.status).phrase
        success = {"description": about.partition("\n")[0], "content": content}
        if "If-None-Match" in operation.headers:
            success["headers"] = {"ETag": {"description": "For `If-None-Match`.", "schema": _TEXT}}
        if following := links(operation, self._operations):
            success["links"] = following
        return success

    def _refusal(self, status: int, codes: list[str]) -> Schema:
        problems = self._examples.problems
        examples = {code: problems[code] for code in codes if code in problems}
        response: Schema = {
            "description": "\n".join(f"- `{code}`: {MEANINGS[code]}" for code in codes),
            "content": _content(MEDIA_TYPE, ref("Problem"), examples),
            "x-codes": codes,
        }
        if status in (429, 503):
            response["headers"] = {"Retry-After": _RETRY_AFTER}
        if status == 409:
            return response
        self.responses[codes[0]] = response
        return {"$ref": f"#/components/responses/{codes[0]}"}

    def _responses(self, operation: Operation) -> Schema:
        found = {str(operation.status): self._success(operation)}
        for status, description in operation.bodiless.items():
            found[str(status)] = {"description": description}
        for status, codes in refusals(operation).items():
            found[str(status)] = self._refusal(status, codes)
        return found
