"""Playing again with the same people."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from tests.harness.client import EASY, HUMAN, Api, Visitor, at_once, ok, play, refusal
from tests.harness.processes import part


def stop(players):
    for player in players:
        ok(player.post("abort"))
    return players


def ended(api, seats=(HUMAN, HUMAN), **settings):
    host = api.open(seats=seats, **settings)
    return host, stop([host.join(name) for name in ("Ada", "Bea")])


def again(player):
    reply = player.post("rematch")
    assert reply.status_code == 201, reply.text
    made = reply.json()
    return Visitor(player.api, made["table"]["id"], made["token"], made["seat"])


def at(table, someone):
    return Visitor(table.api, table.id, someone.token)


def sign_up(api, name):
    """A player's id and token, held as a visitor's are."""
    made = ok(api.post("/v1/players", json={"name": name}))
    return Visitor(api, made["player"]["id"], made["token"])


def bearer(someone):
    return {"Authorization": f"Bearer {someone.token}"}


def ended_among_players(api):
    """Two players, and their seats at a table that the first one made."""
    people = [sign_up(api, name) for name in ("Ada", "Bea")]
    body = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}
    table = Visitor(
        api, ok(api.post("/v1/tables", json=body, headers=bearer(people[0])))["table"]["id"]
    )
    seats = [Visitor(api, table.id, **ok(at(table, one).post("seats"))) for one in people]
    return people, stop(seats)


def test_everyone_meets_at_one_table_with_the_same_settings_and_new_luck(api):
    settings = {"decision_seconds": 600, "hints": True, "trust_host": True, "seed": "once"}
    _, (ada, bea) = ended(api, (HUMAN, HUMAN, EASY), **settings)
    game = [ada.get(route).content for route in ("view", "events", "record")]

    second = again(bea)

    old, new = ada.table(), second.table()
    assert (old["rematch"], new["rematch"], new["status"]) == (second.id, None, "open")
    assert all(old[name] == new[name] for name in ("options", "decision_seconds", "trust_host"))
    assert new["seed_digest"] != old["seed_digest"] and not new["seeded"]
    assert [(seat["name"], seat["kept_for"], seat["level"]) for seat in new["seats"]] == [
        (None, "Ada", None),
        ("Bea", None, None),
        ("AI 2 (easy)", None, "easy"),
    ]
    assert refusal(second.spectator.post("seats", {"name": "Cy"})) == (409, "table_full")
    first = again(ada)
    assert (first.id, first.view()["seat"], first.view()["status"]) == (second.id, 0, "playing")
    assert [ada.get(route).content for route in ("view", "events", "record")] == game


def test_calls_at_once_and_repeats_make_one_table_and_one_token_a_seat(api, replica):
    _, players = ended(api)
    callers = [player.through(door) for player in players for door in (api, replica)] * 2

    seated = at_once(*(partial(again, caller) for caller in callers))

    assert len({(one.id, one.seat, one.token) for one in seated}) == 2
    assert {one.id for one in seated} == {players[0].table()["rematch"]}
    assert len(seated[0].facts("seat_taken")) == 2
    stop([seated[0], seated[2]])
    assert again(players[0]).token == seated[0].token


def test_only_a_seat_asks_and_only_once_it_is_over(api):
    host, _ = ended(api)

    assert refusal(host.post("rematch")) == (403, "forbidden")
    assert refusal(host.spectator.post("rematch")) == (401, "bad_token")
    assert refusal(api.seated()[0].post("rematch")) == (409, "wrong_status")


def test_the_offer_wakes_the_afterword_and_shows_in_the_lobby(api, replica):
    _, (ada, bea) = ended(api, listed=True)
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(bea.through(replica).get, "afterword", wait=30)
        assert ok(bea.get("afterword", wait=0.3))["rematch"] is None

        new = again(ada)

        assert ok(poll.result(timeout=8)) == {"messages": [], "rematch": new.id, "next": 1}
    lobby = {table["id"]: table for table in ok(api.get("/v1/tables"))["tables"]}
    assert lobby[ada.id] == bea.through(replica).table() and lobby[ada.id]["rematch"] in lobby


def test_the_old_host_may_free_a_kept_seat_or_start_without_its_holder(api):
    host, (ada, bea) = ended(api)
    new = again(ada)
    ok(at(new, host).send("DELETE", "seats/1"))
    assert refusal(bea.post("rematch")) == (403, "forbidden")
    assert new.join("Cy").seat == 1

    host, (ada, bea) = ended(api)
    ok(at(again(ada), host).post("start"))
    assert refusal(bea.post("rematch")) == (409, "table_full")


def test_a_seat_whose_token_was_since_voided_is_never_given_back(api):
    for void in (lambda new: new.post("seats/0/token"), lambda new: new.send("DELETE", "seats/0")):
        _, (ada, _) = ended(api)
        ok(void(again(ada)))

        assert refusal(ada.post("rematch")) == (403, "forbidden")


def test_the_score_runs_on_from_game_to_game_and_each_record_holds_up(api):
    players, rng = api.seated("gallerist", options={"round_limit": 1}), Random(1)
    assert players[0].table()["series"] is None
    wins = [int(seat in play(players, rng)["result"]["winners"]) for seat in (0, 1)]
    before, players = players[0].id, list(map(again, players))
    assert players[0].table()["series"] == {"previous": before, "games": 1, "wins": wins}

    players = list(map(again, stop(players)))
    winners = play(players, rng)["result"]["winners"]

    series = players[0].table()["series"]
    assert (series["games"], series["wins"]) == (2, [wins[n] + (n in winners) for n in (0, 1)])
    record = players[0].get("record")
    assert series["previous"] not in record.text
    assert (
        ok(api.post("/v1/records", content=record.content))["table"]["series"]["previous"] is None
    )
    fork = ok(players[0].post("forks", {"at": 2, "seats": [HUMAN, HUMAN]}))["table"]
    assert fork["series"] is None and not any(seat["kept_for"] for seat in fork["seats"])


def test_a_player_sees_the_rematch_before_sitting_down_and_may_come_by_any_token(api):
    (ada, bea), (adas_seat, beas_seat) = ended_among_players(api)

    new = again(adas_seat)

    offered = ok(api.get("/v1/me/tables", headers=bearer(bea)))["tables"][0]
    assert (offered["table"]["id"], offered["invited"]) == (new.id, True)
    assert ok(api.get("/v1/me/tables", headers=bearer(ada)))["tables"][0]["host"]
    assert refusal(at(new, beas_seat).get("view")) == (401, "bad_token")
    ways = [at(beas_seat, bea), beas_seat, at(adas_seat, ada)]
    assert [again(way).view()["seat"] for way in ways] == [1, 1, 0]
    assert [seat["player"] for seat in new.table()["seats"]] == [ada.id, bea.id]


def test_revoking_voids_what_a_rematch_gave_and_the_way_to_get_it_again(api):
    (ada, _), (old, _) = ended_among_players(api)
    new = again(old)

    kept = ok(api.post("/v1/me/tokens", json={"revoke_others": True}, headers=bearer(ada)))

    assert refusal(new.get("view")) == refusal(old.post("rematch")) == (401, "bad_token")
    assert again(Visitor(api, old.id, kept["token"])).view()["seat"] == 0


@pytest.mark.ci
def test_it_needs_no_operator_key_but_counts_as_a_new_table(own_redis):
    key = "k" * 32
    limits = {"operator_key": key, "rate_limit": 1000, "table_rate_limit": 2}
    with part("api", redis_url=own_redis.redis_url, **limits) as served, Api(served.url) as api:
        body, operator = {"game": "masterpiece", "seats": [HUMAN] * 2}, Visitor(api, "", key)
        made = ok(api.post("/v1/tables", json=body, headers=bearer(operator)))
        players = stop([Visitor(api, made["table"]["id"]).join(name) for name in ("Ada", "Bea")])

        for _ in range(5):  # The minute may turn over.
            first = players[0].post("rematch")
            if not first.is_success:
                break
            players = stop(list(map(again, players)))

        assert refusal(first) == (429, "rate_limited")
        assert players[0].table()["series"] and players[0].table()["rematch"] is None
