"""A player's own account."""

from litestar import delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from events.players.handlers import change_profile
from events.players.store import void_token
from projections.profiles import Profile, profile
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.fields import Name, NoQuery, check_length
from service.api.guards import may_ask_for_token, requires_player
from service.api.request import ApiRequest
from service.spec.cast import ADA, PLAYER_TOKEN
from service.spec.operations import Example, spec


class ProfileChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What to change. A field that is left out or null stays as it is."""

    name: Name | None = None
    games: list[str] | None = None
    listed: bool | None = None


class TokenWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """Whether the new token is to be the only one."""

    revoke_others: bool = False


class PlayerToken(Struct, frozen=True):
    """One more token of a player."""

    token: str


class MeController(ApiController):
    path = "/v1/me"
    opt = RATE_LIMITED

    @get(guards=[requires_player], opt=spec(lambda _: Example(ADA), examples_of="service"))
    async def get_me(self, request: ApiRequest, params: NamedDependency[NoQuery]) -> Profile:
        """Get your own profile."""
        store = request.service.store
        player = await store.players.find(request.player)
        if player is None:
            raise void_token()
        return await profile(store.connection, player)

    @patch(
        guards=[requires_player],
        opt=spec(
            lambda _: Example(ADA, {"name": ADA.name}),
            "bad_setup",
            "change_limit",
            examples_of="service",
        ),
    )
    async def change_me(
        self, request: ApiRequest, data: JSONBody[ProfileChange], params: NamedDependency[NoQuery]
    ) -> Profile:
        """Change your profile. Seats that you have taken keep the name that you had."""
        store = request.service.store
        check_length(data.name or "", "name", request.service.settings.max_name)
        player = await store.players.handle(
            request.principal, lambda now: change_profile(now, data.name, data.games, data.listed)
        )
        return await profile(store.connection, player)

    @delete(guards=[requires_player])
    async def delete_me(self, request: ApiRequest, params: NamedDependency[NoQuery]) -> None:
        """Delete your player for good. Your tables stay whole, and their tokens keep working."""
        await request.service.store.players.delete(request.player, request.principal.token)

    @post(
        "/tokens",
        guards=[may_ask_for_token],
        opt=spec(
            lambda _: Example(PlayerToken(PLAYER_TOKEN), {"revoke_others": False}),
            "change_limit",
            examples_of="service",
        ),
    )
    async def create_token(
        self, request: ApiRequest, data: JSONBody[TokenWanted], params: NamedDependency[NoQuery]
    ) -> PlayerToken:
        """Get a token for another device.

        `revoke_others` voids all your other tokens, the one that you send too, and every seat's and
        host's token that you were given. Their streams end. Send an `Idempotency-Key` with it: if
        the reply is lost, only a repeat of the request gets you the new token.
        """
        assert request.claim
        players, key = request.service.store.players, request.idempotency_key
        return PlayerToken(await players.issue_token(request.claim, data.revoke_others, key))
