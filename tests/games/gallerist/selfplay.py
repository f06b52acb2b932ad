"""Quick games between policies that read the state, with no views or labels in between."""

from games.chance import Chance
from games.gallerist import GAME
from games.gallerist.bot.playout import step
from games.gallerist.pieces import GalleristOptions
from games.gallerist.rules import choices


def positions(policies, seed):
    """Yields the state, which moves on, before each decision and at the end."""
    state, chance = GAME.new_state(), Chance(seed)
    GAME.run(state, GAME.setup(GalleristOptions(), len(policies), None, chance), chance)
    yield state
    legal = choices(state)
    while legal:
        legal = step(state, policies[state.decider](state, legal), chance)
        yield state


def finished(policies, seed):
    *_, state = positions(policies, seed)
    return state
