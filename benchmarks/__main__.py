"""python -m benchmarks [NAME]..."""

import pstats
import resource
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import (
    crowds,
    due_work,
    fair_queue,
    following,
    history,
    library,
    long_tables,
    machine,
    moves,
    my_turns,
    previews,
    rules,
    staging,
    stream_bytes,
)
from benchmarks.figures import NotDone, Row, Run, markdown, progress
from benchmarks.peers import CACHE

BENCHMARKS: dict[str, Callable[[Run], list[Row]]] = {
    measure.__name__.replace("_", "-"): measure
    for measure in (
        moves.moves,
        moves.one_table,
        stream_bytes.stream_bytes,
        previews.previews,
        rules.rules,
        library.library,
        history.long_games,
        history.cold_replay,
        crowds.many_tables,
        following.journal,
        following.catch_up,
        following.feed_pages,
        my_turns.my_turns,
        due_work.ai_turn,
        fair_queue.fair_queue,
        moves.latency,
        due_work.timers,
        crowds.streams,
        history.storage,
        history.packing,
        long_tables.long_tables,
        crowds.idle,
        staging.staging,
    )
}
_NAMES = "\b\n" + "\n".join(f"{name:12} {measure.__doc__}" for name, measure in BENCHMARKS.items())


@click.command(epilog=_NAMES)
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)), metavar="[NAME]...")
@click.option("--rounds", type=click.IntRange(1), default=11, help="Rounds of each comparison.")
@click.option(
    "--scale",
    type=click.FloatRange(0, 10, min_open=True),
    default=1.0,
    help="Multiplies every size; 0.1 makes a quick trial.",
)
@click.option("--peers/--no-peers", default=True, help="Install and run the peers, or do not.")
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="Run the API under cProfile, and write its last profile here.",
)
@click.option(
    "--disk",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=CACHE,
    help="A folder on a real disk, for Redis's files.",
)
def main(
    names: tuple[str, ...], rounds: int, scale: float, peers: bool, profile: Path | None, disk: Path
) -> None:
    """Measure the named figures, or all, and print them as a Markdown table."""
    if sys.platform != "linux":
        raise click.ClickException("The benchmarks read /proc, so they need Linux.")
    if machine.file_system(disk) in ("tmpfs", "ramfs"):
        raise click.ClickException(f"{disk} is in memory, where a sync is free. Give --disk.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # As Ctrl-C, so that our servers stop too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    disk.mkdir(parents=True, exist_ok=True)
    rows, failed = [], False
    with tempfile.TemporaryDirectory(dir=disk) as folder:
        run = Run(Path(folder), rounds, scale, peers, profile)
        hardware = machine.hardware(run.folder)
        for name in names or BENCHMARKS:
            progress(f"{name}: {BENCHMARKS[name].__doc__}")
            start = time.monotonic()
            try:
                rows += BENCHMARKS[name](run)
            except (NotDone, TimeoutError) as error:
                progress(f"  Failed: {str(error) or 'it ran out of time.'}")
                rows.append(Row(name, "failed"))
                failed = True
            progress(f"  It took {time.monotonic() - start:.0f} s.")
    if profile and profile.exists():
        pstats.Stats(str(profile), stream=sys.stderr).sort_stats("tottime").print_stats(30)
    print(f"{markdown(rows)}\n\n{hardware}")
    if profile or scale != 1:
        print("A run that is profiled or scaled does not give the documented figures.")
    sys.exit(failed)


if __name__ == "__main__":
    main()
