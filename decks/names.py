"""Turning the host's own names into safe titles, ids and messages."""

import hashlib
import re
import unicodedata

LONGEST_TEXT = 200
_LONGEST_SLUG = 50  # An id has 64 characters at most, with a digest and a number after this.
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji are spelled with them.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "þ": "th"})
_SMALL_WORDS = re.compile("a|an|and|at|by|de|for|from|in|of|on|or|the|to|with")


def clean(text: str, longest: int = LONGEST_TEXT) -> str:
    """One bounded line, with no control, direction or undecodable characters."""
    kept = "".join(
        c
        for c in _COLOUR_CODE.sub("", text)
        if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    line = unicodedata.normalize("NFC", " ".join(kept.split())).strip(_JOINERS + " ")
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"


def shown(path: object) -> str:
    """A path or a cell as it may be printed to a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(path)[:500])


def title_from(stem: str) -> str:
    """`girl-with_cherries` is "Girl with Cherries". Capitals that someone typed are kept."""
    words = clean(re.sub("_" if " " in stem else "[-_]", " ", stem))
    if words.islower():
        words = " ".join(
            word if place and _SMALL_WORDS.fullmatch(word) else word.capitalize()
            for place, word in enumerate(words.split())
        )
    return words or "Untitled"


def slug(name: str) -> str:
    """A url-safe id. A digest stands in for what Latin letters cannot spell."""
    folded = unicodedata.normalize("NFKD", clean(name)).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(c for c in folded if not unicodedata.combining(c) and c not in "'’")
    spelled = "-".join(re.findall("[a-z0-9]+", bare))[:_LONGEST_SLUG].rstrip("-")
    if spelled and all(c.isascii() for c in bare if c.isalnum()):
        return spelled
    return f"{spelled or 'deck'}-{hashlib.sha256(folded.encode()).hexdigest()[:6]}"


def unused(name: str, taken: set[str], numbered: str) -> str:
    """The name, or the first of its numbered forms that is not taken in any letter case."""
    choice, number = name, 1
    while choice.casefold() in taken:
        number += 1
        choice = numbered.format(name, number)
    return choice
