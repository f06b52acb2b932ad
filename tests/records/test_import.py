"""Records that come in from outside."""

import asyncio
import json
import os
import threading

import pytest

from events import keys
from games.model import Refused
from games.registry import GAMES
from projections.importing import rehearse, table_of
from projections.record_file import read_record
from service.limits import TryLater, record_queue, record_sandbox
from service.settings import Settings
from tests.harness.client import Api, Visitor, new_key, ok, refusal
from tests.harness.processes import RedisServer, need_program, part, provenance, wait_until
from tests.ops.probes import command
from tests.records.edits import as_file, first, of_other_rules
from tests.records.sitting import Sitting, finished, store_log


@pytest.fixture(scope="module")
def elsewhere():
    """Another service, with its own Redis."""
    with (
        RedisServer() as server,
        part("api", redis_url=server.redis_url, max_record=500_000, max_record_events=3000) as one,
        Api(one.url) as client,
    ):
        client.redis = server.client
        yield client
    assert "Traceback" not in one.output, one.output


def send(api, data, key=None):
    return api.post("/v1/records", content=data, headers={"Idempotency-Key": key} if key else {})


@pytest.mark.ci
@pytest.mark.parametrize("game", GAMES)
def test_export_then_import_elsewhere_gives_the_same_views_at_every_version(
    game, api, shared_redis, elsewhere
):
    sitting = finished(game)
    store_log(shared_redis, sitting.table.id, sitting.log())
    home = Visitor(api, sitting.table.id)

    table = ok(send(elsewhere, home.get("record").content))["table"]
    away = Visitor(elsewhere, table["id"])

    assert table == home.table() | {"id": away.id, "imported": True}
    assert away.get("record").content == home.get("record").content
    assert ok(away.get("standings")) == ok(home.get("standings"))
    eyes = [{}, {"as_": "all"}, *({"as_": seat} for seat in range(len(table["seats"])))]
    for viewer in eyes:
        assert away.events(**viewer) == home.events(**viewer)
    for index, commit in enumerate(sitting.table.commits):  # A view is of a whole commit.
        query = {"at": commit.version, **eyes[index % len(eyes)]}
        assert away.view(**query) == home.view(**query) | {"table": away.id}


@pytest.mark.ci
def test_the_export_command_writes_the_route_s_file_and_only_once_the_game_is_over(
    api, shared_redis, tmp_path
):
    file, (player, _) = tmp_path / "game.json", api.seated()
    sitting = finished("masterpiece")
    store_log(shared_redis, sitting.table.id, sitting.log())

    done = provenance("export", sitting.table.id, "-o", file, redis_url=shared_redis.redis_url)
    early = provenance("export", player.id, "-o", file, redis_url=shared_redis.redis_url)

    assert (done.returncode, early.returncode) == (0, 1) and "until the game is" in early.stderr
    assert refusal(player.get("record")) == (409, "wrong_status")
    assert file.read_bytes().strip() == Visitor(api, sitting.table.id).get("record").content


def test_export_names_a_place_that_it_cannot_write_and_leaves_it_as_it_was(shared_redis, tmp_path):
    sitting = Sitting.open("masterpiece").abort()
    store_log(shared_redis, sitting.table.id, sitting.log())
    folder, pipe = tmp_path / "folder", tmp_path / "pipe"
    folder.mkdir(), os.mkfifo(pipe)

    for place, cause in [(folder, "no plain"), (pipe, "no plain"), (folder / "a/b", "No such")]:
        done = command(
            "export", sitting.table.id, "-o", place, "--redis-url", shared_redis.redis_url
        )
        assert done.exit_code == 1 and cause in done.stderr

    assert pipe.is_fifo() and sorted(tmp_path.rglob("*")) == [folder, pipe]


def test_an_import_s_key_gives_the_same_table_for_the_same_record_however_saved(elsewhere):
    record, key = Sitting.open("gallerist", seed=None, listed=True).abort().record(), new_key()

    made = ok(send(elsewhere, as_file(record), key))["table"]
    again = ok(send(elsewhere, json.dumps(record, indent=1, sort_keys=True), key))["table"]
    other = send(elsewhere, as_file(Sitting.open("gallerist").abort().record()), key)

    assert again == made and refusal(other) == (409, "key_reused")
    assert not made["listed"] and ok(elsewhere.get("/v1/tables"))["tables"] == []
    assert {name.split(b":")[1] for name in elsewhere.redis.zrange(keys.DUE, 0, -1)} == {b"pack"}


def masterpiece(change, tag=None, **fields):
    record = change(finished("masterpiece").record())
    if tag:
        first(record, tag).update(fields)
    return as_file(record)


def crowded():
    record = finished("masterpiece").record()
    record["commits"][1]["events"] *= 3000
    return as_file(record)


REFUSED = {
    "empty": (lambda: b"", "cut short"),
    "cut short": (lambda: masterpiece(dict)[:50_000], "cut short"),
    "other JSON": (lambda: b'{"game": "chess"}', "not a whole game record"),
    "later format": (lambda: b'{"kind": "provenance-record", "format": 2}', "Upgrade"),
    "oversized": (lambda: b" " * 500_001, "at most 500000 bytes"),
    "too many events": (crowded, "this service takes 3000"),
    "changed": (lambda: masterpiece(dict, "die_rolled", pips=9), "differs in `pips`"),
    "a billion seats": (
        lambda: masterpiece(of_other_rules, "masterpiece_set_up", seats=10**9),
        "far more",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_record_gets_a_clear_refusal_and_stores_nothing(elsewhere, name):
    make, words = REFUSED[name]
    before = set(elsewhere.redis.keys())

    reply = send(elsewhere, make(), new_key())

    assert refusal(reply) == ((413, "too_large") if name == "oversized" else (409, "bad_record"))
    assert words in reply.json()["detail"]
    assert set(elsewhere.redis.keys()) == before


def test_a_record_of_other_rules_is_imported_and_replays_but_cannot_be_forked(elsewhere):
    data = masterpiece(of_other_rules, "masterpiece_set_up", cash=7)

    table = Visitor(elsewhere, ok(send(elsewhere, data))["table"]["id"])
    fork = table.post("forks", {"at": 9, "seats": [{"kind": "human"}] * 3})

    assert table.view(at=8)["state"]["players"][0]["cash"] == 7
    assert refusal(fork) == (409, "bad_record") and "not verified" in fork.json()["detail"]


def rename(record, name):
    for commit in record["commits"]:
        for event in commit["events"]:
            if event["type"] == "seat_taken" and event["seat"] == 0:
                event["name"] = record["seats"][0]["name"] = name


def play_after_the_end(record):
    last = record["commits"][-1]
    talk = {"type": "message_sent", "seat": 0, "text": "Boo"}
    record["commits"].append(last | {"version": last["version"] + 1, "events": [talk]})


ALARM = {"kind": "hourglass", "run": 1, "at": 0}
HOSTILE = {
    "time beyond JSON": (lambda r: r["commits"][-1].update(time=10**30), "beyond"),
    "time beyond dates": (lambda r: r["commits"][-1].update(time=10**15), "`time`"),
    "time running back": (lambda r: r["commits"][-1].update(time=1), "No table could"),
    "deadline": (lambda r: r["commits"][30].update(alarm=ALARM | {"at": 10**15}), "the view at"),
    "timer after the end": (lambda r: r["commits"][-1].update(alarm=ALARM), "waits for"),
    "asked seat": (lambda r: r["commits"][30]["waiting"][0].update(seat=-1), "No table could"),
    "clock": (lambda r: first(r, "table_opened")["terms"].update(abandon_seconds=1e12), "<="),
    "chairs": (lambda r: first(r, "table_opened")["seats"].extend([{"kind": "ai"}] * 9), "not 12"),
    "seats": (lambda r: first(r, "masterpiece_set_up").update(seats=4), "numbers of seats"),
    "heavy": (lambda r: first(r, "masterpiece_set_up").update(seats=30_000), "far more"),
    "painting": (lambda r: first(r, "painting_dealt").update(painting="?"), "ValueError"),
    "winner": (lambda r: first(r, "game_finished")["result"].update(winners=[7]), "its feed"),
    "long name": (lambda r: rename(r, "x" * 50_000), "more text"),
    "after the end": (play_after_the_end, "No table could"),
    "seed": (lambda r: r["seeds"][0].update(seed="other"), "digest"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_other_rules_excuse_nothing_that_would_fail_or_burden_a_later_read(name):
    change, words = HOSTILE[name]
    record = of_other_rules(finished("masterpiece").record())
    change(record)

    with pytest.raises(Refused) as caught:
        rehearse(table_of(read_record(as_file(record))), proved=False)

    assert caught.value.code == "bad_record" and words in caught.value.sentence


def greedy():
    record = of_other_rules(finished("stolen-paintings").record())
    first(record, "museum_opened")["seats"] = 4 * 10**7  # A tuple of 320 MB, made in one step.
    return as_file(record)


@pytest.mark.parametrize("by_kernel", sorted({record_sandbox._KERNEL_BOUNDS_MEMORY, False}))
def test_a_sandbox_s_memory_is_bounded_with_or_without_the_kernel_s_help(monkeypatch, by_kernel):
    if not by_kernel:
        need_program("ps")
    monkeypatch.setattr(record_sandbox, "_KERNEL_BOUNDS_MEMORY", by_kernel)

    with pytest.raises(Refused, match="far more memory"):
        record_sandbox.run_sandboxed("import", greedy(), 30)


@pytest.mark.parametrize(("size", "most"), [(0, record_queue.MOST_IN_HAND), (1000, 4)])
def test_records_are_tried_a_few_at_a_time_and_a_long_queue_is_turned_away(monkeypatch, size, most):
    begun, release = [], threading.Event()
    monkeypatch.setattr(
        record_queue, "run_sandboxed", lambda *_: begun.append(1) or release.wait(60)
    )

    async def crowd():
        queue = record_queue.RecordQueue(Settings(max_record=1000))
        waiting = [asyncio.create_task(queue.prove(b" " * size)) for _ in range(most)]
        await asyncio.sleep(0)
        with pytest.raises(TryLater):
            await queue.prove(b"")
        await asyncio.to_thread(wait_until, lambda: len(begun) >= record_queue.AT_ONCE)
        at_once = len(begun)
        release.set()
        await asyncio.gather(*waiting)
        await queue.prove(b"")
        return at_once

    assert asyncio.run(crowd()) == record_queue.AT_ONCE


@pytest.mark.ci
def test_a_sandbox_is_stopped_when_its_processor_time_is_up():
    numbers = b"[" + b"1," * 15_000_000 + b"1]"

    with pytest.raises(Refused, match="far more time"):
        record_sandbox.run_sandboxed("import", numbers, 1)
