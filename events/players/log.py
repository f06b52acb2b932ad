"""The logs of players: one Redis Stream each, one entry a commit."""

from collections.abc import Sequence

import msgspec
from redis.exceptions import ResponseError

from events import keys
from events.commit import FORMAT, encode
from events.connection import BatchingConnection, Script
from events.entries import Entry
from events.log_scripts import WRITE_ANYWAY
from events.players.player import Player, damaged, decode_commit, extend, fold
from events.receipts import fingerprint
from games.registry import GAMES

Write = tuple[str, ...]

_EVERY_REVOCATION = 10**9

# The head is checked as a table's is. `landed` is what a write that was sent twice finds there.
_WRITE = Script("""
local head, landed, receipt, writes = unpack(cmsgpack.unpack(ARGV[1]))
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if (last and last[1] or '') ~= head then
  if landed == '' or #redis.call('XRANGE', KEYS[1], landed, landed) == 0 then return 0 end
  return redis.call('SET', KEYS[2], 1) and 1
end
if receipt ~= '' then
  local made = redis.call('GET', receipt)
  if made and redis.call('EXISTS', ARGV[2] .. made) == 1 then
    return redis.call('SET', KEYS[2], 1) and made
  end
end
for _, write in ipairs(writes) do redis.call(unpack(write)) end
return 1
""")


class Departure(msgspec.Struct, frozen=True):
    """All that is kept of a deleted player who had revoked: enough to keep those tokens void."""

    format: int
    revocations: int


def departure_key(player_id: str) -> str:
    return keys.DEPARTED_PREFIX + fingerprint(player_id.encode())


def derived_keys(player_id: str) -> list[str]:
    """What is kept under a player's id besides the log. It goes when the player does."""
    records = [keys.records(player_id, game) for game in (None, *GAMES)]
    own = [keys.player_tables, keys.invitations, keys.met, keys.online]
    own += (keys.outbox, keys.outbox_notes)
    records += [keys.history(player_id, listed) for listed in (True, False)]
    return [*records, *(name(player_id) for name in own)]


def _receipt_writes(player: Player) -> list[Write]:
    receipt = player.commits[0].receipt
    if not (receipt and receipt.until):
        return []
    return [("SET", keys.player_receipt(receipt.key), player.id, "PXAT", str(receipt.until))]


def player_in(player_id: str, entries: Sequence[Entry]) -> Player:
    return fold(player_id, [decode_commit(at, fields[1]) for at, fields in entries])


def departure_in(entries: Sequence[Entry]) -> Departure:
    try:
        return msgspec.json.decode(entries[-1][1][1], type=Departure)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise damaged("what is kept of its revoked tokens is damaged") from None


class PlayerLog:
    def __init__(self, connection: BatchingConnection, writer: str) -> None:
        self._connection = connection
        self._channel = keys.commits_channel(writer)

    async def _write(
        self, player_id: str, head: str, landed: str, writes: Sequence[Write], receipt: str = ""
    ) -> int | bytes:
        plan = msgspec.msgpack.encode((head, landed, receipt, writes))
        names = (keys.player(player_id), keys.CONFIRM)
        outcome: int | bytes = await self._connection.run(
            _WRITE, names, plan, keys.PLAYER_PREFIX, durable=True
        )
        return outcome

    def _addition(self, player: Player) -> Write:
        commit = player.commits[-1]
        return ("XADD", keys.player(player.id), commit.entry_id, "commit", encode(commit).decode())

    async def create(self, player: Player) -> str:
        """Gives the id that stands for it: its own, or the one that its key made before."""
        writes = _receipt_writes(player)
        receipt = writes[0][1] if writes else ""
        first = player.commits[0].entry_id
        made = await self._write(player.id, "", first, [self._addition(player), *writes], receipt)
        assert made, "a random player id was taken"
        return made.decode() if isinstance(made, bytes) else player.id

    async def append(self, player: Player, also: Sequence[Write] = ()) -> bool:
        """Store the player's last commit, unless the log has moved on."""
        head, commit = player.commits[-2:]
        notice = ("PUBLISH", self._channel, f"{player.id} {player.revocations} changed")
        writes = [self._addition(player), *also, notice]
        return await self._write(player.id, head.entry_id, commit.entry_id, writes) == 1

    async def confirm(self, player: Player) -> bool:
        """Wait until the replicas have this player, as a repeat must. False if it has changed."""
        mark = [("SET", keys.CONFIRM, "1")]
        return await self._write(player.id, player.commits[-1].entry_id, "", mark) == 1

    def _removal(self, player_id: str, revocations: int) -> list[Write]:
        writes: list[Write] = [("UNLINK", keys.player(player_id), *derived_keys(player_id))]
        rankings = (keys.OUTBOXES, keys.ONLINE_BOTS, *map(keys.leaderboard, GAMES))
        writes += [("ZREM", key, player_id) for key in rankings]
        if revocations:
            left = encode(Departure(FORMAT, revocations)).decode()
            writes.append(("XADD", departure_key(player_id), "*", "commit", left))
        return [*writes, ("PUBLISH", self._channel, f"{player_id} {revocations} deleted")]

    async def erase(self, player_id: str) -> None:
        """Delete a log that cannot be read. Any of its tokens may have been revoked, so all are."""
        plan = msgspec.msgpack.encode(self._removal(player_id, _EVERY_REVOCATION))
        await self._connection.run(WRITE_ANYWAY, (keys.player(player_id),), plan, durable=True)

    async def delete(self, player: Player) -> bool:
        writes = self._removal(player.id, player.revocations)
        writes += [("DEL", write[1]) for write in _receipt_writes(player)]
        return await self._write(player.id, player.commits[-1].entry_id, "", writes) == 1

    async def reindex(self, player: Player) -> bool:
        """Write again what is derived from this log alone, unless it has moved on."""
        head = player.commits[-1].entry_id
        return await self._write(player.id, head, "", _receipt_writes(player)) == 1

    async def _entries(self, key: str, start: str = "-") -> list[Entry]:
        try:
            entries: list[Entry] = await self._connection.call("XRANGE", key, start, "+")
        except ResponseError as error:
            if error.status_code == "WRONGTYPE":
                raise damaged("its key is not a stream") from None
            raise
        return entries

    async def load(self, player_id: str, known: Player | None = None) -> Player | None:
        """The player as the log stands. With an older copy, only what follows it is read."""
        if known:
            head = known.commits[-1].entry_id
            entries = await self._entries(keys.player(player_id), head)
            if entries and entries[0][0] == head.encode():
                tail = [decode_commit(at, fields[1]) for at, fields in entries[1:]]
                return extend(known, tail) if tail else known
        entries = await self._entries(keys.player(player_id))
        return player_in(player_id, entries) if entries else None

    async def revocations_of_departed(self, player_id: str) -> int:
        entries = await self._entries(departure_key(player_id))
        return departure_in(entries).revocations if entries else 0
