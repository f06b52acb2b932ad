"""The first release's `hard`: a wide search in which every seat plays on like `normal`."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Final

from games.chance import Chance
from games.gallerist import GAME
from games.gallerist import commands as cmd
from games.gallerist.bot import normal, outlook
from games.gallerist.bot.hard import turns_played
from games.gallerist.rules import choices, perform
from games.gallerist.sample import restore, sample
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import Sight
from games.model import Command, Event
from games.search import Search

_STEPS: Final = {
    "start": 400,
    "move": 700,
    "act": 700,
    "kicked": 500,
    "payment": 150,
    "auction": 40,
}
_STEPS.update(dict.fromkeys(("after", "boost", "reputation_slot", "contract"), 250))


def _idea(command: Command) -> object:
    match command:
        case cmd.VisitLocation(location, leave):
            return location, leave is None
        case cmd.SignContract(pile):
            return "sign", pile
        case cmd.UseTicket(visitor):
            return visitor
    return command


def play(sight: Sight[GalleristView], feed: Sequence[Event], chance: Chance) -> Command:
    state = restore(sight.state)
    legal = choices(state)
    weighed = sorted(zip(normal.weigh(state, legal), legal, strict=True), key=lambda pair: -pair[0])
    if sight.kind not in _STEPS:
        return weighed[0][1]
    ideas: dict[object, Command] = {}
    for worth, command in weighed:
        if worth > weighed[0][0] - 15:
            ideas.setdefault(_idea(command), command)
    search: Search[State] = Search(
        game=replace(GAME, decide=lambda world, _, command, luck: perform(world, command, luck)),
        policy=lambda world, *_: normal.choose(world, choices(world)),
        evaluate=outlook.evaluate,
        clock=turns_played,
        horizon=4,
        steps=_STEPS[sight.kind],
        copy=deepcopy,
    )
    return search.best(sight.seat, list(ideas.values())[:6], partial(sample, sight, ()), chance)
