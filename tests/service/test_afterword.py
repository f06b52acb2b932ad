"""Talk after the end."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.harness.client import at_once, new_key, ok, refusal


def ended(api, **settings):
    players = api.seated(**settings)
    for player in players:
        ok(player.post("abort"))
    return players


def say(player, text, **more):
    return player.post("afterword", {"text": text}, **more)


def test_talk_goes_on_after_the_end_and_leaves_the_game_as_it_was(api, replica):
    ada, bea = ended(api)
    game = [ada.get(route).content for route in ("", "view", "events", "record")]

    first = ok(say(ada, "Good game."))
    second = ok(say(bea.through(replica), "<b>Again?</b>"))

    assert (second["seat"], second["name"], second["text"]) == (1, "Player 1", "<b>Again?</b>")
    whole = {"messages": [first, second], "rematch": None, "next": 2}
    assert ok(ada.spectator.get("afterword")) == whole
    assert ok(ada.get("afterword", after=1))["messages"] == [second]
    assert [ada.get(route).content for route in ("", "view", "events", "record")] == game
    assert refusal(ada.post("messages", {"text": "Hi."})) == (409, "wrong_status")


def test_what_is_refused(api):
    host = api.open()
    ada = host.join("Ada")
    assert refusal(say(ada, "Early.")) == (409, "wrong_status")
    assert ok(ada.get("afterword")) == {"messages": [], "rematch": None, "next": 0}
    ok(host.post("abort"))

    assert refusal(say(host, "Hi.")) == (403, "forbidden")
    assert refusal(say(host.spectator, "Hi.")) == (401, "bad_token")
    assert refusal(say(ada, " ")) == refusal(say(ada, "x" * 5000)) == (400, "malformed")
    assert refusal(ada.get("afterword", after=1)) == (409, "history_changed")
    assert "since" in ada.get("afterword", since=1).json()["detail"]


def test_a_repeat_says_nothing_twice(api, replica):
    (ada, bea), key = ended(api), new_key()
    first = ok(say(ada, "Once.", key=key))
    ok(say(bea, "Between."))

    assert ok(say(ada.through(replica), "Once.", key=key)) == first
    assert refusal(say(ada, "Other.", key=key)) == (409, "key_reused")
    assert ok(ada.get("afterword"))["next"] == 2


def test_messages_sent_at_once_through_two_replicas_all_land(api, replica):
    ada, bea = ended(api)
    talkers = [ada, bea.through(replica)] * 4

    replies = at_once(*(partial(say, one, str(n)) for n, one in enumerate(talkers)))

    said = sorted(map(ok, replies), key=lambda message: message["number"])
    assert ok(ada.get("afterword"))["messages"] == said and len(said) == 8


def test_a_long_poll_wakes_at_any_replica(api, replica):
    ada, bea = ended(api)
    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(bea.through(at).get, "afterword", wait=30) for at in (api, replica)]
        assert ok(bea.get("afterword", wait=0.3))["messages"] == []

        said = ok(say(ada, "Still there?"))

        # Well before the heartbeat, which would also have woken it.
        assert [ok(poll.result(timeout=8))["messages"] for poll in polls] == [[said]] * 2
