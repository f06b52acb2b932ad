"""Who may call a route. Guards run after the rate limit, and before a body is decoded."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypeAlias, cast

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler
from litestar.types import Guard

from events.principal import Principal
from events.receipts import fingerprint
from events.seating import Seating
from games.model import Refused
from projections.scope import OPERATOR, PlayerScope
from service.api.request import ApiRequest
from service.limits.limiter import operator_header

Connection: TypeAlias = ASGIConnection[Any, Any, Any, Any]
Role = Literal["anyone", "viewer", "seat", "host", "member", "player", "onlooker"]

ROLES: dict[Guard, Role] = {}  # For the OpenAPI document.


def _table_guard(role: Role, check: Callable[[Seating, Principal], object]) -> Guard:
    """It refuses in the API's order: 413, 404, 401, 403. Command handlers check the role again."""

    async def guard(connection: Connection, handler: BaseRouteHandler) -> None:
        request = cast(ApiRequest, connection)
        if handler.parsed_data_field:
            await request.body()
        await request.authenticate()
        store, table_id = request.service.store, request.path_params["id"]
        request.has_read = not store.has_cached(table_id)
        table = await store.check(table_id, lambda table: check(table.seating, request.principal))
        request.game_id = table.game.id

    ROLES[guard] = role
    return guard


requires_viewer = _table_guard("viewer", Seating.holder_of)  # No token, or one of this table's.
requires_member = _table_guard("member", Seating.member_of)
requires_concerned = _table_guard("member", Seating.check_concerned)  # Or an invited player.
requires_seat = _table_guard("seat", Seating.seat_of)
requires_mover = _table_guard("seat", Seating.mover_of)  # Or the outside bot that holds it.
requires_host = _table_guard("host", Seating.check_host)


async def requires_member_or_repeat(connection: Connection, handler: BaseRouteHandler) -> None:
    """For a command that voids its own token. Only a receipt tells a repeat from a stranger."""
    try:
        await cast(Awaitable[None], requires_member(connection, handler))
    except Refused as refusal:
        if refusal.code != "bad_token" or "idempotency-key" not in connection.headers:
            raise


ROLES[requires_member_or_repeat] = "member"


async def requires_player(connection: Connection, _: BaseRouteHandler) -> None:
    request = cast(ApiRequest, connection)
    await request.authenticate()
    request.player  # noqa: B018 - it refuses


async def may_be_player(connection: Connection, _: BaseRouteHandler) -> None:
    """No token, or a player's."""
    request = cast(ApiRequest, connection)
    await request.authenticate()
    if "authorization" in request.headers:
        request.player  # noqa: B018 - it refuses


ROLES[may_be_player] = "onlooker"


async def may_ask_for_token(connection: Connection, _: BaseRouteHandler) -> None:
    """A player; or the token that last revoked, which can only repeat that request."""
    request = cast(ApiRequest, connection)
    await request.authenticate()
    try:
        request.player  # noqa: B018 - it refuses
    except Refused:
        claim = request.claim
        player = claim and await request.service.store.players.find(claim.player)
        if not (claim and player and player.revoker == fingerprint(claim.token.encode())):
            raise


ROLES[requires_player] = ROLES[may_ask_for_token] = "player"


async def may_make_player(connection: Connection, _: BaseRouteHandler) -> None:
    """The rate limits, and room in Redis."""
    request = cast(ApiRequest, connection)
    await request.service.limiter.admit_new_player(request.scope)


async def may_make_table(connection: Connection, _: BaseRouteHandler) -> None:
    """The rate limits, the operator key where there is one, and room in Redis."""
    request = cast(ApiRequest, connection)
    await request.service.limiter.admit_maker(request.scope)
    has_key = bool(request.service.settings.operator_key)
    request.is_operator = has_key and operator_header(request.scope) is None
    if role_of(request.route_handler) == "anyone":  # Or the role's guard does it.
        await request.authenticate()


async def finds_scope(connection: Connection, _: BaseRouteHandler) -> None:
    """For the routes across tables, where the token sets the request's `reach`."""
    request = cast(ApiRequest, connection)
    await request.authenticate()
    if request.claim:
        request.reach = PlayerScope(request.player)
    elif "authorization" in request.headers:
        await request.service.limiter.admit_operator(request.scope)
        request.reach = OPERATOR


def role_of(handler: BaseRouteHandler) -> Role:
    return next((ROLES[guard] for guard in handler.resolve_guards() if guard in ROLES), "anyone")


def is_scoped(handler: BaseRouteHandler) -> bool:
    return finds_scope in handler.resolve_guards()


def counts_itself(handler: BaseRouteHandler) -> bool:
    """Its guard applies the rate limits, in a round trip that it needs anyway."""
    return makes_table(handler) or may_make_player in handler.resolve_guards()


def makes_table(handler: BaseRouteHandler) -> bool:
    return may_make_table in handler.resolve_guards()
