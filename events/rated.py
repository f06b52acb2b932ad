"""What a rated table must be, so that whoever makes it cannot rig it."""

from collections.abc import Iterator
from typing import Final

from msgspec import structs

from events.commands import CreateTable
from events.table import Table
from games.model import Refused

LEAST_SECONDS: Final = 30
LEAST_BOT_SECONDS: Final = 10
# Well within any timer of the rules, which would otherwise run out while AI pauses.
LONGEST_AI_DELAY: Final = 10

_FAVOURS = ("hints", "trust_host", "fill_bot")
_CLOCKS = ("decision_seconds", "abandon_seconds", "takeover_seconds")


def is_rated(table: Table) -> bool:
    """A fork or an import keeps the terms of its source, but never counts."""
    return table.terms.rated and not (table.charter.imported or table.fork or table.seeded)


def is_in_histories(table: Table) -> bool:
    """Whether it is one of some player's past games, rated or not."""
    seating = table.seating
    anyone = seating.ties and any(chair.contestant for chair in seating.chairs)
    return table.over and table.started and anyone


def _objections(command: CreateTable) -> Iterator[str]:
    terms = command.terms
    if len(command.seats) < 2:
        yield "two seats or more"
    if command.seed is not None:
        yield "no `seed`"
    yield from (f"no `{name}`" for name in _FAVOURS if getattr(terms, name))
    if terms.bot_seconds < LEAST_BOT_SECONDS:
        yield f"`bot_seconds` of {LEAST_BOT_SECONDS} or more"
    for name in _CLOCKS:
        if (getattr(terms, name) or LEAST_SECONDS) < LEAST_SECONDS:
            yield f"`{name}` of {LEAST_SECONDS} or more"
    if terms.ai_delay_seconds > LONGEST_AI_DELAY:
        yield f"`ai_delay_seconds` of {LONGEST_AI_DELAY} or less"
    usual = structs.asdict(command.game.options_type())
    for name, seconds in structs.asdict(command.options).items():
        if name.endswith("_seconds") and isinstance(seconds, int | float):
            least = min(usual[name] or LEAST_SECONDS, LEAST_SECONDS)
            if seconds < least:
                yield f"the option `{name}` at {least:g} or more"


def check_rated_setup(command: CreateTable) -> None:
    if command.terms.rated and (needs := list(_objections(command))):
        raise Refused(
            "bad_setup",
            f"A rated table needs {', and '.join(needs)}. Change that, or drop `rated`.",
        )


def check_may_sit(table: Table, player: str | None) -> None:
    if player is None and is_rated(table):
        raise Refused(
            "player_needed",
            "This table is rated, so only a player may sit at it. Send a player's token.",
        )
