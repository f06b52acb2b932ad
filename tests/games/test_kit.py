"""Every game in `games/`, under the common kit."""

import pytest

from games.registry import GAMES, WARNINGS
from games.testing import checks
from tests.games.probes import FOLDERS, probe_of

SOAK = [pytest.mark.soak, pytest.mark.timeout(3600)]
SOAK_SEEDS = {"rules": 10, "bot": 3, "worlds": 3, "twins": 1}


def every_check():
    for game_id in FOLDERS:
        try:
            game, probe = GAMES[game_id], probe_of(game_id)
        except ModuleNotFoundError as error:
            if error.name.startswith("tests.games."):
                continue  # It fails a test of its own, and the other games' tests go on.
            raise
        yield from (pytest.param(check, id=str(check)) for check in checks(game, probe))
        for number in range(max(SOAK_SEEDS.values())):
            for check in checks(game, probe, seed=f"soak-{number}", thorough=True):
                if number < SOAK_SEEDS.get(check.topic, 0):
                    yield pytest.param(check, id=f"{check}-soak-{number}", marks=SOAK)


def test_every_folder_holds_a_game_and_has_a_probe():
    assert [warning for warning in WARNINGS if "the folder" in warning] == []
    assert len(FOLDERS) >= 3 and all(probe_of(game_id).setups for game_id in FOLDERS)


@pytest.mark.parametrize("check", list(every_check()))
def test_a_game_passes_the_kit(check):
    check()
