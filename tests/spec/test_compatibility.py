import json

import pytest

from service.spec.nodes import PREFIX, ref
from tests.spec.compatibility import breaks
from tests.spec.validating import DOCUMENT, DOCUMENT_FILE

GONE = object()
TEXT = {"type": "string"}
VIEW = ("paths", "/v1/tables/{id}/view", "get")
START = ("paths", "/v1/tables/{id}/start", "post")


def shape(name, *steps):
    return ("components", "schemas", name, *steps)


def field(name, field_name, *steps):
    return shape(name, "properties", field_name, *steps)


def changed(*edits):
    """The document, with each place given a value, removed, or passed through a function."""
    new = json.loads(DOCUMENT_FILE.read_bytes())
    for (*steps, last), value in edits:
        parent = new
        for step in steps:
            parent = parent[step]
        if value is GONE:
            del parent[last]
        else:
            parent[last] = value(parent[last]) if callable(value) else value
    return new


def plus(item):
    return lambda items: [*items, item]


def minus(item):
    return lambda items: [one for one in items if one != item]


def without_member(union, tag):
    path = DOCUMENT["components"]["schemas"][union]["discriminator"]["mapping"][tag]
    return [
        (shape(union, "oneOf"), minus({"$ref": path})),
        (shape(union, "discriminator", "mapping", tag), GONE),
    ]


def test_the_document_breaks_no_client_of_the_last_release():
    released = json.loads(DOCUMENT_FILE.with_name("released.json").read_bytes())

    assert breaks(released, DOCUMENT) == []


BREAKS = {
    "GET /v1/games: the route is gone": [(("paths", "/v1/games"), GONE)],
    "POST /v1/tables: the route is gone": [(("paths", "/v1/tables", "post"), GONE)],
    "its operationId has changed": [((*VIEW, "operationId"), "look")],
    "a way to authenticate is gone": [((*VIEW, "security"), minus({}))],
    "query parameter `wait` is gone": [((*VIEW, "parameters", -1), GONE)],
    "`wait`: type number is gone": [((*VIEW, "parameters", -1, "schema"), TEXT)],
    "`wait`: its maximum is stricter": [((*VIEW, "parameters", -1, "schema", "maximum"), 5)],
    "`wait` is newly required": [((*VIEW, "parameters", -1, "required"), True)],
    "the body is newly required": [((*START, "requestBody", "required"), True)],
    "reply 200 is gone": [((*VIEW, "responses", "200"), GONE)],
    "application/json is gone": [((*VIEW, "responses", "200", "content"), {})],
    "header `Retry-After` is gone": [(("components", "responses", "unavailable", "headers"), {})],
    "View.head: the field is gone": [(field("View", "head"), GONE)],
    "View.version: type integer is gone": [(field("View", "version"), TEXT)],
    "View.waiting_for[]: type integer is gone": [(field("View", "waiting_for", "items"), TEXT)],
    "View.head: a reply may now hold type null": [
        (field("View", "head"), {"anyOf": [TEXT, {"type": "null"}]})
    ],
    "View.head: a reply may now leave it out": [(shape("View", "required"), minus("head"))],
    "View: other fields are now forbidden": [(shape("View", "additionalProperties"), False)],
    "FeedEvent.time: type string date-time is gone": [(field("FeedEvent", "time"), TEXT)],
    "SeatTaken.name: the field is gone": [(field("SeatTaken", "name"), GONE)],
    "member `seat_left` is gone": without_member("Event", "seat_left"),
    "member `gallerist` is gone": without_member("NewTable", "gallerist"),
    "fallback is gone": [(shape("Event", "oneOf"), minus(ref("UnknownEvent")))],
    "value `hard` is gone": [(shape("Level", "enum"), minus("hard"))],
    "value `table_full` is gone": [(shape("ProblemCode", "enum"), minus("table_full"))],
    "Joining.seat: the field is newly required": [(shape("Joining", "required"), ["seat"])],
    "Bid.why: the field is newly required": [
        (field("Bid", "why"), TEXT),
        (shape("Bid", "required"), plus("why")),
    ],
    "Joining.name: its maxLength is stricter": [(field("Joining", "name", "maxLength"), 5)],
    "Joining.name: its pattern is stricter": [(field("Joining", "name", "pattern"), "^a")],
    "StreamEvent.data[]: type object is gone": [
        (field("StreamEvent", "data", "contentSchema"), TEXT)
    ],
}

GROWTH = {
    "a route": [(("paths", "/v1/new"), DOCUMENT["paths"]["/v1/games"])],
    "a parameter": [((*VIEW, "parameters"), plus({"name": "new", "in": "query", "schema": TEXT}))],
    "a field of a reply": [(field("View", "new"), TEXT), (shape("View", "required"), plus("new"))],
    "an optional field of a request": [(field("Joining", "new"), TEXT)],
    "a looser bound": [(field("Joining", "name", "maxLength"), 500)],
    "a word": [(shape("Level", "enum"), plus("brutal"))],
    "an event": [
        (shape("New"), {"type": "object", "properties": {"type": {"const": "new"}}}),
        (shape("Event", "oneOf"), plus(ref("New"))),
        (shape("Event", "discriminator", "mapping", "new"), PREFIX + "New"),
    ],
}


@pytest.mark.parametrize("sentence", BREAKS)
def test_a_planted_break_is_named(sentence):
    found = breaks(DOCUMENT, changed(*BREAKS[sentence]))

    assert any(sentence in one for one in found), found


@pytest.mark.parametrize("addition", GROWTH)
def test_growth_is_no_break(addition):
    assert breaks(DOCUMENT, changed(*GROWTH[addition])) == []
