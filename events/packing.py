"""The packed form of a log: its commits, byte for byte, one a line, in one zstd frame."""

from collections.abc import Sequence
from contextlib import suppress

import zstandard

from events.commit import UnreadableLog

FIELD = b"zstd"  # Of the one entry that a packed log's stream has.
LEVEL = 15  # Level 19 takes up to ten times as long, for 6% at most.
_LIKELY_RATIO = 50  # A game's log is 5 to 10 times its packed size.


def fits(commits: Sequence[bytes]) -> bool:
    """JSON as we write it has no line break, but a commit that was mended by hand may."""
    return not any(b"\n" in commit for commit in commits)


def pack(commits: Sequence[bytes]) -> bytes:
    compressor = zstandard.ZstdCompressor(level=LEVEL, write_checksum=True)
    return compressor.compress(b"\n".join(commits))


def unpack(packed: bytes) -> list[bytes]:
    # At one go it takes half the time, but checks nothing of a frame that says it is empty.
    with suppress(zstandard.ZstdError):
        if 0 < zstandard.frame_content_size(packed) <= _LIKELY_RATIO * len(packed):
            return zstandard.ZstdDecompressor().decompress(packed).split(b"\n")
    # As a stream, so that a damaged header cannot ask for any amount of memory.
    reader = zstandard.ZstdDecompressor().decompressobj()
    try:
        lines = reader.decompress(packed)
    except zstandard.ZstdError as error:
        raise UnreadableLog(f"This table's packed log is damaged ({error}).") from None
    if not reader.eof:
        raise UnreadableLog("This table's packed log is cut short.")
    return lines.split(b"\n")
