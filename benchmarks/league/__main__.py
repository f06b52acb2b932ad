"""python -m benchmarks.league GAME [RIVAL]..."""

import click
import msgspec

from benchmarks.league import Fixture, rivals_of
from games.registry import GAMES
from service.arena.standings import Standing


def _share(standing: Standing) -> str:
    low, high = standing.interval
    return f"{standing.win_rate:.1%} ({100 * low:.0f}–{100 * high:.0f})"


def _row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


@click.command()
@click.argument("game_id", metavar="GAME", type=click.Choice(list(GAMES)))
@click.argument("names", metavar="[RIVAL]...", nargs=-1)
@click.option("--games", "-n", type=click.IntRange(1), default=200, help="Games for each figure.")
@click.option("--seats", "-s", type=int, multiple=True, default=(2, 4), help="Repeatable.")
@click.option("--player", default="hard", help="Who is measured: a level or module:function.")
@click.option("--option", "-o", "settings", metavar="NAME=VALUE", multiple=True)
@click.option("--seed", default="league", help="Tune on other seeds than this default.")
@click.option("--jobs", "-j", type=click.IntRange(1), default=1, help="Processes to play on.")
def main(
    game_id: str,
    names: tuple[str, ...],
    games: int,
    seats: tuple[int, ...],
    player: str,
    settings: tuple[str, ...],
    seed: str,
    jobs: int,
) -> None:
    """Print one seat's share of wins against a table of each rival, as a Markdown table."""
    game = GAMES[game_id]
    league = {rival.name: rival for rival in rivals_of(game)}
    if not league:
        raise click.UsageError(f"{game.name} has no league.")
    if unknown := [name for name in names if name not in league]:
        raise click.UsageError(f"{unknown[0]!r} is no rival. Choose from {', '.join(league)}.")
    if not all(game.min_seats <= count <= game.max_seats for count in seats):
        raise click.UsageError(f"{game.name} takes {game.min_seats} to {game.max_seats} seats.")
    try:
        chosen = dict(setting.partition("=")[::2] for setting in settings)
        options = msgspec.convert(chosen, game.options_type, strict=False)
    except msgspec.ValidationError as error:
        raise click.UsageError(f"Bad option: {error}.") from None
    fixture = Fixture(game, options, games, seed, jobs)
    _row("Rival", "In the tuning", *(f"{count} seats" for count in seats), "Longest move, ms")
    _row(*["---"] * (len(seats) + 3))
    for rival in map(league.__getitem__, names or league):
        standings = [fixture.measure(player, rival.player, count) for count in seats]
        _row(
            f"`{rival.name}`",
            "held out" if rival.held_out else "yes",
            *map(_share, standings),
            f"{max(each.slowest_ms for each in standings):.0f}",
        )
    played = ", ".join(f"{fixture.deals(count) * count} at {count} seats" for count in seats)
    click.echo(f"\n`{player}`'s share of wins, with its 95% interval. Games a rival: {played}.")


if __name__ == "__main__":
    main()
