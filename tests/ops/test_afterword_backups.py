"""Afterwords and rematches in a backup."""

from pathlib import Path

import pytest

from events import keys
from events.log import Log
from tests.harness.client import Visitor, ok
from tests.ops.test_backups import contents

STORED = Path(__file__).with_name("backup-rematch.jsonl")  # Never written again.


def ended(api):
    players = api.seated(listed=True)
    for player in players:
        ok(player.post("abort"))
    ok(players[0].post("afterword", {"text": "Again?"}))
    return players


@pytest.mark.ci
def test_a_restored_table_has_its_afterword_and_its_rematch(still_api, still_redis, run, file):
    ada, bea = ended(still_api)
    offered = ok(ada.post("rematch"))
    before = contents(still_redis)
    run("backup", file)
    still_redis.client.flushall()

    run("restore", file)

    assert contents(still_redis) == before
    assert ok(ada.post("rematch")) == offered
    assert ok(bea.post("rematch"))["table"]["status"] == "playing"


def test_a_rematch_made_during_the_backup_is_in_it(still_api, still_redis, run, file, monkeypatch):
    ada, _ = ended(still_api)
    table_ids, offered = Log.table_ids, []

    async def overtaken(log):
        listed = await table_ids(log)
        offered.append(ok(ada.post("rematch")))
        return listed

    with monkeypatch.context() as patch:
        patch.setattr(Log, "table_ids", overtaken)
        run("backup", file)
    still_redis.client.flushall()
    run("restore", file)

    assert ok(ada.post("rematch")) == offered[0]


def test_a_table_that_is_here_with_another_log_gets_no_afterword(still_api, still_redis, run, file):
    ada, _ = ended(still_api)
    run("backup", file)
    client, key = still_redis.client, keys.log(ada.id)
    *kept, _ = client.xrange(key)
    client.delete(key, keys.afterword(ada.id))
    for place, fields in kept:
        client.xadd(key, fields, place)

    run("restore", file, "--skip-different")

    assert not client.exists(keys.afterword(ada.id))


def test_the_stored_forms_still_open(still_api, run):
    run("restore", STORED)

    rematch, first = ok(still_api.get("/v1/tables"))["tables"]
    afterword = ok(Visitor(still_api, first["id"]).get("afterword"))
    assert [message["text"] for message in afterword["messages"]] == ["Again?"]
    assert afterword["rematch"] == first["rematch"] == rematch["id"]
    assert rematch["series"]["previous"] == first["id"]
    assert [seat["kept_for"] for seat in rematch["seats"]] == [None, "Player 1"]
