"""Games that live outside the checkout, for processes that have their folder on PYTHONPATH."""

import os
import shutil
import subprocess
import sys
import tomllib

from games.registry import ENTRY_POINT_GROUP
from tests.harness.processes import PROVENANCE, ROOT, Process, environment

EXAMPLE = ROOT / "examples" / "sealed-lots"
ID = "sealed-lots"


def declare(site, package, target):
    """Leave what an installer would, in a fraction of its time."""
    info = site / f"{package.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{ENTRY_POINT_GROUP}]\n{package} = {target}\n")


def place_example(site):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    declare(site, project["name"], project["entry-points"][ENTRY_POINT_GROUP][ID])
    shutil.copytree(EXAMPLE / "sealed_lots", site / "sealed_lots")
    return site


def pip_install_example(folder):
    source, site = shutil.copytree(EXAMPLE, folder / "source"), folder / "site"
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target")
    subprocess.run([*pip, site, source], check=True)
    return site


def with_site(site, *command):
    return ["env", f"PYTHONPATH={ROOT}{os.pathsep}{site}", *map(str, command)]


def run(site, *command, **settings):
    return subprocess.run(
        with_site(site, *command),
        capture_output=True,
        text=True,
        cwd=site,
        env=environment(**settings),
        timeout=200,
    )


def part_with(site, name, **settings):
    return Process(*with_site(site, *PROVENANCE, name), port=0, rate_limit=0, **settings)
