"""The record of a game that was played in memory, with no table around it."""

from collections.abc import Sequence
from time import time
from typing import TypeAlias

from msgspec import Raw, Struct

from events import facts
from events.commands import JoinTable, MakeMove, RingClock, TableCommand
from events.commit import Charter, Luck, encode
from events.draft import Draft
from events.due import DueWork
from events.handlers import handle
from events.handlers.context import REPLAY, Context
from events.handlers.opening import new_table_id, open_part
from events.principal import WORKER, Caller, Principal, Trusted
from events.table import Table
from games.chance import Chance, seed_digest
from games.game import AnyGame
from games.model import Command, Deck, Seat, Timer
from projections.record import Record, record

Step: TypeAlias = tuple[Seat, Command] | Timer | None  # None is the table's timer.


def _hex(chance: Chance, digits: int) -> str:
    return f"{chance.below('hex', 16**digits):0{digits}x}"


def _cause(table: Table, step: Step) -> tuple[Principal, TableCommand, int]:
    """Who does what, and the earliest time at which they can."""
    if isinstance(step, tuple):
        ask = table.clocks.ask(step[0])
        assert ask
        return Trusted(ask.seat), MakeMove(ask.id, step[1]), 0
    seat = step.seat if step else None
    alarm = next(alarm for alarm in table.clocks.alarms if alarm.seat == seat)
    work = DueWork(table.id, "timer") if seat is None else DueWork(table.id, "seat_timer", seat)
    return WORKER, RingClock(work), alarm.at


def transcribe(
    game: AnyGame,
    options: Struct,
    deck: Deck | None,
    seed: str,
    names: Sequence[str],
    steps: Sequence[Step],
    began: float | None = None,
) -> Record:
    """It is played again at a table with the same seed, which draws the same luck.

    Its salt and ids come of the seed too, so the same game at the same time gives the same record.
    """
    ids = Chance(seed).branch("transcript")

    def seal(draft: Draft | None) -> None:
        assert draft
        draft.commit.id = _hex(ids, 12)
        draft.seal()

    def do(principal: Principal, command: TableCommand, now: int = 0) -> None:
        seal(handle(table, principal, command, Context(max(now, table.head.time), REPLAY)))

    luck, seats = Luck(seed, _hex(ids, 32)), [facts.SeatPlan("human")] * len(names)
    table = Table(new_table_id(), game, Charter(Raw(encode(options)), deck))
    opened = facts.TableOpened(game.id, seats, facts.Terms(), True, seed_digest(seed, luck.salt))
    seal(open_part(table, opened, luck, Context(int((began or time()) * 1000), REPLAY)))
    for seat, name in enumerate(names):
        do(Caller(), JoinTable(name, seat))
    for step in steps:
        do(*_cause(table, step))
    return record(table)
