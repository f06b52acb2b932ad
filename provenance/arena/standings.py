"""Summing up an arena's games."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from msgspec import Struct
from rich import box
from rich.table import Column, Table
from rich.text import Text

from provenance.arena.matches import Showing

Z_95 = NormalDist().inv_cdf(0.975)


class Standing(Struct, frozen=True):
    """An entrant's results over all games. The interval is the win rate's, at 95%."""

    player: str
    win_rate: float
    interval: tuple[float, float]
    mean_score: float
    ms_per_move: float
    slowest_ms: float


def wilson(rate: float, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound at rates near 0 and 1."""
    spread = Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - half), min(1.0, middle + half)


def standing(player: str, showings: Sequence[Showing]) -> Standing:
    rate = fmean(each.win for each in showings)
    moves = sum(each.moves for each in showings)
    return Standing(
        player=player,
        win_rate=rate,
        interval=wilson(rate, len(showings)),
        mean_score=fmean(each.score for each in showings),
        ms_per_move=1000 * sum(each.cpu_seconds for each in showings) / max(moves, 1),
        slowest_ms=1000 * max(each.slowest_seconds for each in showings),
    )


def as_table(standings: Sequence[Standing]) -> Table:
    figures = ("Wins", "95% interval", "Mean score", "CPU ms a move", "Slowest")
    table = Table(
        Column("Player", overflow="fold"),
        *(Column(name, justify="right", no_wrap=True) for name in figures),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
    )
    for each in standings:
        table.add_row(
            Text(each.player),
            f"{each.win_rate:.1%}",
            "{:.1%} to {:.1%}".format(*each.interval),
            f"{each.mean_score:,.{0 if abs(each.mean_score) >= 1000 else 1}f}",
            f"{each.ms_per_move:.2f}",
            f"{each.slowest_ms:.1f}",
        )
    return table
