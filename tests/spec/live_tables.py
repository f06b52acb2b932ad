"""Hooks for schemathesis. They aim its requests at live tables, with those tables' tokens.

A request that it made invalid stays invalid. Each outcome is noted in the file $OUTCOMES.
"""

import json
import os
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count, cycle
from random import Random

import schemathesis

from games.registry import RELEASED
from service.api.responses import JSON_LINES
from tests.harness.client import Api, Visitor, asked, ok, play
from tests.harness.players import Account

STAND_IN = "Bearer the-right-token"
AFTERWARDS = ("get_afterword", "send_afterword", "join_rematch")
NEEDS = {
    "open": ("join_table", "leave_table", "start_table", "abort_table"),
    "over": ("get_record", "get_standings", "fork_table", "stream_table", *AFTERWARDS),
    "idle": ("take_over_seat",),
}
ANSWERS = ("send_command", "preview_commands")

api = Api(os.environ["SERVICE_URL"])
rng = Random(1)
games, keys = cycle(RELEASED), count(1)
plays_an_offer = cycle([True, False])
hosts, players = {}, defaultdict(list)  # By table id, for our tables and for those that it makes.
current = {}


def new_table(status):
    patience = 1 if status == "idle" else None
    host = api.open(next(games), hints=True, listed=True, takeover_seconds=patience)
    hosts[host.id] = host
    seated = players[host.id] = [
        host.join(name) for name in ("Ada", "Ben")[: 1 + (status != "open")]
    ]
    if patience:
        time.sleep(patience)
    if status == "over":
        play(seated, rng, moves=4)
        for player in seated:
            ok(player.post("abort"))
    return host


def table_that_is(status):
    """The same table while it fits, but now and then one of the next game."""
    host = current.get(status)
    fits = host and host.table()["status"] == {"over": "aborted", "idle": "playing"}.get(
        status, status
    )
    if not fits or rng.random() < 0.05:
        host = current[status] = new_table(status)
    return host


def may_block(case):
    """A live table's stream never ends, and its long-poll takes up to 30 s."""
    query = case.query if isinstance(case.query, dict) else {}
    return case.path.endswith("/stream") or {"wait", "after"} <= query.keys()


def would_wait(case):
    """Also a case that is meant to be wrong in some other way, which the route may ignore."""
    with suppress(TypeError, KeyError, ValueError, OverflowError):
        wait = case.query["wait"]
        return not isinstance(wait, bool) and 1 < float(wait) <= 30
    return False


def phase_of(case):
    return case.meta.phase.name.value if case.meta else None


def valid(case):
    return case.meta and case.meta.generation.mode.is_positive


def aim(case, name):
    place = case.path_parameters
    known = str(place["id"]) in hosts
    if known and phase_of(case) == "stateful" and not may_block(case):
        return  # It came by a link.
    if known or phase_of(case) == "examples" or rng.random() < 0.9:
        status = next((status for status, names in NEEDS.items() if name in names), "playing")
        place["id"] = table_that_is("over" if may_block(case) else status).id
        if "seat" in place and status != "open" and valid(case):
            place["seat"] = hosts[place["id"]].view()["waiting_for"][0] if status == "idle" else 0


def caller(table_id, name):
    seated = players[table_id]
    if name in ("start_table", "leave_table", "abort_table") or not seated:
        return hosts[table_id]
    if name in (*ANSWERS, "get_hint") and hosts[table_id].table()["status"] == "playing":
        waiting = hosts[table_id].view()["waiting_for"]
        if any(player.seat in waiting for player in seated):
            return asked(seated)[0]
    return seated[0]


def answer_the_open_decision(case, player):
    body, decision = case.body, player.view()["decision"]
    if decision and isinstance(body, dict) and isinstance(body.get("decision"), str):
        case.body = body | {"decision": decision["id"]}
        if valid(case) and next(plays_an_offer):
            command = rng.choice(decision["offers"])["command"]
            case.body |= {"commands": [command]} if "commands" in body else {"command": command}


def named(case):
    """Only a player may join with no name, which a body's schema cannot say."""
    return isinstance(case.body, dict) and case.body.get("name") is not None


def use_a_real_cursor(case):
    """The spec calls it opaque text, but only one that a page gave is valid."""
    if valid(case) and isinstance(case.query, dict) and case.query.get("cursor"):
        case.query["cursor"] = ok(api.get("/v1/tables", params={"limit": 1}))["next"] or ""


@schemathesis.auth(refresh_interval=None)
class StandIn:
    """The table is not known until the request is sent, so neither is its token."""

    def get(self, case, context):
        return STAND_IN

    def set(self, case, data, context):
        case.headers["Authorization"] = data


@schemathesis.deserializer(JSON_LINES)
def read_lines(context, response):
    return [json.loads(line) for line in response.content.splitlines()]


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """The document gives the schema of one line, and schemathesis checks a whole body."""
    lines = raw_schema["paths"]["/v1/records"]["get"]["responses"]["200"]["content"][JSON_LINES]
    lines["schema"] = {"type": "array", "items": lines["schema"]}


def name_of(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def before_call(context, case, kwargs):
    name, visitor = name_of(case), None
    key = case.headers.get("Idempotency-Key")
    if isinstance(key, str) and len(key) >= 16 and rng.random() < 0.9:
        case.headers["Idempotency-Key"] = f"{next(keys):016}{key[16:]}"  # Else most are reused.
    if name == "list_tables":
        use_a_real_cursor(case)
    if name == "get_feed" and may_block(case):
        api.open(listed=True)  # News, for a poll from the present.
    if name in ("list_my_turns", "get_afterword") and would_wait(case):
        case.query["wait"] = 0.05  # Nothing will come, so it would wait in full.
    if case.path.startswith("/v1/tables/{id}"):
        aim(case, name)
        if (table_id := str(case.path_parameters["id"])) in hosts:
            visitor = caller(table_id, name)
    if case.path.startswith("/v1/players/{id}") and rng.random() < 0.5:
        case.path_parameters["id"] = Account.make(api).id
    if name == "get_leaderboard" and rng.random() < 0.5:
        case.path_parameters["id"] = next(games)
    if name == "set_webhook" and valid(case):
        (allowed,) = ok(Account.make(api).get(case.path))["hosts"]
        case.body = case.body | {"url": f"http://{allowed}/"}
    if name == "join_table" and valid(case) and not named(case):
        case.headers["Authorization"] = f"Bearer {Account.make(api).token}"
    if case.headers.get("Authorization") != STAND_IN:
        return
    if case.path.startswith(("/v1/me", "/v1/players/")):  # A new one: the call may delete it.
        visitor = Account.make(api)
    if visitor is None or visitor.token is None:
        del case.headers["Authorization"]
        return
    case.headers["Authorization"] = f"Bearer {visitor.token}"
    if name in ANSWERS:
        answer_the_open_decision(case, visitor)


@schemathesis.hook
def after_call(context, case, response):
    name, status = name_of(case), response.status_code
    if status == 201 and name == "join_table":
        table_id, seated = case.path_parameters["id"], response.json()
        players[table_id].append(Visitor(api, table_id, seated["token"], seated["seat"]))
    elif status == 201 and "table" in (made := response.json()):
        hosts[made["table"]["id"]] = Visitor(api, made["table"]["id"], made.get("host_token"))
    elif status == 201 and name == "reissue_token":
        for player in players[case.path_parameters["id"]]:
            if player.seat == made["seat"]:
                player.token = made["token"]
    elif status == 200 and name == "leave_table":
        table_id, seat = case.path_parameters["id"], int(case.path_parameters["seat"])
        players[table_id] = [player for player in players[table_id] if player.seat != seat]
    elif status == 200 and name == "list_tables":
        for table in response.json()["tables"]:
            hosts.setdefault(table["id"], Visitor(api, table["id"]))
    if case.method.lower() == case.operation.method.lower():
        problem = "problem+json" in "".join(response.headers.get("content-type", ()))
        code = response.json()["code"] if problem else None
        with open(os.environ["OUTCOMES"], "a") as file:
            print(json.dumps([name, phase_of(case), status, code]), file=file)
