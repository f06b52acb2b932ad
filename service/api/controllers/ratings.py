"""Leaderboards, and a player's history. A follower writes both, so they may lag a moment."""

import asyncio
from typing import Annotated

from litestar import get
from litestar.di import NamedDependency
from litestar.params import PathParameter
from msgspec import Meta, Struct

from events.players.store import no_such_player
from games.model import Level, Refused
from games.registry import GAMES
from projections.ratings import leaderboard, past_games
from projections.ratings.leaderboard import Games, Points, Wins
from projections.ratings.past_games import PastGame
from projections.ratings.skill import ANCHORS
from projections.reading import readable_player
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.controllers.players import PlayerInPath
from service.api.fields import Query, about
from service.api.guards import may_be_player
from service.api.request import ApiRequest
from service.spec.cast import ADA
from service.spec.operations import Example, spec
from service.spec.story import Story

GameInPath = Annotated[str, PathParameter(description="The game's id.")]
Limit = Annotated[int, Meta(ge=1, le=100), about("The most to give.")]
_CURSOR = about("The `next` of the page before.")


class LeaderboardQuery(Query, frozen=True):
    cursor: Annotated[Annotated[str, Meta(pattern="^[0-9]{1,9}$")] | None, _CURSOR] = None
    limit: Limit = 50


class HistoryQuery(Query, frozen=True):
    cursor: Annotated[Annotated[str, Meta(pattern=past_games.CURSOR_PATTERN)] | None, _CURSOR] = (
        None
    )
    limit: Limit = 20


class PlayerStanding(Struct, frozen=True):
    """A player on a leaderboard."""

    player: Annotated[str, about("The player's id.")]
    name: Annotated[str, about("The player's own choice of name, so escape it.")]
    rating: Points
    games: Games
    wins: Wins


class Anchor(Struct, frozen=True):
    """A level of the built-in AI, whose rating never moves."""

    level: Annotated[Level, about("How well the AI plays.")]
    rating: Points


class Leaderboard(Struct, frozen=True):
    """A page of everyone who has a rated game."""

    standings: Annotated[list[PlayerStanding], about("The best first.")]
    next: Annotated[str | None, about("The cursor of the next page; null on the last.")]
    anchors: Annotated[list[Anchor], about("The built-in levels, on the same scale.")]


class PlayerHistory(Struct, frozen=True):
    """A page of a player's past games."""

    games: Annotated[list[PastGame], about("The last to end first.")]
    next: Annotated[str | None, about("The cursor of the next page; null on the last.")]


_ANCHORS = [Anchor(level, skill.rating) for level, skill in ANCHORS.items()]


def _leaderboard_example(_: Story) -> Example:
    return Example(Leaderboard([PlayerStanding(ADA.id, ADA.name, 1630, 12, 7)], None, _ANCHORS))


def _history_example(story: Story) -> Example:
    return Example(PlayerHistory([past_games.past_game(story.aborted, story.seat)], None))


class RatingController(ApiController):
    opt = RATE_LIMITED

    @get("/v1/games/{id:str}/leaderboard", opt=spec(_leaderboard_example, examples_of="service"))
    async def get_leaderboard(
        self, request: ApiRequest, id: GameInPath, params: NamedDependency[LeaderboardQuery]
    ) -> Leaderboard:
        """Get a game's players by their ratings. A game counts a moment after its end."""
        if id not in GAMES:
            raise Refused("not_found", f"There is no such game. These are: {', '.join(GAMES)}.")
        store, start, limit = request.service.store, int(params.cursor or 0), params.limit
        found = await leaderboard.best(store.connection, id, start, limit + 1)
        players = await asyncio.gather(*(readable_player(store, one) for one, _ in found[:limit]))
        standings = [
            PlayerStanding(player.id, player.name, tally.skill.rating, tally.games, tally.wins)
            for player, (_, tally) in zip(players, found, strict=False)
            if player
        ]
        return Leaderboard(standings, str(start + limit) if len(found) > limit else None, _ANCHORS)

    @get(
        "/v1/players/{id:str}/history",
        guards=[may_be_player],
        opt=spec(_history_example, examples_of="service"),
    )
    async def get_player_history(
        self, request: ApiRequest, id: PlayerInPath, params: NamedDependency[HistoryQuery]
    ) -> PlayerHistory:
        """Get a player's past games at listed tables; with that player's token, at all tables."""
        store = request.service.store
        if await store.players.find(id) is None:
            raise no_such_player()
        own = request.principal.player == id
        found = await past_games.page(store.connection, id, params.cursor, params.limit, own=own)
        return PlayerHistory(*found)
