"""Litestar's request, with strict JSON and with the headers that say who is asking."""

from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.datastructures import State
from litestar.exceptions import InternalServerException
from litestar.handlers import BaseRouteHandler
from litestar.types import Scope

from events.players.tokens import Claim, claim_of
from events.principal import Caller
from games.model import Refused
from projections.scope import PUBLIC
from service.api.context import Service
from service.api.decoding import decoded, decoder_for_game, malformed
from service.api.sessions import while_valid
from service.limits.limiter import bearer_token
from service.limits.nesting import deeper_than


def _check_key(key: str | None) -> str | None:
    if key is not None and not 16 <= len(key) <= 128:
        raise malformed("An Idempotency-Key has 16 to 128 characters. A UUID will do.")
    return key


def check_nesting(body: bytes, most: int) -> None:
    if deeper_than(body, most):
        raise malformed(f"The body is nested too deeply: the limit is {most} levels.")


@cache
def _body_type(handler: BaseRouteHandler, game_id: str) -> tuple[Any, bool]:
    """With whether it is a set-up. One with `for_game` depends on the game that a guard found."""
    field = handler.parsed_data_field
    assert field, "Declare the body as the argument `data`."
    kind = field.annotation
    is_setup = getattr(kind, "is_setup", False)
    return decoder_for_game(kind, game_id) if hasattr(kind, "for_game") else kind, is_setup


class ApiConnection(ASGIConnection[Any, None, None, State]):
    """What a request and a socket have in common."""

    _raw_headers: dict[bytes, bytes] | None = None
    # What guards have found out.
    is_operator = False
    game_id = ""
    has_read = False  # Its table from the log, so the handler's first read need not.
    claim: Claim | None = None  # Of a token that names a player.
    _principal: Caller | Refused = Caller()
    reach = PUBLIC  # Its scope across tables. `scope` is ASGI's.

    def __init__(self, scope: Scope, *args: Any, **kwargs: Any) -> None:
        super().__init__(scope, *args, **kwargs)
        self.service: Service = scope["litestar_app"].state["service"]

    def header(self, name: bytes) -> str | None:
        """The last of this lower-case name. Most requests need too few to pay for `headers`."""
        if self._raw_headers is None:
            self._raw_headers = dict(self.scope["headers"])
        value = self._raw_headers.get(name)
        return None if value is None else value.decode("latin-1")

    @property
    def address(self) -> str:
        """The client's, as the limits count it."""
        return self.service.limiter.addresses.of(self.scope)

    @property
    def principal(self) -> Caller:
        """Whom `authenticate` found. A bad token is refused only now, so after a 404."""
        if isinstance(self._principal, Refused):
            raise self._principal
        return self._principal

    @property
    def player(self) -> str:
        """The id of the player whose own token this request has."""
        if player := self.principal.player:
            return player
        raise Refused(
            "bad_token", "Send a player's token in the header `Authorization: Bearer <token>`."
        )

    async def authenticate(self) -> None:
        """Only a token that names a player costs a round trip."""
        header = self.header(b"authorization")
        if header is None or self.is_operator:  # That key is no token, and must reach no receipt.
            return
        token, players = bearer_token(header), self.service.store.players
        self.claim = claim = claim_of(token)
        try:
            if not token:
                raise Refused("bad_token", "Write the header as `Authorization: Bearer <token>`.")
            self._principal = await players.authenticate(claim) if claim else Caller(token)
        except Refused as refusal:
            self._principal = refusal

    def while_valid(self) -> AbstractAsyncContextManager[None]:
        """Around a long-poll: revoking its token ends it with a 401."""
        return while_valid(self.service.store, self.principal)


class ApiRequest(ApiConnection, Request[None, None, State]):
    @property
    def content_length(self) -> int | None:
        given = self.header(b"content-length")
        return int(given) if given and given.isdecimal() else super().content_length

    @property
    def idempotency_key(self) -> str | None:
        return _check_key(self.header(b"idempotency-key"))

    async def body(self) -> bytes:
        """A handler's `data` may be left out, if none of its fields is required."""
        if isinstance(self._body, bytes) and self._body:
            return self._body
        try:
            body = await super().body()
        except InternalServerException:  # Litestar's word for a client that has left.
            raise malformed("The body was cut short.") from None
        return b"{}" if not body and self.route_handler.parsed_data_field else body

    async def json(self) -> Any:
        """The handler's `data`, already of its type: Litestar itself would take `"1"` for 1."""
        body = await self.body()
        check_nesting(body, self.service.settings.max_nesting)
        kind, is_setup = _body_type(self.route_handler, self.game_id)
        data = decoded(body, kind, settings=is_setup)
        # Also where a repeat is harmless. A set-up's own refusals come before that of its key.
        if self.method == "POST" and not is_setup:
            _check_key(self.header(b"idempotency-key"))
        return data
