"""`provenance bot` as a process, in a folder of its own."""

import re

from tests.harness.client import ok
from tests.harness.processes import PROVENANCE, Process, wait_until

FIRST_OFFER = "def play(sight, feed, chance):\n    return sight.offers[0].command\n"


def command(folder, url, *flags):
    home = ("env", f"XDG_CONFIG_HOME={folder}/config", f"HOME={folder}", "PYTHONSAFEPATH=1")
    return [*home, *PROVENANCE, "bot", "mybot:play", "--url", url, *flags]


class LiveBot(Process):
    def __init__(self, folder, url, source=FIRST_OFFER, flags=(), games=("masterpiece",)):
        (folder / "mybot.py").write_text(source)
        named = [f"--game={game}" for game in games]
        super().__init__(*command(folder, url, *named, *flags), cwd=folder)

    def until_said(self, pattern):
        def said():
            ended, found = self.popen.poll() is not None, re.search(pattern, self.output)
            assert found or not ended, self.output
            return found

        return wait_until(said, f"the bot to say {pattern!r}")

    @property
    def id(self):
        return self.until_said(r"as the bot (\w+)")[1]

    @property
    def seat(self):
        return {"kind": "ai", "bot": self.id, "level": "easy"}


def play_on(person, moves=None):
    while moves != 0:
        view = person.until(lambda view: view["decision"] or view["result"])
        if view["result"]:
            return
        ok(person.move(view["decision"]))
        moves = moves and moves - 1


def movers(table, seat):
    """Who made each move of that seat, in a game that is over: `bot`, or `ai` in its place."""
    commits = table.get("record").json()["commits"]
    return [one["by"] for one in commits if "command" in one and one["seat"] == seat]
