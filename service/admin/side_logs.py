"""Backing up and restoring the logs that are not a table's, such as a player's. They are copied
entry for entry, so one that cannot be read is kept too."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from redis.exceptions import ResponseError

from events import keys
from events.afterword import Afterword
from events.commit import UnreadableLog
from events.log import Log
from events.players.log import player_in
from service.admin import Report
from service.admin.backup_file import SideLine, is_side_id
from service.admin.players import exists, player_log


async def side_logs(log: Log) -> list[tuple[str, str]]:
    """Each one's kind and id."""
    found = {
        (kind, key.removeprefix(prefix))
        for kind, prefix in keys.SIDE_LOGS.items()
        for key in [key async for key in log.scan(f"{prefix}*")]
    }
    return sorted(one for one in found if is_side_id(one[1]))


def tally(line: SideLine, report: Report) -> None:
    if line.kind == "player":
        try:
            player_in(line.id, line.entries)
            report.players += 1
        except UnreadableLog as error:
            report.troubles[line.id] = f"{error} Its bytes are in the backup."


def rematch_in(line: SideLine) -> list[str]:
    """The table that an afterword names, if any. Without it, that offer could never be taken up."""
    afterword = Afterword()
    if line.kind == "afterword":
        afterword.extend(line.entries, seats=sys.maxsize)
    return [afterword.rematch] if afterword.rematch else []


async def copy_side_log(log: Log, kind: str, name: str, report: Report) -> SideLine | None:
    try:
        entries = await log.connection.call("XRANGE", keys.SIDE_LOGS[kind] + name, "-", "+")
    except ResponseError as error:
        if error.status_code != "WRONGTYPE":
            raise
        report.troubles[name] = f"Its {kind} log is not a stream. It is not in the backup."
        return None
    if not entries:  # It was just deleted.
        return None
    tally(line := SideLine.of(kind, name, entries), report)
    return line


async def _restore_player(log: Log, line: SideLine) -> bool | None:
    """Whether it is sound and was missing. None if it would bring revoked tokens back."""
    if await exists(log, line.id):
        return False
    players, player = player_log(log), None
    with suppress(UnreadableLog):
        player = player_in(line.id, line.entries)
    if player and player.revocations < await players.revocations_of_departed(line.id):
        return None
    await log.restore_stream(keys.player(line.id), line.entries)
    return player is not None and await players.reindex(player)


async def restore_side_logs(log: Log, lines: Iterable[SideLine]) -> tuple[int, list[str]]:
    """Before the tables, whose indexes need their players. A log that is there is never touched.

    Gives how many players are back, and those who are left out.
    """
    back, left_out = set(), []
    for line in lines:
        if line.kind != "player":
            await log.restore_stream(keys.SIDE_LOGS[line.kind] + line.id, line.entries)
        elif (restored := await _restore_player(log, line)) is None:
            left_out.append(line.id)
        elif restored:
            back.add(line.id)
    for table_id in await log.table_ids() if back else ():
        with suppress(UnreadableLog):
            while (table := await log.load(table_id)) and back & set(table.seating.players):
                if await log.reindex(table):
                    # Their old games come in behind every cursor, that of the ratings too.
                    await log.connection.call(*log.journal.restart())
                    break
    return len(back), left_out
