"""AI seats. Each level rebuilds the table from its seat's view, and reasons with the real rules."""

from games.chance import Chance
from games.gallerist.bot import easy, hard, normal
from games.gallerist.rules import choices
from games.gallerist.sample import restore
from games.gallerist.view import GalleristView
from games.game import AnyGame, Sight
from games.model import Command, Level


def bot(game: AnyGame, sight: Sight[GalleristView], level: Level, chance: Chance) -> Command:
    state = restore(sight.state)
    legal = choices(state)
    if level == "easy":
        return easy.choose(state, legal, chance.generator("whim"))
    if level == "hard":
        return hard.choose(game, sight, state, chance)
    return normal.choose(state, legal)
