"""Commands for records. Only `export` needs Redis."""

import gzip
from typing import BinaryIO

import click

from events.commit import encode
from events.facts import TableForked, TableOpened
from events.store import TableStore
from games.model import ALL_SEEING, SPECTATOR, Refused, Viewer
from projections import verify as verifying
from projections.feed import feed
from projections.gzipped import unpacked
from projections.history import table_at
from projections.importing import decode_table
from projections.record import first_version, record
from projections.record_file import read_record
from projections.views import view
from service.cli.options import STORED, with_settings
from service.cli.saving import saving
from service.cli.scoresheet import score_sheet
from service.cli.terminal import say
from service.cli.upkeep import with_store
from service.limits.record_sandbox import run_sandboxed
from service.settings import Settings

REPLAY_SECONDS = 120


def _contents(file: BinaryIO, settings: Settings) -> bytes:
    try:
        return unpacked(file.read(), settings.max_record)
    except Refused as refusal:
        advice = " --max-record raises that." * (refusal.code == "too_large")
        raise Refused(refusal.code, refusal.sentence + advice) from None


@click.command()
@click.argument("table")
@click.option("-o", "--output", metavar="FILE", default="-", help="By default, standard output.")
@with_settings(*STORED)
def export(settings: Settings, table: str, output: str) -> None:
    """Write the record of a game that is over. A FILE that ends in .gz is gzipped."""

    async def read(store: TableStore) -> bytes:
        return encode(record(await store.read(table)))

    data = with_store(settings, read) + b"\n"
    with saving(output, replace=True, secret=False) as file:
        file.write(gzip.compress(data, mtime=0) if output.endswith(".gz") else data)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--as", "eyes", default=ALL_SEEING, help="A seat's number, spectator or all.")
@click.option("--at", type=click.IntRange(min=1), help="Stop after this version.")
@with_settings("max_record")
def replay(settings: Settings, file: BinaryIO, eyes: str, at: int | None) -> None:
    """Tell the game in a record."""
    table = decode_table(run_sandboxed("replay", _contents(file, settings), REPLAY_SECONDS))
    viewers: list[Viewer] = [*range(len(table.seating.chairs)), SPECTATOR, ALL_SEEING]
    by_name = {str(viewer): viewer for viewer in viewers}
    if eyes not in by_name:
        raise click.BadParameter(f"choose from {', '.join(by_name)}.", param_hint="--as")
    if at is not None and at > table.version:
        raise click.BadParameter(f"the last version is {table.version}.", param_hint="--at")
    then = table_at(table, at or table.version)
    for event in feed(table, by_name[eyes], 0, then.version):
        say(f"{event.version:5}  {event.text}")
    seen = view(then, by_name[eyes], table)
    lines = (
        [] if seen.state is None else table.game.depict(seen.state, then.seating.names, seen.seat)
    )
    for line in [
        "",
        *lines,
        *(
            ["", *score_sheet(seen.result, then.seating.names, then.game.amount)]
            if seen.result
            else []
        ),
    ]:
        say(line)


@click.command()
@click.argument("file", type=click.File("rb"))
@with_settings("max_record")
def verify(settings: Settings, file: BinaryIO) -> None:
    """Prove a record: check its seed, and play its commands again.

    Exits with 1 if anything differs, and with 3 if the game was played under other rules.
    """
    found = read_record(_contents(file, settings))
    try:
        verifying.verify(found)
    except verifying.OtherRules as reason:
        say(reason.sentence)
        raise SystemExit(3) from None
    count = found.commits[-1].version
    say(f"Verified: the seed gives its digest, and the rules give all {count} events.")
    for commit in found.commits:
        if isinstance(event := commit.events[0], TableOpened | TableForked):
            say(f"Digest from version {first_version(commit)}: {event.seed_digest}")
            if isinstance(event, TableOpened) and event.seeded:
                say("The table's creator chose that seed, and so could foresee its draws.")
