"""Outside bots in the due set, and in `backup`, `restore` and `rebuild`."""

import time

from events import keys
from tests.harness.client import HUMAN, ok, refusal
from tests.harness.players import BotAccount


def test_restore_and_rebuild_give_back_each_bot_s_seats_turns_and_deadline(
    still_api, still_redis, run
):
    own, filler, former = (BotAccount.make(still_api) for _ in range(3))
    host = still_api.open("stolen-paintings", [HUMAN, own.seat, HUMAN], fill_bot=filler.id)
    ada = host.join("Ada")
    ok(former.borrow(ada)), ada.autopilot(None), ok(host.post("start"))

    def told():
        due = still_redis.client.zrange(keys.DUE, 0, -1, withscores=True)
        return [(bot.tables(), bot.turns()) for bot in (own, filler, former)], due

    before, backup = told(), run("backup", "-").stdout_bytes
    assert [len(tables) for tables, _ in before[0]] == [1, 1, 0]
    assert any(turns for _, turns in before[0]) and any(b":ai:" in work for work, _ in before[1])

    still_redis.client.flushall()
    run("restore", "-", stdin=backup)
    assert told() == before

    still_redis.client.delete(keys.DUE, keys.player_tables(own.id), keys.player_tables(filler.id))
    run("rebuild")
    assert told() == before
    assert len(ok(still_api.get("/v1/bots"))["bots"]) == 3


def test_a_refused_move_brings_the_stand_in_forward_but_may_still_be_corrected(
    still_api, still_redis
):
    bot = BotAccount.make(still_api)
    robot = bot.at(still_api.open("gallerist", [bot.seat], bot_seconds=600))
    before, illegal = robot.view(), {"type": "bid", "amount": 1}

    def seconds_left():
        return still_redis.client.zscore(keys.DUE, f"{robot.id}:ai:0") / 1000 - time.time()

    assert refusal(robot.move({"id": "an old one"}, illegal)) == (409, "stale_decision")
    assert seconds_left() > 500
    assert refusal(robot.move(command=illegal)) == (409, "illegal_move")
    assert seconds_left() <= 1 and robot.view() == before
    ok(robot.move())
    assert seconds_left() > 500
