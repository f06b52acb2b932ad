import difflib
import json
import re
from dataclasses import replace
from typing import Any

import pytest
import schemathesis
from msgspec import Struct, defstruct

from events.facts import TABLE_EVENT_TYPES
from games.registry import GAMES, RELEASED
from projections.record_file import read_record
from projections.verify import verify
from service.settings import Settings
from service.spec.document import as_text, document
from service.spec.names import CannotDescribe
from service.spec.nodes import target, walk
from service.spec.unions import FALLBACK
from tests.harness import app
from tests.harness.client import ok
from tests.harness.processes import ROOT
from tests.spec.validating import (
    DOCUMENT,
    DOCUMENT_FILE,
    OPERATIONS,
    SCHEMAS,
    check,
    is_fallback,
    resolved,
    validator,
)

STALE = "The document is stale. Run `make spec` (python -m service.spec openapi/openapi.json)."
REPLY_UNIONS = [
    name for name, schema in SCHEMAS.items() if "oneOf" in schema and name != "NewTable"
]


def example(operation, game=None, *, sent=False):
    told = OPERATIONS[operation]
    told = told["requestBody"] if sent else next(iter(told["responses"].values()))
    examples = told["content"]["application/json"]["examples"]
    return json.loads(json.dumps(examples[game or next(iter(examples))]["value"]))


def json_bodies():
    for name, operation in OPERATIONS.items():
        for status, told in [
            ("sent", operation.get("requestBody", {})),
            *operation["responses"].items(),
        ]:
            for media, content in resolved(told).get("content", {}).items():
                if media.endswith("json"):
                    yield name, status, content


def test_the_committed_document_is_what_the_code_gives(monkeypatch):
    for game in GAMES.keys() - RELEASED.keys():
        monkeypatch.delitem(GAMES, game)

    kept, made = DOCUMENT_FILE.read_text("utf-8"), as_text(document(app.OPERATIONS, Settings()))
    if kept != made:
        changes = difflib.unified_diff(kept.splitlines(), made.splitlines(), lineterm="")
        pytest.fail("\n".join([STALE, *list(changes)[:40]]))


def test_the_service_serves_the_same_document(api):
    reply = api.get("/openapi.json")
    again = api.get("/openapi.json", headers={"If-None-Match": reply.headers["etag"]})

    if ok(reply) != document(app.OPERATIONS, Settings()):
        pytest.fail(STALE)
    assert again.status_code == 304


def test_it_is_valid_openapi():
    schemathesis.openapi.from_dict(DOCUMENT).validate()


def test_a_host_s_own_limits_are_in_the_document_that_it_serves():
    schemas = document(app.OPERATIONS, Settings(max_name=7))["components"]["schemas"]

    assert schemas["Joining"]["properties"]["name"]["maxLength"] == 7


def test_the_generator_names_no_game():
    for file in (ROOT / "service" / "spec").glob("*.py"):
        assert not re.search(
            "|".join(game.replace("-", "[-_]") for game in RELEASED), file.read_text("utf-8"), re.I
        ), file


def test_every_operation_parameter_and_shape_is_described():
    assert len(OPERATIONS) == len(app.OPERATIONS)
    for operation in OPERATIONS.values():
        assert operation["summary"] and operation["description"]
        assert all(parameter["description"] for parameter in operation.get("parameters", ()))
    assert [name for name, s in SCHEMAS.items() if not s.keys() & {"description", "enum"}] == []


def test_every_request_and_success_has_an_example_and_every_example_is_valid():
    for name, status, content in json_bodies():
        assert "examples" in content or status[0] in "45", f"{name} has no example."
        for one in content.get("examples", {}).values():
            check(target(content["schema"]), one["value"])


def test_the_example_record_verifies():
    found = read_record(json.dumps(example("get_record")).encode())

    verify(found)  # It raises on the first difference.

    assert any(commit.command for commit in found.commits)


def test_every_link_names_an_operation_its_parameters_and_fields_of_the_reply():
    links = [
        (name, link)
        for name, operation in OPERATIONS.items()
        for response in operation["responses"].values()
        for link in response.get("links", {}).values()
    ]

    assert len(links) > 20
    for name, link in links:
        takes = {one["name"] for one in OPERATIONS[link["operationId"]].get("parameters", ())}
        assert link.get("parameters", {}).keys() <= takes
        for pointer in re.findall(r'\$response\.body#/([^"]+)', json.dumps(link)):
            value = example(name)
            for step in pointer.split("/"):
                value = value and value[int(step) if step.isdecimal() else step]


def test_the_unions_hold_every_command_event_and_view():
    games = RELEASED.values()
    for name, kinds in {
        "Command": [kind for game in games for kind in game.command_types],
        "Event": [*TABLE_EVENT_TYPES, *(kind for game in games for kind in game.event_types)],
        "GameState": [game.view_type for game in games],
    }.items():
        tags = {kind.__struct_config__.tag for kind in kinds}
        assert SCHEMAS[name]["discriminator"]["mapping"].keys() == tags


def test_only_a_fallback_is_free_form():
    for name, schema in SCHEMAS.items():
        for node in walk(schema):
            assert node.keys() & {"type", "$ref", "anyOf", "oneOf"}, name
            if node.get("type") == "object" and not name.startswith(FALLBACK):
                assert node.get("additionalProperties") is not True, name
                assert node.keys() & {"properties", "additionalProperties"}, name


@pytest.mark.parametrize("name", REPLY_UNIONS)
def test_a_union_in_a_reply_ends_with_its_one_fallback(name):
    fallbacks = [is_fallback(member) for member in SCHEMAS[name]["oneOf"]]

    assert fallbacks == [False] * len(SCHEMAS[name]["discriminator"]["mapping"]) + [True]


@pytest.mark.parametrize("name", REPLY_UNIONS)
def test_a_known_tag_with_a_wrong_shape_is_not_taken_for_an_unknown_one(name):
    by = SCHEMAS[name]["discriminator"]
    for tag, path in by["mapping"].items():
        needs_more = resolved({"$ref": path})["required"] != [by["propertyName"]]
        assert validator(name).is_valid({by["propertyName"]: tag}) is not needs_more


@pytest.mark.parametrize("game", RELEASED)
def test_a_reply_may_gain_fields_tags_and_words(game):
    update = example("send_command", game)
    update["view"]["state"]["novel"] = update["novel"] = 1
    update["events"][0] |= {"by": "oracle", "data": {"type": "novel", "more": [1]}}
    update["view"]["seats"][0]["level"] = "brutal"
    view = example("get_view", game)
    view["state"] = {"game": "novel", "board": []}
    view["decision"]["offers"][0]["command"]["novel"] = 1
    view["decision"]["offers"].append(
        {"label": "New", "command": {"type": "novel"}, "vary": {"kind": "novel"}}
    )
    table = example("create_table", game)["table"] | {"game": "novel", "options": {"novel": 1}}

    for name, value in {"Update": update, "View": view, "TableSummary": table}.items():
        assert validator(name).is_valid(value)
        assert not validator(name, exact=True).is_valid(value)


@pytest.mark.parametrize("game", RELEASED)
def test_options_are_typed_by_the_game_beside_them(game):
    table, new = example("create_table", game)["table"], example("create_table", game, sent=True)
    mistyped = {"options": {name: [] for name in new["options"]}}

    assert not validator("TableSummary").is_valid(table | mistyped)
    assert not validator("NewTable").is_valid(new | mistyped)
    for other in RELEASED.keys() - {game}:
        assert not validator("NewTable").is_valid(new | {"game": other})


@pytest.mark.parametrize("game", RELEASED)
def test_a_request_may_not_gain_fields_or_tags(game):
    new, move = example("create_table", game, sent=True), example("send_command", game, sent=True)
    novel = {"novel": 1}
    seats = [seat | novel for seat in new["seats"]]

    for change in (novel, {"game": "novel"}, {"options": novel}, {"seats": seats}):
        assert not validator("NewTable").is_valid(new | change)
    for change in (novel, {"command": {"type": "novel"}}, {"command": move["command"] | novel}):
        assert not validator("Move").is_valid(move | change)


class Loose(Struct):
    anything: Any


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Loose, "A field of Loose has no type"),
        (defstruct("Offer", []), "Two types are named Offer"),
    ],
)
def test_a_type_that_cannot_be_told_exactly_stops_the_generator(reply, cause):
    added = replace(app.OPERATIONS[0], path="/v1/added", reply=reply)

    with pytest.raises(CannotDescribe, match=cause):
        document([*app.OPERATIONS, added], Settings())
