"""`provenance list` and `provenance check`."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import get_args

import click
from msgspec import to_builtins

from events.facts import DAY, Status
from events.store import TableStore
from service.admin import Report
from service.admin.inventory import UNREADABLE, Row, inventory
from service.admin.players import check_players
from service.cli.options import STORED, with_settings
from service.cli.terminal import say
from service.cli.upkeep import name_troubles, tables, with_store
from service.settings import Settings

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": DAY, "w": 7 * DAY}
_BYTES = {"": 1, "b": 1, "k": 10**3, "kb": 10**3, "m": 10**6, "mb": 10**6}
_ORDERS: dict[str, Callable[[Row], float]] = {
    "age": lambda row: row.changed.timestamp() if row.changed else 0,
    "size": lambda row: -row.bytes,
}


class _Amount(click.ParamType[int]):
    def __init__(self, name: str, units: dict[str, int], examples: str) -> None:
        self.name, self._units, self._examples = name, units, examples

    def convert(self, value: object, param: object, ctx: object) -> int:
        found = re.fullmatch(r"([0-9]{1,12}(?:\.[0-9]+)?) ?([a-z]*)", str(value).lower())
        if not found or found[2] not in self._units:
            self.fail(f"write it like {self._examples}.")
        return int(float(found[1]) * self._units[found[2]])


_AGE = _Amount("age", _SECONDS, "90m, 12h, 30d or 2w")
_SIZE = _Amount("size", _BYTES, "5000, 200kB or 1.5MB")


def _print(rows: list[Row]) -> None:
    width = max([4, *(len(row.game or "") for row in rows)])
    say(f"{'ID':24}  {'GAME':{width}}  {'STATUS':10}  {'CHANGED (UTC)':16}  {'BYTES':>11}")
    for row in rows:
        changed = f"{row.changed:%Y-%m-%d %H:%M}" if row.changed else "-"
        say(f"{row.id}  {row.game or '-':{width}}  {row.status:10}  {changed:16}  {row.bytes:11,}")
    say(f"{tables(len(rows))}, {sum(row.bytes for row in rows):,} bytes.")


@click.command("list")
@click.option("--game", "games", multiple=True, metavar="ID", help="Only this game. Repeatable.")
@click.option(
    "--status",
    "statuses",
    multiple=True,
    type=click.Choice([*get_args(Status), UNREADABLE]),
    help="Only this status. Repeatable.",
)
@click.option("--older-than", type=_AGE, help="Unchanged for this long, such as 12h or 30d.")
@click.option("--newer-than", type=_AGE, help="Changed within this long.")
@click.option("--larger-than", type=_SIZE, default=0, help="In Redis's memory, such as 200kB.")
@click.option(
    "--sort",
    type=click.Choice(tuple(_ORDERS)),
    default="age",
    show_default=True,
    help="The oldest or the largest first.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "ids", "json"]),
    default="table",
    show_default=True,
    help="`ids` and `json` give one line a table, for other programs.",
)
@with_settings(*STORED)
def list_tables(
    settings: Settings,
    games: tuple[str, ...],
    statuses: tuple[str, ...],
    older_than: int | None,
    newer_than: int | None,
    larger_than: int,
    sort: str,
    form: str,
) -> None:
    """List the tables, unlisted ones too, by game, status, age and size."""
    now = datetime.now(UTC)

    def wanted(row: Row) -> bool:
        age = (now - row.changed).total_seconds() if row.changed else None
        return (
            (not games or row.game in games)
            and (not statuses or row.status in statuses)
            and (older_than is None or (age is not None and age > older_than))
            and (newer_than is None or (age is not None and age <= newer_than))
        )

    async def find(store: TableStore) -> list[Row]:
        return [row async for row in inventory(store.log, larger_than=larger_than) if wanted(row)]

    rows = sorted(with_store(settings, find), key=_ORDERS[sort])
    if form == "table":
        _print(rows)
        return
    for row in rows:
        say(row.id if form == "ids" else json.dumps(to_builtins(row)))


@click.command()
@with_settings(*STORED)
def check(settings: Settings) -> None:
    """Read the log of every table and player, and name each that is bad. It changes no log."""

    async def read_all(store: TableStore) -> Report:
        report = Report()
        async for row in inventory(store.log):
            if row.cause:
                report.troubles[row.id] = row.cause
            else:
                report.done += 1
        await check_players(store.log, report)
        return report

    report = with_store(settings, read_all)
    say(f"Found {tables(report.done, report.players)} sound.")
    name_troubles(report.troubles)
