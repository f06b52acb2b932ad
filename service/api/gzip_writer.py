"""Gzip for replies that hold secrets, written a piece at a time.

Deflate shortens text that repeats. Whoever could put words beside a secret, and see the length
of the reply, could therefore test guesses at it. So talk goes out as it is, and a piece refers
back only to pieces of its own table. Any gzip reader reads the result.
"""

import re
import struct
import zlib

_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"
_WINDOW = 32 * 1024  # How far back deflate can refer.
_KEPT_BEFORE = 3 * 1024  # Of a table's text, besides its last view.
_LONGEST_STORED = 0xFFFF
_LEVEL = 5

# What the compressor is shown in place of text that it must not refer to. No UTF-8 has this byte.
_BLANK = b"\xff"

# A message's two texts, in an encoded `FeedEvent`. No text can pose as one: its quotes are escaped.
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
# A bot's name is talk too: in mid-game a seat can be lent to one bot after another.
_MARKS = (b'"message_sent"', b'"bot_seated"', b'"bot_name":"')
_SAID = rb'"text":%b,"data":\{"type":"(?:message_sent|bot_seated)"(?:[^"}]++|%b)*+'
_TALK = re.compile(rb'(%b|"bot_name":%b)' % (_SAID % (_STRING, _STRING), _STRING))


def _stored(text: bytes) -> bytes:
    blocks = (text[at : at + _LONGEST_STORED] for at in range(0, len(text), _LONGEST_STORED))
    return b"".join(struct.pack("<BHH", 0, len(one), len(one) ^ 0xFFFF) + one for one in blocks)


class GzipWriter:
    """Each piece can be read as soon as it is written.

    It keeps the end of a table's text, but no compressor, which would hold 260 KB while idle.
    """

    __slots__ = ("_checksum", "_length", "_recent")

    def __init__(self) -> None:
        self._checksum = self._length = 0
        self._recent: dict[str, tuple[int, bytes]] = {}  # By table: where its text ends, and it.

    def write(self, piece: bytes, table: str | None = None) -> bytes:
        """A piece of no table is not compressed. One of a table holds whole events."""
        if not piece:
            return b""
        header = b"" if self._length else _HEADER
        blocks = _stored(piece) if table is None else self._deflated(piece, table)
        self._checksum = zlib.crc32(piece, self._checksum)
        self._length += len(piece)
        return header + blocks

    def finish(self) -> bytes:
        header = b"" if self._length else _HEADER
        return header + _LAST_BLOCK + struct.pack("<II", self._checksum, self._length % 2**32)

    def _deflated(self, piece: bytes, table: str) -> bytes:
        start = self._length
        self._recent = {key: one for key, one in self._recent.items() if start - one[0] < _WINDOW}
        end, seen = self._recent.get(table, (start, b""))
        seen += _BLANK * (start - end)
        compressor = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS, zdict=seen)
        blocks, shown = [], [seen]
        has_talk = any(mark in piece for mark in _MARKS)
        for number, part in enumerate(_TALK.split(piece) if has_talk else [piece]):
            is_talk = number % 2
            shown.append(_BLANK * len(part) if is_talk else part)
            deflated = compressor.compress(shown[-1]) + compressor.flush(zlib.Z_SYNC_FLUSH)
            blocks.append(_stored(part) if is_talk else deflated)
        kept = min(len(piece) - piece.rfind(b'"view":{') + _KEPT_BEFORE, _WINDOW)
        self._recent[table] = start + len(piece), b"".join(shown)[-kept:]
        return b"".join(blocks)
