"""Players' tables, played through a store in the test's own process."""

from random import Random

from events.commands import JoinTable, MakeAiMove, MakeMove, SetAutopilot
from events.facts import SeatPlan
from events.players.player import PlayerMade
from events.players.tokens import claim_of
from events.principal import WORKER, Trusted
from projections.ratings import leaderboard
from tests.harness.tables import PERSON, creation

SHORT = {"round_limit": 1}


def ai(level):
    return SeatPlan("ai", level)


async def sign_up(store, name):
    _, token = await store.players.create(PlayerMade(name))
    return await store.players.authenticate(claim_of(token))


async def start(store, *seats, **terms):
    """A short rated game. Each seat is a player, or the plan of an AI seat."""
    plans = [seat if isinstance(seat, SeatPlan) else PERSON for seat in seats]
    command = creation("gallerist", plans, options=SHORT, **{"rated": True} | terms)
    table_id = (await store.create(seats[0], command)).table.id
    for seat, who in enumerate(seats):
        if not isinstance(who, SeatPlan):
            await store.handle(table_id, who, JoinTable(None, seat))
    return table_id


async def finish(store, table_id, seed=0, lent=()):
    """With random moves. AI makes those of the seats that are `lent`."""
    rng = Random(seed)
    for seat in lent:
        await store.handle(table_id, Trusted(seat), SetAutopilot("hard"))
    while not (table := await store.read(table_id)).over:
        ask = table.clocks.waiting[0]
        command = rng.choice(table.game.offers(table.state, ask.seat)).command
        if table.seating.chairs[ask.seat].pilot:
            await store.handle(table_id, WORKER, MakeAiMove(ask.seat, ask.id, command))
        else:
            await store.handle(table_id, Trusted(ask.seat), MakeMove(ask.id, command))
    return table


async def tally(store, caller):
    return await leaderboard.tally_of(store.connection, "gallerist", caller.player)


def stored(client):
    """All that the follower of ratings has written."""
    found = {key: client.hgetall(key) for key in client.keys("provenance:skills:*")}
    for key in client.keys("provenance:leaderboard:*") + client.keys("provenance:history:*"):
        found[key] = client.zrange(key, 0, -1, withscores=True)
    return found
