"""Writes wait for company only on a busy service."""

import asyncio

import pytest

from events import connection
from tests.events.stores import with_store


@pytest.fixture(autouse=True)
def crowds_last(monkeypatch):
    monkeypatch.setattr(connection, "CROWDED_SECONDS", 600)


async def batches_for(link, *, crowd, durable=True):
    """How many round trips four calls take that come a turn of the loop apart, after a crowd."""
    await asyncio.gather(*(link.call("INCR", "n", durable=True) for _ in range(crowd)))
    sizes, exchange = [], link._exchange
    link._exchange = lambda batch: sizes.append(len(batch)) or exchange(batch)
    calls = []
    for _ in range(4):
        calls.append(link.call("INCR", "n", durable=durable))
        await asyncio.sleep(0)
    counts = await asyncio.gather(*calls)
    del link._exchange
    assert counts == list(range(counts[0], counts[0] + 4))
    return sizes


@with_store
async def test_writes_that_come_apart_share_a_sync_only_after_a_crowd(store, redis):
    link, crowd = store.connection, connection.CROWD
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connection, "LINGER_SECONDS", 0.1)

        assert (await batches_for(link, crowd=crowd))[0] == 4
        assert (await batches_for(link, crowd=crowd, durable=False))[0] == 1


@with_store
async def test_a_quiet_service_sends_a_write_at_once(store, redis):
    assert (await batches_for(store.connection, crowd=connection.CROWD - 1))[0] == 1
