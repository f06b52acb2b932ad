"""Tables in this process, through the handlers that the service runs."""

import msgspec

from decks import Library
from events.commands import CreateTable
from events.facts import SeatPlan, Terms
from events.handlers import handle
from events.handlers.context import Context, Limits
from events.handlers.submission import Submission
from events.principal import Caller
from games.registry import GAMES

ANYONE = Caller()
LIBRARY = Library()
PERSON = SeatPlan("human")


def creation(game_id, seats=(PERSON, PERSON), seed=None, options=None, **terms):
    game = GAMES[game_id]
    options = msgspec.convert(options or {}, game.options_type)
    need = game.deck(options)
    deck = need and LIBRARY.deck(need.id)
    return CreateTable(game, options, deck, list(seats), Terms(**terms), seed)


def new_table(*arguments, **settings):
    return Submission(ANYONE, creation(*arguments, **settings)).open(Context(0))


def do(table, principal, command, now=0, **limits):
    return handle(table, principal, command, Context(now, Limits(**limits))).seal()
