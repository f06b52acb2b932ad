import pytest

from games.registry import RELEASED
from tests.chaos.checker import check
from tests.chaos.cluster import FAULTS
from tests.chaos.figures import figures
from tests.chaos.run import run


@pytest.mark.ci
def test_a_short_run_with_every_kind_of_fault_breaks_no_promise():
    history = run(seed=1, faults=len(FAULTS), commands=1500, tables=9)

    assert check(history) == []
    tried = figures(history)
    assert len(history.faults) == len(FAULTS)
    needed = ["dropped replies", "refused requests", "AI moves", "clocks run out", "messages"]
    needed += ["followed commits", "followed records", "packed games", "rated games", "rematches"]
    assert [
        name for name in (*needed, *(f"games of {g}" for g in RELEASED)) if not tried[name]
    ] == []
