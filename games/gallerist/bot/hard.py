"""The hard level: it plays ahead from the answers that its strategy likes best."""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Final

from games.chance import Chance
from games.gallerist import commands as cmd
from games.gallerist.bot import outlook, prospects, strategy
from games.gallerist.rules import choices, perform
from games.gallerist.sample import sample
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import AnyGame, Sight
from games.model import Command
from games.search import Search

# Commands played, by the kind of decision. Other kinds are left to the strategy.
STEPS: Final = {
    "start": 200,
    "move": 320,
    "act": 320,
    "kicked": 240,
    "after": 120,
    "more_tickets": 60,
    "boost": 150,
    "payment": 60,
    "artist": 60,
    "reputation_slot": 120,
    "contract": 120,
    "auction": 40,
}
CANDIDATES: Final = 6
TURNS_AHEAD: Final = 4
_ALONE: Final = 2  # A solo game's commands cost less to choose, so it affords more.
_HOPELESS: Final = 12  # So far behind the favourite, an answer is not tried.


def turns_played(state: State) -> int:
    if state.phase == "start":
        return len(state.order) - 1
    if state.active is None:  # The auction is played to its end.
        return 0
    return state.round * len(state.order) + state.order.index(state.active)


def _idea(command: Command) -> object:
    """Answers with the same idea differ too little to be worth trying both."""
    match command:
        case cmd.VisitLocation(location, leave):
            return location, leave is None
        case cmd.SignContract(pile):
            return "sign", pile
        case cmd.UseTicket(visitor, _, rival):
            return visitor, rival
    return command


def _candidates(state: State, legal: list[Command]) -> list[Command]:
    worths = strategy.weigh(state, legal)
    weighed = sorted(zip(worths, legal, strict=True), key=lambda pair: -pair[0])
    ideas: dict[object, Command] = {}
    for worth, command in weighed:
        if worth > weighed[0][0] - _HOPELESS:
            ideas.setdefault(_idea(command), command)
    return list(ideas.values())[:CANDIDATES]


def choose(game: AnyGame, sight: Sight[GalleristView], state: State, chance: Chance) -> Command:
    candidates = _candidates(state, choices(state))
    if sight.kind not in STEPS:
        return candidates[0]
    ambition = 0 if state.final_round else prospects.AMBITION  # At the end only money counts.
    evaluate = partial(prospects.evaluate, ambition=ambition)
    search: Search[State] = Search(
        # A playout sends only legal commands, so they need no checking.
        game=replace(game, decide=lambda world, _, command, luck: perform(world, command, luck)),
        policy=lambda world, *_: strategy.choose(world, choices(world)),
        evaluate=outlook.evaluate if state.dummy else evaluate,
        clock=turns_played,
        horizon=TURNS_AHEAD,
        steps=STEPS[sight.kind] * (_ALONE if state.dummy else 1),
        copy=deepcopy,
    )
    return search.best(sight.seat, candidates, partial(sample, sight, ()), chance)
