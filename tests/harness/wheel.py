"""The wheel, installed as its users would have it."""

import fcntl
import subprocess
import sys

from tests.harness.processes import ROOT


def install_wheel(folder):
    """Gives the environment. Test processes that name the same folder share one build."""

    def run(*command):
        subprocess.run(list(map(str, command)), check=True, cwd=folder)

    folder.mkdir(exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "venv/bin/provenance").exists():
            run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)  # By way of the sdist.
            run(sys.executable, "-m", "venv", "venv")
            install = ("venv/bin/python", "-m", "pip", "install", "--quiet")
            run(*install, "--require-hashes", "-r", ROOT / "requirements.txt")
            run(*install, "--no-index", *folder.glob("dist/*.whl"))
    return folder / "venv"
