"""The API is a Litestar application, so Litestar's own tools work on it."""

import re
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from litestar.exceptions import LitestarDeprecationWarning, PermissionDeniedException
from litestar.routes import HTTPRoute
from litestar.testing import TestClient

from games.model import Refused
from service.api.decoding import decoded_query
from service.api.fields import Query
from tests.harness.app import OPERATIONS, ROUTES, app_with
from tests.harness.client import HUMAN, Visitor, ok, refusal, updates
from tests.harness.players import Account
from tests.harness.processes import wait_until


def test_an_app_wide_guard_that_denies_everything_stops_every_route(shared_redis):
    async def deny(connection, handler):
        raise PermissionDeniedException("Closed.")

    app = app_with([deny], redis_url=shared_redis.redis_url)
    requests = [
        (method, re.sub(r"\{\w+\}", "x", route.path_format))
        for route in app.routes
        if isinstance(route, HTTPRoute)
        for method in route.route_handler_map
    ]

    with TestClient(app) as client:
        statuses = {request: client.request(*request).status_code for request in requests}
        with client.websocket_connect("/v1/tables/x/socket") as socket:
            statuses["socket"] = socket.receive_json()["problem"]["status"]

    assert set(statuses.values()) == {403}
    assert len(statuses) > len(ROUTES)
    assert {("GET", path) for path in ("/", "/web/x", "/docs", "/openapi.json")} < statuses.keys()


def test_litestar_s_test_client_reads_a_stream(shared_redis):
    """It gives a reply only once that has ended, so the game ends while the stream is open."""
    app = app_with(redis_url=shared_redis.redis_url)
    hub = app.state.service.streams

    with TestClient(app) as client, ThreadPoolExecutor(1) as pool:
        made = ok(client.post("/v1/tables", json={"game": "masterpiece", "seats": [HUMAN] * 2}))
        host = Visitor(client, made["table"]["id"], made["host_token"])
        reading = pool.submit(host.spectator.get, "stream")
        wait_until(lambda: hub.open_streams == 1, "the stream to open")
        ok(host.post("abort"))
        reply = reading.result(60)

    assert reply.headers["content-type"] == "text/event-stream; charset=utf-8"
    assert [update["view"]["status"] for _, update in updates(reply)] == ["open", "aborted"]
    assert hub.open_streams == 0


def test_no_route_is_declared_in_a_way_that_litestar_is_dropping():
    with warnings.catch_warnings():
        warnings.simplefilter("error", LitestarDeprecationWarning)
        assert app_with(redis_url="unix://").routes


def test_every_route_under_a_table_has_a_role_and_every_route_to_tables_is_rate_limited():
    for route in OPERATIONS:
        guarded = route.path.startswith(("/v1/tables/{id}", "/v1/me"))
        assert (route.caller not in ("anyone", "onlooker")) == guarded, route.name
        stored = ("/v1/tables", "/v1/records", "/v1/players", "/v1/me")
        assert route.limited or not route.path.startswith(stored), route.name


def test_head_gives_the_status_and_headers_of_get_and_no_body(api):
    player, account = api.seated()[0], Account.make(api)
    values = {"painting": "kiss", "name": "start.js", "file": "main.js"}
    changing = {"date", "x-request-id"}

    for route in (route for route in ROUTES if route.method == "GET"):
        ids = {"tables": player.id, "decks": "masterworks", "games": "masterpiece"}
        owner = next((name for name in ids if route.path.startswith(f"/v1/{name}")), None)
        path = route.path.format(id=ids.get(owner, account.id), **values)
        with api.stream("GET", path) as got:
            pass
        head = api.head(path)

        assert got.status_code in (200, 401, 409), path
        assert (head.status_code, head.content) == (got.status_code, b""), path
        # What other tests do changes the length of these two.
        free = changing | ({"content-length"} if path in ("/metrics", "/v1/tables") else set())
        assert {name: value for name, value in head.headers.items() if name not in free} == {
            name: value
            for name, value in got.headers.items()
            if name not in free | {"transfer-encoding"}
        }, path


def test_head_of_a_stream_or_a_long_poll_frees_its_connection_at_once(api):
    host = api.open()
    wait = {"after": host.view()["version"], "wait": 30}

    # One connection carries all three, and none is given the 30 seconds.
    for route, query in (("stream", {}), ("view", wait), ("view", {})):
        reply = api.head(f"/v1/tables/{host.id}/{route}", params=query, timeout=25)
        assert reply.status_code == 200


def test_refusals_come_in_their_order(api):
    host, large = api.open(), {"text": "x" * 70_000}
    seat, stranger = host.join("Ada"), Visitor(api, host.id, "wrong")
    lost = Visitor(api, "0" * 24, "wrong")

    found = [
        refusal(visitor.post("commands", body, key="short"))
        for visitor, body in [(lost, large), (lost, []), (stranger, []), (host, []), (seat, [])]
    ]
    move = {"decision": "none", "command": {"type": "pass"}}

    assert [status for status, _ in found] == [413, 404, 401, 403, 400]
    assert "Idempotency-Key" not in seat.post("commands", [], key="short").text
    assert "Idempotency-Key" in seat.post("commands", move, key="short").text
    assert refusal(seat.post("commands", move)) == (409, "wrong_status")
    assert [one.get("view", at="x").status_code for one in (lost, stranger, seat)] == [
        404,
        401,
        400,
    ]


def test_a_401_challenges_as_rfc_6750_asks(api):
    host = api.open()
    missing, wrong = host.spectator.post("start"), Visitor(api, host.id, "wrong").get()

    assert missing.headers["www-authenticate"] == 'Bearer realm="provenance"'
    assert wrong.headers["www-authenticate"] == 'Bearer realm="provenance", error="invalid_token"'


@pytest.mark.parametrize("cursor", ["zzz", "0", "\n", f"{0:014}-{0:023}", f"{0:014}-{0:024}\n"])
def test_text_that_is_no_cursor_is_refused_by_name(api, cursor):
    reply = api.get("/v1/tables", params={"cursor": cursor})

    assert refusal(reply) == (400, "malformed") and "cursor" in reply.json()["detail"]


def test_released_routes_ignore_an_unknown_query_parameter_and_a_new_query_refuses_it(api):
    class Search(Query, frozen=True):
        limit: int = 1

    host = api.open()
    with host.stream(novel=1) as (stream, _):
        replies = [stream, host.get("view", novel=1), host.get("events", novel=1)]
    replies.append(api.get("/v1/tables?novel=1&cursor="))

    assert [reply.status_code for reply in replies] == [200] * 4
    with pytest.raises(Refused, match="unknown field `limt`"):
        decoded_query(b"limt=2", Search)
