"""Making, finding, joining, leaving, starting and aborting tables, and talk."""

from collections import Counter
from functools import partial

import pytest

from games.chance import seed_digest
from games.registry import GAMES
from tests.harness.client import EASY, HUMAN, Visitor, asked, at_once, ok, play, refusal

TWO = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}


def test_every_game_is_listed_with_a_whole_schema_of_its_options(api):
    reply = api.get("/v1/games")

    games = {game["id"]: game for game in ok(reply)["games"]}
    assert list(games) == list(GAMES)
    assert list(games)[:3] == ["masterpiece", "stolen-paintings", "gallerist"]
    assert games["masterpiece"]["options"]["properties"]["edition"]["default"] == "standard"
    assert "$ref" not in reply.text


def test_a_new_table_is_open_and_has_no_state(api):
    host = api.open(seats=[HUMAN, EASY], options={"edition": "high-stakes"})

    table, view = host.table(), host.view()

    assert (table["status"], table["version"], table["seed"]) == ("open", 1, None)
    assert [(seat["kind"], seat["taken"]) for seat in table["seats"]] == [
        ("human", False),
        ("ai", True),
    ]
    assert table["options"]["edition"] == "high-stakes"
    assert (view["state"], view["seat"], view["waiting_for"]) == (None, None, [])


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"game": "chess"}, "bad_setup", "masterpiece"),
        ({"seats": [HUMAN]}, "bad_setup", "2 to 6"),
        ({"seats": [HUMAN] * 7}, "bad_setup", "2 to 6"),
        ({"decision_seconds": 0.5}, "bad_setup", "$.decision_seconds"),
        ({"decision_seconds": 15 * 86_400}, "bad_setup", "$.decision_seconds"),
        ({"options": {"deck": "no-such-deck"}}, "bad_setup", "no-such-deck"),
        ({"options": {"edition": "deluxe"}}, "bad_setup", "$.options.edition"),
        ({"options": {"edition": "deluxe"}}, "bad_setup", "one of: high-stakes, standard."),
        ({"seats": [HUMAN, {"kind": "ai", "level": "god"}]}, "bad_setup", "easy, hard, normal."),
        ({"game": "stolen-paintings", "options": {"deck": "masterworks"}}, "bad_setup", "32"),
        ({"seed": "mine", "listed": True}, "bad_setup", "listed"),
        ({"colour": "red"}, "malformed", "colour"),
        ({"decision_seconds": "60"}, "malformed", "$.decision_seconds"),
        ({"seats": [HUMAN, {"kind": 1}]}, "malformed", "$.seats[1].kind"),
        ({"options": {"speed": 2}}, "malformed", "$.options"),
        ({"options": []}, "malformed", "$.options"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(api, change, code, named):
    reply = api.post("/v1/tables", json=TWO | change)

    assert refusal(reply) == (400 if code == "malformed" else 409, code)
    assert named in reply.json()["detail"]


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[" * 5000, b'{"game": "\xff"}'])
def test_a_body_that_is_not_json_is_malformed(api, body):
    assert refusal(api.post("/v1/tables", content=body)) == (400, "malformed")


def test_unknown_routes_methods_and_tables_are_problems(api):
    assert refusal(api.get("/v1/chairs")) == (404, "not_found")
    assert refusal(api.delete("/v1/games")) == (405, "method_not_allowed")
    assert refusal(api.get(f"/v1/tables/{'0' * 24}")) == (404, "not_found")
    assert refusal(api.get("/v1/tables/*/view")) == (404, "not_found")


def test_the_game_starts_when_the_last_seat_is_taken(api):
    host = api.open()

    second = host.join("Bea", seat=1)
    assert host.table()["status"] == "open"
    assert refusal(host.post("seats", {"name": "Cy", "seat": 1})) == (409, "table_full")
    assert refusal(host.post("seats", {"name": "Cy", "seat": -1})) == (409, "bad_setup")
    first = host.join("Ada")

    assert (first.seat, second.seat, host.table()["status"]) == (0, 1, "playing")
    assert refusal(host.post("seats", {"name": "Cy"})) == (409, "table_full")


def test_twenty_joins_at_once_to_four_seats_seat_exactly_four(api, replica):
    table = api.open(seats=[HUMAN] * 4).spectator
    doors = [table, table.through(replica)]

    replies = at_once(*(partial(doors[n % 2].post, "seats", {"name": f"P{n}"}) for n in range(20)))

    assert Counter(reply.status_code for reply in replies) == {201: 4, 409: 16}
    assert sorted(reply.json()["seat"] for reply in replies if reply.is_success) == [0, 1, 2, 3]
    assert len(table.facts("seat_taken")) == 4 and len(table.facts("game_started")) == 1


def test_leaving_frees_the_seat_and_voids_its_token(api, replica):
    host = api.open(seats=[HUMAN] * 3)
    ada, bea = host.join("Ada"), host.join("Bea")
    ada.through(replica).view()

    assert refusal(bea.send("DELETE", "seats/0")) == (403, "forbidden")
    assert not ok(ada.send("DELETE", "seats/0"))["seats"][0]["taken"]
    assert not ok(host.send("DELETE", "seats/1"))["seats"][1]["taken"]

    assert host.join("Cy").seat == 0
    for gone in (ada, bea, ada.through(replica)):
        assert refusal(gone.post("messages", {"text": "Hello"})) == (401, "bad_token")


def test_nobody_leaves_a_game_that_has_started(api):
    ada, _ = api.seated()

    assert refusal(ada.send("DELETE", "seats/0")) == (409, "wrong_status")


def test_only_the_host_starts_and_ai_takes_the_free_seats(api):
    host = api.open(seats=[HUMAN] * 3)
    ada = host.join("Ada")

    assert refusal(ada.post("start")) == (403, "forbidden")
    assert refusal(host.spectator.post("start")) == (401, "bad_token")
    table = ok(host.post("start", {"level": "easy"}))

    assert table["status"] == "playing"
    assert [seat["level"] for seat in table["seats"]] == [None, "easy", "easy"]
    assert refusal(host.post("start")) == (409, "wrong_status")


def test_the_host_aborts_only_an_open_table_or_one_with_no_human(api):
    unstarted, machines = api.open(), api.open(seats=[EASY, EASY], ai_delay_seconds=600)
    people = api.open(seats=[HUMAN, EASY])
    people.join("Ada")

    assert ok(unstarted.post("abort"))["status"] == "aborted"
    assert ok(machines.post("abort"))["status"] == "aborted"
    assert refusal(people.post("abort")) == (403, "forbidden")
    assert refusal(unstarted.post("seats", {"name": "Late"})) == (409, "wrong_status")


def test_every_human_must_call_to_abort_and_a_call_lapses_at_the_next_move(api):
    players = api.seated()
    mover, decision = asked(players)
    other = players[1 - mover.seat]

    assert ok(mover.post("abort"))["abort_calls"] == [mover.seat]
    ok(mover.move(decision))
    assert ok(other.post("abort"))["status"] == "playing"
    table = ok(mover.post("abort"))

    assert (table["status"], table["result"]) == ("aborted", None)
    assert mover.view()["waiting_for"] == []
    assert seed_digest(table["seed"], table["salt"]) == table["seed_digest"]


def test_talk_reaches_everyone_as_typed_and_leaves_the_decision_open(api):
    players = api.seated()
    mover, decision = asked(players)
    text = "<b>{name}</b> \x1b[2J\n\nevent: update 🖼"

    said = players[0].post("messages", {"text": text})

    assert said.status_code == 201
    assert said.json() == mover.spectator.events()[-1]
    assert said.json()["data"] == {"type": "message_sent", "seat": 0, "text": text}
    assert mover.view()["decision"] == decision
    assert refusal(mover.post("messages", {"text": " "})) == (400, "malformed")


def test_the_same_seed_and_moves_give_the_same_game_whatever_the_talk(api):
    quiet, chatty = api.seated(seed="one"), api.seated(seed="one")

    play(chatty, moves=5)
    chatty[0].post("messages", {"text": "Hm."})

    assert play(quiet, moves=20)["state"] == play(chatty, moves=15)["state"]
    assert quiet[0].table()["seeded"]
    assert play(api.seated(seed="two"), moves=20)["state"] != quiet[0].view()["state"]


def listed(api, **query):
    found, cursor = [], {}
    while cursor is not None:
        page = ok(api.get("/v1/tables", params={"limit": 2, **query, **cursor}))
        found += page["tables"]
        cursor = page["next"] and {"cursor": page["next"]}
    return [table["id"] for table in found], found


def test_the_lobby_pages_through_listed_tables_and_follows_their_status(api):
    waiting = [api.open(listed=True) for _ in range(4)]
    other_game, hidden = api.open("gallerist", listed=True), api.open()
    playing = api.seated(listed=True)
    play(playing, moves=2)

    every, tables = listed(api)
    open_ones, _ = listed(api, game="masterpiece", status="open")

    assert len(every) == len(set(every)) and hidden.id not in every
    assert [table["created"] for table in tables] == sorted(
        (table["created"] for table in tables), key=lambda time: time.rstrip("Z"), reverse=True
    )
    assert {host.id for host in waiting} <= set(open_ones)
    assert {other_game.id, playing[0].id} <= set(every) - set(open_ones)
    assert playing[0].table() in listed(api, status="playing")[1]


def test_a_wrong_token_is_no_spectator(api):
    table, elsewhere = api.open(), api.open()

    for token in ("made-up", elsewhere.token):
        for route in ("", "view", "events", "stream", "record"):
            assert refusal(Visitor(api, table.id, token).get(route)) == (401, "bad_token")


def test_redis_holds_no_token_and_no_key(api, shared_redis):
    key = "a-secret-key-for-joining"
    host = api.open()
    token = ok(host.spectator.post("seats", {"name": "Ada"}, key=key))["token"]

    stored = repr(shared_redis.client.xrange(f"provenance:log:{host.id}"))

    assert "Ada" in stored
    assert not any(secret in stored for secret in (host.token, token, key))
