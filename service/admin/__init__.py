"""Upkeep for the operator: backup, restore, rebuild, delete, list and check."""

from dataclasses import dataclass, field


@dataclass
class Report:
    """Of work on every table, which no one bad log may stop."""

    done: int = 0
    troubles: dict[str, str] = field(default_factory=dict)  # A cause for a table's or player's id.
    players: int = 0
