"""A bot sees a seat only while it holds it, and may only read, preview and move."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.across import blocks, items, present, records
from tests.harness.app import ROUTES
from tests.harness.client import HUMAN, asked, new_key, ok, play, refusal
from tests.harness.players import BotAccount

FORBIDDEN = (403, "forbidden")


def lent(api, game="masterpiece", **terms):
    """A bot, the player who is being asked and has lent it their seat, and both players."""
    bot, players = BotAccount.make(api), api.seated(game, bot_seconds=600, **terms)
    lender, _ = asked(players)
    ok(bot.borrow(lender))
    return bot, lender, players


def test_every_route_of_a_seat_or_host_but_moving_and_previewing_is_forbidden(api):
    bot, lender, _ = lent(api, hints=True, trust_host=True)
    robot, version = bot.at(lender), lender.view()["version"]
    guarded = [route for route in ROUTES if route.caller in ("seat", "host", "member")]

    let_in = {
        route.name
        for route in guarded
        for path in [route.path.format(id=lender.id, seat=lender.seat)]
        if bot.send(route.method, path).status_code != 403
    }

    assert let_in == {"send_command", "preview_commands"} and len(guarded) > 10
    decision = robot.view()["decision"]
    trial = {"decision": decision["id"], "commands": [decision["offers"][0]["command"]]}
    assert ok(robot.post("previews", trial))["view"]["seat"] == lender.seat
    assert refusal(robot.post("previews", trial | {"hint": True})) == FORBIDDEN
    assert refusal(robot.get("view", as_=1 - lender.seat)) == FORBIDDEN
    assert refusal(robot.post("seats", {})) == (409, "already_seated")
    assert lender.view()["version"] == version


def test_a_bot_that_made_the_table_is_its_host_but_has_no_seat_s_rights(api):
    bot = BotAccount.make(api)
    robot = bot.at(bot.open(seats=[bot.seat, HUMAN], bot_seconds=600))

    assert refusal(robot.post("messages", {"text": "Beep."})) == FORBIDDEN
    assert ok(robot.post("start"))["status"] == "playing"
    assert robot.view()["seat"] == 0


@pytest.mark.parametrize("way", ["autopilot off", "built-in AI", "another bot", "own move"])
def test_once_the_seat_is_taken_back_a_bot_is_a_spectator_by_every_route(api, replica, way):
    start = present(api)
    bot, lender, players = lent(api, seed="taken back")
    robot, watcher, key = bot.at(lender).through(replica), lender.spectator, new_key()
    decision = robot.view()["decision"]
    held = ok(robot.move(decision, key=key))["view"]
    assert robot.view() == lender.view() != watcher.view() and items(api, start, bot.headers)
    assert ok(robot.move(decision, key=key))["view"] == held
    while not lender.view()["decision"]:
        ok(players[1 - lender.seat].move())
    now = lender.view()

    with (
        ThreadPoolExecutor() as pool,
        robot.stream() as (_, updates),
        replica.stream("GET", "/v1/feed/stream", headers=bot.headers) as feed,
    ):
        assert next(updates)[1]["view"] == now
        poll = pool.submit(robot.view, after=now["version"], wait=30)
        match way:
            case "autopilot off" | "built-in AI":
                lender.autopilot(None if way == "autopilot off" else "hard")
            case "another bot":
                ok(BotAccount.make(api).borrow(lender))
            case "own move":
                ok(lender.move())
        lender.autopilot(None)
        assert list(updates) == [] and poll.result()["seat"] is None
        later = api.open(seats=[bot.seat, HUMAN])
        assert next(item for _, item in blocks(feed) if item)["table"] == later.id

    assert robot.view() == watcher.view() and robot.events() == watcher.events()
    assert robot.view(at=held["version"]) == watcher.view(at=held["version"])
    with robot.stream(after=0) as (_, own), watcher.stream(after=0) as (_, anyone_s):
        assert next(own) == next(anyone_s)
    assert refusal(robot.get("view", as_=lender.seat)) == FORBIDDEN
    assert (
        refusal(robot.move(decision, key=key)) == refusal(robot.move(now["decision"])) == FORBIDDEN
    )
    assert refusal(robot.post("previews", {"decision": "", "commands": []})) == FORBIDDEN
    assert {item["table"] for item in items(api, start, bot.headers)} == {later.id}
    assert (bot.turns(), bot.table_ids()) == ([], [later.id])


def test_a_bot_that_has_moved_on_to_another_seat_cannot_see_the_first_by_a_repeat(api):
    bot, lender, players = lent(api)
    robot, key = bot.at(lender), new_key()
    decision = robot.view()["decision"]
    ok(robot.move(decision, key=key))
    lender.autopilot(None)

    ok(bot.borrow(other := players[1 - lender.seat]))

    assert refusal(robot.move(decision, key=key)) == FORBIDDEN
    assert robot.events() == other.events() != lender.events()


def test_an_unlisted_table_leaves_no_trace_with_a_bot_that_was_only_lent_a_seat(api):
    bot, lender, players = lent(api, "stolen-paintings")
    lender.autopilot(None)

    assert play(players)["status"] == "finished"

    assert bot.tables() == records(api, bot.headers) == []
    assert ok(bot.get(f"/v1/players/{bot.id}/history"))["games"] == []


def test_a_fill_bot_is_told_nothing_of_a_table_until_it_has_a_seat(api):
    bot, start = BotAccount.make(api), present(api)
    host = api.open(seats=[HUMAN] * 3, fill_bot=bot.id, bot_seconds=600)
    host.join("Ada")

    assert bot.tables() == items(api, start, bot.headers) == []
    ok(host.post("start"))
    assert [(row["table"]["id"], row["seat"]) for row in bot.tables()] == [(host.id, 1)]


def test_a_bot_gets_no_grid_that_the_rules_have_taken_back(api):
    bot, players = BotAccount.make(api), api.seated("stolen-paintings", bot_seconds=600)
    detective = players[1 - players[0].view()["state"]["thief"]]
    seen = detective.view()
    assert seen["state"]["grid"]
    while (detective.view()["decision"] or {}).get("kind") != "mark":
        ok(asked(players)[0].move())

    ok(bot.borrow(detective))

    robot = bot.at(detective)
    assert [fact["grid"] for fact in robot.facts("exhibition_opened")] == [None]
    assert robot.view(at=seen["version"])["state"]["grid"] is None
    assert bot.turns()[0]["state"]["grid"] is None
