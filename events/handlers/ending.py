"""Stopping a game before its rules end it."""

from events import facts
from events.commands import AbortTable
from events.draft import Draft
from events.handlers.context import Context
from events.principal import Principal
from events.rated import is_rated
from events.table import Table
from games.model import Refused


def abort_table(
    table: Table, principal: Principal, command: AbortTable, context: Context
) -> Draft | None:
    seating = table.seating
    who = seating.member_of(principal)
    table.check_status("open", "playing")
    humans = {seat for seat, chair in enumerate(seating.chairs) if chair.kind == "human"}
    if isinstance(who, str) or (table.status == "open" and seating.is_host(principal)):
        if table.status == "playing" and humans:
            raise Refused(
                "forbidden", "People are playing: each of them must call with their seat's token."
            )
        if context.limits.check_rated and table.started and is_rated(table) and seating.bots:
            raise Refused(
                "forbidden", "A rated game of bots is played to its end, which will come."
            )
        draft = Draft(table, context.now, "host")
        draft.emit(facts.TableAborted())
        return draft
    if table.status == "open":
        raise Refused("forbidden", "Only the host aborts an open table. You can leave your seat.")
    if who in seating.abort_calls:
        return None
    agreed = humans <= seating.abort_calls | {who}
    if not agreed:
        seating.check_chatter(who, context.limits.max_chatter)
    draft = Draft(table, context.now, "player", who)
    draft.emit(facts.AbortCalled(who))
    if agreed:
        draft.emit(facts.TableAborted())
    return draft
