"""`provenance play`: a game against AI seats, as an ordinary client of a running service."""

import sys
from collections.abc import Sequence
from typing import Any

import click
import msgspec

from games.model import LEVELS, Result
from games.registry import GAMES
from service.cli.client import Client, Refusal
from service.cli.drafting import DraftTurn
from service.cli.scoresheet import score_sheet
from service.cli.terminal import plain, say
from service.settings import ENV_PREFIX


def _text(_: click.Context, __: click.Parameter, given: str | tuple[str, ...] | None) -> Any:
    try:
        "".join(given or ()).encode()
    except UnicodeError:
        raise click.BadParameter("it is not UTF-8 text.") from None
    return given


def _options(pairs: Sequence[str]) -> dict[str, object]:
    found: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"write {plain(pair)} as NAME=VALUE.", param_hint="--option")
        try:
            found[name] = value if name == "deck" else msgspec.json.decode(value)
        except msgspec.DecodeError:
            found[name] = value
    return found


def _make_table(client: Client, new: dict[str, Any]) -> str | None:
    """Gives its id, or None if that needs an operator key which the client does not hold."""
    try:
        return str(client.send("POST", "/v1/tables", new)["table"]["id"])
    except Refusal as refusal:
        if refusal.code != "bad_token":
            raise
        return None


def _make_table_as_operator(client: Client, new: dict[str, Any]) -> str:
    """The key is asked for, not read from its variable, since --url may be another's service."""
    say("Only the operator makes tables here.")
    key = click.prompt("Operator key", hide_input=True).strip()
    if key and all("!" <= character <= "~" for character in key):  # Else no header can hold it.
        client.http.headers["Authorization"] = f"Bearer {key}"
        if table_id := _make_table(client, new):
            del client.http.headers["Authorization"]
            return table_id
    raise click.ClickException("That is not this service's operator key.")


def _show_position(view: dict[str, Any]) -> None:
    game = GAMES[view["game"]]
    names = [seat["name"] for seat in view["seats"]]
    say()
    for line in game.depict(msgspec.convert(view["state"], game.view_type), names, view["seat"]):
        say(line)
    say()


def _follow(client: Client, table: str, *, confirming: bool) -> dict[str, Any]:
    """Play until the game is over, and give the last view."""
    told, view = 0, client.send("GET", f"{table}/view")
    while True:
        while told < view["version"]:
            page = client.send(
                "GET", f"{table}/events", after=told, limit=min(view["version"] - told, 1000)
            )
            for event in page["events"]:
                say(f"  {event['text']}")
                told = event["version"]
        if view["status"] in ("finished", "aborted"):
            return dict(view)
        if view["decision"] is None:
            view = client.send("GET", f"{table}/view", after=told, wait=25)
            continue
        try:
            view = DraftTurn(client, table, view, confirming=confirming).play(_show_position)
        except Refusal as refusal:
            say(refusal.message)
            view = client.send("GET", f"{table}/view")


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option(
    "--url", default="http://127.0.0.1:8000", show_default=True, envvar=f"{ENV_PREFIX}URL"
)
@click.option("--name", default="Player", show_default=True, callback=_text, help="Your name.")
@click.option(
    "--seats", type=click.IntRange(1, 99), default=3, show_default=True, help="Yours too."
)
@click.option("--level", type=click.Choice(LEVELS), default="normal", show_default=True)
@click.option(
    "--option",
    "pairs",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_text,
    help="A game's option.",
)
@click.option("--seed", callback=_text, help="The same seed and moves give the same game.")
@click.option(
    "--confirm/--no-confirm",
    default=None,
    help="Ask before a step that cannot be undone. By default, only at a terminal.",
)
def play(
    game: str,
    url: str,
    name: str,
    seats: int,
    level: str,
    pairs: Sequence[str],
    seed: str | None,
    confirm: bool | None = None,
) -> None:
    """Play a game against AI seats in the terminal."""
    client = Client(url if "://" in url else f"http://{url}")
    new = {
        "game": game,
        "seats": [{"kind": "human"}, *[{"kind": "ai", "level": level}] * (seats - 1)],
        "options": _options(pairs),
        "hints": True,
        "seed": seed,
    }
    table_id = _make_table(client, new) or _make_table_as_operator(client, new)
    table = f"/v1/tables/{table_id}"
    token = client.send("POST", f"{table}/seats", {"name": name})["token"]
    client.http.headers["Authorization"] = f"Bearer {token}"
    try:
        view = _follow(client, table, confirming=sys.stdin.isatty() if confirm is None else confirm)
    except (click.Abort, KeyboardInterrupt):
        say()
        say(f"Your seat waits at {client.http.base_url.join('/')}#/table/{table_id}?seat={token}")
        raise
    _show_position(view)
    if view["result"]:
        names = [seat["name"] for seat in view["seats"]]
        for line in score_sheet(msgspec.convert(view["result"], Result), names, GAMES[game].amount):
            say(line)
    say(f"The record is at {client.http.base_url.join(table)}/record")
