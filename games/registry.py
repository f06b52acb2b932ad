"""Every game that the service hosts: the folders in `games/`, and installed packages' games."""

from collections.abc import Iterator
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

import games
from games import gallerist, masterpiece, stolen_paintings
from games.game import AnyGame
from games.validation import faults

ENTRY_POINT_GROUP = "provenance.games"

# The games that openapi/openapi.json and the stored fixtures vouch for. Others need no line here.
RELEASED: dict[str, AnyGame] = {
    game.id: game for game in (masterpiece.GAME, stolen_paintings.GAME, gallerist.GAME)
}


def _candidates() -> Iterator[tuple[str, EntryPoint]]:
    """Where each game is said to be, in an order that does not depend on the disk's."""
    for module in iter_modules(games.__path__):
        if module.ispkg and module.name != "testing":
            entry = EntryPoint(module.name, f"games.{module.name}:GAME", ENTRY_POINT_GROUP)
            yield f"the folder games/{module.name}", entry
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda one: one.value):
        yield f"the package {entry.dist and entry.dist.name} ({entry.value})", entry


def _why_not(game: AnyGame, found: dict[str, AnyGame]) -> list[str]:
    # Hyphens do not show in the spec's names.
    return list(faults(game)) or [
        f"The id {game.id!r} is taken by {other.name}."
        for other in found.values()
        if other.id.replace("-", "") == game.id.replace("-", "")
    ]


def discover() -> tuple[dict[str, AnyGame], list[str]]:
    """The games by id, and a warning for each one that was left out."""
    found, warnings = dict(RELEASED), []
    for source, entry in _candidates():
        try:
            game = entry.load()
            if any(game is known for known in found.values()):
                continue
            causes = _why_not(game, found)
        except (Exception, SystemExit) as error:
            causes = [f"Loading it raised {type(error).__name__}: {error}"]
        if causes:
            warnings.append(f"The game in {source} is left out. {' '.join(causes)}")
        else:
            found[game.id] = game
    return found, warnings


GAMES, WARNINGS = discover()
