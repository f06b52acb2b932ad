"""Child processes that are restarted when they die, and never outlive their parent."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType

STOP_SECONDS = 8
LONGEST_WAIT = 30.0  # Seconds between the starts of a child that keeps ending.
STEADY_SECONDS = 10.0  # A child that has run this long starts again at once.
REMIND_EVERY = 60.0
_PR_SET_PDEATHSIG = 1

log = logging.getLogger("provenance.supervisor")


@dataclass(eq=False)
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    files: Sequence[int] = ()
    cause: Callable[[], str] = lambda: ""  # Why it has just ended, if that can be known.
    obstacle: Callable[[], str | None] = lambda: None  # Why it is no use starting it now.
    process: subprocess.Popen[bytes] | None = None
    started: float = 0.0
    wait: float = 0.0  # From its last start to its next.
    next_try: float | None = None  # Once its end has been noticed.
    reminded: float | None = None  # While an obstacle stands.


def _ending(status: int) -> str:
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"ended with status {status}"


def own_part(
    name: str, arguments: Sequence[str], environment: Mapping[str, str], files: Sequence[int] = ()
) -> Child:
    # -P: a folder named `service` or `events` where the user stands must not shadow ours.
    root = str(Path(__file__).parents[2])
    path = os.pathsep.join(filter(None, (root, os.environ.get("PYTHONPATH"))))
    command = [sys.executable, "-P", "-m", "service", *arguments]
    return Child(name, command, {**environment, "PYTHONPATH": path}, files)


def _die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Family:
    """Children have a process group of their own, so that Ctrl-C reaches only the parent.

    The group's leader waits on a pipe from the parent, and kills the group when it closes.
    """

    def __init__(self) -> None:
        self._children: list[Child] = []
        self._reaper = subprocess.Popen(
            ["/bin/sh", "-c", "read line; kill -KILL 0"], stdin=subprocess.PIPE, process_group=0
        )

    def __enter__(self) -> "Family":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        self.stop(self._children)
        self._reaper.communicate()

    def start(self, child: Child) -> Child:
        if child not in self._children:
            self._children.append(child)
        child.started, child.next_try, child.reminded = time.monotonic(), None, None
        child.process = subprocess.Popen(
            child.command,
            env={**os.environ, **child.environment},
            stdin=subprocess.DEVNULL,
            pass_fds=child.files,
            process_group=self._reaper.pid,
            preexec_fn=_die_with_parent,
        )
        return child

    def revive(self) -> None:
        """Start those that have ended: ever less often if they keep ending."""
        for child in self._children:
            assert child.process
            if (status := child.process.poll()) is not None:
                self._revive(child, status, time.monotonic())

    def _revive(self, child: Child, status: int, now: float) -> None:
        if child.next_try is None:
            steady = now - child.started > STEADY_SECONDS
            child.wait = 0.0 if steady else min(max(2 * child.wait, 1.0), LONGEST_WAIT)
            child.next_try = child.started + child.wait
        if now < child.next_try:
            return
        if obstacle := child.obstacle():
            child.next_try = now + 1
            if child.reminded is None or now > child.reminded + REMIND_EVERY:
                child.reminded = now
                log.error("%s %s has stopped, and will then start by itself.", obstacle, child.name)
            return
        if child.reminded is None:
            sentence = f"{child.name} {_ending(status)}; starting it again. {child.cause()}"
            log.warning("%s", sentence.rstrip())
        else:
            log.warning("%s can run now; starting it again.", child.name)
        self.start(child)

    def stop(self, children: Sequence[Child]) -> None:
        processes = [child.process for child in children if child.process]
        self._children = [child for child in self._children if child not in children]
        for process in processes:
            process.terminate()
        give_up = time.monotonic() + STOP_SECONDS
        for process in processes:
            try:
                process.wait(max(give_up - time.monotonic(), 0))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
