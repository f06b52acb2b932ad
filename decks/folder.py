"""A folder of the host's own pictures as a deck."""

import hashlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from msgspec import Struct

from decks.files import FileIndex, deck_files, is_sheet, spelling
from decks.names import shown, title_from, unused
from decks.photos import BadPicture, looks_of, thumbnail
from decks.sheet import Row, read_sheet
from decks.shelf import BadDeck, Picture, Shelf
from games.model import Deck, Painting

FEWEST_PICTURES = 24  # The smallest need of any game; each game's own is checked at its table.
MOST_PICTURES = 2000
LARGEST_FILE = 200_000_000
DECODED_AT_START = 100_000_000  # Bytes, shared evenly among a folder's pictures.
_DECODERS = min(4, os.cpu_count() or 1)  # Each may hold a few hundred megabytes of pixels.
_decoding = threading.BoundedSemaphore(_DECODERS)


class _Photo(Struct, frozen=True):
    file: Path
    id: str
    looks: tuple[str, ...]


def load_folder(folder: Path, deck_id: str) -> tuple[Shelf, list[str]]:
    """The deck, and a sentence for each thing that was left out or guessed."""
    notes: list[str] = []
    root = Path(os.path.realpath(folder))
    try:
        photos, rows = _read_folder(root, notes.append)
    except BadDeck as error:
        sentence = f"The deck folder {shown(folder)} cannot be used: {error}"
        raise BadDeck("\n  ".join([sentence, *notes])) from error
    deck = Deck(deck_id, _paintings(photos, rows))
    files = {photo.id: root / photo.file for photo in photos}
    shelf = Shelf(deck, lambda painting_id: _fetch(files[painting_id], painting_id))
    return shelf, [f"In {shown(folder)}, {note}" for note in notes]


def _read_folder(root: Path, warn: Callable[[str], None]) -> tuple[list[_Photo], dict[Path, Row]]:
    sheets, files = _list(root, warn)
    rows = _match(_read_rows(root, sheets[0], warn), files, sheets[0], warn) if sheets else {}
    # Of two copies of a picture, keep the one that has a row.
    photos = _survey(root, sorted(files, key=lambda file: (file not in rows, spelling(file))), warn)
    if len(photos) < FEWEST_PICTURES:
        raise BadDeck(
            f"a deck needs at least {FEWEST_PICTURES} JPEG, PNG or WebP pictures, "
            f"and it has {len(photos)} that can be shown."
        )
    for photo in photos:
        if rows and photo.file not in rows:
            warn(f"{shown(photo.file)} has no row in {sheets[0]}, so its name is its title.")
    return sorted(photos, key=lambda photo: spelling(photo.file).casefold()), rows


def _list(root: Path, warn: Callable[[str], None]) -> tuple[list[Path], list[Path]]:
    try:
        os.scandir(root).close()
    except NotADirectoryError:
        raise BadDeck("it is a file. Name the folder that holds the pictures.") from None
    except OSError as error:
        raise BadDeck(f"it cannot be opened ({error.strerror}).") from error
    sheets: list[Path] = []
    files: list[Path] = []
    for file in deck_files(root, warn):
        (sheets if is_sheet(file) else files).append(file)
        if len(files) > MOST_PICTURES:
            raise BadDeck(f"it has more than {MOST_PICTURES} pictures. Name a smaller folder.")
    if len(sheets) > 1:
        raise BadDeck(f"it has both {sheets[0]} and {sheets[1]}. Keep one.")
    return sheets, files


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():  # Reading a pipe would wait for ever.
            raise BadPicture("is not a file, or is a link to nothing")
        if path.stat().st_size > LARGEST_FILE:
            raise BadPicture(f"is larger than {LARGEST_FILE // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read ({error.strerror})") from error


def _read_rows(root: Path, sheet: Path, warn: Callable[[str], None]) -> list[Row]:
    try:
        rows = read_sheet(_read(root / sheet), str(sheet), warn)
    except BadPicture as fault:
        raise BadDeck(f"{sheet} {fault}.") from fault
    if not rows:
        warn(f"{sheet} has no rows, so titles come from file names.")
    return rows


def _match(
    rows: list[Row], files: list[Path], sheet: Path, warn: Callable[[str], None]
) -> dict[Path, Row]:
    index = FileIndex(files)
    matched: dict[Path, Row] = {}
    # A row that spells a file's path exactly has the first claim on it.
    exact = {spelling(file) for file in files}
    for row in sorted(rows, key=lambda row: spelling(row.file) not in exact):
        ignored = f"{sheet}, line {row.line} is ignored:"
        match index.find(row.file):
            case [file] if file not in matched:
                matched[file] = row
            case [file]:
                warn(f"{ignored} line {matched[file].line} already describes {shown(file)}.")
            case [one, other, *_]:
                warn(f"{ignored} '{shown(row.file)}' could be {shown(one)} or {shown(other)}.")
            case _ if row.file:
                warn(f"{ignored} the folder has no picture '{shown(row.file)}'.")
            case _:
                warn(f"{ignored} '{row.title or row.artist or row.year}' names no file.")
    return matched


def _id_of(data: bytes) -> str:
    """From the content alone: the same on every replica and after a rename, new after an edit."""
    return hashlib.sha256(data).hexdigest()[:16]


def _look_at(root: Path, pictures: int, file: Path) -> _Photo | str:
    try:
        data = _read(root / file)
        looks = looks_of(data, decode=len(data) * pictures <= DECODED_AT_START)
        return _Photo(file, _id_of(data), looks)
    except BadPicture as fault:
        return f"{shown(file)} {shown(fault)}, so it is left out."


def _survey(root: Path, files: list[Path], warn: Callable[[str], None]) -> list[_Photo]:
    photos: dict[str, _Photo] = {}
    with ThreadPoolExecutor(_DECODERS) as pool:
        for photo in pool.map(partial(_look_at, root, len(files)), files):
            if isinstance(photo, str):
                warn(photo)
            elif (first := photos.setdefault(photo.id, photo)) is not photo:
                warn(f"{shown(photo.file)} is a copy of {shown(first.file)}, so it is left out.")
    return list(photos.values())


def _paintings(photos: list[_Photo], rows: dict[Path, Row]) -> tuple[Painting, ...]:
    paintings = []
    titles: set[str] = set()
    for photo in photos:
        row = rows.get(photo.file, Row(0, "", "", "", ""))
        # Players name paintings by title, so no two may share one.
        title = unused(row.title or title_from(photo.file.stem), titles, "{} ({})")
        titles.add(title.casefold())
        looks = (row.artist, *photo.looks) if row.artist else photo.looks
        paintings.append(Painting(photo.id, title, row.artist or None, row.year or None, looks))
    return tuple(paintings)


def _fetch(path: Path, painting_id: str) -> Picture | None:
    with _decoding:
        try:
            data = _read(path)
            # Whatever has taken the file's place since start-up, a link included, is not shown.
            return (
                Picture.of(thumbnail(data), "image/jpeg") if _id_of(data) == painting_id else None
            )
        except BadPicture:
            return None
