"""The token file of `provenance bot`, and what it says when it cannot start."""

import socket
import stat
import sys

import pytest
from click.testing import CliRunner

from provenance.bot import bot
from provenance.bot.account import usual_token_file
from provenance.bot.runner import Runner
from tests.harness.client import ok
from tests.harness.players import Account, BotAccount
from tests.library.live import FIRST_OFFER


@pytest.fixture
def start(service, tmp_path, monkeypatch):
    """Runs the command up to the point where it would wait for tables."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(Runner, "run", lambda _: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    (tmp_path / "mybot.py").write_text(FIRST_OFFER)
    line = ["mybot:play", "--url", service.url, "--game", "masterpiece"]
    yield lambda *flags: CliRunner().invoke(bot, [*line, *flags])
    sys.modules.pop("mybot", None)


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


def profile(api, file):
    return ok(api.get("/v1/me", headers={"Authorization": f"Bearer {file.read_text().strip()}"}))


@pytest.mark.ci
def test_the_first_run_makes_a_listed_bot_and_later_ones_are_the_same_bot(
    api, service, start, tmp_path
):
    told = start("--name", "../My bot")

    (file,) = tmp_path.rglob("*.token")
    me = profile(api, file)
    assert file == usual_token_file(service.url, "../My bot") and mode(file) == 0o600
    assert str(file) in told.output and file.read_text().strip() not in told.output
    assert (me["name"], me["kind"], me["games"]) == ("../My bot", "bot", ["masterpiece"])
    assert me["id"] in api.get("/v1/bots", params={"game": "masterpiece"}).text

    again = start("--name", "../My bot", "--unlisted", "--url", f"{service.url}/")

    assert "a new bot" in told.output and "a new bot" not in again.output
    assert me["id"] in again.output and me["id"] not in api.get("/v1/bots").text
    assert usual_token_file("http://127.0.0.1:1", "../My bot") != file


@pytest.mark.parametrize("form", ["{}", "\ufeff{}\r\n", "\n  {} \n\n"])
def test_a_token_that_was_saved_by_hand_is_read_and_made_private(api, start, tmp_path, form):
    account, file = BotAccount.make(api, listed=False), tmp_path / "token"
    file.write_text(form.format(account.token))
    file.chmod(0o644)

    told = start("--token-file", "token", "--name", "Renamed", "--unlisted")

    assert f"Renamed is online at {api.base_url} as the bot {account.id}" in told.output
    assert mode(file) == 0o600


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (lambda api: b"my notes", "must hold a bot's token and nothing else"),
        (lambda api: b"p" + b"0" * 20 + b".secret", "does not know the token in token"),
        (lambda api: Account.make(api).token.encode(), "is a person's"),
        (lambda api: Account.make(api).token.encode("utf-16"), "as UTF-8 text"),
    ],
)
def test_a_file_that_holds_no_bot_s_token_is_named_and_kept(
    api, start, tmp_path, content, sentence
):
    (tmp_path / "token").write_bytes(written := content(api))

    told = start("--token-file", "token")

    assert told.exit_code == 1 and sentence in told.stderr
    assert (tmp_path / "token").read_bytes() == written


@pytest.mark.parametrize(
    ("flags", "sentence"),
    [
        (["--url", "127.0.0.1:8000"], "such as http://127.0.0.1:8000"),
        (["--url", "{url}/nowhere"], "There is no such route"),
        (["--url", "{closed}"], "No service answers at"),
        (["--game", "chess"], "'chess' is not one of"),
        (["--name", ""], "name"),
        (["--name", "x" * 200], "name"),
        (["--name", "\udcff"], "not text"),
        (["--token-file", "mybot.py/token"], "mybot.py/token"),
    ],
)
def test_a_bad_flag_gets_a_sentence_and_leaves_no_file(service, start, tmp_path, flags, sentence):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        closed = f"http://127.0.0.1:{unheard.getsockname()[1]}"

        told = start(*(flag.format(url=service.url, closed=closed) for flag in flags))

    assert isinstance(told.exception, SystemExit) and sentence in told.stderr
    assert [*tmp_path.rglob("*.token"), *tmp_path.rglob("*.part")] == []
