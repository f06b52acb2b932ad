"""python -m benchmarks.league.masterpiece.fitting: fits `hard`'s networks afresh. It needs g++."""

import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import click

from games.masterpiece import strategy

# Games of self-play, by edition and by whether the network is for two seats or for more.
GAMES = {
    ("standard", True): 160_000,
    ("standard", False): 20_000,
    ("high-stakes", True): 24_000,
    ("high-stakes", False): 8_000,
}
COMPILE = ("g++", "-std=c++17", "-O3", "-march=native", "-ffast-math")
_HEAD = '''\
"""Written by `python -m benchmarks.league.masterpiece.fitting`. Do not edit.

By edition, and by whether there are two seats. Weights are in hundredths, with a column for each
hidden unit, a row for each input and a last row for the output.
"""
# ruff: noqa: E501

'''


def module(weights: Mapping[tuple[str, bool], str]) -> str:
    entries = [f'    ("{name}", {two}): """\n{rows}""",\n' for (name, two), rows in weights.items()]
    return f"{_HEAD}WEIGHTS = {{\n{''.join(entries)}}}\n"


@click.command()
@click.option("--scale", type=click.FloatRange(0.001), default=1.0, help="Multiplies the games.")
@click.option(
    "--to",
    type=click.Path(dir_okay=False, path_type=Path),
    default=Path(strategy.__file__).with_name("weights.py"),
    help="The module to write, by default the one that `hard` reads.",
)
def main(scale: float, to: Path) -> None:
    """Fit the networks by self-play, which takes about five minutes of one core."""
    weights = {}
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("fit.cpp"), Path(folder, "fit")
        try:
            subprocess.run([*COMPILE, source, "-o", program], check=True)
        except FileNotFoundError:
            raise click.ClickException("The fitting needs g++, which is not installed.") from None
        for (edition, two), games in GAMES.items():
            seats = ("2", "2") if two else ("3", "6")
            command = [str(program), edition, *seats, str(round(games * scale))]
            weights[edition, two] = subprocess.check_output(command, text=True)
    to.write_text(module(weights))


if __name__ == "__main__":
    main()
