"""Outside bots: listing those that are online, and finding those that a request names."""

from typing import Annotated

from litestar import get
from litestar.di import NamedDependency
from msgspec import Struct

from events.facts import SeatPlan
from events.players.player import Player
from games.model import Refused
from games.registry import GAMES
from projections.online_bots import online_bots
from projections.profiles import Profile
from service.api.context import Service
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.fields import Query, about
from service.spec.cast import ROBOT
from service.spec.operations import Example, spec


class BotsQuery(Query, frozen=True):
    game: Annotated[str | None, about("Only bots that play this game.")] = None


class BotList(Struct, frozen=True):
    """Listed bots that are online, the best rated first."""

    bots: list[Profile]


async def find_bot(service: Service, bot_id: str, at: str) -> Player:
    bot = await service.store.players.find(bot_id)
    if bot is None:
        raise Refused("bad_setup", f"There is no such bot. `GET /v1/bots` lists some - at `{at}`.")
    if bot.kind != "bot":
        raise Refused("bad_setup", f"That player is a person, not a bot - at `{at}`.")
    return bot


async def find_bots(
    service: Service, seats: list[SeatPlan], fill_bot: str | None = None
) -> list[Player]:
    most = max(game.max_seats for game in GAMES.values())  # More are refused anyway.
    named = {f"$.seats[{seat}].bot": plan.bot for seat, plan in enumerate(seats[:most])}
    named["$.fill_bot"] = fill_bot
    return [await find_bot(service, one, at) for at, one in named.items() if one is not None]


class BotController(ApiController):
    path = "/v1/bots"
    opt = RATE_LIMITED

    @get(opt=spec(lambda _: Example(BotList([ROBOT])), "bad_setup", examples_of="service"))
    async def list_bots(
        self, params: NamedDependency[BotsQuery], service: NamedDependency[Service]
    ) -> BotList:
        """List up to 100 listed bots that have asked for their turns or feed in the last minute.

        Name one as a seat's `bot`, as `fill_bot` or in autopilot. Its owner will see that seat's
        secrets. A bot that names no `games` is taken to play any.
        """
        if params.game is not None and params.game not in GAMES:
            raise Refused("bad_setup", f"`game` must be one of: {', '.join(GAMES)}.")
        return BotList(await online_bots(service.store, params.game))
