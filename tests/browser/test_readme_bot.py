"""The README's way from an empty file to a rated bot, by its own lines and the wheel alone."""

import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.people import press
from tests.harness.client import Api, ok
from tests.harness.processes import ROOT, Process, wait_until
from tests.library.live import movers, play_on

pytestmark = pytest.mark.ci

README = (ROOT / "README.md").read_text()
SECTION = re.search(r"## A bot of your own\n(.*?)\n## ", README, re.S)[1]
SOURCE, COMMANDS = re.findall(r"```\w+\n(.*?)```", SECTION, re.S)


def test_it_takes_under_twenty_lines():
    assert len((SOURCE + COMMANDS).splitlines()) < 20


def as_bold(name):
    """A control's name, which the README must give."""
    assert f"**{name}**" in " ".join(SECTION.split())
    return name


def test_a_person_challenges_it_in_the_browser_and_it_is_rated(new_tab, installed_wheel, tmp_path):
    path = f"PATH={installed_wheel / 'bin'}{os.pathsep}{os.environ['PATH']}"
    shell = (
        "env",
        "-u",
        "PYTHONPATH",
        "-u",
        "XDG_CONFIG_HOME",
        f"HOME={tmp_path}",
        path,
        "sh",
        "-c",
    )
    (folder := tmp_path / "mine").mkdir()
    (folder / "mybot.py").write_text(SOURCE)
    arena, online = COMMANDS.splitlines()

    tried = subprocess.run([*shell, arena], cwd=folder, capture_output=True, text=True)
    assert re.search(r"^mybot:play +\d+\.\d%", tried.stdout, re.M), tried.stderr

    with Process(*shell, "exec provenance serve", cwd=tmp_path, port=0) as service:
        online = online.replace("http://127.0.0.1:8000", service.url)
        with Process(*shell, f"exec {online}", cwd=folder) as bot, Api(service.url) as api:
            wait_until(lambda: "is online" in bot.output or bot.popen.poll(), "the bot")
            assert "My bot is online" in bot.output
            tab = new_tab(service.url).open()
            tab.link(f"{as_bold('Challenge')} My bot").click()
            tab.field(as_bold("Rated")).check()
            tab.button(as_bold("Start the game")).click()
            tab.find("dialog").get_by_label("Player’s name").fill("Ada")
            press(tab.button(as_bold("Create my player")))
            assert tab.asked()
            tab.answer(lambda: tab.find(".question .offer:visible").first.click())
            ada = tab.visitor(api)
            tab.open()
            play_on(ada)

            board = "/v1/games/masterpiece/leaderboard"
            wait_until(lambda: ok(api.get(board))["standings"], "the ratings")
            press(tab.link(as_bold("Leaderboard")))
            press(tab.link("Masterpiece"))
            expect_in_view(tab.find("tbody tr", has_text="My bot"))
            expect(tab.find("tbody tr")).to_have_count(2)
            assert set(movers(ada, 1 - ada.seat)) == {"bot"}
            assert "Traceback" not in bot.output
            tab.page.goto("about:blank")
