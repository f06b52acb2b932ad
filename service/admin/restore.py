"""Putting a backup's tables into Redis. A log that is already there is never touched."""

import asyncio
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from events.commit import UnreadableLog
from events.entries import entry_id
from events.log import Log
from service.admin.backup import BadLog, SoundLog

BATCH = 16  # Tables that share an fsync.


class Contents(NamedTuple):
    heads: dict[str, str]  # Of the sound tables.
    troubles: dict[str, str]


class Survey(NamedTuple):
    """A backup's sound tables, by what Redis has of them."""

    missing: set[str]
    present: set[str]  # The same log, or one that has played on from it.
    different: set[str]
    unreadable: dict[str, str]


def contents(logs: Iterable[SoundLog | BadLog]) -> Contents:
    found = Contents({}, {})
    for log in logs:
        if isinstance(log, BadLog):
            found.troubles[log.id] = log.cause
        else:
            found.heads[log.table.id] = entry_id(log.table.head)
    return found


async def survey(log: Log, wanted: Mapping[str, str]) -> Survey:
    """A commit's id is random, so a log that holds a backup's head holds all that led to it."""
    found = Survey(set(), set(), set(), {})
    for table_id, head in wanted.items():
        try:
            table = await log.load(table_id)
        except UnreadableLog as error:
            found.unreadable[table_id] = f"{error} Delete it to take the backup's, which is sound."
            continue
        holds = table and head in map(entry_id, table.commits)
        (found.present if holds else found.different if table else found.missing).add(table_id)
    return found


async def restore(log: Log, logs: Iterable[SoundLog | BadLog], missing: set[str]) -> int:
    """Each table goes in whole, with its deadlines and its place in the lobby, or not at all.
    A bad log goes in as it was, for whoever can mend or read it, and is not counted."""

    async def put_back(one: SoundLog | BadLog) -> bool:
        if isinstance(one, BadLog):
            await log.restore_entries(one.id, one.entries)
            return False
        return one.table.id in missing and await log.restore(*one)

    each, restored = iter(logs), 0
    while batch := list(islice(each, BATCH)):
        restored += sum(await asyncio.gather(*map(put_back, batch)))
    return restored
