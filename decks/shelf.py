"""What every kind of deck gives the library: its paintings, and a way to get their pictures."""

import hashlib
from collections.abc import Callable
from typing import Self

from msgspec import Struct

from games.model import Deck

SVG = "image/svg+xml"


class BadDeck(Exception):
    """A folder that cannot be a deck. The sentence names the folder, file or row at fault."""


class Picture(Struct, frozen=True):
    body: bytes
    media_type: str
    etag: str  # In its double quotes, ready for the ETag header.

    @classmethod
    def of(cls, body: bytes, media_type: str) -> Self:
        return cls(body, media_type, f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"')


class Shelf(Struct, frozen=True):
    deck: Deck
    fetch: Callable[[str], Picture | None]  # Called only with the ids of the deck's paintings.


PLACEHOLDER = Picture.of(
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" role="img">'
    b"<title>This picture is no longer here</title>"
    b'<path d="M0 0h400v300H0z" fill="#e9e4da"/>'
    b'<g fill="none" stroke="#b9af9c"><path d="M165 85l35-35 35 35" stroke-width="2"/>'
    b'<path d="M105 90h190v145H105z" stroke-width="12"/>'
    b'<path d="M120 105h160v115H120z" stroke-width="1.5"/></g>'
    b'<circle cx="200" cy="50" r="4" fill="#9a907d"/></svg>',
    SVG,
)
