"""The bot's player on a service. Its token is the account, and is kept in a file."""

import re
import stat
from hashlib import blake2b
from pathlib import Path

import click

from events.players.tokens import claim_of
from games.model import Refused
from provenance.bot.client import Client
from provenance.bot.wire import Profile, SignedUp
from provenance.saving import saving
from provenance.terminal import plain, say

_LONGEST_FILE = 1000


def usual_token_file(url: str, name: str) -> Path:
    """One for each service and name, so that no token is ever sent to another service."""
    digest = blake2b(f"{url}\n{name}".encode(), digest_size=6).hexdigest()
    stem = "-".join([*re.findall("[a-z0-9]+", name[:40].lower()), digest])
    return Path(click.get_app_dir("provenance")) / "bots" / f"{stem}.token"


def _failure(sentence: str) -> click.ClickException:
    return click.ClickException(plain(sentence))


def void_token(file: Path) -> click.ClickException:
    return _failure(
        f"The service does not know the token in {file}. Check --url, or delete that file to "
        "begin again as a new bot, with no rating."
    )


def read_token(file: Path) -> str | None:
    """None if there is no file, or it is empty."""
    try:
        mode = file.stat().st_mode
        if not stat.S_ISREG(mode):
            raise _failure(f"{file} is no plain file. Name one with --token-file.")
        with file.open(encoding="utf-8-sig", errors="replace") as opened:
            token = opened.read(_LONGEST_FILE).strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _failure(f"Cannot read {file}: {error.strerror}.") from None
    if not token:
        return None
    if not (re.fullmatch(r"[\w.-]+", token, re.ASCII) and claim_of(token)):
        raise _failure(
            f"{file} must hold a bot's token and nothing else, as UTF-8 text. Mend it, or name "
            "another file with --token-file."
        )
    if mode & 0o077:
        _keep_private(file)
    return token


def _keep_private(file: Path) -> None:
    try:
        file.chmod(0o600)
        say(f"Others could read {file}, so its mode is now 600.")
    except OSError as error:  # As with a secret that is mounted read-only.
        say(f"Others can read {file}, and its mode cannot be changed: {error.strerror}.")


def _sign_up(client: Client, file: Path, wanted: dict[str, object]) -> Profile:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _failure(f"Cannot write {file}: {error.strerror}. Use --token-file.") from None
    # The file is opened first, so that no player is made whose token cannot be kept.
    with saving(str(file.absolute()), replace=True, secret=True) as opened:
        made = client.once(SignedUp, "POST", "/players", body=wanted | {"kind": "bot"})
        opened.write(f"{made.token}\n".encode())
    say("This is a new bot. Keep its token's file: nothing else proves it, or its rating.")
    client.use_token(made.token)
    return made.player


def sign_in(client: Client, file: Path, name: str, games: list[str], listed: bool) -> Profile:
    """As the file's bot, with its profile brought up to date; or with no file, as a new one."""
    wanted: dict[str, object] = {"name": name, "games": games, "listed": listed}
    token = read_token(file)
    if token is None:
        return _sign_up(client, file, wanted)
    client.use_token(token)
    try:
        me = client.once(Profile, "GET", "/me")
    except Refused:
        raise void_token(file) from None
    if me.kind != "bot":
        raise _failure(f"The token in {file} is a person's. Name another file with --token-file.")
    # A player's changes are limited, so a restart must not count as one.
    if (me.name, set(me.games), me.listed) == (name, set(games), listed):
        return me
    return client.once(Profile, "PATCH", "/me", body=wanted)
