"""The library's ways in: a new game, a guessed one, and the built-in AI."""

from collections.abc import Mapping, Sequence
from os import PathLike
from secrets import token_hex
from typing import Any, overload

from msgspec import Struct

from games.chance import Chance
from games.game import AnyGame, Game, Sight, ViewT
from games.model import Command, Event, Level, Refused
from provenance import checks
from provenance.local_game import LocalGame, level_named


@overload
def make(
    game: Game[Any, Any, ViewT],
    seats: int | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | Struct | None = None,
    *,
    decks: Sequence[str | PathLike[str]] = (),
) -> LocalGame[ViewT]: ...


@overload
def make(
    game: str,
    seats: int | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | Struct | None = None,
    *,
    decks: Sequence[str | PathLike[str]] = (),
) -> LocalGame[Any]: ...


def make(
    game: str | AnyGame,
    seats: int | None = None,
    seed: str | int | None = None,
    options: Mapping[str, object] | Struct | None = None,
    *,
    decks: Sequence[str | PathLike[str]] = (),
) -> LocalGame[Any]:
    """Deal a new game. A bad argument raises `Refused`.

    `game` is an id, or a game's `GAME`, which also tells a type checker the type of its view.
    By default there are two seats, a random seed, and the options' own defaults. `decks` are
    folders of pictures, which the game's deck option may then name.
    """
    rules = checks.rules_of(game)
    count = checks.seat_count(rules, seats)
    chosen = checks.options_of(rules, {} if options is None else options)
    text = token_hex(16) if seed is None else checks.seed_text(seed)
    return LocalGame.begin(rules, chosen, count, checks.deck_of(rules, chosen, decks), text)


def _rules_seen(sight: Sight[Any]) -> AnyGame:
    view = getattr(sight, "state", None)
    if not isinstance(view, Struct):
        raise Refused("malformed", f"The first argument must be a sight, not {sight!r:.80}.")
    return checks.rules_of(view.__struct_config__.tag)


def sample(sight: Sight[ViewT], feed: Sequence[Event], chance: Chance) -> LocalGame[ViewT]:
    """For search in an arena function: a game that agrees with all that the seat was shown.

    Each call draws on `chance`, and so guesses the secrets anew.
    """
    return LocalGame.guessed(_rules_seen(sight), sight, feed, chance)


def ai(
    sight: Sight[Any], feed: Sequence[Event], chance: Chance, level: Level = "normal"
) -> Command:
    """The built-in AI's move, for the decisions that your own function leaves to it."""
    return _rules_seen(sight).bot(sight, feed, level_named(level), chance)
