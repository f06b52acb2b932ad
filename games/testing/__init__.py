"""The checks that any game can run on itself. docs/adding-a-game.md lists them.

@pytest.mark.parametrize("check", checks(GAME, PROBE), ids=str)
def test_the_kit(check):
    check()
"""

from games.testing.probe import Probe
from games.testing.suite import Check, checks

__all__ = ["Check", "Probe", "checks"]
