"""Records that come gzipped."""

import gzip
import tracemalloc
from functools import cache

import pytest
from litestar.testing import TestClient

from games.model import Refused
from projections.gzipped import unpacked
from tests.harness.app import app_with
from tests.harness.client import new_key, ok, refusal
from tests.ops.probes import command
from tests.records.edits import as_file
from tests.records.sitting import finished, store_log

TEXT = b'{"kind": "provenance-record"}' * 2000
ZIPPED = gzip.compress(TEXT)


@cache
def bomb():
    """A gigabyte, in a megabyte."""
    return gzip.compress(b" " * 2**24) * 64


@pytest.mark.parametrize(
    "data",
    [TEXT, ZIPPED, ZIPPED + bytes(512), gzip.compress(TEXT[:9], 0) + gzip.compress(TEXT[9:], 0)],
    ids=["plain", "gzipped", "padded", "two members"],
)
def test_what_gzip_would_read_is_read_up_to_the_very_limit(data):
    assert unpacked(data, len(TEXT)) == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ZIPPED[:-1], "cut short"),
        (ZIPPED[:2], "cut short"),
        (ZIPPED[:-8] + bytes(8), "damaged"),
        (ZIPPED + b"{}", "other data"),
        (ZIPPED + gzip.compress(b" "), "at most 58000 bytes"),
        (gzip.compress(b"") * 20_000, "parts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_by_its_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        unpacked(data, len(TEXT))


def test_a_bomb_is_not_unpacked_beyond_the_limit():
    data = bomb()
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="at most"):
            unpacked(data, 100_000)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_an_import_is_the_same_gzipped_and_keeps_its_limit(own_redis):
    plain = as_file(finished("stolen-paintings").record())
    headers = {"Idempotency-Key": new_key(), "Content-Encoding": "gzip"}

    with TestClient(app_with(redis_url=own_redis.redis_url, max_record=2_000_000)) as api:
        made = ok(api.post("/v1/records", content=gzip.compress(plain), headers=headers))
        del headers["Content-Encoding"]

        assert ok(api.post("/v1/records", content=plain, headers=headers)) == made
        assert refusal(api.post("/v1/records", content=bomb())) == (413, "too_large")
        assert refusal(api.post("/v1/records", content=ZIPPED[:99])) == (409, "bad_record")


def test_the_command_line_writes_and_reads_it(own_redis, tmp_path):
    sitting, file = finished("stolen-paintings"), tmp_path / "game.json.gz"
    store_log(own_redis, sitting.table.id, sitting.log())

    command("export", sitting.table.id, "-o", file, "--redis-url", own_redis.redis_url)

    assert gzip.decompress(file.read_bytes()).startswith(b'{"kind":"provenance-record"')
    assert command("verify", file).output.startswith("Verified")
    assert "The game is over" in command("replay", file).output
    for name in ("verify", "replay"):
        small = command(name, file, "--max-record", 1000)
        assert small.exit_code == 1 and "--max-record raises that" in small.output
