"""`hard` against unlike rivals. A game's league is `RIVALS` in the package here of its name."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec

from msgspec import Struct

from decks import Library
from games.game import AnyGame
from service.arena.matches import Plan, Showing, play_all
from service.arena.standings import Standing, standing


class Rival(Struct, frozen=True):
    """`player` is what the arena takes: a level or `module:function`."""

    name: str
    player: str
    held_out: bool = False  # `hard` was not tuned against it.


def rivals_of(game: AnyGame) -> Sequence[Rival]:
    package = f"{__name__}.{game.id.replace('-', '_')}"
    return import_module(package).RIVALS if find_spec(package) else ()


class Fixture(Struct, frozen=True):
    """What all the matches of a run share. Every rival meets the same seeds."""

    game: AnyGame
    options: Struct
    games: int
    seed: str
    jobs: int = 1

    def deals(self, seats: int) -> int:
        return -(-self.games // seats)

    def measure(self, player: str, rival: str, seats: int) -> Standing:
        """One seat of `player` at a table of `rival`."""
        return standing(player, list(self._showings(player, rival, seats)))

    def _showings(self, player: str, rival: str, seats: int) -> Iterator[Showing]:
        """Each seed is played from every seat, so that a lucky seat favours nobody."""
        need = self.game.deck(self.options)
        deck = Library(()).deck(need.id) if need else None
        for place in range(seats):
            entrants = tuple(player if each == place else rival for each in range(seats))
            plan = Plan(self.game.id, self.options, deck, entrants, self.seed)
            for showings in play_all(plan, self.deals(seats), self.jobs):
                yield showings[place]
