"""A seat's commands one after another: tried on a copy, or played as several commits at once."""

from collections.abc import Sequence
from typing import NamedTuple

from events.commands import MakeMove
from events.draft import Draft
from events.handlers.context import Context
from events.handlers.moves import make_move
from events.principal import Principal
from events.rehearsal import rehearsal
from events.table import Table
from games.foresight import Blind
from games.model import Command, Refused, Seat, illegal

TRIAL_ID = "0" * 12  # Of each commit of a rehearsal, so that the same one gives the same bytes.


class Rehearsed(NamedTuple):
    table: Table  # After the commands that were played. With none, it is the table itself.
    played: int
    blind: bool


def _next_decision(table: Table, seat: Seat) -> str:
    """The seat's, unless its last move has handed the game to another seat, or to nobody."""
    asked_before = {ask.id for ask in table.commits[-2].waiting}
    own = table.clocks.ask(seat)
    if own is None or any(
        ask.seat != seat and ask.id not in asked_before for ask in table.clocks.waiting
    ):
        raise Refused(
            "not_your_turn",
            "A chain stops where another seat is asked, or you are not. Leave out the rest.",
        )
    return own.id


def _at_step(context: Context, start: int, step: int) -> Context:
    """A millisecond apart, since a client tells one commit's events from the next by their time."""
    return context._replace(now=start + step)


def rehearse(
    table: Table, principal: Principal, decision: str, commands: Sequence[Command], context: Context
) -> Rehearsed:
    """Refuses just as the chain would be refused. The table is left as it was."""
    seat, most = table.seating.mover_of(principal), context.limits.max_chain
    if len(commands) > most:
        raise Refused("chain_too_long", f"A chain has at most {most} commands. Send it in parts.")
    before, start = table, table.head.time + 1
    for step, command in enumerate(commands):
        last = step == len(commands) - 1
        # A blind command spoils its copy, so the last one gets its own.
        trial = rehearsal(before, seat) if last or before is table else before
        try:
            move = MakeMove(_next_decision(trial, seat) if step else decision, command)
            draft = make_move(trial, principal, move, _at_step(context, start, step))
        except Blind:
            if last:
                return Rehearsed(before, step, blind=True)
            raise illegal(
                f"Command {step + 1} of {len(commands)} draws on luck or shows something new, so "
                "it may only end a chain."
            ) from None
        except Refused as refusal:
            if not step:
                raise
            place = f"Command {step + 1} of {len(commands)}"
            raise Refused(refusal.code, f"{place}: {refusal.sentence}") from None
        draft.commit.id = TRIAL_ID
        draft.seal()
        before = trial
    return Rehearsed(before, len(commands), blind=False)


def make_moves(table: Table, principal: Principal, move: MakeMove, context: Context) -> Draft:
    """Gives the last command's draft. Those before it are sealed, and are stored with it."""
    if not move.then:
        return make_move(table, principal, move, context)
    rehearse(table, principal, move.decision, (move.command, *move.then), context)
    seat = table.seating.mover_of(principal)
    draft = make_move(table, principal, MakeMove(move.decision, move.command), context)
    start = draft.commit.time
    for step, command in enumerate(move.then, 1):
        draft.seal()
        following = MakeMove(_next_decision(table, seat), command)
        draft = make_move(table, principal, following, _at_step(context, start, step))
    return draft
