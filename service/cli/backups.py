"""Backup and restore."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import click

from events.connection import Unavailable
from events.store import TableStore
from service.admin import Report
from service.admin import restore as restoring
from service.admin.backup import read_backup, read_side_logs, write_backup
from service.admin.side_logs import restore_side_logs, tally
from service.cli.options import STORED, with_settings
from service.cli.saving import saving
from service.cli.terminal import say
from service.cli.upkeep import name_troubles, tables, with_store
from service.settings import Settings


@click.command()
@click.argument("file")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@with_settings(*STORED)
def backup(settings: Settings, file: str, force: bool) -> None:
    """Copy every player and table, running ones too, to FILE, or with - to standard output.

    The copy holds the seeds and hidden cards of running games: keep it secret.
    """
    with saving(file, replace=force, secret=True) as output:
        report = with_store(settings, lambda store: write_backup(store.log, output))
    click.echo(f"Backed up {tables(report.done, report.players)}.", err=file == "-")
    name_troubles(report.troubles)


@contextmanager
def _rereadable(file: IO[bytes]) -> Iterator[IO[bytes]]:
    if file.seekable():
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        yield copy


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--check", is_flag=True, help="Only check FILE. This needs no Redis.")
@click.option("--skip-different", is_flag=True, help="Leave out tables that have another log.")
@with_settings(*STORED)
def restore(settings: Settings, file: IO[bytes], check: bool, skip_different: bool) -> None:
    """Bring back the tables and players in a backup: FILE, or with - standard input.

    Nothing is written until all of it is checked, and no log is ever overwritten. A log that
    cannot be read is named, and put back as it was.
    """

    async def put_back(store: TableStore) -> None:
        found = await restoring.survey(store.log, heads)
        for table_id in sorted(found.different):
            say(f"Table {table_id} is here with another log.")
        if found.different and not skip_different:
            raise click.ClickException(
                "Nothing was restored. Delete those tables to take the backup's, or keep them "
                "with --skip-different."
            )
        try:
            sides = (line for line in read_side_logs(source) if line.id not in found.different)
            back, left_out = await restore_side_logs(store.log, sides)
            count = await restoring.restore(store.log, read_backup(source), found.missing)
        except Unavailable as error:
            raise Unavailable(f"{error} Run this again to restore the rest.") from None
        for player_id in left_out:
            say(f"Player {player_id} stays deleted: the backup has tokens that they since revoked.")
        already = f"; {len(found.present)} already here" if found.present else ""
        say(f"Restored {tables(count, back)}{already}.")
        troubles.update(found.unreadable)

    with _rereadable(file) as source:
        heads, troubles = restoring.contents(read_backup(source))
        others = Report()
        for line in read_side_logs(source):
            tally(line, others)
        if check:
            held = tables(len(heads) + len(troubles), others.players + len(others.troubles))
            say(f"The backup is whole, and holds {held}.")
        else:
            with_store(settings, put_back, create=True, writes=True)
    name_troubles(troubles | others.troubles)
