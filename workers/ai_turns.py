"""An AI seat's turn, or one that an outside bot missed. Whatever a bot does, the table goes on."""

import asyncio
import logging
from collections.abc import Iterator

from events import due, keys
from events.commands import MakeAiMove
from events.commit import Ask, UnreadableLog
from events.connection import Unavailable
from events.facts import DAY
from events.forfeits import is_forfeit
from events.principal import WORKER
from events.table import Table
from games.chance import Chance
from games.model import Command, Refused
from games.offers import Offer, any_command
from workers import counters
from workers.bot_runner import BotFailed, think
from workers.context import WorkerContext
from workers.leases import Lease

MOST_CRASHES = 3
VARIATIONS = 20

log = logging.getLogger("provenance.jobs")


async def take_turn(context: WorkerContext, table: Table, lease: Lease) -> None:
    connection, work = context.store.connection, lease.work
    now = max(lease.at, connection.now())
    if not (due.is_due(table, work, now) or await is_forfeit(connection, table, work, now)):
        return
    ask = table.clocks.ask(work.seat)
    assert ask
    offers = table.game.offers(table.state, ask.seat)
    try:
        if await _answer(context, lease, ask, await _choose(context, table, ask, lease)):
            return
        raise BotFailed("refused")
    except (Unavailable, UnreadableLog, Refused):
        raise
    except Exception as error:
        # A move that the rules choke on would be chosen again each time, so it is a failure too.
        cause = error.cause if isinstance(error, BotFailed) else "raised"
        log.error(
            "A bot %s, so its first offer is played.",
            "made a move that the rules refused" if cause == "refused" else cause,
            exc_info=error.__cause__ or error,
            extra={"table": table.id, "seat": ask.seat},
        )
        await counters.count_bot_failure(connection, cause)
    for command in _fallbacks(offers, ask):
        if await _answer(context, lease, ask, command):
            return
    raise RuntimeError("The rules refuse every move that they offer.")


def _fallbacks(offers: list[Offer], ask: Ask) -> Iterator[Command]:
    """More than the first offer, which may be the very move that was refused."""
    yield from (offer.command for offer in offers)
    chance = Chance(ask.id)
    yield from (any_command(offers, chance) for _ in range(VARIATIONS))


async def _answer(context: WorkerContext, lease: Lease, ask: Ask, command: Command) -> bool:
    """False if the rules refuse the move, and the question still stands."""
    store, work = context.store, lease.work
    try:
        await store.handle(work.table, WORKER, MakeAiMove(ask.seat, ask.id, command))
    except Refused:
        # The player or another worker may have answered first. A game may use any code, so the
        # table is asked, and not the refusal.
        standing = due.due_work(await store.read(work.table)).get(work)
        return standing is None or standing.decision != ask.id
    return True


async def _choose(context: WorkerContext, table: Table, ask: Ask, lease: Lease) -> Command:
    if not lease.again:
        return think(table, ask, context.bot_seconds)
    # The first job for this turn never answered. Count those that begin and never end.
    connection, counter = context.store.connection, keys.thinking(lease.work.name, ask.id)
    begun, _ = await asyncio.gather(
        connection.call("INCR", counter), connection.call("EXPIRE", counter, DAY)
    )
    if begun >= MOST_CRASHES:
        raise BotFailed("crashed")
    command = think(table, ask, context.bot_seconds)
    await connection.call("DEL", counter)
    return command
