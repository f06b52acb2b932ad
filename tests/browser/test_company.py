"""Several people at one table: invitations, secrets, and words that stay words."""

import re

from playwright.sync_api import expect

from tests.browser.tab import asked_for, follow_hints
from tests.harness.client import HUMAN, asked, ok
from tests.harness.processes import part

MARKUP = '<img src=x onerror="alert(1)"><b>&amp;'


def test_one_click_in_the_lobby_starts_a_game_that_the_lobby_then_remembers(tab, api):
    tab.open().button(re.compile("Play against AI.*Masterpiece")).dblclick()

    table = tab.visitor(api).table()
    assert table["status"] == "playing" and 0 < table["ai_delay_seconds"] < 3
    assert [seat["kind"] for seat in table["seats"]] == ["human", "ai", "ai", "ai"]
    tab.link("Provenance").click()
    expect(tab.find(f".my-tables a[href$='{table['id']}'] .game")).to_have_text("Masterpiece")
    kept = [key for key in tab.page.evaluate("Object.keys(localStorage)") if ".table." in key]
    assert kept == [f"provenance.table.{table['id']}"]
    tab.button(re.compile("Forget.*Masterpiece")).click()
    tab.button("Forget it").click()
    expect(tab.find(".my-tables")).to_have_count(0)


def test_the_form_offers_only_decks_that_are_large_enough(tab):
    for game, decks in [("masterpiece", 2), ("stolen-paintings", 1)]:
        expect(tab.open(f"#/new/{game}").field("Deck").locator("option")).to_have_count(decks)


def test_a_friend_joins_by_link_and_markup_shows_as_typed(new_tab, api):
    host, friend = new_tab().open("#/new/masterpiece"), new_tab()
    host.field("Your name").fill(MARKUP)
    host.field("Seat 2").select_option(label="A friend")
    host.field("Seat 3").select_option(label="A friend")
    host.field("Edition").select_option(label="High stakes")
    host.field("Time for each move").select_option(label="1 hour")
    host.field("List the table").check()
    host.button("Open the table").click()
    invitation = host.field("Invitation link").input_value()
    table = host.visitor(api).table()
    assert (table["options"]["edition"], table["decision_seconds"]) == ("high-stakes", 3600)

    listed = friend.open().find(f".tables li:has(a[href$='{table['id']}'])")
    expect(listed).to_contain_text(MARKUP)
    listed.get_by_role("link", name="Join").click()
    assert friend.page.url == invitation
    friend.button("Take a seat").click()
    friend.button("Leave").click()
    friend.field("Your name").fill("Bo")
    friend.button("Take a seat").click()
    expect(host.find(".waiting-room .name")).to_contain_text([MARKUP, "Bo"])
    host.button("Fill the free seats and start").click()
    expect(host.find(".ring")).to_be_visible()
    host.field("Say something").fill(MARKUP)
    host.button("Say").click()

    expect(friend.find(".talk")).to_have_text(f"{MARKUP}: {MARKUP}")
    expect(friend.find("[data-seat='0'] .name")).to_have_text(MARKUP)
    expect(friend.find("img[src=x], .talk b, .name b")).to_have_count(0)
    expect(host.field("Say something")).to_have_value("")
    expect(host.find(".turn .clock")).to_have_text(re.compile(r"^(60|5\d):\d\d$"))

    for each in (host, friend):
        each.button("Stop").click()
        each.button("Stop the game").click()
        expect(friend.find(".turn")).to_contain_text(re.compile("Asking to stop|was stopped"))
    expect(host.find(".turn h2")).to_have_text("The game was stopped")


def test_two_browsers_at_a_table_each_see_only_their_own_secrets(new_tab, api):
    tabs = [new_tab(), new_tab()]

    for tab, player in zip(tabs, api.seated("masterpiece"), strict=True):
        value = player.view()["state"]["players"][player.seat]["paintings"][0]["value"]
        tab.visit(player)
        assert player.token not in tab.page.url
        own = f"${value / 1e6:g}M" if value else "Forgery"
        expect(tab.find(".collection .worth")).to_have_text([own, "?Value unknown"])
        turn = "Your turn" if player.view()["decision"] else f"Waiting for Player {1 - player.seat}"
        expect(tab.page).to_have_title(f"{turn} · Masterpiece · Provenance")

    for tab, player in zip(tabs, api.seated("gallerist"), strict=True):
        tab.visit(player)
        expect(tab.find(f"[data-seat='{player.seat}'] .goal-card")).to_have_count(2)
        expect(tab.find(".goal-card")).to_have_count(2)

    players = api.seated("stolen-paintings", options={"hourglass_seconds": 600})
    for tab, player in zip(tabs, players, strict=True):
        expect(tab.visit(player).find(".museum img[alt]")).to_have_count(24)
    seat = players[0].view()["state"]["thief"]
    thief, detective = tabs[seat], tabs[1 - seat]
    expect(detective.find(".hourglass")).to_have_text(re.compile(r"^(10|\d):\d\d$"))
    detective.button("Ready").click()
    thief.find(".exhibit[aria-pressed]").first.click()
    stolen = players[seat].view()["decision"]["offers"][0]["vary"]["labels"][0]
    thief.button("Steal").click()
    expect(thief.feed).to_contain_text(stolen)
    expect(detective.feed).to_contain_text("steals in secret")
    expect(detective.find("img")).to_have_count(0)
    assert stolen not in detective.page.content()


def test_a_private_link_moves_a_seat_and_never_costs_another_unasked(new_tab, api):
    first, second = api.seated()
    desk, phone = new_tab().visit(first), new_tab()
    phone.expect_failed_requests()
    addresses = []
    phone.page.on("request", lambda request: addresses.append(request.url))

    desk.button("Links").click()
    phone.page.goto(desk.field("Private link").input_value())
    assert phone.visitor(api).seat == 0
    assert not [address for address in addresses if first.token in address]

    phone.open(f"#/table/{first.id}?seat=void")
    expect(phone.find(".notice.bad")).to_be_visible()
    phone.open(f"#/table/{first.id}?seat={second.token}").button("Cancel").click()
    assert phone.visitor(api).seat == 0


def test_an_update_spoils_no_focus_talk_pick_or_picture(tab, api):
    options = {"hourglass_seconds": 600}
    players = api.seated("stolen-paintings", [HUMAN] * 3, hints=True, options=options)
    me = follow_hints(players, asked_for("mark"))
    other = next(one for one in players if one is not me and one.view()["decision"])
    tab.visit(me).find(".exhibit").nth(4).click()
    tab.field("Say something").press_sequentially("Half a")
    picture = tab.find(".row img").first.element_handle()

    ok(other.post("messages", {"text": "Hurry up"}))
    ok(other.move())
    tab.catch_up(me)
    tab.page.keyboard.type(" thought")

    expect(tab.field("Say something")).to_have_value("Half a thought")
    expect(tab.find(".exhibit[aria-pressed=true] .number")).to_have_text("5")
    assert picture.evaluate("picture => picture.isConnected")


def test_a_hint_is_shown_and_played_and_autopilot_goes_on_and_off(tab, api):
    player, _ = asked(api.seated("gallerist", hints=True, ai_delay_seconds=600))
    hint = ok(player.get("hint"))

    tab.visit(player).field("Autopilot").select_option(label="Hard AI")
    expect(tab.find(".turn h2")).to_have_text("Autopilot is playing for you")
    assert player.table()["seats"][player.seat]["autopilot"] == "hard"
    tab.button("Take my seat back").click()
    tab.find(".offer", has_text="Media Center").hover()
    expect(tab.find(".lit")).to_have_attribute("data-spot", "place media_center")
    tab.button("Hint").click()
    expect(tab.find(".hint")).to_contain_text(hint["label"])
    tab.answer(tab.button("Play it").click)

    assert [move.post_data_json["command"] for move in tab.moves] == [hint["command"]]


def test_the_operator_key_is_asked_for_until_it_is_right(new_tab, shared_redis):
    key = "a-key-that-is-long-enough"
    with part("api", redis_url=shared_redis.redis_url, operator_key=key) as guarded:
        tab = new_tab(guarded.url)
        tab.expect_failed_requests()
        tab.open().button(re.compile("Play against AI.*Gallerist")).click()
        typed = tab.find("dialog input")
        typed.fill("wrong")
        typed.press("Enter")
        expect(tab.find("dialog .refusal")).to_contain_text("operator")
        typed.fill(key)
        typed.press("Enter")

        expect(tab.find(".town")).to_be_visible()
        assert key not in tab.page.evaluate("JSON.stringify(localStorage)")
