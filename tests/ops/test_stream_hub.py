"""One task serves all of a table's streams, and no client may spoil it for the others."""

import pytest

from tests.harness.client import ok
from tests.harness.processes import wait_until
from tests.ops.probes import api_on, connect, metric


def texts(update):
    return [event["text"] for event in update[1]["events"]]


@pytest.mark.ci
def test_a_reader_that_falls_behind_holds_up_nobody_and_then_gets_all_that_it_missed(still_redis):
    with api_on(still_redis, max_message=60_000) as api:
        ada = api.seated()[0]
        with ada.spectator.stream() as (_, slow), ada.stream() as (_, quick):
            first = next(slow)[1]["view"]["version"]
            next(quick)
            for number in range(120):  # More than the buffers between them hold.
                said = f"{number:060000}"
                ok(ada.post("messages", {"text": said}))
                assert texts(next(quick)) == [f"Player 0: {said}"]

            versions, updates = [], 0
            while len(versions) < 120:
                versions += [event["version"] for event in next(slow)[1]["events"]]
                updates += 1

    assert versions == list(range(first + 1, first + 121))
    assert updates < 120


def test_a_client_that_sends_a_request_behind_its_stream_and_leaves_ends_only_its_own(still_api):
    ada = still_api.seated()[0]
    request = f"GET /v1/tables/{ada.id}/stream HTTP/1.1\r\n\r\n".encode()
    with ada.stream() as (_, updates):
        next(updates)
        with connect(still_api.base_url) as hasty:
            hasty.sendall(request * 2)
            assert hasty.recv(12) == b"HTTP/1.1 200"

        def only_ours_is_left():
            ok(ada.post("messages", {"text": "Hello?"}))
            assert texts(next(updates)) == ["Player 0: Hello?"]
            return metric(still_api, "provenance_open_streams") == 1

        wait_until(only_ours_is_left, "the other stream to end")
        assert only_ours_is_left()
