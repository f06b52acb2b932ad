"""An afterword in Redis."""

import pytest

from events import keys
from events.after_game import AfterGame
from events.commit import UnreadableLog
from events.handlers.afterword import say
from events.handlers.context import Context, Limits
from events.principal import Trusted
from games.model import Refused
from projections.afterword import page
from service.admin.rebuild import rebuild
from tests.events.stores import abort, open_table, with_store

ADA = Trusted(0)


async def talked(store, *texts):
    table_id = await open_table(store)
    await abort(store, table_id)
    for text in texts:
        await AfterGame(store).say(table_id, ADA, text)
    return table_id


def texts(table):
    return [message.text for message in page(table, 0).messages]


@with_store
async def test_a_seat_cannot_grow_it_for_ever(store, redis):
    store.limits = Limits(max_chatter=2)

    with pytest.raises(Refused, match="its 2 messages"):
        await talked(store, "One.", "Two.", "Three.")


@with_store
async def test_it_counts_towards_the_cache_s_bytes(store, redis):
    table_id = await talked(store)
    before = store.cached_bytes

    await AfterGame(store).say(table_id, ADA, "x" * 500)
    await store.read(table_id)

    assert store.cached_bytes > before + 500


@with_store
async def test_it_goes_on_beside_a_packed_game(store, redis):
    table_id = await talked(store, "Before.")
    await store.log.pack(await store.read(table_id))
    assert redis.client.xlen(keys.log(table_id)) == 1

    await AfterGame(store).say(table_id, ADA, "After.")

    assert texts(await store.log.load(table_id)) == ["Before.", "After."]


@with_store
async def test_it_is_deleted_with_its_table_and_a_late_note_leaves_nothing(store, redis):
    for delete in (store.log.delete, lambda table: store.log.erase(table.id)):
        for said in ([], ["Bye."]):
            table = await store.read(await talked(store, *said))
            late = say(table, ADA, "Wait!", None, Context(0))

            await delete(table)

            assert not await store.log.add_note(table, late)
            assert not redis.client.exists(keys.afterword(table.id))


@with_store
async def test_a_cached_tail_that_a_failover_lost_is_dropped(store, redis):
    table_id = await talked(store, "Kept.", "Lost.")
    assert texts(await store.read(table_id)) == ["Kept.", "Lost."]
    key = keys.afterword(table_id)
    kept, _ = redis.client.xrange(key)
    redis.client.delete(key)
    redis.client.xadd(key, kept[1], kept[0])

    await AfterGame(store).say(table_id, ADA, "New.")

    assert texts(await store.read(table_id)) == ["Kept.", "New."]


@with_store
async def test_damage_to_it_leaves_the_game_readable(store, redis):
    for damage in (
        lambda key: redis.client.xadd(key, {"commit": b'{"format":1,"num'}, "2-1"),
        lambda key: redis.client.set(key, "no stream"),
    ):
        table_id = await talked(store, "Sound.")
        damage(keys.afterword(table_id))

        assert (await store.read(table_id)).status == "aborted"
        with pytest.raises(UnreadableLog, match="afterword cannot be read"):
            await AfterGame(store).say(table_id, ADA, "More.")
    assert (await rebuild(store.log)).done == 2
