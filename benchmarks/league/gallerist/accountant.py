"""It shares no judgement with the levels: it plays each answer out, and counts what it then has."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Final

from games.chance import Chance
from games.gallerist import scoring
from games.gallerist.assistants import sources
from games.gallerist.bot.playout import step
from games.gallerist.commands import UseContract, UseTicket, VisitLocation
from games.gallerist.rules import choices
from games.gallerist.sample import sample
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import Sight
from games.model import Command, Event, Seat

_USUAL_ROUNDS: Final = 16


def _books(state: State, seat: Seat) -> float:
    me = state.players[seat]
    gallery, staff = me.gallery, len(sources(state, me)) + max(0, me.office - 1)
    forms = {work.form for work in me.exhibited}
    assets: float = 13 * gallery["investor"] + 7 * gallery["vip"] + 10 * gallery["collector"]
    assets += 4.5 * min(3, sum(me.lobby.values())) + 4 * sum(me.tickets.values())
    assets += 4 * min(3, staff) + 0.6 * min(15, me.influence) + 0.7 * min(12, me.money)
    assets += 3 * len(me.exhibited) + 9 * len(me.sold) + 3 * bool(me.commission)
    assets += 3 * sum(not held.back and held.card.form in forms for held in me.contracts if held)
    ahead = 0 if state.final_round else max(0.3, 1 - state.round / _USUAL_ROUNDS)
    bids = [owner for owner, _ in scoring.bidders(state)][: len(state.easels)]
    return scoring.fortunes(state)[seat] + 10 * (seat in bids) + ahead * assets


def _outcome(state: State, command: Command, chance: Chance) -> float:
    """The books after the answer. A move is followed by its best action, a choice by the first."""
    seat, after = state.decider, deepcopy(state)
    legal = step(after, command, chance)
    if isinstance(command, VisitLocation) and after.phase == "act":
        actions = [each for each in legal if not isinstance(each, UseTicket | UseContract)]
        return max(_outcome(after, action, chance) for action in actions)
    while after.pending:
        legal = step(after, legal[0], chance)
    return _books(after, seat)


def play(sight: Sight[GalleristView], feed: Sequence[Event], chance: Chance) -> Command:
    state = sample(sight, feed, chance)
    legal = choices(state)
    if moves := [command for command in legal if isinstance(command, VisitLocation)]:
        posting = [move for move in moves if move.leave == "office"]
        legal = [*(posting or [move for move in moves if not move.leave])]
    return max(legal, key=lambda command: _outcome(state, command, chance.branch("trial")))
