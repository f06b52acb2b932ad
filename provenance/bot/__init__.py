"""`provenance bot`: an arena function as an outside bot on a running service."""

from provenance.bot.command import bot

__all__ = ["bot"]
