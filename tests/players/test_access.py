"""Each route against each kind of token. A route that the table lacks fails the first test."""

import pytest

from tests.harness.app import ROUTES
from tests.harness.client import HUMAN, Visitor, ok
from tests.harness.players import Account
from tests.harness.processes import RedisServer
from tests.ops.probes import api_on

KEY = "the-operator-key"
# In the order of the columns. A route that names a seat is asked about seat 0.
KINDS = [
    *("none", "made up", "operator key", "another table's"),
    *("seat 0", "another seat", "host"),
    *("player at seat 0", "player who made it", "invited player", "other player"),
    *("player with Operator-Key",),
    *("revoked player", "revoked seat", "deleted player"),
]
# `+` is let in, `1` gets 401, and `3` gets 403.
ANYONE = "++++ +++ ++++ + +++"
MAKERS = "11+1 111 1111 + 111"
SCOPED = "+1+1 111 ++++ + 111"
PLAYER = "1111 111 ++++ + 111"
VIEWER = "+111 +++ ++++ + 111"
MEMBER = "1111 +++ ++33 3 111"
SEATED = "1111 ++3 +333 3 111"
ACCESS = {
    ANYONE: """
        list_games list_decks get_deck get_picture get_health get_readiness get_metrics
        get_document get_docs get_docs_asset other list_tables create_player get_player
        get_leaderboard list_bots
    """,
    MAKERS: "create_table fork_table import_record",
    SCOPED: "get_feed stream_feed list_records",
    PLAYER: """
        get_me change_me delete_me create_token list_my_tables list_my_turns
        get_webhook set_webhook delete_webhook make_qr_code
    """,
    "+111 111 ++++ + 111": "get_player_history",
    VIEWER: """
        get_table get_view list_events stream_table get_record get_standings join_table
        get_afterword
    """,
    MEMBER: "take_over_seat",
    SEATED: """
        send_command preview_commands send_message set_autopilot leave_orders get_hint
        send_afterword join_rematch
    """,
    "1111 33+ 3+33 3 111": "start_table abort_table",  # The table is open.
    "1111 +3+ ++33 3 111": "leave_table",
    "1111 +33 +333 3 111": "reissue_token",  # It has no `trust_host`.
}
EXPECTED = {name: row for row, names in ACCESS.items() for name in names.split()}


@pytest.fixture(scope="module")
def guarded():
    with RedisServer() as redis, api_on(redis, operator_key=KEY) as api:
        yield api


def scene(api):
    """An open table, and the headers of each kind of caller."""
    maker, seated, invited, stranger, revoked, deleted = (Account.make(api) for _ in range(6))

    def table():
        seats = [HUMAN, HUMAN, HUMAN, invited.invited]
        body = {"game": "masterpiece", "seats": seats, "hints": True}
        made = ok(maker.send("POST", "/v1/tables", body, headers={"Operator-Key": KEY}))
        return Visitor(api, made["table"]["id"], made["host_token"])

    host, elsewhere = table(), table()
    first, second, third = seated.join(host), host.join("Guest"), revoked.join(host)
    revoked.device(revoke_others=True)
    deleted.send("DELETE", "/v1/me")
    tokens = [None, "made-up", KEY, elsewhere.token, first.token, second.token, host.token]
    tokens += [one.token for one in (seated, maker, invited, stranger, stranger)]
    tokens += [revoked.token, third.token, deleted.token]
    headers = [{"Authorization": f"Bearer {token}"} if token else {} for token in tokens]
    headers[KINDS.index("player with Operator-Key")]["Operator-Key"] = KEY
    return host.id, seated.id, dict(zip(KINDS, headers, strict=True))


def test_the_table_has_every_route_and_no_other():
    assert EXPECTED.keys() == {route.name for route in ROUTES}


@pytest.fixture(scope="module")
def untouched():
    return []


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_lets_in_those_that_the_table_names(guarded, untouched, route):
    found = {}
    for kind in KINDS:
        if not untouched:
            untouched.append(scene(guarded))
        table_id, player_id, headers = untouched[0]
        ids = {"tables": table_id, "players": player_id, "games": "masterpiece"}
        named = ids.get(route.path.removeprefix("/v1/").partition("/")[0], "masterworks")
        path = route.path.format(id=named, seat=0, painting="kiss", name="start.js", file="main.js")
        with guarded.stream(route.method, path, headers=headers[kind]) as reply:
            assert reply.status_code < 500 and reply.status_code not in (404, 405), kind
        found[kind] = {401: "1", 403: "3"}.get(reply.status_code, "+")
        if reply.is_success and route.method != "GET" and route.caller != "anyone":
            untouched.clear()

    assert found == dict(zip(KINDS, EXPECTED[route.name].replace(" ", ""), strict=True))
