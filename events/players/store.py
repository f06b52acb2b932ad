"""The one path from a request to a player's commit, and the check of a token that names a player.

A `Player` is a value that never changes, so it outlasts an `await`.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from secrets import token_hex
from typing import TypeAlias

from events.commit import FORMAT
from events.connection import BatchingConnection
from events.handlers.context import Context, Limits
from events.players import handlers, tokens
from events.players.log import PlayerLog, Write
from events.players.player import Player, PlayerCommit, PlayerEvent, PlayerMade, extend, fold
from events.players.sessions import Sessions
from events.players.tokens import Claim
from events.principal import Caller
from events.receipts import IdempotencyKey, fingerprint, grant
from games.model import Refused

Handler: TypeAlias = Callable[[Player], PlayerEvent | None]


def no_such_player() -> Refused:
    return Refused("not_found", "There is no player with this id.")


def void_token() -> Refused:
    return Refused(
        "bad_token",
        "This token is wrong, or its player has revoked it or been deleted. Get a new one on a "
        "device that is still signed in.",
    )


def _holding(player: Player | None, token: str) -> Player:
    if player is None or fingerprint(token.encode()) not in player.tokens:
        raise void_token()
    return player


def _granted(player: Player, key: IdempotencyKey, now: int) -> str | None:
    """The token that this request was given before, while it is live."""
    for commit in player.tokens.values():
        if commit.receipt and key.made(commit.receipt, now):
            return f"{player.id}.{key.token(commit)}"
    return None


class PlayerStore:
    def __init__(
        self, connection: BatchingConnection, writer: str, capacity: int, limits: Limits
    ) -> None:
        self.log = PlayerLog(connection, writer)
        self.sessions = Sessions()
        self._connection, self._limits, self._capacity = connection, limits, capacity
        self._cache: OrderedDict[str, Player] = OrderedDict()

    async def find(self, player_id: str) -> Player | None:
        """The player as the log stands, in one round trip."""
        if not tokens.is_player_id(player_id):
            return None
        player = await self.log.load(player_id, self._cache.get(player_id))
        self._cache.pop(player_id, None)
        if player:
            self._cache[player_id] = player
            if len(self._cache) > self._capacity:
                self._cache.popitem(last=False)
        return player

    async def authenticate(self, claim: Claim) -> Caller:
        """Whether a seat's or host's token is one of a table's is for that table to say."""
        player = await self.find(claim.player)
        if claim.revocations is None:
            player = _holding(player, claim.token)
            is_bot = player.kind == "bot"
            return Caller(
                claim.token, player.id, player.name, player.id, player.revocations, is_bot
            )
        now = player.revocations if player else await self.log.revocations_of_departed(claim.player)
        if claim.revocations < now:
            raise void_token()
        return Caller(claim.token, given_to=claim.player, revocations=claim.revocations)

    def _commit(self, player: Player | None, event: PlayerEvent) -> PlayerCommit:
        context = Context(self._connection.now(), self._limits)
        if player:
            handlers.check_pace(player, event, context)
        version = len(player.commits) + 1 if player else 1
        return PlayerCommit(
            format=FORMAT, version=version, id=token_hex(6), time=context.now, event=event
        )

    async def create(self, made: PlayerMade, key: str | None = None) -> tuple[Player, str]:
        """A new player and its token: once, if the request has an idempotency key."""
        repeatable = IdempotencyKey(key, "player", None, made) if key else None
        while True:
            player_id, commit = tokens.new_player_id(), self._commit(None, made)
            token = grant(commit, repeatable, f"{player_id}.")
            player = fold(player_id, [commit])
            stored = await self.log.create(player)
            if stored == player_id:
                return player, token
            if repeatable and (earlier := await self.find(stored)):
                first = earlier.commits[0]
                assert first.receipt
                repeatable.made(first.receipt, 0)  # It refuses another body.
                return earlier, f"{stored}.{repeatable.token(first)}"

    async def handle(self, caller: Caller, handler: Handler, also: Sequence[Write] = ()) -> Player:
        """Append what the handler gives, and with it these other writes."""
        assert caller.player and caller.token
        while True:
            player = _holding(await self.find(caller.player), caller.token)
            event = handler(player)
            if event is None:
                if await self.log.confirm(player):
                    return player
            elif await self.log.append(
                after := extend(player, [self._commit(player, event)]), also
            ):
                return after

    async def act(self, player_id: str, handler: Handler, also: Sequence[Write] = ()) -> None:
        """As `handle`, for the service itself. A player who is gone needs nothing."""
        while (player := await self.find(player_id)) and (event := handler(player)):
            if await self.log.append(extend(player, [self._commit(player, event)]), also):
                return

    async def issue_token(self, claim: Claim, revoke_others: bool, key: str | None = None) -> str:
        """The token that revoked is void too, but may repeat its request: a reply can be lost."""
        repeatable = IdempotencyKey(key, "token", claim.token, revoke_others) if key else None
        while True:
            player = await self.find(claim.player)
            now = self._connection.now()
            if player and repeatable and (token := _granted(player, repeatable, now)):
                if await self.log.confirm(player):
                    return token
                continue
            player = _holding(player, claim.token)
            commit = self._commit(player, handlers.issue_token(claim.token, revoke_others))
            token = grant(commit, repeatable, f"{player.id}.")
            if await self.log.append(after := extend(player, [commit])):
                self.sessions.notice(player.id, after.revocations, deleted=False)
                return token

    async def delete(self, player_id: str, token: str | None = None) -> Player | None:
        """With no token, as the operator. None if there was no such player."""
        player = await self.find(player_id)
        if token is not None:
            player = _holding(player, token)
        while player and not await self.log.delete(player):
            again = await self.find(player_id)
            if again is None:  # This very write, sent twice, or another like it.
                break
            player = again if token is None else _holding(again, token)
        if player:
            self._cache.pop(player_id, None)
            self.sessions.notice(player_id, player.revocations, deleted=True)
        return player
