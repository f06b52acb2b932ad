"""Arbitrary bytes and near-valid JSON, at every route and at the record reader."""

import json
import random
import re
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from http.client import HTTPConnection
from urllib.parse import quote

import pytest
from msgspec.structs import fields

from games.model import Refused
from games.registry import GAMES
from service.limits.record_sandbox import try_record
from tests.harness.app import ROUTES
from tests.harness.client import EASY, HUMAN, Visitor, asked, new_key, ok, play, refusal
from tests.harness.players import Account
from tests.harness.processes import wait_until
from tests.ops.conftest import WEBHOOK_HOST
from tests.ops.mangling import odd_bytes, spoiled

HEADERS = ("Authorization", "Idempotency-Key", "Last-Event-ID", "Prefer", "If-None-Match")
LONG = pytest.mark.soak


def started(api, rng, game):
    players = api.seated(game.id, [HUMAN] * game.min_seats, hints=True, seed=str(rng.random()))
    play(players, rng, moves=rng.randrange(4))
    return players


def ended(api, rng, game, moves=3):
    players = started(api, rng, game)
    if play(players, rng, moves)["status"] == "playing":
        for player in players:
            ok(player.post("abort"))
    return players[0]


def absent(api):
    """A player who may hand seat 0 to AI."""
    players = api.seated("gallerist", [HUMAN], takeover_seconds=1)
    allowed = datetime.fromisoformat(players[0].table()["seats"][0]["takeover_at"])
    wait_until(lambda: datetime.now(UTC) > allowed, "the time for a takeover")
    return players[0]


def scene(api, rng, operation):
    """A caller at a table, and a body, with which this route would succeed."""
    game = rng.choice(list(GAMES.values()))
    seats = [HUMAN] * game.min_seats
    match operation.name:
        case "create_table":
            terms = {"decision_seconds": 60, "fill_after_seconds": 9, "listed": False, "seed": "s"}
            options = ok(api.open(game.id, seats).get())["options"]
            return None, {"game": game.id, "seats": [*seats, EASY], "options": options, **terms}
        case "import_record":
            return None, ok(ended(api, rng, game).get("record"))
        case "fork_table" | "get_record" | "get_standings":
            return ended(api, rng, game), {"at": 3, "seats": seats}
        case "join_table":
            return api.open(game.id, seats), {"name": "Ada", "seat": 0}
        case "start_table" | "leave_table":
            return api.open(game.id, seats), {"level": "easy"}
        case "get_feed" | "stream_feed" | "list_records":
            started(api, rng, game)
            wait_until(lambda: api.get("/v1/records").is_success, "an emptied Redis's backfill")
        case "join_rematch" | "send_afterword" | "get_afterword":
            return ended(api, rng, game), {
                "text": "Well played."
            } if "send" in operation.name else {}
        case "take_over_seat":
            return absent(api), {}
        case "reissue_token":
            return started(api, rng, game)[0], {}
        case "get_leaderboard":
            return Visitor(api, game.id, "ignored"), None
        case "create_player":
            return None, {"name": "Ada", "kind": "bot", "games": [game.id], "listed": True}
        case "get_player" | "get_player_history":
            ada = Account.make(api)
            return Visitor(api, ada.id, ada.token), None
    if operation.caller == "player":
        ada = Account.make(api)
        ada.join(table := ada.open(game.id, seats))
        bodies = {
            "change_me": {"name": "Eve", "games": []},
            "create_token": {"revoke_others": False},
            "make_qr_code": {"text": "https://example.org/#me"},
            "set_webhook": {"url": f"http://{WEBHOOK_HOST}/hook", "format": "json"},
        }
        return ada.at(table), bodies.get(operation.name)
    if "/tables/" not in operation.path:
        return None, None
    player, decision = asked(started(api, rng, game))
    move = {"decision": decision["id"], "command": rng.choice(decision["offers"])["command"]}
    bodies = {
        "send_command": move,
        "preview_commands": {"decision": move["decision"], "commands": [move["command"]]},
        "leave_orders": {"forced": True},
        "send_message": {"text": "Hello."},
        "set_autopilot": {"level": "easy"},
    }
    return player, bodies.get(operation.name, {})


def request_for(operation, visitor, body, rng=None):
    """The valid request or, given `rng`, one with its body, path, query or a header spoiled."""
    parts = ["path"] * ("{" in operation.path) + ["header"]
    parts += ["query"] * (4 if operation.query else 1) + ["body"] * (9 if operation.body else 1)
    part = rng and rng.choice(parts)
    values = {"id": visitor.id if visitor else "masterworks", "seat": "0", "painting": "kiss"}
    values |= {"name": "start.js", "file": "main.js"}
    if part == "path":
        values[rng.choice(re.findall(r"{(\w+)}", operation.path))] = quote(odd_bytes(rng), safe="")
    target = operation.path.format(**values)
    if part == "query":
        names = [field.encode_name for field in fields(operation.query)] if operation.query else []
        names = names or ["x"]
        pairs = (f"{rng.choice(names)}={quote(odd_bytes(rng))}" for _ in range(rng.randint(1, 2)))
        target += "?" + "&".join(pairs)
    headers = {"Authorization": f"Bearer {visitor.token}"} if visitor else {}
    if rng and rng.random() < 0.5:
        headers["Idempotency-Key"] = new_key()
    if part == "header":
        value = re.sub(rb"[\x00-\x1f\x7f]", b"", odd_bytes(rng))  # HTTP itself forbids these.
        headers[rng.choice(HEADERS)] = rng.choice((b"", b"Bearer ")) + value
    data = json.dumps(body).encode() if operation.body else None
    return operation.method, target, spoiled(rng, body) if part == "body" else data, headers


def exchange(connection, *request):
    connection.request(*request)
    reply = connection.getresponse()
    if reply.getheader("content-type", "").startswith("text/event-stream"):
        connection.close()
        return reply, b""
    return reply, reply.read()


@pytest.mark.parametrize("rounds", [40, pytest.param(600, marks=LONG)])
@pytest.mark.parametrize("operation", ROUTES, ids=lambda operation: operation.name)
def test_no_input_gives_a_server_error_and_a_refusal_changes_nothing(
    still_api, still_redis, operation, rounds
):
    rng, statuses = random.Random(f"{operation.name} {rounds}"), Counter()
    address = still_api.base_url

    def state():
        """Redis's count of writes, and the process's own copy of the table."""
        writes = still_redis.client.info("persistence")["rdb_changes_since_last_save"]
        if operation.name == "list_my_turns":  # It marks the player as online.
            writes = None
        view = visitor and exchange(connection, "GET", f"/v1/tables/{visitor.id}/view", None, token)
        return writes, view and view[1]

    with closing(HTTPConnection(address.host, address.port, timeout=60)) as connection:
        before = None
        for attempt in range(rounds + 1):
            if before is None:
                visitor, body = scene(still_api, rng, operation)
                token = visitor and {"Authorization": f"Bearer {visitor.token}"}
                before = state()
            request = request_for(operation, visitor, body, rng if attempt < rounds else None)
            reply, data = exchange(connection, *request)
            statuses[reply.status] += 1

            assert reply.status < 500, request
            if reply.status >= 400:
                assert json.loads(data)["status"] == reply.status, request
            if reply.status >= 400 or operation.method == "GET":
                assert state() == before, request
            elif visitor and operation.name != "fork_table":
                before = None
            else:
                before = state()

    assert reply.status == operation.status, "The request that was spoiled is not a valid one."
    assert not operation.body or sum(n for status, n in statuses.items() if status >= 400) > 10


POSTS = [route for route in ROUTES if route.method == "POST"]


@pytest.mark.parametrize("operation", POSTS, ids=lambda operation: operation.name)
def test_every_post_refuses_a_key_that_is_too_short(still_api, operation):
    method, target, body, headers = request_for(
        operation, *scene(still_api, random.Random(1), operation)
    )

    reply = still_api.request(
        method, target, content=body, headers=headers | {"Idempotency-Key": "short"}
    )

    assert refusal(reply) == (400, "malformed") and "Idempotency-Key" in reply.text


@pytest.mark.parametrize("rounds", [100, pytest.param(3000, marks=LONG)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_record_reader_gives_a_table_or_names_a_bad_record(still_api, game, rounds):
    rng = random.Random(f"{game.id} {rounds}")
    record = ok(ended(still_api, rng, game, moves=12).get("record"))
    # A record of other rules cannot be verified, so its events go straight to the game's fold.
    unproven = record | {"commits": [commit | {"rules": 999} for commit in record["commits"]]}
    outcomes = Counter()

    for _ in range(rounds):
        data = spoiled(rng, rng.choice((record, unproven)))
        try:
            try_record("import", data, most_events=0)
            outcomes["read"] += 1
        except Refused as refused:
            outcomes[refused.code] += 1
        except MemoryError:  # It is the reader's bounded process that refuses these.
            assert refusal(still_api.post("/v1/records", content=data)) == (409, "bad_record")

    assert outcomes.keys() == {"read", "bad_record"}
