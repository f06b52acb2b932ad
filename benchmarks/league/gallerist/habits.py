"""python -m benchmarks.league.gallerist.habits PLAYER RIVAL...

The league's games with what the share of wins hides: the lead in money, fame, and lobbies raided.
"""

from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

import click

from benchmarks.league.gallerist import RIVALS
from games.gallerist import GAME
from games.gallerist.events import CelebrityMade, TicketUsed
from games.gallerist.pieces import GalleristOptions
from games.match import Match, Player
from provenance.arena.standings import Z_95, wilson
from provenance.collector import spare_the_collector
from provenance.entrants import load_player

_PLAYERS = {"hard": "hard", "easy": "easy"} | {rival.name: rival.player for rival in RIVALS}


class Played(NamedTuple):
    win: float
    lead: float  # Over the mean of the rivals.
    rounds: int
    celebrities: int  # At the table.
    raids: int  # Visitors whom the player sent out of a rival's lobby.
    slowest: float


def _play(player: Player, rival: Player, seats: int, number: int, seed: str) -> Played:
    place, times = number % seats, []

    def timed(*shown: Any) -> Any:
        started = process_time()
        command = player(*shown)
        times.append(process_time() - started)
        return command

    match = Match(GAME, GalleristOptions(), seats, None, seed)
    result = match.finish([timed if seat == place else rival for seat in range(seats)])
    events, scores = [event for commit in match.commits for event in commit], list(result.scores)
    return Played(
        win=(place in result.winners) / len(result.winners),
        lead=scores.pop(place) - fmean(scores),
        rounds=match.state.round,
        celebrities=sum(isinstance(event, CelebrityMade) for event in events),
        raids=sum(
            isinstance(event, TicketUsed) and event.seat == place and event.rival is not None
            for event in events
        ),
        slowest=max(times),
    )


@click.command()
@click.argument("player", type=click.Choice(list(_PLAYERS)))
@click.argument("rivals", type=click.Choice(list(_PLAYERS)), nargs=-1, required=True)
@click.option("--games", "-n", type=click.IntRange(2), default=20, help="Against each rival.")
@click.option("--seats", "-s", type=click.IntRange(2, GAME.max_seats), default=2)
@click.option("--seed", default="league", help="Tune on other seeds than this default.")
def main(player: str, rivals: tuple[str, ...], games: int, seats: int, seed: str) -> None:
    """Print how one seat of PLAYER does at a table of each rival, as a Markdown table."""
    spare_the_collector()
    click.echo("| Rival | Wins | Lead | Rounds | Celebrities | Raids | Longest move, ms |")
    click.echo("|---" * 7 + "|")
    for name in rivals:
        mine, theirs = (load_player(GAME, _PLAYERS[each]) for each in (player, name))
        played = [_play(mine, theirs, seats, n, f"{seed}-{name}-{n}") for n in range(games)]
        wins, leads, rounds, celebrities, raids, slowest = zip(*played, strict=True)
        low, high = wilson(fmean(wins), games)
        click.echo(
            f"| `{name}` | {fmean(wins):.0%} ({100 * low:.0f}–{100 * high:.0f}) "
            f"| {fmean(leads):+.0f} ± {Z_95 * stdev(leads) / sqrt(games):.0f} "
            f"| {fmean(rounds):.1f} | {fmean(celebrities):.2f} | {fmean(raids):.1f} "
            f"| {1000 * max(slowest):.0f} |"
        )


if __name__ == "__main__":
    main()
