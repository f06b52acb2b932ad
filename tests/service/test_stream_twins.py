"""The twin test for the other forms of a table's stream, on the bytes as they travel."""

import gzip
from functools import cache

import pytest
from litestar.testing import TestClient

from events.table import Table
from games.model import ALL_SEEING
from games.registry import RELEASED
from projections import broadcast, broadcast_cache, feed
from projections.broadcast_cache import RECENT
from projections.feed import commit_feed
from tests.events.stores import write_tables
from tests.harness.app import app_with
from tests.harness.twins import twin_of
from tests.records.sitting import Sitting


@cache
def world(game):
    """A table, its twin, and the token of an asked seat. The grid has just been taken back."""
    sitting = Sitting.open(game).seat_all().talk(0, "Hello")
    sitting.play(1 if game == "stolen-paintings" else 8)
    while game == "stolen-paintings" and sitting.table.clocks.waiting[0].kind != "mark":
        sitting.move()
    assert len(sitting.table.commits) <= RECENT  # Or its events bypass the cache.
    seat = sitting.table.clocks.waiting[0].seat
    return sitting.table, twin_of(sitting.table, seat), sitting.tokens[seat]


def gzipped(client, path, headers):
    with client.stream("GET", f"{path}/stream?after=0&compress=gzip", headers=headers) as reply:
        sent = b"".join(reply.iter_raw())
    assert b'"decision":{' in gzip.decompress(sent)
    return sent


def by_socket(client, path, headers):
    with client.websocket_connect(f"{path}/socket?after=0", headers=headers) as socket:
        sent = socket.receive_text()
    assert '"decision":{' in sent
    return sent


FORMS = [gzipped, by_socket]


def told(redis, side):
    redis.client.flushall()
    write_tables(redis, *(world(game)[side] for game in RELEASED))
    app = app_with(redis_url=redis.redis_url, rate_limit=0)
    app.state.service.streams.close()  # So that a stream ends after what there is.
    with TestClient(app) as client:
        return {
            (game, form): form(client, f"/v1/tables/{table.id}", {"Authorization": f"Bearer {key}"})
            for game in RELEASED
            for table, _, key in [world(game)]
            for form in FORMS
        }


def differences(redis):
    real, twin = told(redis, 0), told(redis, 1)
    return {name for name in real if real[name] != twin[name]}


@pytest.mark.parametrize("recent", [RECENT, 0], ids=["from the cache", "from far behind"])
def test_no_byte_depends_on_what_the_seat_may_not_know(own_redis, monkeypatch, recent):
    monkeypatch.setattr(broadcast, "RECENT", recent)

    assert differences(own_redis) == set()


def with_all_eyes(table, index, viewer, places=None):
    return commit_feed(table, index, ALL_SEEING, places)


def as_it_was_shown_then(table, index, viewer, places=None):
    so_far = [*table.commits[:index], table.commits[index]]
    return commit_feed(Table.fold(table.id, so_far), -1, viewer, places)


@pytest.mark.parametrize(
    ("leak", "game"), [(with_all_eyes, "masterpiece"), (as_it_was_shown_then, "stolen-paintings")]
)
@pytest.mark.parametrize(("recent", "module"), [(RECENT, broadcast_cache), (0, feed)])
def test_it_catches_a_hidden_card_and_a_grid_that_was_taken_back(
    own_redis, monkeypatch, leak, game, recent, module
):
    monkeypatch.setattr(broadcast, "RECENT", recent)
    monkeypatch.setattr(module, "commit_feed", leak)

    assert differences(own_redis) >= {(game, form) for form in FORMS}
