"""Who plays: a level, `random`, or a bot author's `module:function`."""

import inspect
import os
import traceback
from importlib import import_module

import click

from games.game import AnyGame
from games.match import Player, bot_player, random_player
from games.model import LEVELS
from provenance.bot_folder import import_bot


def load_player(game: AnyGame, name: str) -> Player:
    if name == "random":
        return random_player
    for level in LEVELS:
        if name == level:
            return bot_player(game, level)
    module, _, function = name.partition(":")
    if not (all(part.isidentifier() for part in module.split(".")) and function.isidentifier()):
        raise click.UsageError(
            f"{name!r} is not a level. Use random, {', '.join(LEVELS)} or module:function."
        )
    return _imported(module, function)


def _imported(module: str, function: str) -> Player:
    try:
        loaded = import_bot(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            hint = " Leave out the .py." if module.endswith(".py") else ""
            raise click.UsageError(f"There is no module {module!r} in this folder.{hint}") from None
        raise click.ClickException(f"Importing {module} failed:\n{trace(error)}") from None
    player: Player | None = getattr(loaded, function, None)
    if not callable(player):
        found_in = getattr(loaded, "__file__", None) or module
        raise click.UsageError(f"There is no function {function!r} in {found_in}.")
    try:
        inspect.signature(player).bind("sight", "feed", "chance")
    except (TypeError, ValueError):
        raise click.UsageError(f"{module}:{function} must take (sight, feed, chance).") from None
    return player


def trace(error: BaseException) -> str:
    """The traceback from the author's own code down."""
    report = traceback.TracebackException.from_exception(error)
    library = os.path.dirname(__file__) + os.sep
    ours = (library, "<frozen importlib", inspect.getfile(import_module))
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    return "".join(report.format()).rstrip()
