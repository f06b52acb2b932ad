"""Sizes of requests, and what a seat may add to a log besides its moves."""

import json
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.limits.nesting import deeper_than
from service.settings import Settings
from tests.harness.client import asked, ok, refusal
from tests.harness.processes import wait_until
from tests.ops.probes import NEW_TABLE, aborted, api_on, connect, metric, stored

DEFAULT = Settings()
TOO_LARGE, MALFORMED = (413, "too_large"), (400, "malformed")


@contextmanager
def cheap_and_harmless(api, redis):
    """CPU time, since a busy machine stretches wall time."""
    before, cpu = stored(redis), metric(api, "process_cpu_seconds_total")
    yield
    assert stored(redis) == before
    if sys.platform == "linux":
        assert metric(api, "process_cpu_seconds_total") - cpu < 1


@pytest.mark.parametrize("declared", [True, False], ids=["with a length", "chunked"])
@pytest.mark.parametrize(
    ("path", "limit"), [("/v1/tables", DEFAULT.max_body), ("/v1/records", DEFAULT.max_record)]
)
def test_a_body_ten_times_too_large_is_refused(still_api, still_redis, path, limit, declared):
    chunks = (b" " * 65_536 for _ in range(10 * limit // 65_536))
    headers = {"Content-Length": str(10 * limit)} if declared else {}

    with cheap_and_harmless(still_api, still_redis):
        assert refusal(still_api.post(path, content=chunks, headers=headers)) == TOO_LARGE


def test_a_body_and_a_record_may_fill_their_limits_and_no_more(still_api):
    record = aborted(still_api)[0].get("record").content
    for path, body, limit in [
        ("/v1/tables", json.dumps(NEW_TABLE).encode(), 64 * 1024),
        ("/v1/records", record, 32 * 1024 * 1024),
    ]:
        assert still_api.post(path, content=body.ljust(limit)).status_code == 201
        assert refusal(still_api.post(path, content=body.ljust(limit + 1))) == TOO_LARGE


@pytest.mark.parametrize("depth", [10 * DEFAULT.max_nesting, 30_000])
def test_deep_nesting_is_refused_in_a_body_and_in_a_record(still_api, still_redis, depth):
    nested = "[" * depth + "]" * depth
    body = json.dumps(NEW_TABLE | {"options": "here"}).replace('"here"', nested)

    with cheap_and_harmless(still_api, still_redis):
        refused = still_api.post("/v1/tables", content=body)
        assert refusal(refused) == MALFORMED and "32 levels" in refused.text
        assert refusal(still_api.post("/v1/records", content=body)) == (409, "bad_record")


def depth_of(value):
    if isinstance(value, dict | list):
        return 1 + max(
            map(depth_of, value.values() if isinstance(value, dict) else value), default=0
        )
    return 0


TRICKY = st.text('[]{}"\\aé', max_size=6)


@settings(derandomize=True, deadline=None, database=None)
@given(st.recursive(TRICKY, lambda inner: st.lists(inner) | st.dictionaries(TRICKY, inner)))
def test_depth_is_that_of_the_parsed_value_whatever_its_strings_hold(value):
    data, depth = json.dumps([value], ensure_ascii=False).encode(), depth_of([value])

    assert deeper_than(data, depth - 1) and not deeper_than(data, depth)


def test_names_and_messages_are_limited_in_characters(still_api, still_redis):
    host = still_api.open()
    ada = host.join("画" * 40)
    assert ok(ada.post("messages", {"text": "[" * 500}))["data"]["text"] == "[" * 500

    with cheap_and_harmless(still_api, still_redis):
        for length in (41, 400):
            assert refusal(host.spectator.post("seats", {"name": "a" * length})) == MALFORMED
        for length in (501, 5000):
            assert refusal(ada.post("messages", {"text": "a" * length})) == MALFORMED


@pytest.mark.parametrize("start", [b"GET /", b"GET /healthz HTTP/1.1\r\nCookie: "])
def test_a_request_whose_head_never_ends_is_cut_off(still_api, still_redis, start):
    with cheap_and_harmless(still_api, still_redis), connect(still_api.base_url) as connection:
        connection.sendall(start)
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                connection.sendall(b"a" * 65_536)


@pytest.fixture(scope="module")
def strict(shared_redis):
    with api_on(shared_redis, max_chatter=3, unstarted_seconds=1) as api:
        yield api


def test_a_seat_that_has_used_up_its_talk_can_still_move_and_take_its_seat_back(api, strict):
    players = [player.through(strict) for player in api.seated(ai_delay_seconds=600)]
    mover, decision = asked(players)
    ok(mover.post("messages", {"text": "One."})), ok(mover.post("abort"))
    mover.autopilot("easy")

    assert refusal(mover.post("messages", {"text": "Four."})) == (409, "chatter_limit")
    assert refusal(mover.send("PUT", "autopilot", {"level": "hard"})) == (409, "chatter_limit")
    assert mover.autopilot(None)["seats"][mover.seat]["autopilot"] is None
    assert mover.move(decision).status_code == 200
    assert players[1 - mover.seat].post("messages", {"text": "Mine."}).status_code == 201


def test_a_table_that_never_starts_expires_and_one_that_started_stays(service, strict):
    started = strict.open(fill_after_seconds=0, ai_delay_seconds=600)
    unstarted = strict.open(listed=True)

    wait_until(lambda: unstarted.get().status_code == 404, "the table to expire")

    assert started.table()["status"] == "playing"
    assert unstarted.id not in strict.get("/v1/tables").text


@pytest.mark.ci
@pytest.mark.parametrize("messages", [8, 150], ids=["in the kernel", "in the process"])
def test_a_stream_that_is_not_read_loses_its_socket_and_a_read_one_stays(still_redis, messages):
    if messages == 8 and sys.platform != "linux":
        pytest.skip("Only Linux times out what its own buffers hold.")
    with api_on(still_redis, unread_seconds=0.5, max_message=60_000) as api:
        ada = api.seated()[0]
        for _ in range(messages):
            ok(ada.post("messages", {"text": "a" * 30_000}))
        with ada.stream() as (_, updates), connect(api.base_url, 4096) as unread:
            next(updates)
            unread.sendall(f"GET /v1/tables/{ada.id}/stream?after=0 HTTP/1.1\r\n\r\n".encode())
            assert unread.recv(12) == b"HTTP/1.1 200"

            wait_until(lambda: metric(api, "provenance_open_streams") == 1, "the drop")

            with pytest.raises(ConnectionError):  # A mere close would deliver the rest.
                unread.sendall(b"\r\n")
                while unread.recv(65_536):
                    pass
            ok(ada.post("messages", {"text": "Still there?"}))
            assert "Still there?" in next(updates)[1]["events"][0]["text"]
