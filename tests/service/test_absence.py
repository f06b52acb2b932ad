"""Absent and lost seats, over HTTP."""

import pytest

from tests.harness.client import EASY, HUMAN, Visitor, asked, new_key, ok, refusal


def started(api, seats=(HUMAN, HUMAN), **settings):
    host = api.open(seats=seats, **settings)
    return host, [host.join(name) for name in ("Ada", "Bea")]


def reissued(caller, seat, **more):
    reply = caller.post(f"seats/{seat}/token", **more)
    assert reply.status_code == 201, reply.text
    return Visitor(caller.api, caller.id, reply.json()["token"], reply.json()["seat"])


def test_ai_plays_for_a_seat_that_was_handed_over_until_its_player_is_back(api):
    _, players = started(api, takeover_seconds=1)
    away, _ = asked(players)
    other, route = players[1 - away.seat], f"seats/{away.seat}/takeover"
    assert other.view()["seats"][away.seat]["takeover_at"]

    while not (reply := other.post(route)).is_success:
        assert refusal(reply) == (409, "too_soon")
        other.view(after=other.view()["version"], wait=0.3)

    assert reply.json()["seats"][away.seat]["autopilot"] == "normal"
    other.until_asked()
    ok(other.post(route))
    assert [fact["reason"] for fact in other.facts("autopilot_engaged")] == ["absent"]
    assert away.autopilot(None)["seats"][away.seat]["autopilot"] is None


@pytest.mark.parametrize("route", ["takeover", "token"])
def test_what_is_refused_of_a_seat(api, route):
    host, players = started(api, (HUMAN, HUMAN, EASY), trust_host=True)
    path = f"seats/0/{route}"

    assert refusal(host.spectator.post(path)) == (401, "bad_token")
    assert refusal(host.spectator.post(path, key=new_key())) == (401, "bad_token")
    assert refusal(host.post(f"seats/2/{route}")) == (409, "bad_setup")
    assert refusal(host.post(f"seats/3/{route}")) == (404, "not_found")
    assert refusal(host.post(f"seats/x/{route}")) == (404, "not_found")
    assert "colour" in host.post(path, params={"colour": 1}).json()["detail"]
    for player in players:
        ok(player.post("abort"))
    assert refusal(host.post(path)) == (409, "wrong_status")


def test_a_new_token_voids_the_old_one_and_ends_its_stream_at_any_replica(api, replica):
    _, (ada, bea) = started(api)

    with ada.through(replica).stream() as (_, hers), bea.stream() as (_, other):
        next(hers), next(other)
        new = reissued(ada, 0)

        assert list(hers) == []
        (event,) = next(other)[1]["events"]

    assert event["data"] == {"type": "token_reissued", "seat": 0, "by_host": False}
    assert refusal(ada.through(replica).get("view")) == (401, "bad_token")
    assert new.view()["seat"] == 0


def test_only_a_trusted_host_replaces_another_s_token(api):
    host, (_, bea) = started(api)
    assert refusal(host.post("seats/0/token")) == (403, "forbidden")

    host, (ada, bea) = started(api, trust_host=True)
    assert refusal(bea.post("seats/0/token")) == (403, "forbidden")
    assert reissued(host, 0).view()["seat"] == 0
    assert refusal(ada.get("view")) == (401, "bad_token")
    assert host.view()["seat"] is None


def test_a_lost_reply_can_be_had_again_until_its_token_is_void_too(api):
    _, (ada, _) = started(api)
    key = new_key()
    new = reissued(ada, 0, key=key)

    assert reissued(ada, 0, key=key).token == new.token
    assert refusal(ada.post("seats/0/token", key=new_key())) == (401, "bad_token")
    reissued(new, 0)
    assert refusal(ada.post("seats/0/token", key=key)) == (401, "bad_token")
