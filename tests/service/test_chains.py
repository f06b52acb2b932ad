"""`then`: several commands in one request, stored as several commits in one append."""

import json
import socket
from random import Random
from urllib.parse import urlsplit

import pytest

from events import keys
from tests.harness.client import HUMAN, Api, asked, at_once, new_key, ok, play, refusal
from tests.harness.previews import chain_of, preview, send_chain, timeless
from tests.harness.processes import part, provenance, wait_until

VISIT = {"type": "visit_location", "location": "sales_office", "leave": None}
SKIP, REFRESH = {"type": "skip_action"}, {"type": "refresh_contracts"}
ONWARD = {"type": "visit_location", "location": "media_center", "leave": None}


def first_turn(api, seats=2):
    players = api.seated("gallerist", [HUMAN] * seats, seed="chains", listed=False)
    for location in ("market", "artists_colony")[:seats]:
        player, decision = asked(players)
        ok(player.move(decision, {"type": "choose_start", "location": location}))
    return asked(players)


@pytest.mark.ci
def test_a_game_of_chains_is_as_previewed_is_the_game_of_single_moves_and_verifies(api, tmp_path):
    def new_game():
        return api.seated("gallerist", seed="whole", options={"round_limit": 5})

    players, singly, rng, longest = new_game(), new_game(), Random(3), 0
    while players[0].table()["status"] == "playing":
        me, decision = asked(players)
        commands = chain_of(me, decision, rng.choice)
        shown = ok(preview(me, decision, commands))

        made = ok(send_chain(me, decision, commands))

        assert timeless(made["events"][: len(shown["events"])]) == timeless(shown["events"])
        assert shown["blind"] or timeless(made["view"]) == timeless(shown["view"])
        for command in commands:
            ok(singly[me.seat].move(command=command))
        longest = max(longest, len(commands))

    def commits(player):
        found = ok(player.get("record"))["commits"][1:]
        return [(commit["version"], commit.get("command"), commit["events"]) for commit in found]

    assert longest >= 4 and commits(players[0]) == commits(singly[0])
    (record := tmp_path / "record.json").write_bytes(players[0].get("record").content)
    verified = provenance("verify", record)
    assert verified.returncode == 0, verified.stderr


@pytest.mark.parametrize(
    ("commands", "code", "named"),
    [
        ([VISIT, VISIT], "illegal_move", "Command 2 of 2"),
        ([VISIT, {"type": "roll"}], "illegal_move", "Command 2 of 2"),
        ([VISIT, REFRESH, SKIP], "illegal_move", "may only end a chain"),
        ([VISIT, SKIP, ONWARD], "not_your_turn", "Command 3 of 3"),
        ([VISIT, *[SKIP] * 50], "chain_too_long", "at most 50"),
    ],
)
def test_a_refused_chain_changes_nothing(api, replica, commands, code, named):
    me, decision = first_turn(api)
    before, key = me.view(), new_key()

    refused = send_chain(me, decision, commands, key=key)

    assert refusal(refused) == (409, code) and named in refused.text
    assert refused.json() == preview(me, decision, commands).json()
    assert me.view() == before == me.through(replica).view()
    assert ok(send_chain(me, decision, [VISIT, REFRESH], key=key))


def test_a_chain_that_is_repeated_with_its_key_lands_once_on_any_replica(api, replica):
    me, decision = first_turn(api)
    chain, key, version = [VISIT, SKIP], new_key(), me.table()["version"]
    me.through(replica).view()

    def send(client):
        return lambda: ok(send_chain(me.through(client), decision, chain, key=key))

    replies = [*at_once(send(api), send(replica)), send(api)()]

    assert [reply["events"] for reply in replies] == [me.events(after=version)] * 3
    assert len(me.facts("location_visited")) == len(me.facts("action_skipped")) == 1
    other = send_chain(me, decision, [VISIT, REFRESH], key=key)
    assert refusal(other) == refusal(me.move(decision, VISIT, key=key)) == (409, "key_reused")


def test_each_commit_of_a_chain_is_an_item_of_the_feed(api):
    players = api.seated("gallerist", listed=True)
    play(players, moves=2)
    me, decision = asked(players)
    commands = chain_of(me, decision, lambda offers: offers[len(offers) > 2])
    present = ok(api.get("/v1/feed"))["next"]

    made = ok(send_chain(me, decision, commands))

    items = ok(api.get("/v1/feed", params={"after": present, "limit": 100}))["items"]
    items = [item for item in items if item["table"] == me.id]
    assert len(items) == len(commands) > 1
    assert [event for item in items for event in item["events"]] == made["events"]
    assert [item["waiting_for"] for item in items[:-1]] == [[me.seat]] * (len(items) - 1)


@pytest.mark.ci
@pytest.mark.parametrize("landed", [False, True], ids=["at once", "once it is stored"])
def test_a_chain_retried_across_a_kill_lands_once(own_redis, landed):
    with part("api", redis_url=own_redis.redis_url) as process, Api(process.url) as api:
        me, decision = first_turn(api)
        key, log, place = new_key(), keys.log(me.id), urlsplit(process.url)
        length = own_redis.client.xlen(log)
        body = json.dumps({"decision": decision["id"], "command": VISIT, "then": [SKIP]})
        with socket.create_connection((place.hostname, place.port)) as unanswered:
            unanswered.sendall(
                f"POST /v1/tables/{me.id}/commands HTTP/1.1\r\nHost: {place.netloc}\r\n"
                f"Authorization: Bearer {me.token}\r\nIdempotency-Key: {key}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
                f"{body}".encode()
            )
            wait_until(lambda: not landed or own_redis.client.xlen(log) > length, "the append")
            process.kill(), own_redis.kill()
        own_redis.start(), process.start()
        assert own_redis.client.xlen(log) in ({length + 2} if landed else {length, length + 2})

        with Api(process.url) as restarted:
            made = ok(send_chain(me.through(restarted), decision, [VISIT, SKIP], key=key))

    assert own_redis.client.xlen(log) == length + 2
    assert [e["data"]["type"] for e in made["events"]][:2] == ["location_visited", "action_skipped"]
