"""Names as a reader sees them: which show nothing, and which look the same."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from games.model import LEVELS, Refused

# Controls, spaces, Unicode's default-ignorable characters, and the blank of Braille.
INVISIBLE = (
    r"\x00-\x20\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f"
    r"\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0"
    r"\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_LOOKS_OF_AI = re.compile(rf"ai\d+\(({'|'.join(LEVELS)})\)")


def looks(name: str) -> str:
    """Equal for names that differ only in form, case, spaces or invisible characters."""
    # Twice, since a normal form may hold a space, and a letter may then meet its accent.
    for _ in range(2):
        name = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name).casefold())
    return _INVISIBLE.sub("", name)


def check_visible(name: str) -> None:
    if not looks(name):
        raise Refused("malformed", "A name needs a character that can be seen - at `$.name`.")


def distinct(name: str, others: Iterable[str], longest: int) -> str:
    """The name, with a number after it if it could be taken for another's or for an AI seat's."""
    taken = set(map(looks, others))
    if looks(name) not in taken and not _LOOKS_OF_AI.fullmatch(looks(name)):
        return name
    stem = name.strip()
    suffixes = (f" ({number})" for number in count(2))
    numbered = (stem[: max(longest - len(suffix), 1)].rstrip() + suffix for suffix in suffixes)
    return next(one for one in numbered if looks(one) not in taken)
