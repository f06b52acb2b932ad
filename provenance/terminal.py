"""Writing other people's text to a terminal."""

import re

import click

# Control characters, line separators and the marks that reorder text.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """One line that cannot move the cursor, change colours or pass for another line."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "") -> None:
    click.echo(plain(text))
