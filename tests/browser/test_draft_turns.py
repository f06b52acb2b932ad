"""The Gallerist's turn as a draft: undo, restart and confirm, by what is in view."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import at_both_sizes, sized
from tests.browser.tab import follow_hints
from tests.harness.client import HUMAN, asked, ok
from tests.harness.previews import preview

pytestmark = pytest.mark.ci

OFFERS = ".question .offer:visible"
EVERY_PIECE = """(board) => [board.innerText,
    ...[...board.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel)].join()"""


def first_turn(api, **settings):
    """The player who moves first, and the other."""
    players = api.seated("gallerist", seed="drafts", **settings)
    for location in ("sales_office", "media_center"):
        player, decision = asked(players)
        ok(player.move(decision, {"type": "choose_start", "location": location}))
    me, _ = asked(players)
    return me, players[1 - me.seat]


def offer(tab, words):
    return tab.button(re.compile(f"^{words}")).first


def choose(tab, words):
    tab.step(offer(tab, words).click)


def seen(tab):
    """The question and the whole board."""
    tab.question.wait_for()
    board = re.sub(r"\d+(:\d\d)+", "a clock", tab.find(".board").evaluate(EVERY_PIECE))
    return tab.find(".turn h2").inner_text(), board


def expect_the_ways_out(tab):
    confirm = "Confirm" if tab.find(".closing").count() else "Confirm so far"
    for name in ("Undo", "Restart my turn", confirm):
        expect_in_view(tab.button(name))
    expect_in_view(tab.find(".turn-head .clock"))
    expect_in_view(tab.find(".turn h2"))


@at_both_sizes
def test_whole_turns_are_played_with_an_undo_at_each_step(tab, api, size):
    players = api.seated("gallerist", seed="undo", hints=True, decision_seconds=3600)
    me, rng, chains = players[0], Random(5), []
    sized(tab, size).visit(me)

    while len(chains) < 6:
        while (turn := asked(players))[0] is not me:
            ok(turn[0].move(turn[1], ok(turn[0].get("hint"))["command"]))
        tab.catch_up(me)
        version, steps = me.table()["version"], 0
        while not tab.find(".closing").count():
            before = seen(tab)
            doing = tab.find(".offer-list .offer:visible")
            choices = doing if doing.count() else tab.find(OFFERS)
            chosen = choices.nth(rng.randrange(choices.count()))
            tab.step(chosen.click)
            after, steps = seen(tab), steps + 1
            expect_the_ways_out(tab)

            by_key = rng.random() < 0.5
            tab.step(lambda: tab.page.keyboard.press("Control+z") if by_key else undo(tab))  # noqa: B023
            assert seen(tab) == before != after
            tab.step(chosen.click)
            assert seen(tab) == after
        expect_in_view(tab.find(".closing"))
        if steps > 1:
            expect(tab.find(".draft-steps li")).to_have_count(steps)
            expect_in_view(tab.find(".draft-steps li").first)
        assert me.table()["version"] == version and len(tab.moves) == len(chains)

        tab.step(tab.button("Confirm").click)

        sent = tab.moves[-1].post_data_json
        chains.append(1 + len(sent.get("then", [])))
        assert chains[-1] == steps and me.table()["version"] > version
        expect(tab.find(".draft-bar, .notice")).to_have_count(0)

    assert max(chains) >= 3


def undo(tab):
    tab.button("Undo").click()


@at_both_sizes
def test_a_draft_shows_on_the_board_survives_a_reload_and_can_be_restarted(tab, api, size):
    me, rival = first_turn(api, decision_seconds=3600)
    before = rival.view()
    start = seen(sized(tab, size).visit(me))

    choose(tab, "Go to the Artists Colony")
    expect_in_view(tab.find(".artists_colony .door"))
    drafted = seen(tab)
    tab.page.reload()

    expect_the_ways_out(tab)
    assert seen(tab) == drafted != start and rival.view() == before
    choose(tab, "Take no action")
    expect(tab.find(".turn h2")).to_have_text("Confirm your turn?")
    tab.step(tab.button("Restart my turn").click)
    assert seen(tab) == start and tab.moves == []
    tab.page.reload()
    assert seen(tab) == start


@at_both_sizes
def test_a_step_that_draws_says_that_it_cannot_be_taken_back(tab, api, size):
    me, _ = first_turn(api)
    sized(tab, size).visit(me)
    choose(tab, "Go to the Sales Office")
    refresh = tab.find("[data-type=refresh_contracts]")
    expect(refresh).to_contain_text("Deals new contracts: cannot be taken back")

    tab.step(refresh.click)

    expect_in_view(tab.find(".turn h2", has_text="cannot be taken back"))
    expect_in_view(tab.find(".closing.blind"))
    assert me.facts("location_visited") == []
    tab.step(tab.button("Confirm").click)
    assert tab.moves[-1].post_data_json["then"] == [{"type": "refresh_contracts"}]
    expect(tab.question).to_be_visible()
    expect(tab.button("Undo")).to_have_count(0)


@pytest.mark.parametrize("away", [False, True], ids=["while it is open", "while it is closed"])
def test_the_page_says_so_if_the_table_has_moved_on(tab, api, away):
    me, _ = first_turn(api)
    choose(tab.visit(me), "Go to the Artists Colony")
    if away:
        expect(tab.open().find("h1")).to_have_text("Games of the art world")

    ok(me.move(command={"type": "visit_location", "location": "sales_office", "leave": None}))
    tab.visit(me) if away else tab.catch_up(me)

    expect_in_view(tab.find(".notice", has_text="The table has moved on"))
    expect(tab.find(".draft-bar")).to_have_count(0)
    expect(tab.find("[data-type=refresh_contracts]")).to_be_visible()


def test_talk_leaves_a_draft_alone_and_ctrl_z_in_a_message_is_the_message_s(tab, api):
    me, rival = first_turn(api)
    choose(tab.visit(me), "Go to the Artists Colony")
    drafted = seen(tab)

    ok(rival.post("messages", {"text": "Take your time."}))
    tab.catch_up(me)
    tab.field("Say something").press_sequentially("Oops")
    tab.page.keyboard.press("Control+z")

    expect(tab.field("Say something")).to_have_value("")
    assert seen(tab) == drafted


@at_both_sizes
def test_with_confirming_off_a_click_moves_but_a_wasted_turn_asks_first(tab, api, size):
    def has_an_empty_lobby(view):
        own = view["state"]["players"][view["seat"]]
        away = own["location"] not in ("market", "artists_colony")
        return view["decision"]["kind"] == "move" and away and not any(own["lobby"].values())

    me = follow_hints(api.seated("gallerist", seed="drafts", hints=True), has_an_empty_lobby)
    visits = len(me.facts("location_visited"))
    sized(tab, size).visit(me).field("confirm each turn").uncheck()
    tab.page.reload()
    market = offer(tab, "Go to the International Market")
    expect(market).to_contain_text("Nothing to do there")
    expect(offer(tab, "Go to the Artists Colony")).not_to_contain_text("Nothing to do")

    market.click()
    expect_in_view(tab.find("dialog p", has_text="Nothing to do there"))
    tab.button("Cancel").click()
    choose(tab, "Go to the Artists Colony")

    assert [fact["location"] for fact in me.facts("location_visited")[visits:]] == [
        "artists_colony"
    ]
    expect(tab.find(".draft-bar")).to_have_count(0)


def test_offers_show_money_influence_and_fame_before_and_after(tab, api):
    (me,) = api.seated("gallerist", [HUMAN], seed="worth", hints=True)
    tab.visit(me)
    names, met = {"Money": "money", "Influence": "influence"}, set()

    while len(met) < 3:
        view = me.view()
        decision, command = view["decision"], ok(me.get("hint"))["command"]
        shown = ok(preview(me, decision, [command]))
        settled = not (shown["blind"] or shown["view"]["state"]["pending"])
        if command["type"] in ("pay_price", "promote_artist", "boost_fame") and settled:
            tab.catch_up(me)
            was, now = view["state"], shown["view"]["state"]
            pairs = [(n, was["players"][0][f], now["players"][0][f]) for n, f in names.items()]
            artists = zip(was["artists"], now["artists"], strict=True)
            pairs += [("Fame", one["fame"], other["fame"]) for one, other in artists]
            changes = [(name, old, new) for name, old, new in pairs if old != new]
            words = ", ".join(rf"{name}[a-z ]* {old}\s→\s{new}" for name, old, new in changes)
            if changes:
                lines = tab.find(f"[data-type={command['type']}] .outcome")
                expect(lines.filter(has_text=re.compile(f"^{words}$")).first).to_be_attached()
            met |= {name for name, _, _ in changes}
        ok(me.move(decision, command))


def test_an_offer_s_outcome_counts_the_price_that_is_asked_for_next(tab, api):
    me, _ = first_turn(api)
    choose(tab.visit(me), "Go to the International Market")

    expect(offer(tab, "Bid 3").locator(".outcome")).to_have_text("Money 10 → 7, Influence 10 → 13")


def test_a_hint_follows_the_draft(tab, api):
    me, _ = first_turn(api, hints=True)
    choose(tab.visit(me), "Go to the Artists Colony")

    tab.button("Hint").click()

    expect(tab.find(".hint")).to_contain_text(re.compile("Hint: (Discover|Buy)"))
    tab.step(tab.button("Play it").click)
    expect(tab.find(".hint, .refusal")).to_have_count(0)
    assert tab.moves == []
