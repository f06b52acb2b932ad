"""The settings, and the page that lists them."""

import os
import re
from dataclasses import fields

import click
import pytest
from click.testing import CliRunner

from service.cli import running
from service.cli.options import EVERY, with_settings
from service.hosting import supervisor
from service.settings import Settings
from tests.harness.processes import ROOT

PAGE = (ROOT / "docs" / "operating.md").read_text("utf-8")


def read(*flags, variables=()):
    found = []
    probe = click.command()(with_settings(*EVERY)(lambda settings: found.append(settings)))
    clean = {name: None for name in os.environ if name.startswith("PROVENANCE_")}
    done = CliRunner().invoke(probe, flags, env=clean | dict(variables))
    return found[0] if found else done.output


def test_the_page_lists_every_setting_with_its_default_and_no_other():
    rows = re.findall(r"^\| `PROVENANCE_(\w+)` \| (.*?) \|", PAGE, re.MULTILINE)

    def written(default):
        if default in ("", ()):
            return "none"
        return f"`{default:g}`" if isinstance(default, float) else f"`{default}`"

    assert sorted(rows) == sorted(
        (one.name.upper(), written(one.default)) for one in fields(Settings)
    )


def test_the_page_lists_every_metric_and_no_other(still_api):
    still_api.get("/no/such/route")
    served = re.findall(r"^# TYPE (provenance_\w+)", still_api.get("/metrics").text, re.MULTILINE)

    assert set(re.findall(r"[|,] `(provenance_\w+)`", PAGE)) == {
        name for name in served if not name.endswith("_created")
    }


def test_a_child_process_gets_the_settings_of_its_parent():
    parent = read(
        *("--trusted-proxy", "10.0.0.0/8", "--trusted-proxy", "::1", "--rate-limit", "0"),
        variables={"PROVENANCE_OPERATOR_KEY": "a-key", "PROVENANCE_LOG_LEVEL": "INFO"},
    )

    assert (parent.operator_key, parent.log_level, parent.rate_limit) == ("a-key", "info", 0)
    assert read(variables=parent.environment()) == parent
    assert read(variables={"PROVENANCE_RATE_LIMIT": ""}) == Settings()


def test_workers_take_both_bounds_on_their_cache(monkeypatch):
    found, bounds = [], {"PROVENANCE_CACHE_TABLES": "3", "PROVENANCE_CACHE_BYTES": "5"}
    monkeypatch.setattr(running, "configure_logs", lambda level: None)
    monkeypatch.setattr(supervisor, "run_workers", found.append)

    CliRunner().invoke(running.worker, ["--quiet"], env=bounds)

    assert [(one.cache_tables, one.cache_bytes) for one in found] == [(3, 5)]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TRUSTED_PROXY", "10.0.0.1,10.0.0.2", "put spaces between"),
        ("UNREAD_SECONDS", "nan", "--unread-seconds"),
        ("BOT_SECONDS", "inf", "--bot-seconds"),
        ("MAX_MEMORY_PERCENT", "101", "--max-memory-percent"),
        ("RATE_LIMIT", "-1", "--rate-limit"),
        ("OPERATOR_KEY", "two words", "no spaces"),
        *(("REDIS_URL", f"redis://:two words{mark}@127.0.0.1:1", "%2F") for mark in "/?#"),
        ("REDIS_URL", "redis+sentinel://127.0.0.1:1/a?sentinel_password=@two words", "%40"),
    ],
)
def test_a_bad_setting_is_refused_by_name(name, value, cause):
    told = read(variables={f"PROVENANCE_{name}": value})

    assert cause in told and "two words" not in told


@pytest.mark.parametrize(
    "url",
    ["redis://ada:a%2Fb@c@127.0.0.1:1/0", "unix:///run/redis@1.sock", "unix://:a@/run/r.sock"],
)
def test_a_redis_url_with_only_one_reading_is_taken(url):
    assert read(variables={"PROVENANCE_REDIS_URL": url}).redis_url == url
