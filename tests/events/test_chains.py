"""Chains in the store: what a rehearsal leaves alone, and what one append must keep."""

import pickle
from random import Random

from events import keys
from events.commands import JoinTable, MakeMove
from events.commit import encode
from events.handlers.chains import rehearse
from events.handlers.context import Context
from events.principal import Trusted
from events.receipts import IdempotencyKey
from games.masterpiece.commands import Roll
from games.registry import RELEASED
from tests.events.stores import with_store
from tests.harness.tables import ANYONE, PERSON, creation, do, new_table

RELEASED_HASH = "24ec6c18b38e1924eb2ed86e95616382"


def test_a_move_with_no_chain_has_the_receipt_that_the_release_stored():
    move = MakeMove("7-abc-0", Roll())

    assert encode(move.body()) == b'{"decision":"7-abc-0","command":{"type":"roll"}}'
    assert IdempotencyKey("key", "command", None, move.body()).receipt.body == RELEASED_HASH


def test_a_rehearsal_changes_no_part_of_the_table():
    def parts(table):
        found = {name: part for name, part in vars(table).items() if name != "game"}
        return table.game, pickle.dumps(found | {"charter": encode(table.charter)})

    rng = Random(1)
    for game in RELEASED:
        table = new_table(game, seed="rehearsal")
        for name in ("Ada", "Ben"):
            do(table, ANYONE, JoinTable(name))
        for _ in range(30):
            if table.over:
                break
            ask = table.clocks.waiting[0]
            command = rng.choice(table.game.offers(table.state, ask.seat)).command
            before = parts(table)

            rehearse(table, Trusted(ask.seat), ask.id, [command], Context(0))

            assert parts(table) == before
            do(table, Trusted(ask.seat), MakeMove(ask.id, command))


@with_store
async def test_a_chain_that_ends_a_game_ends_it_after_every_earlier_ending(store, redis):
    def solo():
        return creation("gallerist", [PERSON], "ending", {"round_limit": 5})

    ahead, commands = new_table("gallerist", [PERSON], "ending", {"round_limit": 5}), []
    do(ahead, ANYONE, JoinTable("Ada"))
    while not ahead.over:
        commands.append(ahead.game.offers(ahead.state, 0)[0].command)
        do(ahead, Trusted(0), MakeMove(ahead.clocks.waiting[0].id, commands[-1]))
    table = (await store.create(ANYONE, solo())).table
    await store.handle(table.id, ANYONE, JoinTable("Ada"))
    for command in commands[:-2]:
        await store.handle(table.id, Trusted(0), MakeMove(table.clocks.waiting[0].id, command))
    later = store.connection.now() + 3_600_000
    redis.client.zadd(keys.LAST_ENDING, {"time": later})
    present = await store.log.journal.present()

    chain = MakeMove(table.clocks.waiting[0].id, commands[-2], (commands[-1],))
    await store.handle(table.id, Trusted(0), chain)

    stored = await store.log.load(table.id)
    assert stored.result == ahead.result and len(stored.commits) == len(ahead.commits)
    assert stored.head.time > later
    entries = await store.log.journal.read(present, 10)
    assert [(entry.commit_id, entry.ending) for entry in entries] == [
        (stored.commits[-2].id, False),
        (stored.head.id, True),
    ]
