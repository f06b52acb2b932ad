"""Upkeep of players: checking, rebuilding and deleting them."""

from events import keys
from events.commit import UnreadableLog
from events.log import Log
from events.players.log import PlayerLog, derived_keys
from events.players.tokens import is_player_id
from service.admin import Report


def player_log(log: Log) -> PlayerLog:
    return PlayerLog(log.connection, log.writer)


async def _ids_in(log: Log, pattern: str) -> set[str]:
    found = [key async for key in log.scan(pattern)]
    return {word for key in found for word in key.split(":") if is_player_id(word)}


async def player_ids(log: Log) -> list[str]:
    return sorted(await _ids_in(log, keys.player("*")))


async def exists(log: Log, player_id: str) -> bool:
    return bool(await log.connection.call("EXISTS", keys.player(player_id)))


async def check_players(log: Log, report: Report, *, reindex: bool = False) -> None:
    players = player_log(log)
    for player_id in await player_ids(log):
        try:
            while player := await players.load(player_id):
                if not reindex or await players.reindex(player):
                    report.players += 1
                    break
        except UnreadableLog as error:
            report.troubles[player_id] = str(error)


async def drop_unowned(log: Log) -> None:
    """Drop what is kept under the id of a player who has no log."""
    named: set[str] = set()
    for pattern in (keys.player_tables("*"), keys.invitations("*"), keys.met("*")):
        named |= await _ids_in(log, pattern)
    for player_id in named | await _ids_in(log, keys.records("*", "*")):
        if not await exists(log, player_id):
            await log.connection.call("UNLINK", *derived_keys(player_id))


async def delete_player(log: Log, player_id: str) -> str | None:
    """Its tables stay whole. Gives the cause if its log could not be read."""
    players = player_log(log)
    try:
        while player := await players.load(player_id):
            await players.delete(player)
    except UnreadableLog as error:
        await players.erase(player_id)
        return str(error)
    return None
