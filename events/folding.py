"""Folding commits that come from storage, where anything may have happened to them."""

import re
from collections.abc import Sequence

from events.commit import StoredCommit, UnreadableLog
from events.due import due_work
from events.summary import summary
from events.table import Table

_COMMIT_ID = re.compile(r"[0-9a-f]{1,16}")


def damaged(cause: str) -> UnreadableLog:
    return UnreadableLog(f"This table's log is damaged: {cause}.")


def _does_not_fold(commit: StoredCommit, error: Exception) -> UnreadableLog:
    # Not the error's text, which could quote a hidden card.
    kind = type(error).__name__
    return damaged(f"the commit at version {commit.version} does not make a game ({kind})")


def _check_order(version: int, commits: Sequence[StoredCommit]) -> None:
    for commit in commits:
        if not commit.events or commit.version != version + len(commit.events):
            raise damaged(f"a commit is missing or out of place after version {version}")
        version = commit.version
        if not _COMMIT_ID.fullmatch(commit.id):
            raise damaged(f"the commit at version {version} has a malformed id")


def extend(table: Table, commits: Sequence[StoredCommit]) -> None:
    """If this raises, the table is of no more use."""
    _check_order(table.version, commits)
    commit = table.head
    try:
        for commit in commits:
            table.apply(commit)
        due_work(table)
    except Exception as error:
        raise _does_not_fold(commit, error) from error


def fold_log(table_id: str, commits: Sequence[StoredCommit]) -> Table:
    if not commits:
        raise damaged("it holds no commits")
    _check_order(0, commits[:1])
    try:
        table = Table.fold(table_id, commits[:1])
        summary(table)
    except Exception as error:
        raise _does_not_fold(commits[0], error) from error
    extend(table, commits[1:])
    return table
