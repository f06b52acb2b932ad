"""Which answers cost an assistant for good, because no desk is free when it comes home."""

from games.gallerist import commands as cmd
from games.gallerist.assistants import free_desks, sources
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import LocationPiece
from games.gallerist.state import State
from games.model import Command

NO_DESK = "finds no desk and is lost"
_SENDING = (cmd.UseContract, cmd.TakeReputation, cmd.BidAtMarket)


def _is_own_assistant(state: State, piece: LocationPiece | None) -> bool:
    return piece is not None and (piece.owner, piece.kind) == (state.decider, "assistant")


def ousts_own_assistant(state: State, command: cmd.VisitLocation) -> bool:
    there = state.pieces.get(command.location)
    return _is_own_assistant(state, there) and command.leave != command.location


def recalls_assistant(state: State, command: Command) -> bool:
    if not isinstance(command, (cmd.SignContract, cmd.SellWork)):
        return False
    held = state.actor.contracts[command.slot]
    return bool(held and held.assistant)


def loses_returning_assistant(state: State, command: Command) -> bool:
    """Whether the answer itself sends an assistant home to full desks."""
    if free_desks(state, state.actor):
        return False
    if isinstance(command, cmd.VisitLocation):
        return ousts_own_assistant(state, command) and command.leave != "office"
    return recalls_assistant(state, command)


def _bonuses_to_come(state: State, command: Command) -> list[str | None]:
    match command:
        case cmd.UseContract(slot):
            held = state.actor.contracts[slot]
            return [held.bonus] if held else []
        case cmd.BidAtMarket(cell):
            return [state.market[cell].bonus]
        case cmd.PlaceTile(slot):
            return [state.board.reputation_slots[slot]]
        case cmd.SendAssistant():
            return [due.kind for due in state.pending]
    return []


def brings_free_assistant(state: State, command: Command) -> bool:
    """Whether one is due after this answer, desks allowing."""
    return "assistant" in _bonuses_to_come(state, command) and bool(
        next_hires(state, state.actor, 1)
    )


def _desks_left(state: State, command: Command) -> int:
    """The free desks after the answer, if any assistant that it needs comes from the office."""
    left = free_desks(state, state.actor)
    if isinstance(command, _SENDING):
        left += "office" in sources(state, state.actor)
    elif isinstance(command, cmd.SendAssistant):
        left += command.source == "office"
    elif isinstance(command, cmd.HireAssistants):
        left -= command.count
    return max(0, left - recalls_assistant(state, command) - brings_free_assistant(state, command))


def loses_kicked_assistant(state: State, command: Command) -> bool:
    """A kicked-out assistant goes home only after its action, which may fill a desk or free one."""
    if not _is_own_assistant(state, state.kicked) or _desks_left(state, command):
        return False
    # Within an action, only an answer that touches the desks is to blame.
    return (
        not state.pending
        or isinstance(command, cmd.SendAssistant)
        or recalls_assistant(state, command)
        or brings_free_assistant(state, command)
    )
