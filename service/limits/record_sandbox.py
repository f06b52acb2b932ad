"""Trying an untrusted record in a short-lived process, with bounded memory and processor time."""

import resource
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread
from typing import Literal, TypeAlias

from games.model import Refused
from projections.importing import encode_table, rehearse, table_of, too_costly
from projections.record import bad_record
from projections.record_file import read_record
from projections.verify import other_rules, verify
from service.limits import TryLater

# To import, a record must verify unless it is of other rules; to replay, it need only be readable.
Purpose: TypeAlias = Literal["import", "prove", "replay"]

_REFUSED, _OUT_OF_MEMORY = 3, 4
_KERNEL_BOUNDS_MEMORY = sys.platform == "linux"  # macOS does not enforce RLIMIT_AS.


def try_record(purpose: str, data: bytes, most_events: int) -> bytes:
    found = read_record(data, skip_unknown=purpose == "replay")
    count = sum(len(commit.events) for commit in found.commits)
    if most_events and count > most_events:
        raise bad_record(f"This record has {count} events, and this service takes {most_events}.")
    proved = purpose == "prove" or (purpose == "import" and not other_rules(found))
    if proved:
        verify(found)
    if purpose == "prove":
        return b""
    table = table_of(found)
    rehearse(table, proved=proved)
    return encode_table(table)


def _lower(limit: int, most: int) -> None:
    _, hard = resource.getrlimit(limit)
    resource.setrlimit(limit, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))


def _main(purpose: str, seconds: int, memory: int, most_events: int) -> int:
    _lower(resource.RLIMIT_CORE, 0)
    signal.signal(signal.SIGXCPU, signal.SIG_DFL)
    _lower(resource.RLIMIT_CPU, seconds)
    if memory:
        _lower(resource.RLIMIT_AS, memory)
    try:
        sys.stdout.buffer.write(try_record(purpose, sys.stdin.buffer.read(), most_events))
    except Refused as refusal:
        sys.stdout.buffer.write(refusal.sentence.encode(errors="backslashreplace"))
        return _REFUSED
    except MemoryError:
        return _OUT_OF_MEMORY
    return 0


def _watch(child: subprocess.Popen[bytes], memory: int) -> None:
    while child.returncode is None:
        told = subprocess.run(["ps", "-o", "rss=", "-p", str(child.pid)], capture_output=True)
        if int(told.stdout.strip() or 0) * 1024 > memory:
            child.kill()
        time.sleep(0.05)


def run_sandboxed(purpose: Purpose, data: bytes, seconds: int, most_events: int = 0) -> bytes:
    """Gives the record's log, for `decode_table`, or raises `Refused`."""
    memory = 256 * 1024 * 1024 + 32 * len(data)
    limits = (seconds, memory if _KERNEL_BOUNDS_MEMORY else 0, most_events)
    with subprocess.Popen(
        [sys.executable, "-m", __name__, purpose, *map(str, limits)],
        cwd=Path(__file__).parents[2],  # Where our packages are, and none that could shadow them.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as child:
        if not _KERNEL_BOUNDS_MEMORY:
            Thread(target=_watch, args=(child, memory), daemon=True).start()
        output, errors = child.communicate(data)
    status = child.returncode
    if status == 0:
        return output
    if status == _REFUSED:
        raise bad_record(output.decode())
    if status == -signal.SIGXCPU:
        raise too_costly("time")
    # Short of memory, the interpreter may crash before it can raise.
    if status in (_OUT_OF_MEMORY, -signal.SIGKILL, -signal.SIGSEGV, -signal.SIGABRT):
        raise too_costly("memory")
    if status < 0:
        raise TryLater("unavailable", "The check of this record was stopped. Try again.", 1)
    raise RuntimeError(f"A record's check failed: {errors.decode(errors='replace')[-2000:]}")


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1], *map(int, sys.argv[2:])))
