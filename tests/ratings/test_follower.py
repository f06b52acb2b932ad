"""Which games count, for whom, and that the logs give the same numbers again."""

from itertools import count

from events import keys
from events.commands import AbortTable, ForkTable, ImportTable, JoinTable, MakeMove
from events.commit import encode
from events.facts import Terms
from events.principal import Trusted
from events.summary import summary
from projections.importing import table_of
from projections.ratings import past_games
from projections.ratings.follower import RatingsFollower
from projections.ratings.leaderboard import Tally
from projections.ratings.skill import ANCHORS, Skill, rate
from projections.ratings.verdict import mostly_played_by_ai, verdict
from projections.record import record
from tests.events.stores import with_store
from tests.harness.tables import ANYONE, PERSON
from tests.ratings.games import ai, finish, sign_up, start, stored, tally


async def follow(store):
    await RatingsFollower(store).catch_up()


async def three(store):
    await follow(store)  # So that what comes next is followed, and not replayed.
    return [await sign_up(store, name) for name in ("Ada", "Bo", "Cy")]


async def history(store, caller):
    return (await past_games.page(store.connection, caller.player, None, 100, own=True))[0]


@with_store
async def test_a_game_moves_its_players_against_levels_that_stay_put(store, redis):
    ada, bo, _ = await three(store)
    skills = [Skill(), ANCHORS["hard"], Skill()]
    for seed in range(2):
        table = await finish(store, await start(store, ada, ai("hard"), bo), seed)
        first, _, third = rate(skills, verdict(table).places)
        skills = [first, ANCHORS["hard"], third]
        assert [
            seat for seat in range(3) if not verdict(table).places[seat]
        ] == table.result.winners
    await follow(store)

    assert [(await tally(store, one)).skill for one in (ada, bo)] == skills[::2]
    assert redis.client.zcard(keys.leaderboard("gallerist")) == 2
    last, first = await history(store, ada)
    assert 1000 + first.change + last.change == last.rating == skills[0].rating


@with_store
async def test_unrated_forked_imported_and_seeded_games_never_count(store, redis):
    ada, bo, _ = await three(store)
    rated = await finish(store, await start(store, ada, bo))
    await follow(store)
    before = await tally(store, ada)

    await finish(store, await start(store, ada, bo, rated=False))
    log = b"\n".join(map(encode, table_of(record(rated)).commits))
    imported = (await store.create(ada, ImportTable(log))).table
    fork = (await store.create(ada, ForkTable(rated, rated.commits[3].version, [PERSON] * 2))).table
    await store.handle(fork.id, ada, JoinTable(None))
    await store.handle(fork.id, ANYONE, JoinTable("A guest"))
    await finish(store, fork.id)
    await follow(store)

    assert await tally(store, ada) == before and before.games == 1
    assert [game.rating for game in await history(store, ada)] == [None, None, before.skill.rating]
    assert not summary(imported).rated and not summary(fork).rated and summary(rated).rated
    live = stored(redis.client)
    await RatingsFollower(store).rebuild()
    assert stored(redis.client) == live
    rated.seeded = True  # No request makes one, but a log may hold it.
    assert rated.terms == Terms(rated=True) and verdict(rated) is None


@with_store
async def test_stopping_alone_is_a_loss_and_stopping_by_agreement_is_nothing(store, redis):
    ada, bo, cy = await three(store)
    alone = await start(store, ada, ai("easy"), ai("hard"))
    await store.handle(alone, ada, AbortTable())
    agreed = await start(store, bo, cy)
    for who in (bo, cy):
        await store.handle(agreed, who, AbortTable())
    unstarted = await start(store, cy, PERSON)
    await store.handle(unstarted, Trusted("host"), AbortTable())
    await follow(store)

    lost = rate([Skill(), ANCHORS["easy"], ANCHORS["hard"]], [2, 0, 0])[0]
    assert await tally(store, ada) == Tally(lost, 1, 0) and lost.rating < 1000
    assert await tally(store, bo) == await tally(store, cy) == Tally()
    assert [game.table for game in await history(store, cy)] == [agreed]


@with_store
async def test_a_seat_that_ai_played_gains_nothing_and_can_lose(store, redis):
    await follow(store)
    seen = set()
    for seed in count():
        ada, bo = await sign_up(store, "Ada"), await sign_up(store, "Bo")
        result = (await finish(store, await start(store, ada, bo), seed, lent=[0])).result
        await follow(store)
        lender, rival = await tally(store, ada), await tally(store, bo)
        if result.winners == [0]:
            assert lender == Tally(Skill(), 1, 0) and rival.skill.rating < 1000
        elif result.winners == [1]:
            assert lender.skill.rating < 1000 < rival.skill.rating and rival.wins == 1
        seen.add(tuple(result.winners))
        if seen >= {(0,), (1,)}:
            break


@with_store
async def test_only_real_choices_tell_who_played_a_seat(store, redis):
    ada, bo, _ = await three(store)
    table_id = await start(store, ada, bo)
    choices = []
    while not (table := await store.read(table_id)).over:
        ask = table.clocks.waiting[0]
        offers = table.game.offers(table.state, ask.seat)
        done = await store.handle(table_id, Trusted(ask.seat), MakeMove(ask.id, offers[-1].command))
        if ask.seat == 0:
            choices.append((done.commit, len(offers) > 1))
    real = [commit for commit, is_real in choices if is_real]

    def played_by_ai(how_many, forced, others="player"):
        for commit, _ in choices:
            commit.by = forced
        for number, commit in enumerate(real):
            commit.by = "ai" if number < how_many else others
        return mostly_played_by_ai(table, {0, 1})

    assert played_by_ai(len(real) // 2, forced="ai") == set()
    assert played_by_ai(len(real) // 2, forced="ai", others="order") == set()
    assert played_by_ai(len(real) // 2 + 1, forced="player") == {0}


@with_store
async def test_a_rebuild_gives_the_same_numbers_whatever_was_deleted(store, redis):
    ada, bo, cy = await three(store)
    tables = [await start(store, *seats) for seats in ((ada, bo), (bo, cy), (cy, bo), (cy, ada))]

    async def check():
        await follow(store)
        live = stored(redis.client)
        await RatingsFollower(store).rebuild()
        assert stored(redis.client) == live

    for table_id in (tables[3], tables[0], tables[1]):  # Not in the order of their making.
        await finish(store, table_id)
    await check()
    before = await tally(store, cy)

    await store.players.delete(bo.player)
    assert bo.player not in str(stored(redis.client).keys())
    assert redis.client.zscore(keys.leaderboard("gallerist"), bo.player) is None
    await check()
    assert await tally(store, cy) == before

    await finish(store, tables[2])  # A deleted player's seat plays on.
    await check()
    assert redis.client.zcard(keys.leaderboard("gallerist")) == 2
    assert bo.player not in str(stored(redis.client).keys())

    await store.log.delete(await store.read(tables[3]))
    await check()
    assert [game.table for game in await history(store, ada)] == [tables[0]]
    assert (await tally(store, ada)).games == 1
