"""A spoiler: it empties its rivals' lobbies whenever it can, and hates to give them an action."""

from collections.abc import Sequence
from typing import Final

from games.chance import Chance
from games.gallerist.bot import normal
from games.gallerist.bot.tastes import Tastes
from games.gallerist.commands import TakeTicket, UseTicket
from games.gallerist.pieces import COLOUR_OF
from games.gallerist.rules import choices
from games.gallerist.sample import restore
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import Sight
from games.model import Command, Event

_TASTES: Final = Tastes(kick=5, leave=4)
_SPITE: Final = 5


def _spiteful(state: State, command: Command) -> bool:
    if isinstance(command, TakeTicket) and not state.actor.tickets[command.colour]:
        lobbies = [rival.lobby for rival in state.players if rival is not state.actor]
        return any(COLOUR_OF[v] == command.colour for each in lobbies for v in each if each[v])
    return isinstance(command, UseTicket) and command.rival is not None


def play(sight: Sight[GalleristView], feed: Sequence[Event], chance: Chance) -> Command:
    state = restore(sight.state)
    legal = choices(state)
    worths = dict(zip(legal, normal.weigh(state, legal, _TASTES), strict=True))
    return max(legal, key=lambda command: worths[command] + _SPITE * _spiteful(state, command))
