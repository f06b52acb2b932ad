"""Importing a bot from the current folder, whose files may have the names of our packages."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

# Not `games`: bots import their commands from it, so it is always ours.
_OURS = ("decks", "events", "projections", "provenance", "service", "workers")
_ROOT = Path(__file__).resolve().parents[1]


def _take_out(packages: list[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


@contextmanager
def _folder_first(folder: str) -> Iterator[None]:
    """Only for this long do the folder's modules come before ours and the standard library's."""
    specs = (
        [] if Path(folder) == _ROOT else [PathFinder.find_spec(name, [folder]) for name in _OURS]
    )
    shadowed = [spec.name for spec in specs if spec and spec.origin]
    ours = _take_out(shadowed)
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        if folder in sys.path:
            sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)  # For what a bot imports later, as it plays.
        _take_out(shadowed)
        sys.modules.update(ours)


@cache
def _imported(module: str, folder: str) -> ModuleType:
    with _folder_first(folder):
        return import_module(module)


def import_bot(module: str) -> ModuleType:
    return _imported(module, os.getcwd())
