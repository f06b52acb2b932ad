"""The hard level: it plays ahead from the answers that the normal level likes best."""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Final

from games.chance import Chance
from games.gallerist import commands as cmd
from games.gallerist.bot import normal
from games.gallerist.bot.outlook import evaluate
from games.gallerist.rules import choices, perform
from games.gallerist.sample import sample
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import AnyGame, Sight
from games.model import Command
from games.search import Search

# Commands played, by the kind of decision. Other kinds are left to the normal level.
STEPS: Final = {
    "start": 400,
    "move": 700,
    "act": 700,
    "kicked": 500,
    "after": 250,
    "boost": 250,
    "payment": 150,
    "reputation_slot": 250,
    "contract": 250,
    "auction": 40,
}
CANDIDATES: Final = 6
TURNS_AHEAD: Final = 4
_HOPELESS: Final = 15  # So far behind the favourite, an answer is not tried.


def _turns_played(state: State) -> int:
    if state.phase == "start":
        return len(state.order) - 1
    if state.active is None:  # The auction is played to its end.
        return 0
    return state.round * len(state.order) + state.order.index(state.active)


def _idea(state: State, command: Command) -> object:
    """Answers with the same idea differ too little to be worth trying both."""
    match command:
        case cmd.VisitLocation(location, leave):
            return location, leave is None
        case cmd.SignContract(pile):
            return "sign", pile
        case cmd.UseTicket(visitor):
            return visitor
    return command


def _candidates(state: State, legal: list[Command]) -> list[Command]:
    weighed = sorted(zip(normal.weigh(state, legal), legal, strict=True), key=lambda pair: -pair[0])
    ideas: dict[object, Command] = {}
    for worth, command in weighed:
        if worth > weighed[0][0] - _HOPELESS:
            ideas.setdefault(_idea(state, command), command)
    return list(ideas.values())[:CANDIDATES]


def choose(game: AnyGame, sight: Sight[GalleristView], state: State, chance: Chance) -> Command:
    candidates = _candidates(state, choices(state))
    if sight.kind not in STEPS:
        return candidates[0]
    search: Search[State] = Search(
        # A playout sends only legal commands, so they need no checking.
        game=replace(game, decide=lambda world, _, command, luck: perform(world, command, luck)),
        policy=lambda world, *_: normal.choose(world, choices(world)),
        evaluate=evaluate,
        clock=_turns_played,
        horizon=TURNS_AHEAD,
        steps=STEPS[sight.kind],
        copy=deepcopy,
    )
    return search.best(sight.seat, candidates, partial(sample, sight, ()), chance)
