"""Making a player, and reading one."""

from typing import Annotated

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody, PathParameter
from msgspec import Struct

from events.players.handlers import make_player
from events.players.player import PlayerKind
from events.players.store import no_such_player
from projections.profiles import Profile, profile
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.fields import Name, NoQuery, check_length
from service.api.guards import may_make_player
from service.api.request import ApiRequest
from service.spec.cast import ADA, PLAYER_TOKEN
from service.spec.operations import Example, spec

PlayerInPath = Annotated[str, PathParameter(description="The player's id.")]


class NewPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """A player to make. Names need not be unique."""

    name: Name
    kind: PlayerKind = "person"
    games: list[str] = []
    listed: bool = False


class SignedUp(Struct, frozen=True):
    """A new player, and the token that is their account."""

    player: Profile
    token: str


class PlayerController(ApiController):
    path = "/v1/players"
    opt = RATE_LIMITED

    @post(
        guards=[may_make_player],
        opt=spec(
            lambda _: Example(SignedUp(ADA, PLAYER_TOKEN), {"name": ADA.name}),
            "bad_setup",
            examples_of="service",
        ),
    )
    async def create_player(
        self, request: ApiRequest, data: JSONBody[NewPlayer], params: NamedDependency[NoQuery]
    ) -> SignedUp:
        """Make a player. Keep the token: it is shown only here, and nothing else proves you."""
        store = request.service.store
        check_length(data.name, "name", request.service.settings.max_name)
        made = make_player(data.name, data.kind, data.games, data.listed)
        player, token = await store.players.create(made, request.idempotency_key)
        return SignedUp(await profile(store.connection, player), token)

    @get("/{id:str}", opt=spec(lambda _: Example(ADA), examples_of="service"))
    async def get_player(
        self, request: ApiRequest, id: PlayerInPath, params: NamedDependency[NoQuery]
    ) -> Profile:
        """Get a player's profile. It shows none of their tables."""
        store = request.service.store
        player = await store.players.find(id)
        if player is None:
            raise no_such_player()
        return await profile(store.connection, player)
