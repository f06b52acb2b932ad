"""Taking out of a PNG the text and colour profile for whose size Pillow would refuse it."""

import zlib
from collections.abc import Iterator
from contextlib import suppress

from PIL.PngImagePlugin import MAX_TEXT_CHUNK, MAX_TEXT_MEMORY

LARGEST_PROFILE = 32 * 2**20
_SIGNATURE = 8


def _chunks(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Each whole chunk's type, start and end."""
    start = _SIGNATURE
    while (end := start + 12 + int.from_bytes(data[start : start + 4])) <= len(data):
        yield data[start + 4 : start + 8], start, end
        start = end


def _is_plain(kind: bytes, body: bytes) -> bool:
    return kind == b"tEXt" or (kind == b"iTXt" and body.startswith(b"\0"))


def _unpacked(kind: bytes, body: bytes, most: int) -> bytes:
    """A compressed text or profile, up to one byte past `most`."""
    packed = body[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else body[1:]
    with suppress(zlib.error):
        return zlib.decompressobj().decompress(packed, most + 1)
    return b""


def lightened(data: bytes) -> tuple[bytes, bytes | None]:
    """The file without those chunks, and its profile if that was one and can still be used."""
    kept, resume, profile = [], 0, None
    allowance = MAX_TEXT_MEMORY  # It also bounds the work of unpacking.
    for kind, start, end in _chunks(data):
        if kind not in (b"tEXt", b"zTXt", b"iTXt", b"iCCP"):
            continue
        if allowance > 0:
            most = LARGEST_PROFILE if kind == b"iCCP" else MAX_TEXT_CHUNK
            body = data[start + 8 : end - 4].partition(b"\0")[2]  # Past its keyword.
            content = body if _is_plain(kind, body) else _unpacked(kind, body, most)
            allowance -= len(content)
            if allowance > 0 and (len(content) < MAX_TEXT_CHUNK or _is_plain(kind, body)):
                continue
            if kind == b"iCCP" and len(content) <= most:
                profile = content
        kept.append(data[resume:start])
        resume = end
    return b"".join([*kept, data[resume:]]), profile
