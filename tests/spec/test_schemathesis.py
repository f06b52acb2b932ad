"""schemathesis, with every check and every phase, against live tables (see live_tables.py)."""

import json
import subprocess
import sys
from collections import defaultdict

import pytest

from tests.harness.processes import environment, part
from tests.spec.validating import OPERATIONS, resolved
from tests.webhooks.endpoint import Endpoint

ENDLESS = "stream_feed"  # tests/service/test_feed.py reads it.
CONFIG = """
seed = {seed}
generation.database = "none"
generation.no-shrink = true
phases.fuzzing.generation.max-examples = {examples}
phases.stateful.generation.max-examples = {scenarios}
# These judge how fast cases are drawn, which depends on the machine. They check no reply.
suppress-health-check = ["too_slow"]
request-timeout = 60

[[operations]]
include-operation-id = {unwalked}
phases.coverage.enabled = false
"""


def fuzz(url, folder, *, seed, examples, scenarios, unwalked):
    """The coverage phase walks each field of each union member; `unwalked` operations skip it."""
    config = CONFIG.format(
        seed=seed, examples=examples, scenarios=scenarios, unwalked=json.dumps(unwalked)
    )
    (folder / "schemathesis.toml").write_text(config if unwalked else config.split("[[")[0])
    hooks = {
        "SCHEMATHESIS_HOOKS": "tests.spec.live_tables",
        "SERVICE_URL": url,
        "OUTCOMES": str(folder / "outcomes"),
    }
    command = ["-m", "schemathesis.cli", "run", f"{url}/openapi.json", "--checks", "all"]
    command += ["--exclude-operation-id", ENDLESS]
    run = subprocess.run(
        [sys.executable, *command, "--no-color"],
        cwd=folder,
        env=environment() | hooks,
        capture_output=True,
        text=True,
    )
    print(run.stdout, run.stderr)
    assert run.returncode == 0 and "No issues found" in run.stdout
    return [json.loads(line) for line in (folder / "outcomes").read_text().splitlines()]


def assert_it_went_deep(outcomes):
    succeeded, codes = defaultdict(set), defaultdict(set)
    for name, phase, status, code in outcomes:
        if status < 300:
            succeeded[phase].add(name)
        elif code:
            codes[name].add(code)
            assert code in resolved(OPERATIONS[name]["responses"][str(status)])["x-codes"], name

    assert succeeded.keys() >= {"examples", "coverage", "fuzzing", "stateful"}
    assert set().union(*succeeded.values()) == OPERATIONS.keys() - {ENDLESS}
    assert "create_table" in succeeded["stateful"] and len(succeeded["stateful"]) >= 5
    assert "illegal_move" in codes["send_command"] and "malformed" in codes["join_table"]


@pytest.fixture
def settings(own_redis):
    with Endpoint() as endpoint:
        yield {"redis_url": own_redis.redis_url, "webhook_host": endpoint.host}


@pytest.mark.ci
@pytest.mark.timeout(900)
def test_schemathesis_finds_nothing(settings, tmp_path):
    # With no workers, the AI games that it starts cost nothing.
    with part("api", **settings) as api:
        unwalked = ["import_record", "create_table", "send_command"]
        outcomes = fuzz(api.url, tmp_path, seed=1, examples=5, scenarios=25, unwalked=unwalked)

    assert_it_went_deep(outcomes)


@pytest.mark.parametrize(
    "effort",
    [
        pytest.param(
            {"examples": 30, "scenarios": 80, "unwalked": ["import_record"]},
            marks=pytest.mark.ci,
            id="long",
        ),
        pytest.param(
            {"examples": 300, "scenarios": 600, "unwalked": []}, marks=pytest.mark.soak, id="soak"
        ),
    ],
)
def test_schemathesis_finds_nothing_while_ai_plays(settings, tmp_path, effort):
    with part("serve", ai_workers=1, **settings) as service:
        outcomes = fuzz(service.url, tmp_path, seed=2, **effort)

    assert_it_went_deep(outcomes)
