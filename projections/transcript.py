"""The record of a game that was played in memory, with no table around it."""

from collections.abc import Sequence
from secrets import token_hex
from time import time
from typing import TypeAlias

from msgspec import Raw, Struct

from events import facts
from events.commands import JoinTable, MakeMove, RingClock, TableCommand
from events.commit import Charter, Luck, encode
from events.due import DueWork
from events.handlers import handle
from events.handlers.context import REPLAY, Context
from events.handlers.opening import new_table_id, open_part
from events.principal import WORKER, Caller, Principal, Trusted
from events.table import Table
from games.chance import seed_digest
from games.game import AnyGame
from games.model import Command, Deck, Seat
from projections.record import Record, record

Step: TypeAlias = tuple[Seat, Command] | None  # None is the rules' timer running out.


def _do(table: Table, principal: Principal, command: TableCommand, now: int = 0) -> None:
    draft = handle(table, principal, command, Context(max(now, table.head.time), REPLAY))
    assert draft
    draft.seal()


def transcribe(
    game: AnyGame,
    options: Struct,
    deck: Deck | None,
    seed: str,
    names: Sequence[str],
    steps: Sequence[Step],
) -> Record:
    """It is played again at a table with the same seed, which draws the same luck."""
    luck, seats = Luck(seed, token_hex(16)), [facts.SeatPlan("human")] * len(names)
    table = Table(new_table_id(), game, Charter(Raw(encode(options)), deck))
    opened = facts.TableOpened(game.id, seats, facts.Terms(), True, seed_digest(seed, luck.salt))
    open_part(table, opened, luck, Context(int(time() * 1000), REPLAY)).seal()
    for seat, name in enumerate(names):
        _do(table, Caller(), JoinTable(name, seat))
    for step in steps:
        if step is None:
            assert table.clocks.alarm
            _do(table, WORKER, RingClock(DueWork(table.id, "timer")), table.clocks.alarm.at)
        else:
            ask = table.clocks.ask(step[0])
            assert ask
            _do(table, Trusted(ask.seat), MakeMove(ask.id, step[1]))
    return record(table)
