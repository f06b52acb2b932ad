"""Reading deck.csv, however a spreadsheet or a person saved it."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from decks.names import clean, shown
from decks.shelf import BadDeck

_HEADINGS = {
    "file": ("file", "filename", "filepath", "path", "image", "imagefile", "picture", "photo"),
    "title": ("title", "name"),
    "artist": ("artist", "artistname", "painter", "author", "creator"),
    "year": ("year", "date"),
}
_DELIMITERS = ",;\t|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PICTURE_NAME = re.compile(r"\.(jpe?g|png|webp)\s*$", re.IGNORECASE)
# A year that a spreadsheet formatted as a number: 1889.0, 1,889 or 1.889,00.
_NUMERIC_YEAR = re.compile(r"([12]?)[,. '’]?(\d{3})(?:[.,]0{1,2})?")


class Row(Struct, frozen=True):
    line: int
    file: str
    title: str
    artist: str
    year: str


class _Layout(Struct, frozen=True):
    delimiter: str
    columns: dict[str, int]
    header: list[str]
    header_line: int


def read_sheet(data: bytes, name: str, warn: Callable[[str], None]) -> list[Row]:
    """The rows under the header. `name` is the file's name in messages."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadDeck(f"{name} is a workbook under another name. Export it as CSV.")
    lines = list(io.StringIO(_decode(data, name, warn), newline=None))
    if not any(line.strip() for line in lines):
        return []
    try:
        layout = _find_layout(lines, name)
        return list(_rows(lines, layout, name, warn))
    except csv.Error as error:
        raise BadDeck(f"{name} is not a CSV file: {error}.") from error


def _decode(data: bytes, name: str, warn: Callable[[str], None]) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise BadDeck(f"{name} is damaged {encoding}. Save it as CSV UTF-8.") from error
        warn(
            f"{name} is not UTF-8, so it is read as Windows-1252. "
            "If its accents come out wrong, save it as CSV UTF-8."
        )
        # Line by line: rows added in another editor may still be UTF-8.
        text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    return text.replace("\ufeff", "").rstrip("\x1a\0")


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _records(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _columns(cells: list[str]) -> dict[str, int]:
    headings = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]
    return {
        column: headings.index(found[0])
        for column, spellings in _HEADINGS.items()
        if (found := [spelling for spelling in spellings if spelling in headings])
    }


def _find_layout(lines: list[str], name: str) -> _Layout:
    """The first line that some delimiter splits into known headings, or into a picture's row."""
    declared = re.match(r'"?sep=(.)', lines[0], re.IGNORECASE)
    delimiters = (declared[1].strip('" ') if declared else "") + _DELIMITERS
    layouts = []
    for number, line in enumerate(lines[:50], 1):
        for delimiter in delimiters:
            cells = next(_records([line], delimiter), [])
            columns = _columns(cells)
            if "file" in columns:
                layouts.append(_Layout(delimiter, columns, cells, number))
            elif not layouts and len(cells) > 1 and _PICTURE_NAME.search(cells[0]):
                in_order = {column: place for place, column in enumerate(_HEADINGS)}
                return _Layout(delimiter, in_order, list(_HEADINGS), number - 1)
        if any(len(layout.columns) > 1 for layout in layouts):
            break
    if not layouts:
        raise BadDeck(
            f"{name} has no column headed 'file'. Put this line first: file,title,artist,year"
        )
    return max(layouts, key=lambda layout: len(layout.columns))


def _rows(
    lines: list[str], layout: _Layout, name: str, warn: Callable[[str], None]
) -> Iterator[Row]:
    if "title" not in layout.columns:
        warn(f"{name} has no column headed 'title', so titles come from file names.")
    following = layout.header_line + 1
    for cells in _records(lines[layout.header_line :], layout.delimiter):
        line = following
        following += 1 + sum(cell.count("\n") for cell in cells)
        if following > line + 1:
            _check_quotes(lines[line - 1 : following - 1], layout, f"{name}, line {line}")
        if cells == layout.header or not any(map(clean, cells)):
            continue
        if surplus := [cell for cell in cells[len(layout.header) :] if cell.strip()]:
            warn(
                f"{name}, line {line} is ignored: it has more cells than there are headings, up to "
                f"'{shown(surplus[-1])}'. Put text with a {layout.delimiter!r} in double quotes."
            )
            continue
        row = {column: cells[at] for column, at in layout.columns.items() if at < len(cells)}
        file, title, artist, year = (row.get(column, "") for column in _HEADINGS)
        yield Row(line, file.strip(), clean(title), clean(artist), _year(year))


def _check_quotes(lines: list[str], layout: _Layout, where: str) -> None:
    """A cell may hold a line break, but a stray quote must not swallow the rows below it."""
    try:
        list(csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise BadDeck(f"{where} opens a double quote and does not close it.") from error


def _year(cell: str) -> str:
    year = clean(cell, longest=40)
    number = _NUMERIC_YEAR.fullmatch(year)
    return number[1] + number[2] if number else year
