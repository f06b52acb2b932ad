"""Every finished game, as lines."""

import asyncio
import json
from functools import cache

import pytest
from litestar.testing import TestClient

from events import keys
from projections import bulk_records
from tests.events.stores import own_store, write_tables
from tests.harness.across import KEY, OPERATOR, records
from tests.harness.app import app_with
from tests.harness.client import ok, refusal
from tests.harness.tables import creation
from tests.records.sitting import BEGINNING, PERSON, Sitting, store_log
from tests.spec.validating import check


@cache
def game(day, listed=True):
    command = creation("stolen-paintings", [PERSON] * 2, listed=listed)
    return Sitting(command, BEGINNING + day * 86_400_000).seat_all().play()


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(bulk_records, "BACKFILL_PATIENCE", 60)


def client_of(redis):
    return TestClient(app_with(redis_url=redis.redis_url, operator_key=KEY))


def tables(lines):
    return [line["table"] for line in lines]


def test_finished_games_come_in_order_of_ending_packed_or_not_and_stay_out_of_the_cache(own_redis):
    first, hidden, last = game(0).table, game(1, False).table, game(2).table
    stopped = Sitting.open("masterpiece", seed=None, listed=True).seat_all().abort().table
    write_tables(own_redis, stopped, first, hidden, last)

    async def pack():
        async with own_store(own_redis) as store:
            await store.log.pack(first)

    asyncio.run(pack())
    with client_of(own_redis) as api:
        lines = records(api)

        assert not any(api.app.state.service.store.has_cached(table) for table in tables(lines))
        assert tables(lines) == [first.id, last.id]
        assert tables(records(api, OPERATOR)) == [first.id, hidden.id, last.id]
        for line in lines:
            assert line["record"] == ok(api.get(f"/v1/tables/{line['table']}/record"))
            check("RecordLine", line)
        assert records(api, limit=1, game="stolen-paintings") == lines[:1]
        assert records(api, after=lines[0]["cursor"]) == lines[1:]
        assert records(api, after=lines[1]["cursor"]) == records(api, game="gallerist") == []
        assert refusal(api.get("/v1/records?game=chess")) == (409, "bad_setup")
        own_redis.client.delete(keys.RECORDS_EPOCH)
        lost = api.get("/v1/records", params={"after": lines[0]["cursor"]})
        assert refusal(lost) == (409, "history_changed")


def test_games_that_are_gone_or_damaged_never_pass_for_the_end(own_redis, monkeypatch):
    monkeypatch.setattr(bulk_records, "_CURSORS_AT_ONCE", 1)
    deleted, damaged, kept = (game(day).table for day in range(3))
    write_tables(own_redis, deleted, damaged, kept)

    with client_of(own_redis) as api:
        lines = records(api)
        api.blocking_portal.call(api.app.state.service.store.log.delete, deleted)
        own_redis.client.xadd(keys.log(damaged.id), {"commit": "{"})

        assert records(api, limit=1) == records(api, after=lines[0]["cursor"]) == lines[2:] != []


def test_an_earlier_release_s_games_are_there_or_the_reply_is_a_refusal(own_redis, monkeypatch):
    old = game(0)
    store_log(own_redis, old.table.id, old.log())
    with monkeypatch.context() as slow:
        slow.setattr(bulk_records, "backfill", lambda log: asyncio.sleep(0))
        with client_of(own_redis) as api:
            assert refusal(api.get("/v1/records")) == (503, "unavailable")

            slow.undo()
            assert tables(records(api)) == [old.table.id]


@pytest.mark.parametrize("route", ["/v1/records", "/v1/tables/{}/record"])
def test_records_are_gzipped_for_those_who_ask(own_redis, route):
    table = game(0).table
    write_tables(own_redis, table)
    app = app_with(redis_url=own_redis.redis_url, cors_origin=("https://a.example",))

    with TestClient(app) as api:
        zipped, *plain = (
            api.get(
                route.format(table.id),
                headers={"Accept-Encoding": accepted, "Origin": "https://a.example"},
            )
            for accepted in ("br, gzip", "identity", "gzip;q=0")
        )

    assert zipped.headers["content-encoding"] == "gzip"
    assert set(zipped.headers["vary"].replace(",", " ").split()) == {"Origin", "Accept-Encoding"}
    assert zipped.num_bytes_downloaded * 3 < len(zipped.content) and json.loads(zipped.content)
    for reply in plain:
        assert "content-encoding" not in reply.headers and reply.content == zipped.content
