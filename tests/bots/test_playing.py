"""An outside bot is found, seated and followed."""

import pytest

from tests.harness.across import items, present
from tests.harness.client import HUMAN, ok, play, refusal
from tests.harness.players import Account, BotAccount

PATIENT = {"bot_seconds": 600}


def listed(api, **params):
    return {bot["id"]: bot for bot in ok(api.get("/v1/bots", params=params))["bots"]}


def test_only_listed_bots_that_are_online_are_offered_and_only_for_their_games(api):
    here = BotAccount.make(api, games=["masterpiece"])
    anything, away, gone = (BotAccount.make(api) for _ in range(3))
    shy, person = BotAccount.make(api, listed=False), Account.make(api, listed=True)
    for one in (here, gone, shy, person):
        one.turns()
    ok(anything.get("/v1/feed"))
    gone.send("DELETE", "/v1/me")
    ours = {one.id for one in (here, anything, away, gone, shy, person)}

    assert ours & listed(api).keys() == {here.id, anything.id}
    assert ours & listed(api, game="masterpiece").keys() == {here.id, anything.id}
    assert ours & listed(api, game="gallerist").keys() == {anything.id}
    assert listed(api)[here.id] == ok(here.get("/v1/me"))
    assert refusal(api.get("/v1/bots?game=chess")) == (409, "bad_setup")
    assert refusal(api.get("/v1/bots?kind=bot")) == (400, "malformed")
    ok(shy.send("PATCH", "/v1/me", {"listed": True}))
    assert shy.id in listed(api)


@pytest.mark.parametrize("game", ["masterpiece", "stolen-paintings", "gallerist"])
def test_a_bot_plays_its_seat_and_the_record_verifies(api, game):
    bot, start = BotAccount.make(api), present(api)
    host = api.open(game, [HUMAN, bot.seat], **PATIENT)
    shown = host.table()["seats"][1]
    assert (shown["kind"], shown["bot"], shown["name"]) == ("ai", bot.id, "Robot")
    ada, robot = host.join("Ada"), bot.at(host)
    robot.seat = 1

    while 1 not in ada.view()["waiting_for"]:
        ok(ada.move())
    (turn,) = bot.turns()
    assert turn == robot.view() and turn["seat"] == 1 and turn["decision"]["deadline"]
    assert {event["by"] for event in ok(robot.move(turn["decision"]))["events"]} == {"bot"}
    if play([ada, robot], moves=4)["status"] == "playing":
        ok(ada.post("abort"))

    followed = [event for item in items(api, start, bot.headers) for event in item["events"]]
    assert followed == robot.events() == host.events(as_=1)
    imported = ok(api.post("/v1/records", json=ok(host.get("record"))))["table"]
    assert (imported["seats"][1]["bot"], imported["seats"][1]["name"]) == (None, "Robot")
    assert bot.table_ids() == [host.id]
