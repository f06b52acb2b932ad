"""What a seat is asked, and its answers in the order in which they are offered."""

from functools import partial
from itertools import groupby
from typing import Final

from games.gallerist import commands as cmd
from games.gallerist.desks import (
    loses_kicked_assistant,
    loses_returning_assistant,
)
from games.gallerist.labels import label
from games.gallerist.market import tile_in_hand
from games.gallerist.pieces import FollowUp
from games.gallerist.rules import choices
from games.gallerist.state import State
from games.gallerist.visitors import TICKET_COLOURS
from games.gallerist.words import (
    BONUS,
    PLACE,
    artist_name,
    tile_text,
)
from games.model import Command, Question, Seat
from games.offers import Offer

_PLAIN_QUESTIONS: Final = {
    "start": ("start", "Where will you start? The tile there counts once you exhibit 3 works."),
    "after": ("after", "Take an executive action before your turn ends?"),
    "auction": ("auction", "Which renowned work do you take, and is it exhibited or sold?"),
    "more_tickets": ("more_tickets", "Use another ticket?"),
    "contract": ("contract", "Which contract do you sign, and in which slot?"),
    "flip_contract": ("contract_back", "Which bonus will the back of the contract show?"),
    "send_assistant": ("assistant", "Which assistant goes?"),
    "leave_gallery": ("dismiss", "Who leaves your gallery with the work that you sold?"),
    "leave_lobby": ("dismiss", "Who leaves your lobby for the plaza?"),
    **dict.fromkeys(("plaza_any", "plaza_iv", "bag"), ("invite", "Who comes to your gallery?")),
}


def _follow_up_question(state: State, due: FollowUp) -> tuple[str, str]:
    if due.kind in TICKET_COLOURS:
        return "ticket", f"You get {BONUS[due.kind]}. Which colour do you take?"
    if due.kind == "price":
        return "payment", f"How will you pay {due.amount} money?"
    if due.kind == "place_tile":
        return "reputation_slot", f"Which slot takes the tile ({tile_text(tile_in_hand(state))})?"
    if due.kind != "fame":
        return _PLAIN_QUESTIONS[due.kind]
    if due.artist:
        return "boost", f"Spend influence on more fame for {artist_name(due.artist)}?"
    return "artist", "Which artist gains fame?"


def _question(state: State) -> tuple[str, str]:
    location = state.actor.location
    if state.pending:
        return _follow_up_question(state, state.pending[0])
    if state.phase == "move":
        last = "This is the final round. " if state.round == state.final_round else ""
        return "move", f"{last}Where do you go?"
    if state.phase == "act" and location:
        return "act", f"What do you do at the {PLACE[location]}?"
    if state.phase == "kicked" and state.kicked:
        piece = state.kicked
        news = f"Your {piece.kind} was kicked out of the {PLACE[piece.location]}"
        homeless = loses_kicked_assistant(state, cmd.DeclineKickOut())
        return "kicked", f"{news}{', and your desks are full' if homeless else ''}. Act?"
    return _PLAIN_QUESTIONS[state.phase]


def decisions(state: State) -> list[Question]:
    return [] if state.phase == "over" else [Question(state.decider, *_question(state))]


def _drawback(state: State, command: Command) -> tuple[bool, bool]:
    covers = isinstance(command, cmd.SignContract) and state.actor.contracts[command.slot]
    return bool(covers), loses_returning_assistant(state, command)


def offers(state: State, seat: Seat) -> list[Offer]:
    """In a run of one type, an answer that forgoes a ticket or loses an assistant comes last."""
    legal = choices(state) if seat == state.decider else []
    return [
        Offer(label(state, command), command)
        for _, alike in groupby(legal, type)
        for command in sorted(alike, key=partial(_drawback, state))
    ]
