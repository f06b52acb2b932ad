"""The games that this service hosts."""

from typing import TypedDict, cast

import msgspec
from litestar import get
from msgspec import Struct

from games.game import AnyGame
from games.registry import GAMES
from service.api.controllers.base import ApiController
from service.spec.operations import Example, spec


class OptionSchema(TypedDict, total=False):
    """A JSON Schema of one option."""

    description: str
    type: str
    enum: list[str]
    minimum: float
    maximum: float
    default: str | float | bool | None


class OptionsSchema(TypedDict):
    """A JSON Schema of a game's options, from which a client can make a form."""

    title: str
    description: str
    type: str
    properties: dict[str, OptionSchema]
    required: list[str]
    additionalProperties: bool


class GameInfo(Struct, frozen=True):
    """A game that this service hosts. `min_paintings` is the size that its `deck` must have."""

    id: str
    name: str
    min_seats: int
    max_seats: int
    min_paintings: int | None
    options: OptionsSchema


class GameList(Struct, frozen=True):
    """Every game."""

    games: list[GameInfo]


def _options_schema(game: AnyGame) -> OptionsSchema:
    _, components = msgspec.json.schema_components([game.options_type])
    return cast(OptionsSchema, components[game.options_type.__name__])


def _game_info(game: AnyGame) -> GameInfo:
    need = game.deck(game.options_type())
    paintings = need.at_least if need else None
    return GameInfo(
        game.id, game.name, game.min_seats, game.max_seats, paintings, _options_schema(game)
    )


def game_list() -> GameList:
    return GameList([_game_info(game) for game in GAMES.values()])


class GameController(ApiController):
    path = "/v1/games"

    @get(opt=spec(lambda _: Example(game_list()), examples_of="service"))
    async def list_games(self) -> GameList:
        """List the games, each with its seat counts and a JSON Schema of its options."""
        return game_list()
