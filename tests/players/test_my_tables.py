"""A player's tables, turns, feed and records."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.harness.across import items, present, records
from tests.harness.client import HUMAN, asked, ok, play, refusal
from tests.harness.players import Account
from tests.harness.processes import wait_until


def game_of(first, second, game="masterpiece", **settings):
    host = first.open(game, **settings)
    return [first.join(host), second.join(host)]


def until_asked(seats, seat):
    while (mover := asked(seats)[0]) is not seat:
        ok(mover.move())
    return seats


def test_tables_that_await_me_come_first_and_pages_give_each_once(api):
    ada, bob = Account.make(api), Account.make(api)
    mine = game_of(ada, bob, decision_seconds=600)
    until_asked(mine, mine[0])
    invitation = bob.open(seats=[HUMAN, ada.invited])
    theirs = game_of(bob, ada)
    until_asked(theirs, theirs[0])
    older, newer, aborted = ada.open(), ada.open(), ada.open()
    ok(aborted.post("abort"))
    ok(bob.open(seats=[HUMAN, ada.invited]).post("abort"))
    bob.open()

    rows = ada.tables()

    order = [mine[0], invitation, theirs[0], newer, older, aborted]
    assert [row["table"] for row in rows] == [table.table() for table in order]
    assert [(row["seat"], row["host"], row["invited"], row["my_turn"]) for row in rows[:4]] == [
        (0, True, False, True),
        (1, False, True, False),
        (1, False, False, False),
        (None, True, False, False),
    ]
    deadline = mine[0].view()["decision"]["deadline"]
    assert deadline and [row["deadline"] for row in rows] == [deadline, *[None] * 5]
    assert ada.table_ids(status="open") == [invitation.id, newer.id, older.id]
    for limit in (1, 4, 6):
        page = ok(ada.get("/v1/me/tables", limit=limit))
        paged = page["tables"]
        while page["next"]:
            page = ok(ada.get("/v1/me/tables", limit=limit, cursor=page["next"]))
            paged += page["tables"]
        assert paged == rows
    for bad in ({"cursor": "soon"}, {"state": "open"}):
        assert refusal(ada.get("/v1/me/tables", **bad)) == (400, "malformed")


def test_my_turns_are_current_at_any_replica_when_a_move_returns(api, replica):
    players, rng = [Account.make(api), Account.make(api)], Random(3)
    seats = game_of(*players)

    for _ in range(12):
        for player, seat in zip(players, seats, strict=True):
            view = seat.view()
            assert player.through(replica).turns() == [view] * bool(view["decision"])
        play(seats, rng, moves=1)


def test_a_seat_that_ai_holds_asks_nothing(api):
    ada, bob = Account.make(api), Account.make(api)
    seats = game_of(ada, bob, ai_delay_seconds=600)
    until_asked(seats, seats[0])

    seats[0].autopilot("easy")
    assert ada.turns() == [] and not ada.tables()[0]["my_turn"]
    seats[0].autopilot(None)
    assert len(ada.turns()) == 1


def test_one_long_poll_waits_for_all_my_tables_and_makes_me_online(api, replica):
    ada, bob = Account.make(api), Account.make(api)
    games = [game_of(bob, ada) for _ in range(2)]
    for seats in games:
        until_asked(seats, seats[0])

    def online():
        return ok(api.get(f"/v1/players/{ada.id}"))["online"]

    assert not online()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ada.through(replica).turns, wait=30)
        wait_until(online)
        assert not waiting.done()
        until_asked(games[1], games[1][1])

        assert waiting.result() == [games[1][1].view()]
    assert Account.make(api).turns(wait=0.05) == []


def test_my_feed_and_records_hold_my_tables_through_my_eyes_and_a_strangers_none(api):
    ada, bob, eve = (Account.make(api) for _ in range(3))
    start = present(api)
    running = game_of(bob, ada)
    finished = game_of(ada, bob, "stolen-paintings")
    play(finished, Random(1))
    invitation, elsewhere = bob.open(seats=[ada.invited, HUMAN]), bob.open(listed=True)

    mine = items(api, start, ada.headers)

    secret = [running[0].id, finished[0].id, invitation.id]
    assert {item["table"]: item["seat"] for item in mine} == dict(
        zip(secret, [1, 0, None], strict=True)
    )
    dealt = next(item["events"] for item in mine if item["table"] == running[0].id)
    assert dealt == running[1].events()[-len(dealt) :] != running[0].events()[-len(dealt) :]
    assert [line["table"] for line in records(api, ada.headers)] == [finished[0].id]
    assert records(api, ada.headers, game="gallerist") == []

    public = [f"/v1/players/{ada.id}", "/v1/tables", f"/v1/feed?after={start}", "/v1/records"]
    told = [api.get(path, headers=headers) for path in public for headers in ({}, eve.headers)]
    told += [eve.get(path) for path in ("/v1/me", "/v1/me/tables", "/v1/me/turns")]
    text = "".join(reply.raise_for_status().text for reply in told)
    assert elsewhere.id in text and not any(table_id in text for table_id in secret)
