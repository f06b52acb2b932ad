"""`provenance play`, as a person at a terminal would use it."""

import io
import os
import pty
import re
import socket
import subprocess
from contextlib import suppress

import pytest
from click.testing import CliRunner

from decks import Library
from service.cli.choosing import choose
from service.cli.play import play as play_command
from service.cli.terminal import plain
from tests.harness.client import Visitor
from tests.harness.processes import PROVENANCE, environment, part, provenance, wait_until

ALWAYS_THE_FIRST_OFFER = "\n" * 5000
CLEAR = "\x1b[2J"


def play(service, game, *flags, typed=""):
    arguments = ["play", game, "--url", service.url, "--seats", 2, "--level", "easy", *flags]
    done = provenance(*arguments, "--seed", "terminal", stdin=typed + ALWAYS_THE_FIRST_OFFER)
    assert done.returncode == 0, done.stderr
    assert "The game is over" in done.stdout and "Total" in done.stdout
    return done.stdout


@pytest.mark.ci
def test_masterpiece_is_played_to_its_end_through_slips_hints_and_a_hostile_name(service):
    shown = play(service, "masterpiece", "--name", "A\x1b[2Jda", typed="0\nx\n?\n")

    assert shown.count("Give one number") == 2 and "Hint: " in shown
    assert "\x1b" not in shown and "A\\x1b[2Jda" in shown


@pytest.mark.ci
def test_stolen_paintings_is_played_by_titles(service):
    shown = play(service, "stolen-paintings", "--option", "scoring=strict")

    titles = [painting.title for painting in Library().deck("salon").paintings]
    assert sum(title in shown for title in titles) >= 48


@pytest.mark.ci
def test_the_exhibition_leaves_the_screen_before_the_detective_marks(service):
    screen, terminal = pty.openpty()
    flags = ["--url", service.url, "--seats", "2", "--option", "hourglass_seconds=600"]
    command = [*PROVENANCE, "play", "stolen-paintings", *flags]
    written = b""
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=environment()) as process:
        os.close(terminal)
        os.write(screen, b"\n" * 20)
        with suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := os.read(screen, 65536):
                written += chunk
    os.close(screen)

    before_marking = written.decode().partition("Mark 1 to 3")[0]
    wiped, _, on_screen = before_marking.rpartition(CLEAR)
    assert process.returncode == 0 and "Memorise the exhibition" in wiped
    assert "The row:" in on_screen and "The exhibition:" not in on_screen
    assert "Player has seen enough." in on_screen


def test_the_screen_is_wiped_at_the_deadline_and_a_late_enter_answers_that_decision(monkeypatch):
    ready = {"label": "Ready", "command": {"type": "ready"}}
    decision = {"prompt": "Ready?", "deadline": "2000-01-01T00:00:00Z", "offers": [ready]}

    class Dawdler(io.StringIO):
        def isatty(self):
            return True

        def readline(self):
            wait_until(lambda: "Time is up" in self.getvalue().partition(CLEAR)[2], "the wipe")
            return "\n"

    terminal = Dawdler()
    monkeypatch.setattr("sys.stdin", terminal)
    monkeypatch.setattr("sys.stdout", terminal)

    assert choose(decision, hint=str) == ready["command"]


def test_a_player_who_stops_gets_a_link_to_the_seat_even_on_a_latin_1_terminal(service, api):
    done = subprocess.run(
        [*PROVENANCE, "play", "masterpiece", "--url", service.url, "--name", "北斎"],
        input=b"\n",
        capture_output=True,
        env=environment() | {"PYTHONIOENCODING": "latin-1"},
    )

    shown = done.stdout.decode("latin-1")
    table, token = re.search(rf"{service.url}/#/table/(\w+)\?seat=(\S+)", shown).groups()
    assert Visitor(api, table, token).view()["seat"] == 0
    assert "\\u5317\\u658e takes seat 0." in shown and b"Traceback" not in done.stderr


def test_a_host_s_operator_key_is_asked_for_and_never_shown(own_redis):
    key = "the-operator-s-own-key"
    with part("api", redis_url=own_redis.redis_url, operator_key=key) as host:

        def shown_after(typed):
            alone = ["gallerist", "--seats", "1", "--url", host.url]
            variables = {"PROVENANCE_OPERATOR_KEY": key}
            return CliRunner().invoke(play_command, alone, f"{typed}\n", variables).output

        for wrong in (key[:-1], "clé", "two words", " "):
            assert "That is not this service's operator key." in shown_after(wrong)
        shown = shown_after(key)

    assert "Player takes seat 0." in shown and key not in shown


@pytest.mark.ci
def test_the_gallerist_is_played_alone(service):
    assert "influence" in play(service, "gallerist", "--seats", 1).lower()


@pytest.mark.parametrize(
    ("flag", "value", "named"),
    [
        ("--option", "scoring=gold", "scoring"),
        ("--option", "gold", "NAME=VALUE"),
        ("--option", "hourglass_seconds=NaN", "hourglass_seconds"),
        ("--name", "Zo\udceb", "--name"),
        ("--url", "127.0.0.1:port", "--url"),
    ],
)
def test_a_bad_flag_is_named(service, flag, value, named):
    done = provenance("play", "stolen-paintings", "--url", service.url, flag, value)

    assert done.returncode != 0 and named in done.stderr and "Traceback" not in done.stderr


@pytest.mark.ci
def test_with_no_service_it_says_how_to_start_one():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        done = provenance("play", "masterpiece", "--url", f"127.0.0.1:{unheard.getsockname()[1]}")

    assert done.returncode == 1 and "make run" in done.stderr


def test_text_for_a_terminal_is_one_inert_line():
    assert plain("Zoë\r\n\x9b\u202e 🖼") == "Zoë\\r\\n\\x9b\\u202e 🖼"
