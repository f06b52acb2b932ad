"""Checking what an author hands in. Each refusal says what to change."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any
from warnings import warn

import msgspec
from msgspec import Struct
from msgspec.json import encode

from decks import BadDeck, Library
from games.game import AnyGame, Game
from games.model import Command, Deck, Refused
from games.offers import Offer
from games.registry import GAMES


def _bad_setup(sentence: str) -> Refused:
    return Refused("bad_setup", sentence)


def rules_of(game: object) -> AnyGame:
    if isinstance(game, Game):
        return game
    if isinstance(game, str) and game in GAMES:
        return GAMES[game]
    raise _bad_setup(f"There is no game {game!r:.80}. The games are: {', '.join(GAMES)}.")


def seat_count(rules: AnyGame, seats: object) -> int:
    if seats is None:
        return min(max(2, rules.min_seats), rules.max_seats)
    if type(seats) is not int or not rules.min_seats <= seats <= rules.max_seats:
        raise _bad_setup(
            f"{rules.name} takes {rules.min_seats} to {rules.max_seats} seats, so `seats` must "
            f"be such a number, not {seats!r:.80}."
        )
    return seats


def seed_text(seed: object) -> str:
    if not isinstance(seed, str | int):
        raise _bad_setup(f"`seed` must be text or a whole number, not {seed!r:.80}.")
    return str(seed)


def options_of(rules: AnyGame, options: object) -> Struct:
    if isinstance(options, rules.options_type):
        options = msgspec.to_builtins(options)  # A struct that is built in code is unchecked.
    if not isinstance(options, Mapping):
        raise _bad_setup(f"`options` must be a dict of names and values, not {options!r:.80}.")
    known = rules.options_type.__struct_encode_fields__
    for name in options:
        if name not in known:
            raise _bad_setup(
                f"{rules.name} has no option {name!r:.80}. "
                f"Its options are: {', '.join(known) or 'none'}."
            )
    try:
        checked: Struct = msgspec.convert(dict(options), rules.options_type)
    except msgspec.ValidationError as error:
        raise _bad_setup(_bad_choice(rules, options) or f"Bad option: {error}.") from None
    return checked


def _bad_choice(rules: AnyGame, options: Mapping[str, object]) -> str | None:
    """msgspec says that a word is wrong, but not which would do."""
    info: Any = msgspec.inspect.type_info(rules.options_type)
    for field in info.fields:
        choices = getattr(getattr(field.type, "type", field.type), "values", None)
        if choices and (given := options.get(field.encode_name, field.default)) not in choices:
            words = " or ".join(map(repr, choices))
            return f"The option {field.encode_name} must be {words}, not {given!r:.80}."
    return None


@cache
def _built_in_decks() -> Library:
    return Library()


def deck_of(
    rules: AnyGame,
    options: Struct,
    folders: Sequence[str | PathLike[str]],
    on_warning: Callable[[str], object] = warn,
) -> Deck | None:
    need = rules.deck(options)
    if need is None:
        return None
    if isinstance(folders, str | PathLike):
        raise _bad_setup(f"`decks` is a list of folders: write decks=[{folders!r}].")
    try:
        library = Library(list(map(Path, folders))) if folders else _built_in_decks()
    except BadDeck as error:
        raise _bad_setup(str(error)) from None
    deck = library.deck(need.id)
    for warning in library.warnings:
        on_warning(warning)
    if len(deck.paintings) < need.at_least:
        raise _bad_setup(
            f"{rules.name} needs {need.at_least} paintings, and {deck.id} has "
            f"{len(deck.paintings)}."
        )
    return deck


class NotACommand(Refused):
    """`fault` is the same thing as it would end a sentence about a bot."""

    def __init__(self, code: str, sentence: str, fault: str = "") -> None:
        super().__init__(code, sentence)
        self.fault = fault


@cache
def _decoders(kinds: tuple[type[Command], ...]) -> dict[type, Callable[[bytes], Command]]:
    return {kind: msgspec.json.Decoder(kind).decode for kind in kinds}


class CommandCheck:
    """Gives a command as the service would read it off the wire, sharing nothing with it."""

    __slots__ = ("_decoders", "_name")

    def __init__(self, rules: AnyGame) -> None:
        self._decoders, self._name = _decoders(rules.command_types), rules.name

    def read(self, command: Any) -> Command:
        decode = self._decoders.get(type(command))
        if decode is None:
            what = "An offer" if isinstance(command, Offer) else f"{command!r:.200}"
            raise NotACommand(
                "illegal_move",
                f"{what} is not a command of {self._name}. Play one such as "
                "sight.offers[0].command.",
                f"returned {command!r:.200}, which is not a command of {self._name}."
                " Return one such as sight.offers[0].command.",
            )
        try:
            return decode(encode(command))
        except (msgspec.ValidationError, TypeError, ValueError) as error:
            raise NotACommand(
                "malformed",
                f"{command!r:.200} is malformed: {error}.",
                f"returned a malformed command, {command!r:.200}: {error}",
            ) from None
