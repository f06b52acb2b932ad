"""The writes that keep the due set and the lobby in step with a log, within its append."""

from typing import TypeAlias, get_args

from msgspec import Struct, structs

from events import keys
from events.commit import encode
from events.due import Due, DueWork, Kind, due_work, is_machines_only
from events.facts import Status
from events.players import indexes as by_player
from events.summary import is_listed, summary
from events.table import Table

Write: TypeAlias = tuple[str, ...]

DISPATCHER_NAP = 1000  # Milliseconds. Work due sooner than this wakes the dispatchers.
UNKNOWN_MAKER = "unknown"  # Tables that name no maker are one share.


class IndexState(Struct, frozen=True):
    """What the indexes hold of a table before a commit."""

    work: dict[DueWork, Due]
    status: Status | None
    machines_only: bool = False
    places: by_player.Places = by_player.NOWHERE


UNINDEXED = IndexState({}, None)


def index_state(table: Table) -> IndexState:
    return IndexState(
        due_work(table), table.status, is_machines_only(table), by_player.places(table)
    )


def _lobby_member(table: Table) -> str:
    return f"{table.opening.time:014d}-{table.id}"


def _lobbies(table: Table, status: str | None) -> tuple[str, str]:
    return keys.lobby(None, status), keys.lobby(table.game.id, status)


def updates(table: Table, before: IndexState, now: IndexState | None = None) -> list[Write]:
    """`now` is the table's `index_state`, if the caller has it."""
    writes: list[Write] = []
    now = now or index_state(table)
    after, machines_only = now.work, now.machines_only
    touched = [work.name for work in before.work if work not in after]
    if touched:
        writes.append(("ZREM", keys.DUE, *touched))
    changed_hands = machines_only != before.machines_only
    if changed_hands and before.machines_only:
        writes.append(("HDEL", keys.MACHINE_TABLES, table.id))
    elif changed_hands:
        writes.append(("HSET", keys.MACHINE_TABLES, table.id, table.opening.maker or UNKNOWN_MAKER))
    soon = False
    for work, due in after.items():
        if changed_hands or before.work.get(work) != due:  # It may belong in another queue now.
            writes.append(("ZADD", keys.DUE, str(due.at), work.name))
            soon = soon or due.at < table.head.time + DISPATCHER_NAP
            if work in before.work:
                touched.append(work.name)
    if touched:
        writes.append(("HDEL", keys.LEASES, *touched))
    if soon:
        writes.append(("PUBLISH", keys.DUE_CHANNEL, ""))
    if is_listed(table):
        writes += _lobby_updates(table, before.status)
    writes += by_player.updates(table, before.places, now.places)
    if before.status is None and (receipt := table.opening.receipt) and receipt.until:
        key = keys.opening_receipt(receipt.key)
        writes.append(("SET", key, table.id, "PXAT", str(receipt.until)))
    return writes


def _lobby_updates(table: Table, was: Status | None) -> list[Write]:
    writes: list[Write] = [("HSET", keys.SUMMARIES, table.id, encode(summary(table)).decode())]
    if was != table.status:
        member = _lobby_member(table)
        if was is None:
            writes += [("ZADD", key, "0", member) for key in _lobbies(table, None)]
        else:
            writes += [("ZREM", key, member) for key in _lobbies(table, was)]
        writes += [("ZADD", key, "0", member) for key in _lobbies(table, table.status)]
    return writes


def rematch_updates(table: Table, rematch_id: str) -> list[Write]:
    if not is_listed(table):
        return []
    shown = structs.replace(summary(table), rematch=rematch_id)
    return [("HSET", keys.SUMMARIES, table.id, encode(shown).decode())]


def removals(table: Table) -> list[Write]:
    """Take out whatever the indexes could hold of this table."""
    names = [
        DueWork(table.id, kind, seat).name
        for kind in get_args(Kind)
        for seat in range(len(table.seating.chairs))
    ]
    writes: list[Write] = [("ZREM", keys.DUE, *names), ("HDEL", keys.LEASES, *names)]
    writes += (("HDEL", keys.MACHINE_TABLES, table.id), *by_player.removals(table))
    if is_listed(table):
        member = _lobby_member(table)
        writes.append(("HDEL", keys.SUMMARIES, table.id))
        for status in (None, *get_args(Status)):
            writes += [("ZREM", key, member) for key in _lobbies(table, status)]
    return writes
