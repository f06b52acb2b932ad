"""`provenance backup`, `restore` and `delete`."""

import gzip
import json
import random
import stat
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from events import keys
from games.registry import GAMES
from tests.harness.client import EASY, HUMAN, Visitor, asked, new_key, ok, play, refusal
from tests.harness.processes import part, provenance
from tests.ops.probes import NEW_TABLE, aborted, command, stored

FIRST_FORMAT = Path(__file__).with_name("backup-format-1.jsonl")


def contents(redis):
    """Every key by its value, which unlike a dump does not depend on the order of writes."""
    client = redis.client
    readers = {
        b"stream": client.xrange,
        b"hash": client.hgetall,
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        b"set": client.smembers,
        b"string": client.get,
    }
    # Not the journal and its like, which start again after a restore.
    passing = (keys.CONFIRM, keys.JOURNAL, keys.RECORDS_EPOCH, keys.BACKFILLED, keys.MAKER_KEY)
    names = set(client.keys("*")) - {name.encode() for name in passing}
    return {name: readers[client.type(name)](name) for name in names}


@pytest.mark.ci
def test_a_restored_backup_gives_the_same_views_and_plays_on_with_old_tokens(
    still_api, still_redis, run, file
):
    rng, key = random.Random(1), new_key()
    games = [
        still_api.seated(game.id, [HUMAN] * game.min_seats, listed=True) for game in GAMES.values()
    ]
    for players in games:
        play(players, rng, moves=8)
    mover, decision = asked(games[0])
    moved = ok(mover.move(decision, key=key))["events"]
    over, waiting = aborted(still_api), still_api.open(listed=True)
    ok(over[0].post("forks", {"at": 2, "seats": [HUMAN, HUMAN]}))
    ok(still_api.post("/v1/records", content=over[0].get("record").content))
    (with_ai,) = still_api.seated(seats=[HUMAN, EASY])
    with_ai.autopilot("easy")
    visitors = [*(player for players in games for player in players), *over, waiting, with_ai]

    def everything():
        seen = [(visitor.view(), visitor.events()) for visitor in visitors]
        return seen, ok(still_api.get("/v1/tables")), contents(still_redis)

    before, count = everything(), len(GAMES) + 5
    assert run("backup", file).stdout == f"Backed up {count} tables.\n"
    still_redis.client.flushall()
    assert {visitor.get().status_code for visitor in visitors} == {404}

    assert run("restore", file).stdout == f"Restored {count} tables.\n"

    assert everything() == before
    assert ok(mover.move(decision, key=key))["events"] == moved
    for players in games:
        assert players[0].view()["version"] < play(players, rng, moves=4)["version"]
    version = with_ai.view()["version"]
    with part("worker", redis_url=still_redis.redis_url, ai_workers=1):
        with_ai.until(lambda view: view["version"] > version)
    assert ok(waiting.post("start"))["status"] == "playing"


def test_a_backup_taken_during_play_holds_a_whole_beginning_of_each_log(
    still_api, still_redis, run
):
    players = still_api.seated()
    with ThreadPoolExecutor(1) as pool:
        playing, backups = pool.submit(play, players, random.Random(2), 60), []
        while not (backups and playing.done()):
            backups.append(run("backup", "-").stdout_bytes)
        playing.result()
    told = players[0].events()

    for backup in backups[:: len(backups) // 4 + 1]:
        still_redis.client.flushall()
        run("restore", "-", stdin=backup)
        restored = players[0].events()
        assert restored == told[: len(restored)] and asked(players)[0].move().status_code == 200


def test_a_backup_is_for_its_owner_alone_and_replaces_a_file_only_if_told_and_whole(
    still_api, still_redis, run, file
):
    still_api.open()
    file.write_text("Last night's.")

    assert "--force" in run("backup", file, exits=1).stderr
    assert "name a file" in run("backup", file.parent, "--force", exits=1).stderr
    assert "No such file" in run("backup", file.parent / "no" / "such", exits=1).stderr
    away = command("backup", file, "--force", "--redis-url", f"unix://{file.parent}/no.sock")
    assert away.exit_code == 1
    assert file.read_text() == "Last night's." and list(file.parent.iterdir()) == [file]

    run("backup", file, "--force")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "holds 1 table." in command("restore", "--check", file).stdout


def resealed(line, change):
    """A table's line, changed by someone who knows how the checksum is made."""
    copy = json.loads(line)
    change(copy["commits"])
    commits = [json.dumps(commit, separators=(",", ":")) for commit in copy["commits"]]
    copy["sha256"] = sha256("\n".join([copy["id"], *commits]).encode()).hexdigest()
    return json.dumps(copy, separators=(",", ":")).encode()


def last_table(change):
    return lambda lines: [*lines[:-2], resealed(lines[-2], change), lines[-1]]


DAMAGE = [
    ("not a backup", lambda lines: []),
    ("not a backup", lambda lines: lines[1:]),
    ("not a backup", lambda lines: [b"\xff\xfe\x00", b"[" * 100_000]),
    ("gzip", lambda lines: [gzip.compress(b"\n".join(lines))]),
    ("Upgrade", lambda lines: [lines[0].replace(b'"format":1', b'"format":3'), *lines[1:]]),
    ("cut short", lambda lines: lines[:-1]),
    ("cut short", lambda lines: [*lines[:-2], lines[-2][:-9]]),
    ("now has", lambda lines: [lines[0], *lines[2:]]),
    ("repeats", lambda lines: [*lines[:-1], lines[1], lines[-1]]),
    ("follows", lambda lines: lines + lines),
    ("checksum", lambda lines: [*lines[:-2], lines[-2].replace(b"Player", b"Prayer"), lines[-1]]),
]


def test_a_damaged_backup_is_refused_by_its_cause_and_none_of_it_is_written(
    still_api, still_redis, run
):
    for _ in range(20):  # More than one batch of writes.
        still_api.seated()
    lines = run("backup", "-").stdout_bytes.splitlines()
    still_redis.client.flushall()

    for cause, damage in DAMAGE:
        assert cause in run("restore", "-", stdin=b"\n".join(damage(lines)), exits=1).stderr
        assert stored(still_redis) == {}


@pytest.mark.parametrize(
    ("cause", "change"),
    [
        ("missing or out of place", lambda commits: commits.pop(1)),
        ("no commits", lambda commits: commits.clear()),
        ("malformed id", lambda commits: commits[1].update(id="no hex")),
        ("upgrade", lambda commits: commits[1].update(format=2)),
    ],
)
def test_a_log_that_was_bad_when_it_was_copied_stops_no_other(
    still_api, still_redis, run, cause, change
):
    still_api.seated(), still_api.seated()
    lines = last_table(change)(run("backup", "-").stdout_bytes.splitlines())
    still_redis.client.flushall()

    done = run("restore", "-", stdin=b"\n".join(lines), exits=1)

    assert done.stdout == "Restored 1 table.\n" and cause in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_restores_however_a_shell_saved_it(still_api, run, encoding):
    text = FIRST_FORMAT.read_text("utf-8")

    run("restore", "-", stdin=(text + "\n").replace("\n", "\r\n").encode(encoding))

    table = Visitor(still_api, json.loads(text.split("\n")[1])["id"]).table()
    assert [seat["name"] for seat in table["seats"]] == ["Zoë", "北斎\u2028"]
    assert table["status"] == "playing"


def test_restore_never_overwrites_a_log(still_api, still_redis, run, file):
    parted, ahead, lost = (still_api.seated() for _ in range(3))
    early = run("backup", "-").stdout_bytes
    ok(parted[0].post("messages", {"text": "One history."}))
    run("backup", file)
    still_redis.client.flushall()
    run("restore", "-", stdin=early)
    ok(parted[0].post("messages", {"text": "Another."})), play(ahead, moves=2)
    run("delete", lost[0].id)
    before, told = stored(still_redis), (parted[0].events(), ahead[0].events())

    assert parted[0].id in run("restore", file, exits=1).stdout
    assert stored(still_redis) == before

    assert "Restored 1 table; 1 already here." in run("restore", file, "--skip-different").stdout
    assert (parted[0].events(), ahead[0].events()) == told and lost[0].table()


def test_two_tables_made_with_one_key_on_different_days_are_both_restored(
    still_api, still_redis, run, file
):
    headers = {"Idempotency-Key": new_key()}
    for _ in range(2):
        ok(still_api.post("/v1/tables", json=NEW_TABLE, headers=headers))
        still_redis.client.delete(*still_redis.client.keys(keys.opening_receipt("*")))
    run("backup", file)
    still_redis.client.flushall()

    run("restore", file)

    assert len(still_redis.client.keys(keys.log("*"))) == 2


@pytest.mark.ci
def test_backup_and_restore_work_through_pipes_on_a_data_folder_with_no_service(tmp_path):
    text = FIRST_FORMAT.read_text("utf-8")

    assert provenance("restore", "-", stdin=text, data_dir=tmp_path / "new").returncode == 0

    again = provenance("backup", "-", data_dir=tmp_path / "new")
    assert again.stdout.split("\n")[1:] == text.split("\n")[1:]


def test_deleting_a_running_table_ends_its_streams_and_leaves_no_trace(still_api, still_redis, run):
    still_api.open(listed=True)
    before = contents(still_redis)
    ada, _ = still_api.seated(listed=True, decision_seconds=60)

    assert "none was deleted" in run("delete", ada.id, "\x1b[2J\udcff", exits=1).stderr
    with ada.stream() as (_, updates):
        next(updates)
        still_redis.client.config_set("maxmemory", 1)  # Deleting is how an operator makes room.
        try:
            assert run("delete", ada.id).stdout == f"{ada.id}\nDeleted 1 table.\n"
        finally:
            still_redis.client.config_set("maxmemory", 0)
        assert list(updates) == []

    assert refusal(ada.get("view")) == (404, "not_found")
    assert contents(still_redis) == before


def test_deleting_by_date_takes_only_tables_that_were_over_by_then(still_api, run):
    over, running = aborted(still_api)[0], still_api.seated()[0]

    assert run("delete", "--ended-before", "2001-01-01").stdout == "Deleted 0 tables.\n"
    assert over.id in run("delete", "--ended-before", "2999-01-01", "--dry-run").stdout
    assert over.get().status_code == 200
    run("delete", exits=2)
    run("delete", "--ended-before", "2999-01-01")

    assert (over.get().status_code, running.get().status_code) == (404, 200)
