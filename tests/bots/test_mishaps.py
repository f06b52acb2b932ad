"""A real outside bot is killed, hung or corrupted in mid-game, or loses its seat."""

import signal
import sys
from contextlib import contextmanager

import pytest

from tests.harness.client import HUMAN, ok, refusal
from tests.harness.players import BotAccount
from tests.harness.processes import Process, wait_until

pytestmark = pytest.mark.ci
SHORT = {"game": "gallerist", "options": {"round_limit": 2}, "seed": "mishaps"}


@contextmanager
def running(api):
    bot = BotAccount.make(api)
    command = (sys.executable, "-m", "tests.bots.outside_bot")
    with Process(*command, bot_token=bot.token, bot_url=api.base_url) as process:
        wait_until(lambda: ok(bot.get("/v1/me"))["online"], "the bot")
        yield bot, process


def movers(visitor, after=0):
    """Who has moved since that version, besides people."""
    return {event["by"] for event in visitor.events(after=after)} & {"ai", "bot"}


def play_until(person, done=lambda: False):
    while not done():
        view = person.until(lambda view: view["decision"] or view["result"])
        if view["result"]:
            break
        ok(person.move(view["decision"]))
    return person.view()


def into_mid_game(person):
    play_until(person, lambda: "bot" in movers(person))
    return person.until(lambda view: view["decision"])["version"]


def check_record(api, visitor):
    assert ok(api.post("/v1/records", json=ok(visitor.get("record"))))["table"]["result"]


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP, signal.SIGUSR1], ids=repr)
def test_built_in_ai_finishes_the_game_of_a_bot_that_fails(api, mishap):
    with running(api) as (bot, process):
        (ada,) = api.seated(seats=[HUMAN, bot.seat], bot_seconds=0.5, **SHORT)
        version = into_mid_game(ada)

        process.popen.send_signal(mishap)

        assert play_until(ada)["status"] == "finished"
        if mishap == signal.SIGUSR1:
            assert {"409 illegal_move", "400 malformed"} <= {*process.output.splitlines()}
    assert movers(ada, version) == {"ai"}
    check_record(api, ada)


def test_a_bot_that_hung_plays_on_when_it_wakes(api):
    with running(api) as (bot, process):
        (ada,) = api.seated(seats=[HUMAN, bot.seat], bot_seconds=1, **SHORT)
        version = into_mid_game(ada)
        process.popen.send_signal(signal.SIGSTOP)
        version = play_until(ada, lambda: "ai" in movers(ada, version))["version"]

        process.popen.send_signal(signal.SIGCONT)

        assert play_until(ada)["status"] == "finished"
    assert "bot" in movers(ada, version)


def test_a_seat_is_taken_back_from_a_bot_in_mid_game(api):
    with running(api) as (bot, _):
        ada, ben = api.seated(bot_seconds=600, **SHORT)
        ok(bot.borrow(ben))
        version = into_mid_game(ada)

        ben.autopilot(None)

        assert bot.at(ada).view() == ada.spectator.view() != ben.view()
        while (view := ada.view())["status"] == "playing":
            ok((ada, ben)[view["waiting_for"][0]].move())
    assert movers(ada, version) == set()
    check_record(api, ada)


def asked_bot(api):
    bot = BotAccount.make(api)
    (ada,) = api.seated(seats=[HUMAN, bot.seat], bot_seconds=600, **SHORT)
    while not bot.turns():
        ok(ada.move())
    return bot, bot.at(ada)


def test_an_illegal_move_costs_a_bot_the_rest_of_its_time(api):
    _, robot = asked_bot(api)
    before = robot.view()

    assert refusal(robot.move(command={"type": "bid", "amount": 1})) == (409, "illegal_move")

    robot.until(lambda view: view["version"] > before["version"])
    assert movers(robot, before["version"]) == {"ai"}
    assert refusal(robot.move(before["decision"])) == (409, "stale_decision")


@pytest.mark.parametrize("loss", ["deleted", "revoked"])
def test_a_bot_whose_token_is_void_sees_nothing_and_stalls_nothing(api, loss):
    bot = BotAccount.make(api)
    host = api.open("stolen-paintings", [HUMAN, bot.seat], bot_seconds=0.1)
    with bot.at(host).stream() as (_, updates):
        assert next(updates)[1]["view"]["seat"] == 1

        bot.send("DELETE", "/v1/me") if loss == "deleted" else bot.device(revoke_others=True)

        ada = host.join("Ada")
        assert list(updates) == []
    assert (
        refusal(bot.at(host).get("view")) == refusal(bot.get("/v1/me/turns")) == (401, "bad_token")
    )
    assert play_until(ada)["status"] == "finished"
    assert ok(ada.post("rematch"))["table"]["status"] == "playing"
