"""Deleting tables, which only the operator may do."""

from events.commit import UnreadableLog
from events.log import Log
from service.admin.rebuild import drop_orphans


async def delete_table(log: Log, table_id: str) -> str | None:
    """Its log and all that is derived from it, even while it is played. Gives the cause if the
    log could not be read."""
    try:
        while table := await log.load(table_id):
            await log.delete(table)
    except UnreadableLog as error:
        await log.erase(table_id)
        await drop_orphans(log, naming=table_id)
        return str(error)
    return None


async def ended_before(log: Log, time: int) -> tuple[list[str], dict[str, str]]:
    """Tables that are over, by their last commit alone; and those of which that cannot be told."""
    ended, troubles = [], {}
    for table_id in await log.table_ids():
        try:
            last = await log.last(table_id)
        except UnreadableLog as error:
            troubles[table_id] = f"{error} It is left; delete it by its id."
            continue
        if last and last.time < time and last.ends_table:
            ended.append(table_id)
    return ended, troubles
