"""A rematch in Redis, and in records."""

import pytest
from msgspec import structs

from events import facts, keys
from events.after_game import AfterGame
from events.commands import AbortTable, JoinTable, LeaveSeat, StartTable
from events.commit import encode
from events.handlers.context import Context
from events.handlers.rematch import Return, open_rematch
from events.handlers.submission import Submission
from events.principal import HOST, Caller, Trusted
from events.summary import summary
from games.model import Refused
from projections.record import record
from projections.verify import verify
from tests.events.stores import abort, with_store
from tests.harness.tables import ANYONE, PERSON, creation, do, new_table

ADA = "p" + "a" * 20


async def nobody():
    return None


async def ended(store, **terms):
    """A table's id, and its one seated caller."""
    table_id = (await store.create(ANYONE, creation("gallerist", **terms))).table.id
    token = (await store.handle(table_id, ANYONE, JoinTable("Ada"))).token
    await abort(store, table_id)
    return table_id, Caller(token)


@with_store
async def test_whoever_loses_the_race_makes_nothing_and_joins_the_winner(store, redis):
    table_id, ada = await ended(store)
    add_note, won = store.log.add_note, []

    async def overtaken(*arguments):
        store.log.add_note = add_note
        won.append(await AfterGame(store).rematch(table_id, ada, nobody))
        return await add_note(*arguments)

    store.log.add_note = overtaken
    rematch, _, token = await AfterGame(store).rematch(table_id, ada, nobody)

    assert (rematch.id, token) == (won[0][0].id, won[0][2])
    assert await store.log.table_ids() == sorted([table_id, rematch.id])


@with_store
async def test_a_rebuild_that_read_the_table_earlier_cannot_hide_its_rematch(store, redis):
    table_id, ada = await ended(store, listed=True)
    early = await store.log.load(table_id)
    rematch, _, _ = await AfterGame(store).rematch(table_id, ada, nobody)

    assert not await store.log.reindex(early)
    assert await store.log.reindex(await store.log.load(table_id))
    assert rematch.id.encode() in redis.client.hget(keys.SUMMARIES, table_id)


@with_store
async def test_a_rematch_that_has_gone_is_not_made_again(store, redis):
    table_id, ada = await ended(store)
    rematch, _, _ = await AfterGame(store).rematch(table_id, ada, nobody)
    await store.log.delete(rematch)

    with pytest.raises(Refused, match="has expired or been deleted"):
        await AfterGame(store).rematch(table_id, ada, nobody)


def rematch_of(source, caller, seat=0):
    draft = open_rematch(source, None, Context(0))
    draft.seal()
    coming = Return(caller, seat)
    coming.decide(draft.table, Context(0)).seal()
    return draft.table, coming.token


def offered():
    """A rematch of three at which only seat 0 has sat down. Seat 1 is kept for a player."""
    table = new_table("masterpiece", [PERSON] * 3)
    for name, player in (("Cy", None), ("Ada", ADA), ("Bea", None)):
        do(table, Caller(player=player), JoinTable(name))
    for seat in range(3):
        do(table, Trusted(seat), AbortTable())
    return rematch_of(table, Caller("a token"))[0]


def test_the_fiftieth_table_of_a_series_is_no_larger_than_the_second():
    table, caller = new_table("masterpiece"), Caller("own", ADA, "Ada", ADA)
    Submission(caller, JoinTable(None)).decide(table, Context(0)).seal()
    sizes = []
    for _ in range(50):
        do(table, Trusted(HOST), AbortTable())
        table, _ = rematch_of(table, caller)
        sizes.append(len(encode(table.commits)))

    assert len(set(sizes)) == 1


def test_a_newcomer_to_a_freed_seat_has_neither_its_wins_nor_a_kept_name():
    table = offered()
    table.series.wins = [1, 2, 3]

    do(table, Trusted(HOST), LeaveSeat(2))
    do(table, ANYONE, JoinTable("Ada"))

    assert summary(table).series.wins == [1, 2, 0]
    assert table.seating.chairs[2].name == "Ada (2)"


WAYS = {
    "left waiting": [],
    "freed": [(Trusted(HOST), LeaveSeat(1)), (Trusted(HOST), LeaveSeat(2))],
    "declined": [(Caller(player=ADA), LeaveSeat(1))],
    "joined as a player": [(Caller(player=ADA), JoinTable("Ada"))],
    "filled": [(Trusted(HOST), StartTable("easy"))],
}


@pytest.mark.parametrize("way", WAYS)
def test_its_record_verifies_whatever_came_of_the_kept_seats(way):
    table = offered()
    for step in WAYS[way]:
        do(table, *step)
    do(table, Trusted(0 if table.started else HOST), AbortTable())

    verify(record(table))


@pytest.mark.parametrize(
    "lie",
    [
        {"wins": [1, 0, 0]},
        {"wins": [0, 0]},
        {"kept_for": ["Cy"]},
        {"kept_for": [None] * 3},
        {"kept_for": ["Di", "Ada", "Bea"]},
    ],
)
def test_a_record_whose_rematch_does_not_add_up_is_refused(lie):
    table = offered()
    do(table, Trusted(HOST), AbortTable())
    found = record(table)
    events = found.commits[0].events
    assert isinstance(events[1], facts.RematchOpened)
    events[1] = structs.replace(events[1], **lie)

    with pytest.raises(Refused) as refusal:
        verify(found)
    assert refusal.value.code == "bad_record"
