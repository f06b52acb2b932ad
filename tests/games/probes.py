"""The probe of each game in `games/`, which is `PROBE` in `tests/games/<folder>/probe.py`."""

from importlib import import_module

from games.registry import GAMES

FOLDERS = {
    game.id: game.view_type.__module__.split(".")[1]
    for game in GAMES.values()
    if game.view_type.__module__.startswith("games.")
}


def probe_of(game_id):
    return import_module(f"tests.games.{FOLDERS[game_id]}.probe").PROBE
