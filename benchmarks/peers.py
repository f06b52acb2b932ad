"""The programs that we measure against, installed on demand into a cache that git ignores."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.figures import Run, progress
from benchmarks.hosted import ROOT

CACHE = ROOT / ".bench_cache"
BOARDGAME_IO = ("boardgame.io@0.50.2", "socket.io-client@4.8.4", "node-persist@3.1.3")
OPEN_SPIEL = ("open_spiel==2.0.2", "numpy==2.4.6")


class NoPeer(Exception):
    """Its text takes the place of the peer's figure."""


def _install(run: Run, packages: Sequence[str], installer: Sequence[str]) -> Path:
    """`installer` ends with its flag for the folder to install into."""
    if not run.peers:
        raise NoPeer("peer not run")
    folder = CACHE / packages[0].replace("==", "@")
    stamp, wanted = folder / "installed", f"{packages} {sys.version_info[:2]}"
    if not (stamp.exists() and stamp.read_text() == wanted):
        progress(f"  Installing {', '.join(packages)} into {folder} ...")
        folder.mkdir(parents=True, exist_ok=True)
        try:
            subprocess.run(
                [*installer, folder, *packages], check=True, stdout=sys.stderr, timeout=600
            )
        except (OSError, subprocess.SubprocessError) as error:
            progress(f"  {error}")
            raise NoPeer(f"{packages[0]} could not be installed") from None
        stamp.write_text(wanted)
    return folder


def boardgame_io(run: Run) -> Path:
    quietly = ("--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error")
    npm = ("npm", "install", "--ignore-scripts", *quietly, "--prefix")
    return _install(run, BOARDGAME_IO, npm) / "node_modules"


def open_spiel(run: Run) -> Path:
    quietly = ("--quiet", "--disable-pip-version-check")
    pip = (sys.executable, "-m", "pip", "install", *quietly, "--upgrade", "--no-deps", "--target")
    return _install(run, OPEN_SPIEL, pip)
