import sys
from pathlib import Path

# `python -m` puts the current folder first, where a user's own events.py would hide ours.
if not sys.flags.safe_path and Path(sys.path[0]).resolve() != Path(__file__).resolve().parents[1]:
    del sys.path[0]

from service.cli import main

main(prog_name="provenance")
