"""One handler for each command. Routes, jobs, tests and the check of a record call the same ones.

A handler refuses, or drafts one commit, or gives None when there is nothing to do. It does no I/O:
`TableStore.handle` finds its table and stores its commit, with any that it sealed on the way.
"""

from collections.abc import Callable
from typing import Any

from events import commands
from events.commands import OpeningCommand, TableCommand
from events.draft import Draft
from events.handlers import (
    absence,
    chains,
    ending,
    moves,
    opening,
    orders,
    rematch,
    seats,
    talk,
    timeouts,
)
from events.handlers.context import Context
from events.principal import Principal
from events.table import Table

HANDLERS: dict[type[TableCommand], Callable[[Table, Principal, Any, Context], Draft | None]] = {
    commands.JoinTable: seats.join_table,
    commands.TakeKeptSeat: rematch.take_kept_seat,
    commands.LeaveSeat: seats.leave_seat,
    commands.StartTable: seats.start_table,
    commands.SetAutopilot: seats.set_autopilot,
    commands.TakeOverSeat: absence.take_over_seat,
    commands.ReissueToken: absence.reissue_token,
    commands.MakeMove: chains.make_moves,
    commands.MakeAiMove: moves.make_ai_move,
    commands.LeaveOrders: orders.leave_orders,
    commands.FollowOrders: orders.follow_orders,
    commands.Talk: talk.talk,
    commands.AbortTable: ending.abort_table,
    commands.RingClock: timeouts.ring_clock,
}

OPENERS: dict[type[OpeningCommand], Callable[[Principal, Any, Context], Draft | Table]] = {
    commands.CreateTable: opening.create_table,
    commands.ForkTable: opening.fork_table,
    commands.ImportTable: opening.import_table,
}


def handle(
    table: Table, principal: Principal, command: TableCommand, context: Context
) -> Draft | None:
    return HANDLERS[type(command)](table, principal, command, context)
