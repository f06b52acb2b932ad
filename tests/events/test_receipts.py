"""Receipts that the first release stored still match their requests."""

import pytest

from events.receipts import IdempotencyKey
from tests.harness.tables import creation

# What that release stored for two human seats and `hints`.
RELEASED_HASHES = {
    "masterpiece": "52924c3a47730d0b79c21ebfdaf4da7a",
    "stolen-paintings": "9ab941431966b2172d0e77aa665d50d4",
    "gallerist": "d442086d4bccea45ea653b620721c759",
}


def hash_of(game, **terms):
    return IdempotencyKey("key", "create", None, creation(game, **terms).body()).receipt.body


@pytest.mark.parametrize("game", RELEASED_HASHES)
def test_a_new_table_s_later_terms_count_only_where_they_are_set(game):
    assert hash_of(game, hints=True) == RELEASED_HASHES[game]
    for later in (
        {"takeover_seconds": 60},
        {"trust_host": True},
        {"rated": True},
        {"bot_seconds": 5},
    ):
        assert hash_of(game, hints=True, **later) != RELEASED_HASHES[game]
