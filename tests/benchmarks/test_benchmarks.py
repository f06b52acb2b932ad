"""The benchmarks still run. Nothing here depends on how fast."""

import re
import subprocess
import sys

import pytest

from benchmarks.__main__ import BENCHMARKS
from benchmarks.chromium import PROGRAMS
from benchmarks.figures import percentile, ratio
from tests.harness.processes import ROOT, need_program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")


@pytest.mark.ci
@pytest.mark.parametrize("name", BENCHMARKS)
def test_our_side_of_each_benchmark_gives_its_figures_at_a_tiny_size(name):
    if name == "staging":
        need_program(*PROGRAMS)
    tiny = ("--no-peers", "--scale", "0.005", "--rounds", "1")

    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", name, *tiny], cwd=ROOT, capture_output=True, text=True
    )

    assert run.returncode == 0, run.stderr
    rows = [line.split(" | ") for line in run.stdout.splitlines() if line.startswith("| ")][1:]
    assert rows
    for _, measured, against, compared, _ in rows:
        assert re.search(r"\d", measured)
        assert not (against == "peer not run" and compared)


def test_the_manual_gives_the_method_of_every_benchmark():
    manual = (ROOT / "docs" / "performance.md").read_text()

    assert re.findall(r"^### `(.*)`", manual, re.M) == list(BENCHMARKS)


def test_a_ratio_pairs_the_sides_round_by_round():
    assert ratio([2, 30, 8], [1, 10, 8]) == "2.00 × (1.00–3.00)"


def test_a_percentile_is_the_least_value_with_that_share_at_or_below_it():
    values = range(200, 0, -1)

    assert [percentile(values, percent) for percent in (50, 99, 100)] == [100, 198, 200]
