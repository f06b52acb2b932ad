"""One bad log is one table's trouble, whatever is wrong with it."""

import json
from contextlib import contextmanager
from hashlib import sha256

import pytest

from events import keys, packing, record_index
from events.entries import entries_for
from tests.fixtures.test_fixtures import PATHS
from tests.fixtures.write import read_fixture
from tests.harness.client import Api, Visitor, ok, play, refusal
from tests.harness.processes import part
from tests.ops.probes import aborted
from tests.records.sitting import store_log


def commits(client, key):
    return [fields[b"commit"] for _, fields in client.xrange(key)]


def write(client, key, log):
    client.delete(key)
    for place, (name, value) in entries_for(log):
        client.xadd(key, {name: value}, id=place)


def rewritten(change):
    return lambda client, key: write(client, key, change(commits(client, key)))


def followed_by(**fields):
    """Appends a commit that would be sound but for these fields."""

    def change(log):
        last = json.loads(log[-1])
        talk = {"type": "message_sent", "seat": 0, "text": "Hello."}
        new = {name: last[name] for name in ("id", "time", "rules", "by", "format")}
        new |= {"version": last["version"] + 1, "events": [talk]}
        return [*log, json.dumps(new | fields).encode()]

    return rewritten(change)


def under_another_id(client, key):
    followed_by()(client, key)
    ((place, fields),) = client.xrevrange(key, count=1)
    client.xdel(key, place)
    client.xadd(key, fields, id="9999-1")


def badly_packed(client, key):
    packed = packing.pack(commits(client, key))
    client.delete(key)
    client.xadd(key, {packing.FIELD: packed[:-20]}, id="9-1")


cut_off = rewritten(lambda log: [*log, log[-1][:60]])

DAMAGE = [
    ("cut short", cut_off),
    ("cut short", rewritten(lambda log: [*log, b"\xff\x00\n\r"])),
    ("cut short", badly_packed),
    ("not make a game", followed_by(events=[{"type": "seat_taken", "seat": 99, "name": "Cy"}])),
    ("missing or out of place", rewritten(lambda log: log[:1] + log[2:])),
    ("missing or out of place", followed_by(events=[])),
    ("another's id", under_another_id),
    ("malformed id", followed_by(id="no hex")),
    ("format 2", followed_by(format=2, events=[{"type": "yet_to_come"}])),
    ("not installed", rewritten(lambda log: [c.replace(b"masterpiece", b"chess") for c in log])),
    ("no commits", lambda client, key: client.xtrim(key, 0, approximate=False)),
    ("not a stream", lambda client, key: client.set(key, "Whose is this?")),
]


@pytest.fixture
def bad(still_api, still_redis):
    """A table with each kind of damage, and the words that must name it."""
    causes = {}
    for cause, damage in DAMAGE:
        players = still_api.seated(listed=True, decision_seconds=600)
        play(players, moves=1)
        damage(still_redis.client, keys.log(players[0].id))
        causes[players[0].id] = cause
    return causes


@pytest.fixture(scope="module")
def api(_still):
    """A replica of its own, since it logs each of these refusals as an error."""
    with part("api", redis_url=_still[0].redis_url) as process, Api(process.url) as client:
        yield client


def assert_named(done, causes, on="stderr"):
    lines = getattr(done, on).splitlines()
    told = {line.split()[1][:-1]: line for line in lines if line[:6] == "Table "}
    assert told.keys() == causes.keys()
    assert [told[table] for table, cause in causes.items() if cause not in told[table]] == []


@contextmanager
def full(redis):
    redis.client.config_set("maxmemory", 1)
    try:
        yield
    finally:
        redis.client.config_set("maxmemory", 0)


def streams(redis, table_ids):
    client = redis.client
    held = (keys.log(one) for one in table_ids if client.type(keys.log(one)) == b"stream")
    return {key: entries for key in held if (entries := client.xrange(key))}


def test_each_command_does_the_sound_tables_and_names_the_others(still_api, still_redis, run, bad):
    running, over = still_api.seated(listed=True), aborted(still_api)
    told, logs = running[0].events(), streams(still_redis, bad)

    for words, outcome in (
        (["check"], "Found 2 tables sound."),
        (["rebuild"], "Rebuilt 2 tables."),
        (["backup", "-"], "Backed up 2 tables."),
    ):
        done = run(*words, exits=1)
        assert outcome in done.output
        assert_named(done, bad, on="stdout" if words == ["rebuild"] else "stderr")
    backup, kept = done.stdout_bytes, {t: cause for t, cause in bad.items() if keys.log(t) in logs}
    assert done.stderr.count("is not in the backup") == len(bad) - len(kept) == 2
    assert set(run("list", "--status", "unreadable", "--format", "ids").stdout.split()) == set(bad)
    by_date = run("delete", "--ended-before", "2999-01-01", exits=1)
    assert by_date.stdout == f"{over[0].id}\nDeleted 1 table.\n" and "by its id" in by_date.stderr
    assert_named(run("restore", "--check", "-", stdin=backup, exits=1), kept)

    still_redis.client.flushall()
    for outcome in ("Restored 2 tables.", "Restored 0 tables; 2 already here."):
        done = run("restore", "-", stdin=backup, exits=1)
        assert done.stdout == f"{outcome}\n"
        assert_named(done, kept)
        assert streams(still_redis, bad) == logs and running[0].events() == told


def test_delete_takes_any_log_and_its_deadlines_and_its_place_in_the_lobby(
    still_api, still_redis, run, bad
):
    sound = still_api.open(listed=True)

    with full(still_redis):
        assert_named(run("delete", *bad), bad)

    assert [table["id"] for table in ok(still_api.get("/v1/tables"))["tables"]] == [sound.id]
    assert not any(one[:24].decode() in bad for one in still_redis.client.zrange(keys.DUE, 0, -1))
    assert run("check").stdout == "Found 1 table sound.\n"


def test_a_bad_game_that_had_finished_leaves_the_records_and_voids_no_cursor(still_redis, run):
    client = still_redis.client
    game = next(one for one in map(read_fixture, PATHS) if "game_finished" in str(one["log"][-1]))
    store_log(still_redis, game["table"], game["log"])
    with full(still_redis):
        run("rebuild")
    assert client.keys(keys.records("*", "*"))
    badly_packed(client, keys.log(game["table"]))

    with full(still_redis):
        run("delete", game["table"])

    assert not client.keys(keys.records("*", "*")) and not client.exists(keys.DUE)
    assert client.sismember(*record_index.burial(game["table"])[1:])


def test_routes_refuse_that_table_alone_and_say_why(still_api, api, bad):
    sound = still_api.seated(listed=True)

    for table_id, cause in bad.items():
        visitor = Visitor(api, table_id)
        replies = [visitor.get(route) for route in ("", "view", "events", "stream", "record")]
        for reply in (*replies, visitor.post("seats", {"name": "Cy"})):
            assert refusal(reply) == (503, "unavailable") and cause in reply.json()["detail"]
    assert play([player.through(api) for player in sound], moves=2)["status"] == "playing"
    assert api.get("/v1/tables").is_success and api.get("/readyz").is_success


@pytest.mark.parametrize(("cause", "damage"), [DAMAGE[n] for n in (0, 3, 5, 6, 10, 11)])
def test_damage_under_a_table_that_is_in_play_is_refused_too(api, still_redis, cause, damage):
    ada, _ = api.seated()
    damage(still_redis.client, keys.log(ada.id))

    reply = ada.post("messages", {"text": "Anyone?"})

    assert refusal(reply) == (503, "unavailable") and cause in reply.json()["detail"]


def test_a_bad_log_is_replaced_from_a_backup_once_it_is_deleted(still_api, still_redis, run):
    (ada, _), lost = still_api.seated(), still_api.open()
    told, backup = ada.events(), run("backup", "-").stdout_bytes
    cut_off(still_redis.client, keys.log(ada.id))
    run("delete", lost.id)

    assert_named(run("restore", "-", stdin=backup, exits=1), {ada.id: "Delete it"})
    assert lost.table()
    run("delete", ada.id), run("restore", "-", stdin=backup)

    assert ada.events() == told


@pytest.mark.parametrize("cut", [b'{"version":9,"id":"', '{"text":"画'.encode()[:-1], b"junk"])
def test_a_first_release_s_backup_of_a_cut_off_commit_gives_up_its_other_tables(
    still_api, still_redis, run, cut
):
    sound, spoilt = still_api.open(), still_api.seated()[0]
    lines = run("backup", "-").stdout_bytes.splitlines()
    log = [*commits(still_redis.client, keys.log(spoilt.id)), cut]
    digest = sha256(b"\n".join([spoilt.id.encode(), *log])).hexdigest()
    start = f'{{"type":"table","id":"{spoilt.id}","sha256":"{digest}","commits":['.encode()
    lines = [start + b",".join(log) + b"]}" if spoilt.id.encode() in one else one for one in lines]
    still_redis.client.flushall()

    assert_named(run("restore", "-", stdin=b"\n".join(lines), exits=1), {spoilt.id: "cut short"})

    assert sound.table() and commits(still_redis.client, keys.log(spoilt.id)) == log


def test_a_log_that_was_mended_by_hand_is_backed_up_as_it_is(still_api, still_redis, run):
    ada, _ = still_api.seated()
    spaced = rewritten(lambda log: [json.dumps(json.loads(c), indent=1).encode() for c in log])
    spaced(still_redis.client, keys.log(ada.id))
    told, backup = ada.events(), run("backup", "-").stdout_bytes
    still_redis.client.flushall()

    run("restore", "-", stdin=backup)

    assert ada.events() == told


def test_list_chooses_by_game_status_age_and_size(still_api, still_redis, run):
    empty, old = still_api.open("gallerist"), still_api.open()
    over, long = aborted(still_api)[0], still_api.seated()
    for _ in range(40):
        ok(long[0].post("messages", {"text": "a" * 500}))
    aged = rewritten(lambda log: [json.dumps(json.loads(log[0]) | {"time": 10**12}).encode()])
    aged(still_redis.client, keys.log(old.id))

    def listed(*flags):
        return run("list", "--format", "ids", *flags).stdout.split()

    assert listed() == [old.id, empty.id, over.id, long[0].id]
    assert listed("--game", "gallerist") == [empty.id]
    assert listed("--status", "aborted", "--status", "playing") == [over.id, long[0].id]
    assert listed("--older-than", "30d") == [old.id]
    assert listed("--newer-than", "1h", "--status", "open") == [empty.id]
    by_size = run("list", "--sort", "size", "--format", "json").stdout.splitlines()
    first, second, *_ = map(json.loads, by_size)
    assert first["bytes"] == still_redis.client.memory_usage(keys.log(first["id"]), samples=0)
    assert listed("--larger-than", f"{second['bytes'] / 1000 + 0.1}kB") == [long[0].id]
    assert f"{old.id}  masterpiece  open        2001-09-09 01:46" in run("list").stdout
    assert "30d" in run("list", "--older-than", "30", exits=2).stderr
