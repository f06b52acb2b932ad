"""Rivals that price their answers as `normal` does, each with one idea of how the game is won."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from games.chance import Chance
from games.gallerist.bot import normal
from games.gallerist.bot.tastes import Tastes
from games.gallerist.rules import choices
from games.gallerist.sample import restore
from games.gallerist.state import State
from games.gallerist.view import GalleristView
from games.game import Sight
from games.model import Command, Event

TASTES: Final = {
    # Collectors and influence, spent on making Celebrities.
    "impresario": Tastes(
        collector=28,
        vip=12,
        investor=12,
        ticket=5,
        influence=0.25,
        scarce_influence=0.4,
        smooth_fame=1,
        commission_fame=1,
        cheap_artist=-0.2,
        celebrity=10,
        promotion=3,
        growth=4,
    ),
    # Buys cheaply and sells at once.
    "merchant": Tastes(sale=6, room=5, contract_match=7, growth=4, dealer=0.6, cheap_artist=0.4),
    # Assistants, tiles and majorities.
    "broker": Tastes(
        market=5, majority=1, auction=0.9, tile_growth=2.2, first_column=5, last_column=8, ticket=6
    ),
}
# For tuning, which has the state at hand.
POLICIES: Final[dict[str, Callable[[State, list[Command]], Command]]] = {
    name: partial(normal.choose, tastes=tastes) for name, tastes in TASTES.items()
}


def _play(name: str, sight: Sight[GalleristView], feed: Sequence[Event], chance: Chance) -> Command:
    state = restore(sight.state)
    return POLICIES[name](state, choices(state))


impresario = partial(_play, "impresario")
merchant = partial(_play, "merchant")
broker = partial(_play, "broker")
