import re
import sys

import pytest

from games.registry import RELEASED
from tests.spec.programs import code_blocks, run

[BOT] = code_blocks("python")


def test_the_guide_s_bot_is_under_forty_lines():
    assert len(BOT.splitlines()) < 40


@pytest.mark.parametrize("game", RELEASED)
def test_the_guide_s_bot_finishes_a_game_as_it_stands(service, tmp_path, game):
    (tmp_path / "first_bot.py").write_text(BOT)

    said = run(tmp_path, sys.executable, "first_bot.py", service.url, game)

    assert re.fullmatch(r"Scores: \[-?\d+, -?\d+\]\n", said)
