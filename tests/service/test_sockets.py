"""A table's WebSocket gives what its stream gives, and takes moves as its route does."""

import json

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.harness.client import HUMAN, Visitor, asked, new_key, ok, play
from tests.harness.players import Account, BotAccount
from tests.harness.processes import wait_until
from tests.harness.sockets import closing_code, connected, heard, refused, send_move
from tests.ops.probes import api_on, metric
from tests.spec.validating import validator


def problem_of(socket, key):
    answer = heard(socket)
    assert answer["refused"] == key and answer["problem"]["detail"]
    return answer["problem"]["status"], answer["problem"]["code"]


def test_each_seat_hears_what_its_stream_says_and_the_mover_that_the_move_is_done(api, replica):
    players = api.seated()
    ada, bo = players
    with (
        connected(ada, {"after": 0}) as first,
        connected(bo.through(replica), {"after": 0}) as second,
        ada.stream(after=0) as (_, one),
        bo.stream(after=0) as (_, other),
    ):
        sockets, keys = (first, second), {}
        for _ in range(8):
            updates = [heard(socket) for socket in sockets]
            assert {n: told.pop("done") for n, told in enumerate(updates) if "done" in told} == keys
            assert updates == [next(one)[1], next(other)[1]]
            seat = updates[0]["view"]["waiting_for"][0]
            keys = {seat: [send_move(sockets[seat], updates[seat]["view"]["decision"])]}


def test_the_spec_allows_the_moves_that_the_socket_takes(api):
    mover, decision = asked(api.seated())
    body = {"decision": decision["id"], "command": decision["offers"][0]["command"]}
    good = body | {"key": new_key()}
    with connected(mover) as socket:
        heard(socket)
        for move in (body, good | {"key": "short"}, good | {"novel": 1}, good):
            socket.send(json.dumps(move))
            assert (
                validator("SocketMove").is_valid(move)
                == ("done" in heard(socket))
                == (move is good)
            )


def test_a_key_lands_once_by_either_way(api):
    mover, decision = asked(api.seated())
    with connected(mover) as socket:
        heard(socket)
        key = send_move(socket, decision)
        version = heard(socket)["view"]["version"]

        send_move(socket, decision, key)
        assert heard(socket) == {"done": [key]}
        assert ok(mover.move(decision, key=key))["view"]["version"] == version
        send_move(socket, decision | {"id": "another"}, key)
        assert problem_of(socket, key) == (409, "key_reused")
        assert problem_of(socket, send_move(socket, decision)) == (409, "stale_decision")


def test_bad_messages_are_refused_by_name_and_the_socket_goes_on(api):
    mover, decision = asked(api.seated())
    with connected(mover) as socket:
        heard(socket)
        for junk in ("", "{", "[]", "[" * 5000, b"\xff", '{"key": 1}'):
            socket.send(junk, text=True)
            assert problem_of(socket, None) == (400, "malformed")
        for wrong in ({"key": "short"}, {"novel": 1}, {"command": {"type": "dance"}}):
            key = send_move(socket, decision, **wrong)
            assert problem_of(socket, key) == (400, "malformed")
        key = send_move(socket, decision)
        assert heard(socket)["done"] == [key]

        socket.send("x" * 70_000)
        assert closing_code(socket) == 1009


def test_only_the_asked_seat_may_move(api):
    host = api.open()
    players = [host.join(name) for name in ("Ada", "Bo")]
    mover, decision = asked(players)
    found = []
    for visitor in (host.spectator, host, players[1 - mover.seat]):
        with connected(visitor) as socket:
            assert heard(socket)["view"]["decision"] is None
            found.append(problem_of(socket, send_move(socket, decision)))

    assert found == [(401, "bad_token"), (403, "forbidden"), (409, "not_your_turn")]


def test_a_refused_socket_is_told_why(api):
    host = api.open()
    found = []
    for visitor, query in [
        (Visitor(api, "0" * 24, "wrong"), {}),
        (Visitor(api, host.id, "wrong"), {}),
        (host, {"novel": 1}),
        (host, {"after": 99}),
        (host, {"head": "1-0123456789ab"}),
    ]:
        with connected(visitor, query) as socket:
            found.append(refused(socket))

    changed = (409, "history_changed")
    assert found == [(404, "not_found"), (401, "bad_token"), (400, "malformed"), changed, changed]


def test_it_resumes_from_a_head_and_closes_with_the_game(api):
    players = api.seated()
    ada, before = players[0], players[0].view()
    play(players, moves=2)
    with connected(ada, {"head": before["head"], "after": 0}) as socket:
        assert heard(socket)["events"] == ada.events(after=before["version"])
        for player in players:
            ok(player.post("abort"))
        while heard(socket)["view"]["status"] != "aborted":
            pass
        assert closing_code(socket) == 1000


def test_a_page_sends_its_token_as_a_subprotocol_and_nothing_is_compressed(api):
    bo = api.seated()[1]
    offered = ["provenance", f"bearer.{bo.token}"]
    with connected(bo.spectator, subprotocols=offered, origin=str(api.base_url)) as socket:
        assert heard(socket)["view"]["seat"] == 1
        assert socket.subprotocol == "provenance"
        assert "permessage-deflate" in socket.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
    with pytest.raises(InvalidStatus, match="403"):
        connected(bo, origin="https://elsewhere.example")


def test_it_ends_when_its_token_is_replaced_or_revoked(api, replica):
    ada, host = Account.make(api), api.open()
    seat, bo = ada.join(host), host.join("Bo")
    with connected(seat.through(replica)) as revoked, connected(bo) as replaced:
        heard(revoked), heard(replaced)
        ada.device(revoke_others=True)
        assert closing_code(revoked) == 1000
        ok(bo.post(f"seats/{bo.seat}/token"))
        assert closing_code(replaced) == 1000
    with connected(seat) as socket:
        assert refused(socket) == (401, "bad_token")


def test_an_outside_bot_moves_by_it_until_it_loses_the_seat(api):
    robot, players = BotAccount.make(api), api.seated(seats=(HUMAN, HUMAN), bot_seconds=60)
    mover, _ = asked(players)
    robot.turns()
    ok(mover.send("PUT", "autopilot", {"level": "easy", "bot": robot.id}))
    with connected(robot.at(mover)) as socket:
        key = send_move(socket, heard(socket)["view"]["decision"])
        assert heard(socket)["done"] == [key]
        mover.autopilot(None)
        assert closing_code(socket) == 1000


@pytest.mark.ci
def test_limits_and_named_origins_hold(own_redis):
    named = "https://friend.example"
    settings = {"rate_limit": 1000, "token_rate_limit": 4, "max_token_streams": 1}
    with api_on(own_redis, cors_origin=named, **settings) as api:
        ada = api.seated()[0]
        with connected(ada, origin=named) as socket, connected(ada) as one_too_many:
            heard(socket)
            assert refused(one_too_many) == (429, "rate_limited")
            for _ in range(10):
                socket.send(json.dumps({"key": new_key()}))
            answers = [heard(socket) for _ in range(10)]
        wait_until(lambda: metric(api, "provenance_open_streams") == 0, "the socket to go")

    assert [answer["problem"]["status"] for answer in answers[::9]] == [400, 429]
    assert answers[-1]["retry_after"] > 0


@pytest.mark.ci
def test_a_slow_reader_holds_up_nobody_and_then_gets_all_that_it_missed(own_redis):
    with api_on(own_redis, max_message=60_000) as api:
        ada = api.seated()[0]
        with connected(ada, max_queue=1, max_size=None) as slow, ada.stream() as (_, quick):
            first = heard(slow)["view"]["version"]
            next(quick)
            for number in range(180):  # More than the buffers between them hold.
                ok(ada.post("messages", {"text": f"{number:060000}"}))
                next(quick)
            versions, updates = [], 0
            while len(versions) < 180:
                versions += [event["version"] for event in heard(slow)["events"]]
                updates += 1

    assert versions == list(range(first + 1, first + 181))
    assert updates < 180


@pytest.mark.ci
def test_a_client_cannot_make_the_service_hold_its_socket_s_bytes(own_redis):
    with api_on(own_redis, max_message=60_000, unread_seconds=0.5) as api:
        ada = api.seated()[0]

        def none_is_open():
            return metric(api, "provenance_open_streams") == 0

        with connected(ada) as endless:
            heard(endless)
            with pytest.raises(ConnectionClosedError):
                endless.send(["{", *[""] * 1_000_000, "}"])
        wait_until(none_is_open, "a message of endless empty parts to be cut off")

        with connected(ada, max_queue=1, close_timeout=0) as unread:
            heard(unread)
            for number in range(180):
                ok(ada.post("messages", {"text": f"{number:060000}"}))
            wait_until(none_is_open, "a client that reads nothing to be dropped")
