"""The decks that this service has, by id."""

import os
import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path

from decks.masterworks import MASTERWORKS
from decks.names import shown, slug, unused
from decks.shelf import SVG, Picture, Shelf
from games.model import Deck, Refused

CACHE_BYTES = 64_000_000


class Library:
    """The built-in decks and one for each folder. Raises `BadDeck` for a folder it cannot use."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.warnings: list[str] = []
        self._shelves = {shelf.deck.id: shelf for shelf in (MASTERWORKS, _salon())}
        different: dict[str, Path] = {}
        for folder in folders:
            different.setdefault(os.path.realpath(folder), folder)
        for folder in different.values():
            self._add(folder)
        self.decks: Mapping[str, Deck] = {id: shelf.deck for id, shelf in self._shelves.items()}
        self._held = {(deck.id, p.id) for deck in self.decks.values() for p in deck.paintings}
        self._recent = _RecentPictures()

    def deck(self, id: str) -> Deck:
        if id not in self.decks:
            choices = ", ".join(self.decks)
            raise Refused("not_found", f"There is no deck {id[:64]!r}. The decks are: {choices}.")
        return self.decks[id]

    def picture(self, deck_id: str, painting_id: str) -> Picture | None:
        """The picture, or None if it is unknown or has gone. May block; safe in threads."""
        key = deck_id, painting_id
        if key not in self._held:
            return None
        picture = self._recent.get(key) or self._shelves[deck_id].fetch(painting_id)
        if picture:
            self._recent.keep(key, picture)
        return picture

    def _add(self, folder: Path) -> None:
        from decks.folder import load_folder  # Pillow is slow to import.

        wanted = slug(os.path.basename(os.path.abspath(folder)))
        id = unused(wanted, set(self._shelves), "{}-{}")
        self._shelves[id], warnings = load_folder(folder, id)
        if id != wanted:
            warnings.append(f"There is already a deck '{wanted}', so {shown(folder)} is '{id}'.")
        self.warnings += warnings


def _salon() -> Shelf:
    from decks import salon  # Many modules, which a command with no library need not load.

    return Shelf(
        Deck("salon", salon.PAINTINGS), lambda id: Picture.of(salon.draw(id).encode(), SVG)
    )


class _RecentPictures:
    """The pictures last asked for, up to `CACHE_BYTES`."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[str, str], Picture] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, key: tuple[str, str]) -> Picture | None:
        with self._lock:
            return self._pictures.get(key)

    def keep(self, key: tuple[str, str], picture: Picture) -> None:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = picture
                self._bytes += len(picture.body)
            self._pictures.move_to_end(key)
            while self._bytes > CACHE_BYTES:
                self._bytes -= len(self._pictures.popitem(last=False)[1].body)
