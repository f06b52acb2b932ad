"""Rated tables, leaderboards and histories, over HTTP."""

import pytest

from tests.harness.client import EASY, HUMAN, Api, ok, play, refusal
from tests.harness.players import Account
from tests.harness.processes import part, provenance, wait_until
from tests.ratings.games import SHORT, stored


def ratings(account):
    return ok(account.api.get(f"/v1/players/{account.id}"))["ratings"]


def give_up(account, **settings):
    table = account.open(seats=[HUMAN, EASY], rated=True, **settings)
    ok(account.join(table).post("abort"))
    return table.id


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ({"seed": "known"}, "`seed`"),
        ({"hints": True}, "`hints`"),
        ({"trust_host": True}, "`trust_host`"),
        ({"decision_seconds": 29}, "`decision_seconds`"),
        ({"abandon_seconds": 29}, "`abandon_seconds`"),
        ({"takeover_seconds": 29}, "`takeover_seconds`"),
        ({"ai_delay_seconds": 11}, "`ai_delay_seconds`"),
        ({"game": "stolen-paintings", "options": {"hourglass_seconds": 29}}, "`hourglass_seconds`"),
        ({"game": "gallerist", "seats": [HUMAN]}, "two seats"),
    ],
)
def test_a_table_that_could_be_rigged_is_not_rated(api, setting, named):
    body = {"game": "masterpiece", "seats": [HUMAN, HUMAN]} | setting
    reply = api.post("/v1/tables", json=body | {"rated": True})

    assert refusal(reply) == (409, "bad_setup") and named in reply.json()["detail"]
    assert ok(api.post("/v1/tables", json=body))["table"]["rated"] is False


def test_only_players_sit_at_a_rated_table(api):
    table = api.open("stolen-paintings", rated=True, decision_seconds=30)

    assert refusal(table.spectator.post("seats", {"name": "Guest"})) == (409, "player_needed")
    assert Account.make(api).join(table).table()["rated"] is True


def test_a_game_reaches_profiles_and_the_leaderboard(api):
    players = [Account.make(api, name) for name in ("Ada", "Bo")]
    table = players[0].open("gallerist", rated=True, options=SHORT)
    winners = play([one.join(table) for one in players])["result"]["winners"]
    found = [wait_until(lambda one=one: ratings(one)) for one in players]

    standings, params = [], {"limit": 1}
    while True:
        page = ok(api.get("/v1/games/gallerist/leaderboard", params=params))
        standings += page["standings"]
        if page["next"] is None:
            break
        params["cursor"] = page["next"]
    points = [line["rating"] for line in standings]
    assert points == sorted(points, reverse=True)
    for seat, (one, (rating,)) in enumerate(zip(players, found, strict=True)):
        assert rating.pop("game") == "gallerist"
        assert (rating["games"], rating["wins"]) == (1, seat in winners)
        assert standings.count({"player": one.id, "name": ("Ada", "Bo")[seat], **rating}) == 1

    assert players[0].send("DELETE", "/v1/me").status_code == 204
    left = api.get("/v1/games/gallerist/leaderboard").text
    assert players[0].id not in left and players[1].id in left


def test_a_history_shows_unlisted_tables_only_to_its_player(api):
    ada, stranger = Account.make(api), Account.make(api)
    tables = [give_up(ada, listed=listed) for listed in (True, False, True, False)]
    path = f"/v1/players/{ada.id}/history"
    wait_until(lambda: len(ok(ada.get(path))["games"]) == 4)

    first = ok(ada.get(path, limit=3))
    second = ok(ada.get(path, limit=3, cursor=first["next"]))
    assert [game["table"] for game in first["games"] + second["games"]] == tables[::-1]
    assert second["next"] is None and second["games"][0]["change"] < 0
    for reply in (api.get(path), stranger.get(path)):
        assert [game["table"] for game in ok(reply)["games"]] == [tables[2], tables[0]]
    page = api.get(path, params={"limit": 1})
    assert ok(page)["next"] and tables[1] not in page.text and tables[3] not in page.text


def test_bad_requests_are_refused_by_name(api):
    history = f"/v1/players/{Account.make(api).id}/history"
    board = "/v1/games/gallerist/leaderboard"

    assert refusal(api.get("/v1/games/chess/leaderboard")) == (404, "not_found")
    assert refusal(api.get(f"/v1/players/p{'0' * 20}/history")) == (404, "not_found")
    assert refusal(api.get(history, headers={"Authorization": "Bearer x"})) == (401, "bad_token")
    for path in (history, board):
        for query in ({"cursor": "x"}, {"limit": 0}, {"page": 2}):
            reply = api.get(path, params=query)
            assert refusal(reply) == (400, "malformed") and next(iter(query)) in reply.text


@pytest.mark.ci
def test_a_released_deployments_roles_rate_games_and_the_command_rebuilds_them(own_redis):
    url = own_redis.redis_url
    with part("api", redis_url=url) as replica, Api(replica.url) as api:
        ada = Account.make(api)
        give_up(ada)
        with part("worker", "--role", "ai", redis_url=url):
            wait_until(lambda: ratings(ada))
            give_up(ada, listed=True)
            wait_until(lambda: ratings(ada)[0]["games"] == 2)
    live = stored(own_redis.client)
    own_redis.client.delete(*live)

    assert provenance("rebuild", redis_url=url).returncode == 0
    assert stored(own_redis.client) == live
