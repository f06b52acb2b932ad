"""A message as the body of a request: for a program, for Discord or for Slack.

Players choose their names, so in a chat no name may become a mention, a link or markup.
"""

import html
import re
import unicodedata
from collections.abc import Callable
from datetime import datetime
from typing import Any, Final, Literal, NamedTuple, TypeAlias

import msgspec

Kind: TypeAlias = Literal["your_turn", "invited", "game_over"]

_SUPPRESS_EMBEDS = 1 << 2
_LONGEST_TEXT = 800  # Escaped, it still fits Discord's 2,000 characters.
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need them.


class Message(NamedTuple):
    kind: Kind
    time: datetime
    player: str
    table: str
    game: str
    link: str
    headline: str  # Our own words.
    names: str = ""  # What follows it, with players' names.
    deadline: datetime | None = None

    @property
    def text(self) -> str:
        return f"{self.headline} {_one_line(self.names)}".rstrip()


def _one_line(text: str) -> str:
    """With no line break, and no control that would turn the rest of the message around."""
    return "".join(
        character
        for character in text[:_LONGEST_TEXT]
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Zl", "Zp")
    )


def _json(message: Message) -> dict[str, Any]:
    named = ("player", "table", "game", "link", "text", "deadline")
    data = {name: getattr(message, name) for name in named}
    return {"type": message.kind, "timestamp": message.time, "data": data}


def _discord(message: Message) -> dict[str, Any]:
    names = _PUNCTUATION.sub(r"\\\g<0>", _one_line(message.names))
    return {
        "content": f"{message.headline} {names}".rstrip() + f"\n{message.link}",
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def _slack(message: Message) -> dict[str, Any]:
    def escaped(text: str) -> str:
        return html.escape(text, quote=False)  # Just the three characters that Slack decodes.

    words = {"type": "plain_text", "text": escaped(message.text)[:3000], "emoji": False}
    link = {"type": "mrkdwn", "text": f"<{escaped(message.link)}|Open the table>", "verbatim": True}
    return {
        "text": escaped(message.headline),  # For notifications. It is markup, so it has no name.
        "blocks": [{"type": "section", "text": text} for text in (words, link)],
        "unfurl_links": False,
    }


_FORMATS: Final[dict[str, Callable[[Message], dict[str, Any]]]] = {
    "json": _json,
    "discord": _discord,
    "slack": _slack,
}


def body(message: Message, format: str) -> bytes:
    return msgspec.json.encode(_FORMATS[format](message))
