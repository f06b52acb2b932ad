"""Reloads, lost connections, restarts, slips of the finger and refusals."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import asked_for, follow_hints
from tests.harness.client import EASY, HUMAN, Api, asked, ok, play
from tests.harness.processes import part

pytestmark = pytest.mark.ci

ONLY_ME = {"game": "gallerist", "seats": [HUMAN]}  # Each answer brings the next question.


def expect_whole_feed(tab, player):
    """Every event is shown once, in order."""
    tab.catch_up(player)
    texts = [re.sub(r"takes seat \d", "takes a seat", event["text"]) for event in player.events()]
    expect(tab.feed.locator("li")).to_have_text(texts)


def test_an_error_on_the_console_is_heard(tab):
    page = tab.open().page
    with page.expect_console_message():
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('planted'); })")

    policy, thrown = tab.errors
    assert "Content Security Policy" in policy and thrown == "planted"
    tab.errors.clear()


def test_a_reload_or_a_dropped_connection_loses_nothing(tab, api):
    players = api.seated()
    me, _ = asked(players)
    tab.expect_failed_requests()
    tab.visit(me).page.reload()
    expect(tab.button("Roll the die")).to_be_visible()

    tab.cut_off()
    expect(tab.find(".offline")).to_contain_text("Offline")
    expect(tab.page).to_have_title(re.compile("^Offline"))
    play(players, moves=3)
    tab.reconnect()

    expect_whole_feed(tab, me)
    expect(tab.find(".offline")).to_be_empty()


def test_the_page_outlives_a_restart_and_a_lost_tail(new_tab, own_redis):
    store = own_redis.client
    with part("api", redis_url=own_redis.redis_url) as process, Api(process.url) as api:
        process.env["PROVENANCE_PORT"] = process.url.rpartition(":")[2]
        players = api.seated()
        me, _ = asked(players)
        tab = new_tab(process.url)
        tab.expect_failed_requests()
        backup = {key: store.dump(key) for key in store.scan_iter()}
        ok(me.post("messages", {"text": "This will be lost."}))
        play(players, moves=4)
        expect(tab.visit(me).feed).to_contain_text("This will be lost.")

        process.kill()
        expect(tab.find(".offline")).to_contain_text("Offline")
        store.flushall()
        for key, value in backup.items():
            store.restore(key, 0, value)
        process.start()
        assert process.url == tab.url

        expect_whole_feed(tab, me)
        tab.answer(tab.button("Roll the die").click)
        expect_whole_feed(tab, me)


def test_a_tab_out_of_sight_still_says_in_its_title_when_it_is_asked(tab, api):
    players = api.seated("gallerist")
    mover, _ = asked(players)
    tab.expect_failed_requests()  # And so the next test gets a page that is in sight.
    tab.visit(players[1 - mover.seat])

    with tab.page.expect_response("**/stream*"):
        tab.page.evaluate("""() => {
            Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
        }""")
    with tab.page.expect_response("**/stream*") as again:  # It keeps no connection.
        ok(mover.move())

    assert again.value.headers["content-encoding"] == "gzip"
    expect(tab.page).to_have_title(re.compile("^Your turn"))


def test_a_move_whose_reply_is_lost_is_made_once(tab, api):
    me, _ = asked(api.seated())

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    tab.visit(me).intercept("**/commands", lose_the_reply, times=1)
    with tab.page.expect_response("**/commands") as repeat:
        tab.button("Roll the die").click()

    assert repeat.value.status == 204
    assert len(tab.moves) == 2 and len(me.facts("die_rolled")) == 1
    expect(tab.find(".refusal, .notice")).to_have_count(0)


def test_a_double_click_sends_one_move_even_when_the_next_offer_comes_between(tab, api):
    (me,) = api.seated(**ONLY_ME)
    offer = tab.visit(me).find(".offer").first

    tab.answer(offer.click)
    offer.hover()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.answer(offer.dblclick)

    tab.catch_up(me)
    types = [move.post_data_json["command"]["type"] for move in tab.moves]
    assert types == ["choose_start", "visit_location"]


def test_a_refusal_shows_its_sentence_and_loses_nothing(tab, api):
    me, decision = asked(api.seated())
    illegal = {"decision": decision["id"], "command": {"type": "pass"}}
    too_long = "x" * 501
    tab.visit(me).intercept("**/commands", lambda r: r.continue_(post_data=illegal), times=1)

    tab.button("Roll the die").click()
    expect(tab.find(".refusal")).to_have_text(me.post("commands", illegal).json()["detail"])
    tab.answer(tab.button("Roll the die").click)

    tab.field("Say something").fill(too_long)
    tab.button("Say").click()
    expect(tab.find(".notice")).to_contain_text("at most 500 characters")
    expect(tab.field("Say something")).to_have_value(too_long)

    for link in ("#/table/none", "#/replay/none", "#/new/none", "#/none"):
        expect(tab.open().find("h1")).to_have_text("Games of the art world")
        expect(tab.open(link).find("h1")).to_have_text("Nothing hangs here")


def test_a_game_is_started_and_played_by_keyboard_alone(tab, api):
    keys = tab.page.keyboard

    def press(target):
        target.wait_for()
        for _ in range(60):
            if target.evaluate("target => target === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}.")

    press(tab.open().button(re.compile("Play against AI.*Gallerist")))
    expect(tab.find(".town")).to_be_visible()

    (me,) = api.seated(**ONLY_ME)
    tab.visit(me)
    tab.answer(lambda: press(tab.find(".offer").first))
    expect(tab.find(".turn")).to_be_focused()
    tab.answer(lambda: press(tab.find(".offer").first))

    options = {"hourglass_seconds": 600}
    players = api.seated("stolen-paintings", hints=True, options=options)
    thief = follow_hints(players, asked_for("steal"))
    press(tab.visit(thief).find(".exhibit").nth(2))
    expect(tab.find(".way-back")).to_be_visible()
    keys.press("Escape")
    keys.press("Tab")
    tab.answer(lambda: keys.press("Enter"))
    press(tab.button("Fill the rest by chance"))
    tab.answer(lambda: press(tab.button("Show the row")))
    assert thief.view()["state"]["phase"] == "auction"


def test_a_bid_is_raised_and_a_painting_is_chosen_from_its_wall(tab, api):
    players = api.seated(hints=True, seed="saleroom", options={"edition": "high-stakes"})
    bidder = follow_hints(players, asked_for("bid"))
    lowest = bidder.view()["state"]["auction"]["lowest_bid"]

    tab.visit(bidder).button("Raise by $0.5M").dblclick()
    tab.answer(tab.button(re.compile("^Bid ")).click)
    assert bidder.facts("bid_placed")[-1]["amount"] == lowest + 1_000_000

    follow_hints(players, lambda view: view["seat"] == bidder.seat and asked_for("collect")(view))
    offer = bidder.view()["decision"]["offers"][-1]
    tab.find(f"[data-painting='{offer['command']['painting']}'] .offered").click()
    tab.answer(tab.find("dialog").get_by_role("button", name=offer["label"]).click)
    assert tab.moves[-1].post_data_json["command"] == offer["command"]


def test_a_game_with_no_folder_is_played_from_its_offers(tab, api):
    def forget_the_game(route):
        registry = route.fetch().text()
        assert '["stolen-paintings", stolenPaintings],' in registry
        body = registry.replace('["stolen-paintings", stolenPaintings],', "")
        route.fulfill(body=body, content_type="text/javascript")

    (me,) = api.seated("stolen-paintings", (HUMAN, EASY), options={"hourglass_seconds": 600})
    tab.intercept("**/games/index.js", forget_the_game)
    tab.page.goto("about:blank")
    expect(tab.open(f"#/table/{me.id}?seat={me.token}").find(".plain-board")).to_be_visible()

    while tab.asked():
        while tab.find(".offer").is_disabled():
            tab.find(".question input:enabled:not(:checked)").first.check()
        tab.answer(tab.find(".offer").click)

    assert me.table()["status"] == "finished" and len(tab.moves) == 5
