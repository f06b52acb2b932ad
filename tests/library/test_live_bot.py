"""`provenance bot` goes on, whatever its function or its service does."""

import socket

import pytest

from tests.harness.client import EASY, HUMAN, Api
from tests.harness.processes import RedisServer, part, provenance, wait_until
from tests.library.live import LiveBot, movers, play_on

pytestmark = pytest.mark.ci

PATIENT = {"bot_seconds": 120}

FAULTY = """
import sys
from games.masterpiece.commands import Bid
faults = [lambda: 1 / 0, lambda: sys.exit("\\x1b[2J")]
faults += [lambda: None, lambda: Bid("x"), lambda: Bid(5)]

def play(sight, feed, chance):
    return faults.pop(0)() if faults else sight.offers[0].command
"""

# The first table to ask is held until the file `go` exists, and burns its core meanwhile.
SLOW = """
import os
first = []

def play(sight, feed, chance):
    if not first:
        first.append(print("Stuck", flush=True))
        while not os.path.exists("go"):
            sum(range(10_000))
    return sight.offers[0].command
"""


def test_each_kind_of_fault_is_shown_and_the_game_goes_on(api, service, tmp_path):
    with LiveBot(tmp_path, service.url, FAULTY) as bot:
        table = api.open("masterpiece", [bot.seat, EASY], **PATIENT)
        table.until_finished()
        assert bot.popen.poll() is None

    assert movers(table, 0)[-10:] == ["bot"] * 10
    for sentence in (
        'mybot.py", line 8, in play',
        "ZeroDivisionError",
        "SystemExit: \\x1b[2J",
        "returned None, which is not a command of Masterpiece.",
        "returned a malformed command, Bid(amount='x')",
        "made an illegal move, Bid(amount=5): ",
    ):
        assert sentence in bot.output
    assert "provenance/" not in bot.output.split("Traceback", 1)[1]
    assert bot.popen.returncode == 0 and "Stopped." in bot.output


def test_a_table_that_thinks_for_long_holds_up_no_other_and_is_played_on(api, service, tmp_path):
    with LiveBot(tmp_path, service.url, SLOW, games=["stolen-paintings"]) as bot:
        slow = api.open("stolen-paintings", [bot.seat, EASY], bot_seconds=1)
        bot.until_said("Stuck")
        others = [api.open("stolen-paintings", [EASY, bot.seat], **PATIENT) for _ in range(3)]

        for table in (*others, slow):
            table.until_finished()
        (tmp_path / "go").touch()

        bot.until_said(f"Table {slow.id}: .* answered too late")
    assert [set(movers(table, 1)) for table in others] == [{"bot"}] * 3
    assert set(movers(slow, 0)) == {"ai"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_it_plays_on_after_the_service_s_restart_a_restore_and_its_own_crash(own_redis, tmp_path):
    backup, port = tmp_path / "backup", free_port()
    with (
        part("serve", redis_url=own_redis.redis_url, port=port) as service,
        Api(service.url) as api,
        LiveBot(tmp_path, service.url) as bot,
        RedisServer() as restored,
    ):
        person = api.open("masterpiece", [bot.seat, HUMAN], **PATIENT).join("Ada")
        play_on(person, 3)
        assert provenance("backup", backup, redis_url=own_redis.redis_url).returncode == 0

        service.stop()
        bot.until_said("The service is away")
        service.start()
        bot.until_said("The service is back")
        play_on(person, 10)
        assert "history" not in bot.output

        service.stop()
        assert provenance("restore", backup, redis_url=restored.redis_url).returncode == 0
        service.env["PROVENANCE_REDIS_URL"] = restored.redis_url
        service.start()
        bot.until_said("history has changed")
        play_on(person, 10)
        assert "Traceback" not in bot.output and "service refused" not in bot.output

        first_id = bot.id
        bot.kill()
        bot.start()
        play_on(person)

        assert bot.id == first_id and set(movers(person, 0)) == {"bot"}


def test_it_stops_with_a_sentence_once_its_token_is_void(api, service, tmp_path):
    with LiveBot(tmp_path, service.url, flags=["--token-file", "token"]) as bot:
        assert bot.id
        token = (tmp_path / "token").read_text()

        api.delete("/v1/me", headers={"Authorization": f"Bearer {token.strip()}"})

        assert wait_until(bot.popen.poll, "the bot to stop") == 1
    assert "does not know the token in token" in bot.output
    assert (tmp_path / "token").read_text() == token
