"""Which files of a folder belong to its deck, and which of them a row of deck.csv means."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

from decks.names import shown

PICTURE_SUFFIXES = frozenset({".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp"})
# Stray files are passed over in silence, but whoever put these here meant them to be seen.
_OTHER_PICTURES = (".avif", ".bmp", ".gif", ".heic", ".heif", ".psd", ".svg", ".tif", ".tiff")
_HIDDEN = (".", "~$", "__MACOSX", "@eaDir", "$RECYCLE.BIN", "#recycle")


def deck_files(root: Path, warn: Callable[[str], None]) -> Iterator[Path]:
    """The pictures and deck.csv under a resolved folder, as paths within it."""

    def unreadable(error: OSError) -> None:
        warn(f"{shown(error.filename)} cannot be read ({error.strerror}), so it is left out.")

    for parent, folders, files in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith(_HIDDEN))
        for name in [*folders, *sorted(name for name in files if not name.startswith(_HIDDEN))]:
            path = Path(parent, name)
            within = path.relative_to(root)
            suffix = path.suffix.lower()
            wanted = suffix in PICTURE_SUFFIXES or is_sheet(within)
            if (wanted or name in folders) and _leads_out(path, root):
                warn(f"{shown(within)} is a link that leads out of the folder, so it is left out.")
            elif name in folders:
                continue
            elif wanted:
                yield within
            elif suffix in _OTHER_PICTURES:
                warn(f"{shown(within)} is left out: save it as JPEG, PNG or WebP.")
            elif within.name.lower().startswith("deck.") or suffix == ".csv":
                warn(f"{shown(within)} is not read: titles come from deck.csv in the top folder.")


def is_sheet(within: Path) -> bool:
    return str(within).lower() == "deck.csv"


def _leads_out(path: Path, root: Path) -> bool:
    return path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(root)


def spelling(path: Path | str) -> str:
    """A path as it compares on any system: macOS decomposes accents, Windows has backslashes."""
    return unicodedata.normalize("NFC", str(path)).replace("\\", "/")


class FileIndex:
    """Finds a file as people write it: in any case, by a longer path, or with no extension."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._files: dict[tuple[int, str], list[Path]] = defaultdict(list)
        for file in files:
            for key in enumerate(self._forms(file, stem=file.stem)):
                self._files[key].append(file)

    def find(self, written: str) -> list[Path]:
        """The files that match most closely: none, one, or several if it is ambiguous."""
        path = PurePosixPath(spelling(written))
        keys = enumerate(self._forms(str(path), stem=path.name))
        return next((self._files[key] for key in keys if key in self._files), [])

    @staticmethod
    def _forms(path: Path | str, stem: str) -> list[str]:
        exact = spelling(path)
        loose = " ".join(exact.casefold().split())
        return [exact, loose, loose.rpartition("/")[2], spelling(stem).casefold()]
