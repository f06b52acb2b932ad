"""What a data folder's disk and files say about why Redis cannot run on it."""

import errno
import os
import re
import shlex
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 2**20
ROOM = 16 * MEGABYTE  # Enough that Redis does not stop again at its next write.
LOG = "redis.log"
MANIFEST = "appendonlydir/appendonly.aof.manifest"


class Snapshot(NamedTuple):
    """The server that began a folder's append-only file in its own binary format."""

    maker: str
    version: tuple[int, int]
    format: bytes

    def __str__(self) -> str:
        return f"{self.maker} {self.version[0]}.{self.version[1]}"

    def surely_opens_in(self, maker: str, version: tuple[int, int]) -> bool:
        shared = b"REDIS0011" if version >= (7, 2) else b"REDIS0010"  # From before they parted.
        return self.format <= shared or (maker == self.maker and version >= self.version)


def snapshot_in(folder: Path) -> Snapshot | None:
    """None if the folder holds only plain commands, which every server reads."""
    manifest = folder / MANIFEST
    with suppress(OSError):
        if base := re.search(rb"^file ([\w.]+) .*type b", manifest.read_bytes(), re.M):
            with manifest.with_name(base[1].decode()).open("rb") as file:
                start = file.read(64)
            header = rb"(REDIS\d{4}|VALKEY\d{3}).*?(redis|valkey)-ver.(\d+)\.(\d+)"
            if told := re.match(header, start, re.S):
                return Snapshot(told[2].decode().title(), (int(told[3]), int(told[4])), told[1])
    return None


def has_room_to_rewrite(folder: Path) -> bool:
    """Commands take more room than the snapshot, which stays until they are all written."""
    held = sum(file.stat().st_size for file in (folder / MANIFEST).parent.iterdir())
    return shutil.disk_usage(folder).free > 4 * held + ROOM


def disk_trouble(folder: Path) -> str | None:
    """A sentence, if Redis could not go on writing here."""
    full = f"The disk that holds {folder} is full: Redis needs {ROOM // MEGABYTE} MB free."
    try:
        if shutil.disk_usage(folder).free < ROOM:
            return full
        with tempfile.TemporaryFile(dir=folder) as probe:  # Only a write shows a quota.
            probe.write(bytes(65_536))
            probe.flush()
            os.fsync(probe.fileno())
    except OSError as error:
        if error.errno == errno.ENOSPC:
            return full
        return f"The disk that holds {folder} takes no writes: {error.strerror}."
    return None


def log_length(folder: Path) -> int:
    with suppress(OSError):
        return (folder / LOG).stat().st_size
    return 0


def last_complaint(folder: Path, since: int) -> str:
    """The last warning in Redis's log past this offset, or nothing."""
    with suppress(OSError), (folder / LOG).open("rb") as file:
        file.seek(max(since, log_length(folder) - 8192))
        for line in reversed(file.read().decode(errors="replace").splitlines()):
            warning = line.partition(" # ")[2]
            if warning and not warning.startswith(("WARNING", "Server initialized")):
                return warning
    return ""


def how_to_repair(folder: Path, maker: str) -> str:
    command = f"{maker.lower()}-check-aof --fix {shlex.quote(str(folder / MANIFEST))}"
    return (
        f"The append-only file in {folder} is damaged. Copy the folder, then run `{command}`, "
        "which drops all that follows the damage (see docs/durability.md)."
    )


def how_to_move(folder: Path, snapshot: Snapshot) -> str:
    return (
        f"The data folder {folder} needs {snapshot} or later, which wrote it. Nothing is lost: "
        f"with that {snapshot.maker.lower()}-server on PATH, run `provenance check --data-dir "
        f"{shlex.quote(str(folder))}` once, and from then on Redis and Valkey both open it."
    )
