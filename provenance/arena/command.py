"""`provenance arena`."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click
import msgspec
from msgspec import Struct
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from games.game import AnyGame
from games.model import Deck, Refused
from games.registry import GAMES
from provenance.arena.matches import Plan, Showing, play_all, record_path
from provenance.arena.standings import as_table, standing
from provenance.checks import deck_of
from provenance.entrants import load_player

PROGRESS_REDRAWS = 200


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@click.command(short_help="Match AI levels, or your own bots, against each other.")
@click.argument("game_id", metavar="GAME", type=click.Choice(list(GAMES)))
@click.argument("entrants", metavar="LEVEL...", nargs=-1, required=True)
@click.option(
    "--games", "-n", type=click.IntRange(1), default=200, show_default=True, help="Games to play."
)
@click.option("--seed", default="arena", show_default=True, help="Game N has the seed SEED-N.")
@click.option(
    "--option",
    "-o",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    help="An option of the game. Repeatable.",
)
@click.option(
    "--deck",
    "folders",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    multiple=True,
    help="A folder of pictures, which the game's deck option may then name. Repeatable.",
)
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1),
    default=_cores,
    show_default="all cores",
    help="Processes to play on.",
)
@click.option(
    "--records",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each game here, as a record that `provenance verify` accepts.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(
    game_id: str,
    entrants: tuple[str, ...],
    games: int,
    seed: str,
    settings: tuple[str, ...],
    folders: tuple[Path, ...],
    jobs: int,
    records: Path | None,
    as_json: bool,
) -> None:
    """Play seeded games of GAME with one seat for each LEVEL, and rotate the seats.

    A LEVEL is random, easy, normal, hard, or module:function for a bot of your own in this
    folder. It is called as function(sight, feed, chance) and returns a command, such as
    sight.offers[0].command.
    """
    game = GAMES[game_id]
    if not game.min_seats <= len(entrants) <= game.max_seats:
        raise click.UsageError(
            f"{game.name} takes {game.min_seats} to {game.max_seats} seats: give a level for each."
        )
    for name in entrants:
        load_player(game, name)  # A bad name stops the arena before any game is played.
    options = _options(game, settings)
    plan = Plan(game.id, options, _deck(game, options, folders), entrants, seed, records)
    if records:
        _make_room(records, [record_path(plan, number) for number in range(games)])
    by_entrant = zip(*_play_with_progress(plan, games, jobs), strict=True)
    standings = list(map(standing, entrants, by_entrant))
    if as_json:
        about = {"game": game.id, "options": options, "games": games, "seed": seed}
        click.echo(msgspec.json.encode(about | {"standings": standings}))
    else:
        click.echo(f"{game.name}, {games} games, seed {seed!r}")
        Console().print(as_table(standings))


def _make_room(folder: Path, files: Sequence[Path]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = next(filter(Path.exists, files), None)
    except OSError as error:
        raise click.UsageError(f"Cannot use the folder {folder}: {error.strerror}.") from None
    if taken:
        raise click.UsageError(f"{taken} exists. Name another folder for --records.")


def _options(game: AnyGame, settings: Sequence[str]) -> Struct:
    known = game.options_type.__struct_fields__
    chosen = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals or name not in known:
            raise click.UsageError(
                f"{setting!r} is not NAME=VALUE for an option of {game.name}."
                f" Its options are: {', '.join(known) or 'none'}."
            )
        chosen[name] = value
    try:
        options: Struct = msgspec.convert(chosen, game.options_type, strict=False)
    except msgspec.ValidationError as error:
        raise click.UsageError(f"Bad option: {error}.") from None
    return options


def _deck(game: AnyGame, options: Struct, folders: Sequence[Path]) -> Deck | None:
    try:
        return deck_of(game, options, folders, partial(click.echo, err=True))
    except Refused as error:
        raise click.UsageError(str(error)) from None


def _play_with_progress(plan: Plan, games: int, jobs: int) -> list[list[Showing]]:
    console = Console(stderr=True)
    played = []
    # No redrawing thread: its CPU time would be charged to whichever bot was thinking.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task("Playing", total=games)
        for showings in play_all(plan, games, jobs):
            played.append(showings)
            progress.update(
                bar, advance=1, refresh=len(played) % (games // PROGRESS_REDRAWS + 1) == 0
            )
    return played
