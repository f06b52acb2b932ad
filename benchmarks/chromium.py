"""Chromium, driven through its DevTools pipe, since the benchmarks install no test tools."""

import os
import select
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import msgspec

from benchmarks.figures import Run, require
from benchmarks.hosted import PATIENCE

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",  # An emulated one is far slower than none.
    "--no-first-run",
)
# Chromium reads commands from descriptor 3, and answers on 4.
WITH_PIPES = ("sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


class Page:
    def __init__(self, pipe: socket.socket) -> None:
        self._pipe, self._pending, self._ids = pipe, b"", count(1)
        self._session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)

    def _receive(self) -> Any:
        while b"\0" not in self._pending:
            ready = select.select([self._pipe], [], [], PATIENCE)[0]
            chunk = self._pipe.recv(1 << 16) if ready else b""
            require(chunk, "Chromium does not answer.")
            self._pending += chunk
        message, _, self._pending = self._pending.partition(b"\0")
        return msgspec.json.decode(message)

    def send(self, method: str, **params: object) -> Any:
        call = {"id": next(self._ids), "method": method, "params": params, **self._session}
        self._pipe.sendall(msgspec.json.encode(call) + b"\0")
        while (reply := self._receive()).get("id") != call["id"]:
            pass
        require("error" not in reply, f"{method}: {reply.get('error')}")
        return reply["result"]

    def evaluate(self, script: str) -> Any:
        done = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        require("exceptionDetails" not in done, f"The page failed: {done['result']}")
        return done["result"].get("value")


@contextmanager
def chromium(run: Run, program: str) -> Iterator[Page]:
    as_root = ("--no-sandbox",) if os.geteuid() == 0 else ()  # Or it refuses to start.
    ours, theirs = socket.socketpair()
    with ours, tempfile.TemporaryDirectory(dir=run.folder, ignore_cleanup_errors=True) as profile:
        command = [*WITH_PIPES, program, *FLAGS, *as_root, f"--user-data-dir={profile}"]
        with theirs:
            pipe = theirs.fileno()
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        try:
            yield Page(ours)
        finally:
            process.terminate()
            process.wait()
