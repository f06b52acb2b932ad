"""What a rated game counts for a bot, and for those who play with it."""

from random import Random

import pytest
from msgspec import structs

from events.bots import Bot
from events.commands import AbortTable, JoinTable, MakeAiMove, MakeMove, SetAutopilot
from events.players.player import PlayerMade
from events.players.tokens import claim_of
from events.principal import WORKER
from games.model import Refused
from projections.ratings.leaderboard import Tally
from projections.ratings.skill import ANCHORS, Skill, rate
from projections.ratings.verdict import verdict
from tests.bots.tables import seat_of
from tests.events.stores import with_store
from tests.harness.tables import PERSON, creation
from tests.ratings.games import SHORT, ai, sign_up, stored, tally
from tests.ratings.test_follower import follow, history


async def cast(store):
    await follow(store)
    _, token = await store.players.create(PlayerMade("Robot", "bot"))
    robot = await store.players.authenticate(claim_of(token))
    return await sign_up(store, "Ada"), robot, Bot(robot.player, robot.name)


async def rated(store, host, bot, *seats):
    command = creation("gallerist", seats, options=SHORT, rated=True)
    table = (await store.create(host, structs.replace(command, bot_names=dict([bot])))).table
    if PERSON in seats:
        await store.handle(table.id, host, JoinTable(None))
    return table.id


async def finish(store, table_id, callers, bot_moves=1000):
    """`callers` are by seat. Built-in AI moves for None, and for a bot after so many moves."""
    rng = Random(1)
    while not (table := await store.read(table_id)).over:
        ask = table.clocks.waiting[0]
        caller, command = (
            callers[ask.seat],
            rng.choice(table.game.offers(table.state, ask.seat)).command,
        )
        if caller is None or (caller.is_bot and table.moves_made.get(ask.seat, 0) >= bot_moves):
            await store.handle(table_id, WORKER, MakeAiMove(ask.seat, ask.id, command))
        else:
            await store.handle(table_id, caller, MakeMove(ask.id, command))
    await follow(store)
    return verdict(table)


@with_store
async def test_a_bot_is_rated_as_itself_and_the_logs_give_the_same_again(store, redis):
    ada, robot, bot = await cast(store)

    counts = await finish(store, await rated(store, ada, bot, PERSON, seat_of(bot)), [ada, robot])

    skills = [(await tally(store, one)).skill for one in (ada, robot)]
    assert skills == rate([Skill(), Skill()], counts.places) and not counts.no_gain
    (game,) = await history(store, robot)
    assert [seat.player for seat in game.seats] == [ada.player, bot.id] and game.seat == 1
    followed = stored(redis.client)
    redis.client.delete("provenance:checkpoint:ratings", *followed)
    await follow(store)
    assert stored(redis.client) == followed


@with_store
async def test_a_game_in_which_a_bot_never_moved_is_one_against_its_stand_in(store, redis):
    ada, robot, bot = await cast(store)
    table_id = await rated(store, ada, bot, PERSON, seat_of(bot))

    counts = await finish(store, table_id, [ada, robot], bot_moves=0)

    assert await tally(store, robot) == Tally()
    assert (await tally(store, ada)).skill == rate([Skill(), ANCHORS["easy"]], counts.places)[0]


@with_store
async def test_neither_a_bot_nor_a_person_gains_by_moves_that_another_made(store, redis):
    ada, robot, bot = await cast(store)
    lent = await rated(store, ada, bot, PERSON, ai("easy"))
    await store.handle(lent, ada, SetAutopilot("easy", bot))

    counts = await finish(store, lent, [robot, None])

    assert counts.counted == counts.no_gain == {0}
    assert await tally(store, robot) == Tally() and await history(store, robot) == []

    missed = await rated(store, ada, bot, PERSON, seat_of(bot))
    counts = await finish(store, missed, [ada, robot], bot_moves=1)

    assert (counts.counted, counts.no_gain) == ({0, 1}, {1})


@with_store
async def test_a_host_cannot_stop_a_rated_game_that_their_bot_is_losing(store, redis):
    ada, _, bot = await cast(store)
    table_id = await rated(store, ada, bot, seat_of(bot), ai("hard"))

    with pytest.raises(Refused, match="played to its end"):
        await store.handle(table_id, ada, AbortTable())
