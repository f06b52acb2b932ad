"""Answering a decision."""

from events import facts
from events.commands import MakeAiMove, MakeMove
from events.draft import Draft
from events.handlers.context import Context
from events.principal import Principal, check_worker
from events.table import Table
from games.model import Command, Refused, Seat, illegal


def _check_answer(table: Table, seat: Seat, decision: str, command: Command) -> None:
    table.check_status("playing")
    for ask in table.clocks.waiting:
        if ask.id == decision:
            break
    else:
        raise Refused(
            "stale_decision",
            "That decision is not open: it has been answered, or time has passed it. Read the "
            "view again and send its `decision.id`.",
        )
    if ask.seat != seat:
        raise Refused("not_your_turn", f"That decision is seat {ask.seat}'s. Wait for your own.")
    if type(command) not in table.game.command_types:
        tag = command.__struct_config__.tag
        raise illegal(f"{table.game.name} has no command `{tag}`. Send one of your offers.")


def make_move(table: Table, principal: Principal, move: MakeMove, context: Context) -> Draft:
    """An outside bot's move; or a player's own, which also takes the seat back from AI."""
    seat = table.seating.mover_of(principal)
    _check_answer(table, seat, move.decision, move.command)
    by_bot = table.seating.bot_seat_of(principal) is not None
    draft = Draft(table, context.now, "bot" if by_bot else "player", seat)
    draft.play(seat, move.command)
    if table.seating.chairs[seat].autopilot and not by_bot:
        draft.emit(facts.AutopilotReleased(seat))
    return draft


def make_ai_move(table: Table, principal: Principal, move: MakeAiMove, context: Context) -> Draft:
    check_worker(principal)
    _check_answer(table, move.seat, move.decision, move.command)
    ask = table.clocks.ask(move.seat)
    if not (table.seating.chairs[move.seat].pilot or (ask and ask.late)):
        raise Refused("stale_decision", "The player has taken the seat back.")
    draft = Draft(table, context.now, "ai", move.seat)
    draft.play(move.seat, move.command)
    return draft
