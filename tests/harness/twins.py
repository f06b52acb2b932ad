"""Twins of whole tables, for the routes across tables."""

import re
from importlib import import_module
from random import Random

from msgspec import structs

from events.facts import TableEvent
from events.table import Table
from games.model import SPECTATOR

# A cursor holds the time of writing, or a random word.
CURSOR = re.compile(rb"[0-9]{13}-[0-9]+-[0-9a-f]{8}|[0-9a-f]{8}(?=-[0-9]{13}-)")


def twin_of(table, viewer=SPECTATOR):
    """The same commits, with all changed that the viewer may not know."""
    probe = import_module(f"tests.games.{table.game.id.replace('-', '_')}.probe").PROBE
    twins = (probe.twin(list(table.game_events), viewer, Random(seed)) for seed in range(50))
    events = iter(next(twin for twin in twins if twin != table.game_events))
    commits = [
        structs.replace(
            commit, events=[e if isinstance(e, TableEvent) else next(events) for e in commit.events]
        )
        for commit in table.commits
    ]
    return Table.fold(table.id, commits)
