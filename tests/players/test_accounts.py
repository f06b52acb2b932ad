"""Making a player, tokens for more devices, revoking and deleting."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis

from tests.harness.client import Api, Visitor, asked, at_once, new_key, ok, refusal
from tests.harness.players import Account
from tests.harness.processes import part

VOID = (401, "bad_token")


@pytest.mark.ci
def test_a_profile_is_public_and_only_its_player_changes_it(api, replica):
    ada = Account.make(api, "Ada", kind="bot", games=["gallerist"])
    assert ok(ada.through(replica).get("/v1/me"))["name"] == "Ada"

    changed = ok(ada.send("PATCH", "/v1/me", {"name": "Ada L."}))

    assert changed == ok(replica.get(f"/v1/players/{ada.id}"))
    assert (changed["name"], changed["kind"], changed["games"]) == ("Ada L.", "bot", ["gallerist"])
    assert refusal(api.patch("/v1/me", json={"name": "Eve"})) == VOID
    assert refusal(Account(api, ada.id, f"{ada.id}.guess").get("/v1/me")) == VOID


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "malformed"),
        ({"name": "\u200b"}, "malformed"),
        ({"name": "x" * 41}, "malformed"),
        ({"name": "Ada", "kind": "ghost"}, "malformed"),
        ({"name": "Ada", "games": ["chess"]}, "bad_setup"),
    ],
)
def test_a_bad_player_is_refused(api, body, code):
    assert refusal(api.post("/v1/players", json=body))[1] == code


def test_one_key_makes_one_player(api, replica):
    headers = {"Idempotency-Key": new_key()}

    def make(client, name="Ada"):
        return client.post("/v1/players", json={"name": name}, headers=headers)

    first, second = at_once(lambda: make(api), lambda: make(replica))

    assert ok(first) == ok(second)
    assert refusal(make(api, "Eve")) == (409, "key_reused")


def test_redis_holds_no_token_and_nothing_of_a_deleted_player(api, shared_redis):
    ada, bob = Account.make(api), Account.make(api)
    host = ada.open()
    seats = [ada.join(host), bob.join(host)]
    ada.turns()
    with Redis.from_url(shared_redis.redis_url) as redis:
        stored = str(
            [redis.xrange(f"provenance:{key}") for key in (f"player:{ada.id}", f"log:{host.id}")]
        )
        assert "grant" in stored
        assert not any(one.token.rpartition(".")[2] in stored for one in (ada, host, seats[0]))
        assert redis.keys(f"*{ada.id}*")

        assert ada.send("DELETE", "/v1/me").status_code == 204
        for _ in range(6):
            ok(asked(seats)[0].move())

        assert redis.keys(f"*{ada.id}*") == []
    assert refusal(ada.get("/v1/me")) == refusal(ada.at(host).get()) == VOID
    assert refusal(api.get(f"/v1/players/{ada.id}")) == (404, "not_found")
    assert seats[0].view()["seat"] == 0


def test_revoking_voids_every_token_that_the_player_was_given(api, replica):
    ada, bob = Account.make(api), Account.make(api)
    host, ended = ada.open(), ada.open()
    seat, other, ended_seat = ada.join(host), bob.join(host), ada.join(ended)
    ok(ended.post("abort"))
    phone = ada.device()
    assert seat.through(replica).view()["seat"] == phone.at(host).view()["seat"] == 0

    kept = phone.device(revoke_others=True)

    for void in (host, seat, ended, ended_seat, ada.at(host), phone.at(host)):
        assert refusal(void.through(replica).get("view")) == VOID
    assert (kept.at(host).view()["seat"], other.view()["seat"]) == (0, 1)
    for forged in (seat.token.replace(".0.", ".1."), seat.token.rpartition(".")[2]):
        assert refusal(Visitor(api, host.id, forged).get("view")) == VOID

    later = kept.join(kept.open())
    kept.send("DELETE", "/v1/me")

    assert refusal(seat.get("view")) == VOID
    assert later.view()["seat"] == 0


def test_a_revocation_whose_reply_was_lost_can_be_repeated_and_nothing_more(api):
    ada, key, body = Account.make(api), new_key(), {"revoke_others": True}
    first = ok(ada.send("POST", "/v1/me/tokens", body, key))

    assert ok(ada.send("POST", "/v1/me/tokens", body, key)) == first
    assert refusal(ada.send("POST", "/v1/me/tokens", body, new_key())) == VOID
    Account(api, ada.id, first["token"]).device(revoke_others=True)
    assert refusal(ada.send("POST", "/v1/me/tokens", body, key)) == VOID


@pytest.mark.parametrize("elsewhere", [False, True])
def test_revoking_ends_open_streams_and_long_polls(api, replica, elsewhere):
    ada = Account.make(api)
    seat = ada.join(ada.open())
    version = seat.view()["version"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ada.get, "/v1/me/turns", wait=30)
        while not ok(api.get(f"/v1/players/{ada.id}"))["online"]:
            pass
        view = pool.submit(seat.get, "view", after=version, wait=30)
        with (
            seat.stream() as (_, by_seat),
            ada.at(seat).stream() as (_, by_player),
            api.stream("GET", "/v1/feed/stream", headers=ada.headers) as feed,
        ):
            next(by_seat), next(by_player)

            ada.through(replica if elsewhere else api).device(revoke_others=True)
            seat.join("Bob")

            assert list(by_seat) == list(by_player) == []
            assert b"event: item" not in feed.read()
        assert refusal(poll.result(20)) == refusal(view.result(20)) == VOID


def test_limits_on_players_and_the_operator_key(own_redis):
    limits = {
        "rate_limit": 1000,
        "player_rate_limit": 2,
        "max_player_changes": 2,
        "operator_key": "sesame",
    }
    with part("api", redis_url=own_redis.redis_url, **limits) as process, Api(process.url) as api:
        ada, _ = Account.make(api), Account.make(api)
        assert refusal(api.post("/v1/players", json={"name": "Eve"})) == (429, "rate_limited")

        ada.device(), ada.device()
        assert refusal(ada.send("PATCH", "/v1/me", {"name": "A"})) == (409, "change_limit")
        ada = ada.device(revoke_others=True)

        def make(key):
            body = {"game": "masterpiece", "seats": [{"kind": "human"}] * 2}
            return ada.send("POST", "/v1/tables", body, headers=key and {"Operator-Key": key})

        assert refusal(make(None)) == refusal(make("barley")) == VOID
        assert [ok(make("sesame"))["table"]["id"]] == ada.table_ids()
