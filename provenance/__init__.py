"""The library for bot authors: a game in your own process. docs/library.md is its manual.

game = provenance.make(GAME_ID, seats=3, seed="a")
while not game.over:
    seat = game.waiting_for[0]
    game.play(seat, game.sight(seat).offers[0].command)
"""

from games.chance import Chance
from games.game import Sight
from games.match import Player
from games.model import Command, Event, Refused, Result, Timer
from games.offers import Offer
from provenance.local_game import LocalGame
from provenance.making import ai, make, sample

__all__ = [
    "Chance",
    "Command",
    "Event",
    "LocalGame",
    "Offer",
    "Player",
    "Refused",
    "Result",
    "Sight",
    "Timer",
    "ai",
    "make",
    "sample",
]
