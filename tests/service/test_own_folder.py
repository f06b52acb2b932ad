"""Commands in a folder whose files have the names of our packages, or of Python's."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.client import EASY, Api, ok
from tests.harness.processes import PROVENANCE, Process, environment

SCRIPT = [sys.executable, str(Path(sys.executable).with_name("provenance"))]
TRAP = "raise SystemExit(f'The wrong {__name__} was imported.')"
BOT = """
import helper
from games.masterpiece.commands import Roll

def play(sight, feed, chance):
    import late_helper
    return sight.offers[helper.FIRST + late_helper.FIRST].command
"""


@pytest.fixture
def folder(tmp_path):
    ours = ("events.py", "games.py", "workers.py", "projections.py", "decks/__init__.py")
    for name in (
        *ours,
        "service/__init__.py",
        "provenance.py",
        "signal.py",
        "pickle.py",
        "queue.py",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(TRAP)
    (tmp_path / "mybot.py").write_text(BOT)
    for name in ("helper.py", "late_helper.py"):
        (tmp_path / name).write_text("FIRST = 0")
    return tmp_path


def succeeds(folder, *command, **settings):
    env = environment(**settings)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    return done.stdout


def arena(folder, bot, jobs):
    return succeeds(folder, *SCRIPT, "arena", "masterpiece", bot, "easy", "-n2", f"-j{jobs}")


@pytest.mark.ci
@pytest.mark.parametrize("jobs", [1, 2])
def test_the_arena_takes_only_a_bot_and_its_helpers_from_there(folder, jobs):
    assert "mybot:play" in arena(folder, "mybot:play", jobs)


@pytest.mark.ci
def test_a_bot_and_its_helpers_may_have_our_packages_names(folder):
    (folder / "workers.py").write_text(BOT.replace("import helper", "import events as helper"))
    (folder / "events.py").write_text("FIRST = 0")

    assert "workers:play" in arena(folder, "workers:play", 2)


def test_running_the_module_is_as_safe(tmp_path):
    (tmp_path / "events.py").write_text(TRAP)

    assert "arena" in succeeds(tmp_path, *PROVENANCE, "--help")


@pytest.mark.ci
def test_the_service_its_children_and_the_other_commands_work_there(folder):
    with Process(*SCRIPT, "serve", cwd=folder, port=0) as service, Api(service.url) as api:
        table = api.open("masterpiece", [EASY, EASY])
        table.until_finished()
        record = table.get("record")
        assert ok(api.post("/v1/records", json=ok(record)))["table"]["imported"]
        (folder / "game.json").write_bytes(record.content)
        for line in ("verify game.json", "replay game.json", "backup copy", "rebuild"):
            assert succeeds(folder, *SCRIPT, *line.split())
    assert "The wrong" not in service.output
