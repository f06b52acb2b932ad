"""A record that comes gzipped is known by its first bytes, and unpacked within a limit."""

import zlib

from games.model import Refused
from projections.record import bad_record

_MAGIC = b"\x1f\x8b"  # No JSON begins so, in any encoding.
_PIECE = 16 * 1024
_MOST_MEMBERS = 10_000  # A gzip file may be several, end to end.


def is_gzipped(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def unpacked(data: bytes, most: int) -> bytes:
    """Plain data as it is. It never holds much more than `most` bytes, whatever the file claims."""
    if not is_gzipped(data):
        return data
    plain, at = bytearray(), 0
    for _ in range(_MOST_MEMBERS):
        member = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
        while not member.eof:
            piece = data[at : at + _PIECE]
            if not piece:
                raise bad_record("This gzipped record is cut short.")
            try:
                plain += member.decompress(piece, most + 1 - len(plain))
            except zlib.error as error:
                raise bad_record(f"This gzipped record is damaged ({error}).") from None
            if len(plain) > most:
                raise Refused("too_large", f"Unpacked, a record may have at most {most} bytes.")
            at += len(piece) - len(member.unused_data)
        if not data.startswith(_MAGIC, at):
            if data.count(0, at) < len(data) - at:  # Zeros are padding.
                raise bad_record("This gzipped record has other data after its end.")
            return bytes(plain)
    raise bad_record(f"This gzipped record is in more than {_MOST_MEMBERS} parts.")
