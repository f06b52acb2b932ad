"""A packed game takes a fraction of the room, and nothing else about it changes."""

import asyncio

import pytest

from events import keys, packing
from events.commit import UnreadableLog, encode
from games import registry
from service.admin.restore import survey
from tests.events.stores import own_store
from tests.fixtures.test_fixtures import PATHS, check_replies
from tests.fixtures.write import FOLDER, read_fixture
from tests.harness.client import HUMAN, Api, Visitor, new_key, ok, play, refusal
from tests.harness.processes import RedisServer, part, provenance, wait_until
from tests.records.sitting import finished, store_log

RELEASED = [read_fixture(path) for path in PATHS if path.parent.name == "format-1"]


def is_packed(redis, table_id):
    ((_, fields),) = redis.client.xrange(keys.log(table_id), count=1)
    return packing.FIELD in fields


@pytest.fixture(scope="module")
def packer():
    """A service that starts on the first release's games, and packs at once."""
    with RedisServer() as redis:
        for fixture in RELEASED:
            store_log(redis, fixture["table"], fixture["log"])
        with (
            part("serve", redis_url=redis.redis_url, pack_after_seconds=0, cache_tables=1) as serve,
            Api(serve.url) as api,
        ):
            for fixture in RELEASED:
                if fixture["record"]:
                    wait_until(lambda one=fixture: is_packed(redis, one["table"]), "packing")
            yield redis, api
    assert "Traceback" not in serve.output, serve.output


@pytest.mark.ci
def test_released_games_are_packed_small_and_give_the_same_replies(packer):
    redis, api = packer

    for fixture in RELEASED:
        assert is_packed(redis, fixture["table"]) == bool(fixture["record"])
        if fixture["record"]:
            check_replies(api, fixture, fixture["table"])
            own = redis.client.keys(f"*{fixture['table']}*")
            used = sum(redis.client.memory_usage(key, samples=0) for key in own)
            assert used <= 0.33 * len(Visitor(api, fixture["table"]).get("record").content)


def test_tokens_keys_forks_and_streams_work_on_a_packed_game(packer):
    (redis, api), keys_used = packer, [new_key() for _ in range(3)]
    new = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}
    made = ok(api.post("/v1/tables", json=new, headers={"Idempotency-Key": keys_used[0]}))
    host = Visitor(api, made["table"]["id"], made["host_token"])
    seated = ok(host.spectator.post("seats", {"name": "Ada"}, key=keys_used[1]))
    players = [Visitor(api, host.id, seated["token"], 0), host.join("Bea")]
    said = ok(players[0].post("messages", {"text": "Hello"}, key=keys_used[2]))
    head = play(players, moves=3)["head"]
    for player in players:
        ok(player.post("abort"))

    wait_until(lambda: is_packed(redis, host.id), "packing")
    api.open()  # It takes the cache's one place.

    again = ok(api.post("/v1/tables", json=new, headers={"Idempotency-Key": keys_used[0]}))
    assert (again["table"]["id"], again["host_token"]) == (host.id, host.token)
    assert ok(host.spectator.post("seats", {"name": "Ada"}, key=keys_used[1])) == seated
    assert ok(players[0].post("messages", {"text": "Hello"}, key=keys_used[2])) == said
    assert refusal(players[0].post("messages", {"text": "Late"})) == (409, "wrong_status")
    assert players[1].view()["seat"] == 1
    with players[0].stream({"Last-Event-ID": head}) as (_, updates):
        assert [update["view"]["status"] for _, update in updates] == ["aborted"]
    fork = ok(host.spectator.post("forks", {"at": said["version"], "seats": [HUMAN, HUMAN]}))
    assert fork["table"]["forked_from"] == {"table": host.id, "at": said["version"]}
    assert not [name for name in redis.client.zrange(keys.DUE, 0, -1) if host.id in str(name)]


@pytest.mark.ci
def test_a_backup_holds_a_packed_game_s_own_commits_and_restores_it_packed(
    packer, own_redis, tmp_path
):
    redis, file = packer[0], tmp_path / "backup.jsonl"
    fixture = next(fixture for fixture in RELEASED if fixture["record"])

    assert provenance("backup", file, redis_url=redis.redis_url).returncode == 0
    assert provenance("restore", file, redis_url=own_redis.redis_url).returncode == 0

    assert ",".join(commit for _, commit in fixture["log"]) in file.read_text()
    assert is_packed(own_redis, fixture["table"])
    with part("api", redis_url=own_redis.redis_url) as process, Api(process.url) as api:
        check_replies(api, fixture, fixture["table"])


def test_a_backup_from_mid_game_finds_its_table_already_here_once_that_is_packed(packer):
    redis, fixture = packer[0], next(fixture for fixture in RELEASED if fixture["record"])
    table_id, entries = fixture["table"], [entry for entry, _ in fixture["log"]]

    async def held():
        async with own_store(redis) as store:
            asked = (entries[5], entries[-1], entries[5] + "0")
            return [(await survey(store.log, {table_id: head})).present for head in asked]

    assert asyncio.run(held()) == [{table_id}, {table_id}, set()]


def test_a_game_is_left_alone_until_its_time(api, shared_redis):
    host = api.open()
    ok(host.post("abort"))

    ended = shared_redis.client.xrevrange(keys.log(host.id), count=1)[0][1][b"commit"]
    due = shared_redis.client.zscore(keys.DUE, f"{host.id}:pack:0")

    assert b'"time":%d' % (due - 600_000) in ended


def test_a_full_redis_still_packs_and_a_kill_in_mid_write_leaves_the_game_whole(own_redis):
    sitting = finished("masterpiece")
    table, commits = sitting.table, [commit.encode() for _, commit in sitting.log()]
    store_log(own_redis, table.id, sitting.log())
    (journal,) = own_redis.folder.glob("appendonlydir/*.incr.aof")
    before = journal.stat().st_size

    async def read(pack=False):
        async with own_store(own_redis) as store:
            if pack:
                await store.log.pack(table)
            return await store.log.read_raw(table.id), is_packed(own_redis, table.id)

    own_redis.client.config_set("maxmemory", 1)
    assert asyncio.run(read(pack=True)) == (commits, True)

    written = journal.read_bytes()
    renaming = written.index(b"RENAME", before)
    for size, packed in ((len(written), True), (renaming + 90, False), (renaming - 900, False)):
        own_redis.kill()
        journal.write_bytes(written[:size])
        own_redis.start()
        assert asyncio.run(read()) == (commits, packed)


@pytest.mark.parametrize("game", registry.RELEASED)
def test_a_log_that_was_packed_once_unpacks_for_ever(game):
    fixture = read_fixture(FOLDER / "format-1" / f"{game}.finished.json.gz")
    packed = (FOLDER / "packed-1" / f"{game}.finished.zst").read_bytes()

    assert packing.unpack(packed) == [commit.encode() for _, commit in fixture["log"]]


def test_damage_to_a_packed_log_is_named():
    packed = packing.pack(list(map(encode, finished("masterpiece").table.commits)))
    middle = len(packed) // 2
    flipped = packed[:middle] + bytes([packed[middle] ^ 1]) + packed[middle + 1 :]
    said_to_be_empty = packed[:4] + b"\x20\x00" + packed[6:]

    for broken in (packed[:middle], flipped, said_to_be_empty, b"", b"junk"):
        with pytest.raises(UnreadableLog, match=r"packed log is (cut short|damaged)"):
            packing.unpack(broken)
