"""The `provenance` command."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from decks import BadDeck
from events.commit import UnreadableLog
from events.connection import Unavailable
from games.model import Refused
from service.cli.terminal import plain
from service.hosting import CannotStart

# Each command's module is imported only when it is used, so that workers start quickly.
_COMMANDS = {
    "serve": "service.cli.running",
    "api": "service.cli.running",
    "worker": "service.cli.running",
    "play": "service.cli.play",
    "arena": "provenance.arena",
    "bot": "provenance.bot",
    "export": "service.cli.records",
    "replay": "service.cli.records",
    "verify": "service.cli.records",
    "backup": "service.cli.backups",
    "restore": "service.cli.backups",
    "delete": "service.cli.upkeep",
    "rebuild": "service.cli.upkeep",
    "list": "service.cli.inventory",
    "check": "service.cli.inventory",
    "health": "service.cli.health",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        function = "list_tables" if cmd_name == "list" else cmd_name
        command: click.Command = getattr(import_module(_COMMANDS[cmd_name]), function)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BadDeck, CannotStart, Refused, Unavailable, UnreadableLog) as error:
            raise click.ClickException(plain(str(error))) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="provenance-games")
@click.pass_context
def main(context: click.Context) -> None:
    """Host, play and replay three art-world board games."""
    if isinstance(sys.stdout, TextIOWrapper):  # A name or title may not fit its encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Those that run the service give their own warnings, once for all their processes.
    if context.invoked_subcommand not in ("serve", "api", "worker", "health"):
        from games.registry import WARNINGS

        for warning in WARNINGS:
            click.echo(f"Warning: {plain(warning)}", err=True)
