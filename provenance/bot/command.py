"""`provenance bot`."""

import signal
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

import click
import httpx

from games.chance import Chance
from games.model import Refused
from games.registry import GAMES
from provenance.bot.account import sign_in, usual_token_file, void_token
from provenance.bot.client import Away, Client
from provenance.bot.runner import Runner
from provenance.bot.table import Entrant
from provenance.entrants import load_player
from provenance.terminal import plain, say

# While one table thinks, each step of another's requests waits this long for the interpreter.
SWITCH_SECONDS = 0.001


def _address(context: click.Context, parameter: click.Parameter, text: str) -> str:
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and not (url.query or url.fragment):
            return str(url).rstrip("/").removesuffix("/v1")
    raise click.BadParameter("give the service's address, such as http://127.0.0.1:8000.")


def _text(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    try:
        return text and text.encode().decode()
    except UnicodeError:
        raise click.BadParameter("it is not text in this terminal's encoding.") from None


@click.command(short_help="Run your own bot on a service, for anyone to challenge.")
@click.argument("function", metavar="MODULE:FUNCTION")
@click.option(
    "--url",
    default="http://127.0.0.1:8000",
    show_default=True,
    envvar="PROVENANCE_URL",
    callback=_address,
    help="The service.",
)
@click.option("--name", callback=_text, help="What people see. By default, the module's name.")
@click.option(
    "--game",
    "games",
    type=click.Choice(list(GAMES)),
    multiple=True,
    required=True,
    help="A game that it plays. Repeatable.",
)
@click.option("--unlisted", is_flag=True, help="Seat it only by its id: offer it to nobody.")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where its token is kept. By default, a file for this URL and name in your own "
    "configuration folder.",
)
def bot(
    function: str,
    url: str,
    name: str | None,
    games: tuple[str, ...],
    unlisted: bool,
    token_file: Path | None,
) -> None:
    """Play every seat that is given to this bot, until Ctrl-C.

    The function is one that `provenance arena` takes, from a module in this folder. It is called
    as function(sight, feed, chance) and returns a command, such as sight.offers[0].command.
    """
    luck = Chance(token_hex(32))
    entrants = {
        game: Entrant(function, GAMES[game], load_player(GAMES[game], function), luck)
        for game in games
    }
    name = function.partition(":")[0] if name is None else name
    file = token_file or usual_token_file(url, name)
    client = Client(url)
    runner = Runner(client, entrants)
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        me = sign_in(client, file, name, list(entrants), not unlisted)
        runner.connect()
        say(f"{me.name} is online at {url} as the bot {me.id}. Its token is in {file}.")
        say("Seat it by that id." if unlisted else "Challenge it there, in a new table's seats.")
        runner.run()
    except Away as away:
        advice = "Start one with `provenance serve`, or name it with --url."
        raise click.ClickException(
            plain(f"No service answers at {url}: {away}. {advice}")
        ) from None
    except Refused as refusal:
        if refusal.code == "bad_token":
            raise void_token(file) from None
        raise click.ClickException(plain(f"The service refused: {refusal}")) from None
    except KeyboardInterrupt:
        say("Stopped. Built-in AI makes its moves until it is back.")
