"""Making a table, and the lobby."""

import re
from typing import Annotated, ClassVar, cast

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Raw, Struct, field

from decks import Library
from events.commands import CreateTable
from events.facts import SeatPlan, Status, Terms
from events.summary import TableSummary, summary
from games.game import AnyGame
from games.model import Deck, Refused
from games.registry import GAMES
from projections.lobby import lobby_page
from service.api.context import Service
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.controllers.bots import find_bots
from service.api.decoding import decoded
from service.api.fields import LenientQuery, about
from service.api.guards import may_make_table
from service.api.request import ApiRequest
from service.api.tracing import note_table
from service.spec.operations import Example, spec
from service.spec.story import TOKEN, Story

# Not in the spec, where a cursor is opaque text, as it was released.
_CURSOR = re.compile(r"[0-9]{14}-[0-9a-f]{24}")


class NewTable(Terms, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table to make. With a `seed`, the same moves give the same game."""

    is_setup: ClassVar[bool] = True

    game: str
    seats: list[SeatPlan]
    options: Raw = field(default_factory=lambda: Raw(b"{}"))
    seed: Annotated[str, Meta(max_length=1000)] | None = None


class HostedTable(Struct, frozen=True):
    """A new table, and the token that starts or aborts it."""

    table: TableSummary
    host_token: str


class LobbyQuery(LenientQuery, frozen=True):
    game: Annotated[str | None, about("Only tables of this game.")] = None
    status: Annotated[Status | None, about("Only tables with this status.")] = None
    cursor: Annotated[str | None, about("The `next` of the page before. Other text gets 400.")] = (
        None
    )
    limit: Annotated[int, Meta(ge=1, le=100), about("The most tables to give.")] = 20

    def __post_init__(self) -> None:
        if self.cursor and not _CURSOR.fullmatch(self.cursor):
            raise ValueError("`cursor` must be the `next` of a page")


class TablePage(Struct, frozen=True):
    """Listed tables, newest first. `next` is the `cursor` of the next page."""

    tables: list[TableSummary]
    next: str | None


def known_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Refused("bad_setup", f"`game` must be one of: {', '.join(GAMES)}.")
    return GAMES[game_id]


async def check_invited(service: Service, seats: list[SeatPlan]) -> None:
    most = max(game.max_seats for game in GAMES.values())  # More are refused anyway.
    for seat, plan in enumerate(seats[:most]):
        if plan.player is not None and await service.store.players.find(plan.player) is None:
            raise Refused("bad_setup", f"There is no such player - at `$.seats[{seat}].player`.")


def _deck(library: Library, game: AnyGame, options: Struct) -> Deck | None:
    need = game.deck(options)
    if need is None:
        return None
    try:
        deck = library.deck(need.id)
    except Refused as unknown:
        raise Refused("bad_setup", unknown.sentence) from None
    if len(deck.paintings) < need.at_least:
        raise Refused(
            "bad_setup",
            f"{game.name} needs {need.at_least} paintings, and the deck {deck.id} has only "
            f"{len(deck.paintings)}.",
        )
    return deck


def _new_example(story: Story) -> Example:
    table = story.created
    body = {
        "game": table.game.id,
        "seats": [{"kind": "human"}] * len(story.seats),
        "options": table.options,
        "hints": True,
        "seed": "example",
    }
    return Example(HostedTable(summary(table), TOKEN), body)


def _lobby_example(story: Story) -> Example:
    return Example(TablePage([summary(story.listed)], None))


class TableController(ApiController):
    path = "/v1/tables"
    opt = RATE_LIMITED

    @post(
        guards=[may_make_table],
        opt=spec(_new_example, "bad_setup", "too_many_invitations", examples_of="each game"),
    )
    async def create_table(
        self, request: ApiRequest, data: JSONBody[NewTable], service: NamedDependency[Service]
    ) -> HostedTable:
        """Make a table. Its game starts when the last seat is taken: at once, if all are AI."""
        game = known_game(data.game)
        options = decoded(data.options, game.options_type, settings=True, at="$.options")
        terms = Terms(**{name: getattr(data, name) for name in Terms.__struct_fields__})
        key, deck = request.idempotency_key, _deck(service.library, game, options)
        await check_invited(service, data.seats)
        bots = await find_bots(service, data.seats, data.fill_bot)
        if data.rated and not all(bot.plays(game.id) for bot in bots):
            raise Refused("bad_setup", f"A rated table needs bots whose `games` hold {game.id}.")
        names = {bot.id: bot.name for bot in bots}
        command = CreateTable(game, options, deck, data.seats, terms, data.seed, bot_names=names)
        command = await service.machine_tables.admit(
            command, request.address, request.principal, key
        )
        table, _, token = await service.store.create(request.principal, command, key)
        note_table(request.scope, table.id)
        return HostedTable(summary(table), token)

    @get(opt=spec(_lobby_example, "bad_setup"))
    async def list_tables(
        self, params: NamedDependency[LobbyQuery], service: NamedDependency[Service]
    ) -> TablePage:
        """List the tables that were made with `listed`, newest first."""
        if params.game is not None:
            known_game(params.game)
        tables, more = await lobby_page(
            service.store, params.game, params.status, params.cursor, params.limit
        )
        return TablePage(cast(list[TableSummary], tables), more)  # The lobby keeps them encoded.
