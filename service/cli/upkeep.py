"""The operator's commands."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from datetime import UTC, datetime
from typing import TypeVar

import click

from events.players.tokens import is_player_id
from events.store import TableStore
from projections.ratings.follower import RatingsFollower
from service.admin import Report, players
from service.admin import rebuild as rebuilding
from service.admin.delete import delete_table, ended_before
from service.cli.options import STORED, with_settings
from service.cli.terminal import plain, say
from service.hosting.redis_server import reach_redis
from service.settings import Settings

Outcome = TypeVar("Outcome")


def tables(count: int, players: int = 0) -> str:
    more = f" and {players} player{'s' * (players != 1)}" if players else ""
    return f"{count} table{'s' * (count != 1)}{more}"


def _counted(ids: Collection[str]) -> str:
    players = sum(map(is_player_id, ids))
    return tables(len(ids) - players, players)


def warn_of(troubles: Mapping[str, str], *, err: bool = True) -> None:
    for name, cause in troubles.items():
        what = "Player" if is_player_id(name) else "Table"
        click.echo(plain(f"{what} {name}: {cause}"), err=err)


def name_troubles(troubles: Mapping[str, str], *, err: bool = True) -> None:
    """For when the sound tables are done: fails if there were others."""
    warn_of(troubles, err=err)
    if troubles:
        raise click.ClickException(f"{_counted(troubles)} could not be read.")


def with_store(
    settings: Settings,
    work: Callable[[TableStore], Awaitable[Outcome]],
    *,
    create: bool = False,
    writes: bool = False,
) -> Outcome:
    async def run(store: TableStore) -> Outcome:
        try:
            return await work(store)
        finally:
            await store.connection.close()

    with reach_redis(settings, create=create, writes=writes) as reached:
        return asyncio.run(run(reached.store()))


@click.command()
@with_settings(*STORED)
def rebuild(settings: Settings) -> None:
    """Write the lobby, the due set, the ratings and the other indexes again from the logs."""

    async def work(store: TableStore) -> Report:
        report = await rebuilding.rebuild(store.log)
        await RatingsFollower(store).rebuild()
        return report

    report = with_store(settings, work, writes=True)
    say(f"Rebuilt {tables(report.done, report.players)}.")
    name_troubles(report.troubles, err=False)  # Where the first release named them.


@click.command()
@click.argument("ids", nargs=-1)
@click.option(
    "--ended-before",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    help="Instead of IDS: every table that was over before this day began, in UTC.",
)
@click.option("--dry-run", is_flag=True, help="List the tables, and delete none.")
@with_settings(*STORED)
def delete(settings: Settings, ids: tuple[str, ...], day: datetime | None, dry_run: bool) -> None:
    """Delete the tables or players with these IDS for good, whatever their logs hold.

    A table goes whether it is running or not. A player's tables stay whole.
    """
    if bool(ids) == bool(day):
        raise click.UsageError("Give either the ids of tables and players or --ended-before.")

    async def choose(store: TableStore) -> tuple[list[str], dict[str, str]]:
        if day:
            time = int(day.replace(tzinfo=UTC).timestamp() * 1000)
            return await ended_before(store.log, time)
        for table_id in ids:
            if is_player_id(table_id):
                if not await players.exists(store.log, table_id):
                    raise click.ClickException(f"There is no player {table_id}; none was deleted.")
            elif not (table_id.isascii() and await store.log.exists(table_id)):
                raise click.ClickException(f"There is no table {table_id!a}; none was deleted.")
        return list(dict.fromkeys(ids)), {}

    async def work(store: TableStore) -> None:
        chosen, troubles = await choose(store)
        for name in chosen:
            remove = players.delete_player if is_player_id(name) else delete_table
            if not dry_run and (cause := await remove(store.log, name)):
                warn_of({name: f"Deleted unread. {cause}"})
            say(name)
        say(f"{'Would delete' if dry_run else 'Deleted'} {_counted(chosen)}.")
        name_troubles(troubles)

    with_store(settings, work, writes=not dry_run)
