"""Players in `backup`, `restore`, `rebuild`, `check` and `delete`."""

import json
from pathlib import Path
from random import Random

import pytest

from events import keys
from tests.harness.across import records
from tests.harness.client import HUMAN, Api, Visitor, new_key, ok, play, refusal
from tests.harness.players import Account
from tests.harness.processes import part
from tests.ops.probes import stored

SECOND_FORMAT = Path(__file__).with_name("backup-format-2.jsonl")
SECOND_FORMAT_TOKENS = Path(__file__).with_name("backup-format-2.tokens.json")
VOID = (401, "bad_token")


@pytest.fixture
def company(still_api):
    """Two players with a running game and an invitation. The first has revoked a seat's token."""
    ada, bob = Account.make(still_api, "Ada"), Account.make(still_api, "Bob")
    host = ada.open()
    void = ada.join(host)
    bob.join(host), bob.open(seats=[ada.invited, HUMAN])
    return ada.device(revoke_others=True), bob, void


def told(*players):
    return [(ok(one.get("/v1/me"))["name"], one.tables()) for one in players]


def derived(redis):
    kinds = ("player-tables", "invitations", "met", "signed-up", "records")
    client = redis.client
    readers = {b"zset": lambda key: client.zrange(key, 0, -1), b"set": client.smembers}
    readers |= {b"hash": client.hgetall, b"string": client.get}
    names = [name for kind in kinds for name in client.keys(f"{keys.PREFIX}{kind}:*")]
    return {name: readers[client.type(name)](name) for name in names}


def test_restore_and_rebuild_give_back_players_and_their_indexes(
    still_api, still_redis, run, company
):
    ada, bob, void = company
    still_api.post("/v1/players", json={"name": "Cy"}, headers={"Idempotency-Key": new_key()})
    ended = bob.open("stolen-paintings")
    play([bob.join(ended), ada.join(ended)], Random(1))
    before, indexes = told(ada, bob), derived(still_redis)
    backup = run("backup", "-").stdout_bytes
    assert ada.token.encode() not in backup
    still_redis.client.flushall()

    assert run("restore", "-", stdin=backup).stdout == "Restored 3 tables and 3 players.\n"

    assert (told(ada, bob), derived(still_redis)) == (before, indexes)
    assert refusal(void.get("view")) == VOID

    still_redis.client.delete(*indexes)
    still_redis.client.zadd(keys.player_tables(ada.id), {f"0-{'0' * 14}-{'e' * 24}": 0})
    still_redis.client.hset(keys.invitations(ada.id), "e" * 24, bob.id)
    still_redis.client.sadd(keys.met("p" + "0" * 20), bob.id)

    assert run("rebuild").stdout == "Rebuilt 3 tables and 3 players.\n"

    assert (told(ada, bob), derived(still_redis)) == (before, indexes)
    assert [line["table"] for line in records(still_api, ada.headers)] == [ended.id]


def test_the_operator_deletes_players_and_a_backup_revives_no_revoked_token(run, company):
    ada, bob, void = company
    before, backup = told(bob), run("backup", "-").stdout_bytes
    stolen, ada = ada, ada.device(revoke_others=True)

    assert "Deleted 0 tables and 2 players." in run("delete", ada.id, bob.id).stdout
    assert refusal(ada.get("/v1/me")) == refusal(bob.get("/v1/me")) == VOID
    assert "no player" in run("delete", ada.id, exits=1).stderr

    assert f"Player {ada.id} stays deleted" in run("restore", "-", stdin=backup).stdout

    assert told(bob) == before
    assert refusal(stolen.get("/v1/me")) == refusal(void.get("view")) == VOID


def test_deleting_a_table_takes_it_from_its_players(still_redis, run, company):
    ada = company[0]

    run("delete", *ada.table_ids())

    assert [name for name in derived(still_redis) if b":met:" not in name] == []


def test_a_damaged_player_is_named_kept_and_can_be_deleted(still_redis, run, company):
    ada, bob, void = company
    still_redis.client.xadd(keys.player(ada.id), {"commit": b'{"cut'}, id="9-9")
    entries = still_redis.client.xrange(keys.player(ada.id))

    with (
        part("api", redis_url=still_redis.redis_url) as process,  # It logs the damage.
        Api(process.url) as api,
    ):
        assert refusal(ada.through(api).get("/v1/me")) == (503, "unavailable")
    assert f"Player {ada.id}: " in run("check", exits=1).stderr
    assert f"Player {ada.id}: " in run("rebuild", exits=1).stdout
    backup = run("backup", "-", exits=1).stdout_bytes
    still_redis.client.flushall()
    assert f"Player {ada.id}: " in run("restore", "-", stdin=backup, exits=1).stderr
    assert still_redis.client.xrange(keys.player(ada.id)) == entries
    assert len(bob.tables()) == 2

    assert "Deleted unread" in run("delete", ada.id).stderr

    assert refusal(void.get("view")) == VOID
    run("check")


@pytest.mark.parametrize(
    ("cause", "damage"),
    [
        ("logs besides", lambda lines: [lines[0], *lines[2:]]),
        ("repeats departed", lambda lines: [*lines[:2], *lines[1:]]),
        ("checksum", lambda lines: [lines[0], lines[1].replace('"id":"', '"id":"0'), *lines[2:]]),
        ("Upgrade", lambda lines: [line.replace('"departed"', '"later"') for line in lines]),
    ],
)
def test_damage_to_a_players_line_is_refused(still_redis, run, cause, damage):
    lines = damage(SECOND_FORMAT.read_text("utf-8").splitlines())

    assert cause in run("restore", "-", stdin="\n".join(lines), exits=1).stderr
    assert stored(still_redis) == {}


def test_the_second_format_restores_with_its_live_and_its_void_tokens(still_api, run):
    given = json.loads(SECOND_FORMAT_TOKENS.read_text())

    run("restore", SECOND_FORMAT)

    zoe = Account(still_api, "", given["player"])
    assert ok(zoe.get("/v1/me"))["name"] == "Zoë"
    (row,) = zoe.tables(status="playing")
    table_id = row["table"]["id"]
    assert [row["invited"] for row in zoe.tables(status="open")] == [True]
    assert Visitor(still_api, table_id, given["player"]).view()["seat"] == 0
    for token in given["void"]:
        assert refusal(Visitor(still_api, table_id, token).get("view")) == VOID
