"""Masterpiece's table gives a bidder the facts, and teaches a newcomer."""

import re

import pytest
from playwright.sync_api import expect

from games.masterpiece.pieces import dollars
from tests.browser.in_view import expect_in_view
from tests.browser.legible import at_three_sizes, illegible, unexplained
from tests.browser.people import press
from tests.browser.sizes import sized
from tests.browser.tab import LAPTOP, PHONE, asked_for, follow_hints
from tests.harness.client import HUMAN, ok

pytestmark = pytest.mark.ci


def table(api, seats=4, **options):
    return api.seated("masterpiece", [HUMAN] * seats, hints=True, seed="teach", options=options)


def outbid(view):
    return asked_for("bid")(view) and view["state"]["auction"]["high_bid"]


@at_three_sizes
def test_the_bid_panel_names_the_leader_the_high_bid_and_everyone_s_cash(tab, api, axe, size):
    players = table(api, 6, edition="high-stakes")
    me = follow_hints(players, lambda view: outbid(view) and view["state"]["paintings_left"] < 16)
    state = me.view()["state"]
    auction, cash = state["auction"], [dollars(one["cash"]) for one in state["players"]]

    sized(tab, size).visit(me)

    expect_in_view(tab.find(".leader, .likely, .wallets b, .question .offer"))
    leader = f"Player {auction['high_bidder']} leads with {dollars(auction['high_bid'])}"
    expect(tab.find(".leader")).to_contain_text(leader)
    from_my_seat = cash[me.seat :] + cash[: me.seat]
    expect(tab.find(".wallets b")).to_have_text([f"has {one}" for one in from_my_seat])
    assert len(set(cash)) > 1
    assert illegible(tab, axe) == []


def test_the_tally_strikes_out_my_card_and_is_in_view_with_my_paintings(tab, api):
    me, *_ = table(api)
    (mine,) = me.view()["state"]["players"][0]["paintings"]

    sized(tab, LAPTOP).visit(me)

    expect_in_view(tab.find(".tally li, .collection.own .worth"))
    expect(tab.find(".tally li")).to_have_count(24)
    expect(tab.find(".tally .seen")).to_have_text([f"{mine['value'] / 1e6:g}, seen"])
    mean = dollars(round((94_500_000 - mine["value"]) // 23, -5))
    expect(tab.find(".tally p")).to_have_text(f"23 that you have not seen, worth {mean} on average")


@at_three_sizes
def test_a_close_up_says_what_i_know_of_the_value(tab, api, axe, size):
    me, *_ = table(api)
    (mine,) = me.view()["state"]["players"][0]["paintings"]
    sized(tab, size).visit(me)

    for painting, words in [
        (".collection.own", f"Worth {dollars(mine['value'])}"),
        (".collection[data-seat='1']", "one of the 23 that you have not seen"),
        (".easel", "Value not drawn yet"),
    ]:
        tab.find(f"{painting} .hung").click()
        expect(tab.find(".appraisal")).to_contain_text(words)
        expect_in_view(tab.find(".close-up .picture, .appraisal"))
        assert painting != ".easel" or illegible(tab, axe) == []
        tab.button("Close").click()


def test_an_offer_recalls_a_painting_that_i_once_owned(tab, api):
    players, known = table(api), {}

    def on_offer(view):
        own = view["state"]["players"][view["seat"]]["paintings"]
        known.update({(view["seat"], one["id"]): one["value"] for one in own if one["cards"]})
        offered = [offer["command"].get("painting") for offer in view["decision"]["offers"]]
        of_rivals = view["decision"]["kind"] in ("private_auction", "buy_from_player")
        return [
            at for at, one in enumerate(offered) if of_rivals and known.get((view["seat"], one))
        ]

    view = (me := follow_hints(players, on_offer)).view()
    offer = view["decision"]["offers"][on_offer(view)[0]]
    was = dollars(known[me.seat, offer["command"]["painting"]])

    expect(tab.visit(me).find(".offer", has_text=offer["label"])).to_contain_text(f"Was {was}")


def test_its_label_and_its_close_up_recall_a_painting_that_i_once_owned(tab, api):
    players = table(api)
    dealt = [one.view()["state"]["players"][one.seat]["paintings"][0] for one in players]

    def lost(view):
        walls = [{one["id"] for one in each["paintings"]} for each in view["state"]["players"]]
        owned = set().union(*walls)
        return [seat for seat, one in enumerate(dealt) if one["id"] in owned - walls[seat]]

    seat, *_ = lost(follow_hints(players, lost).view())
    painting = dealt[seat]

    hung = tab.visit(players[seat]).find(f".collection [data-painting='{painting['id']}']")

    label = f"Was {dollars(painting['value'])}" if painting["value"] else "Was a forgery"
    hung.scroll_into_view_if_needed()
    expect_in_view(hung.locator(".worth", has_text=label))
    hung.locator(".hung").click()
    was = f"worth {dollars(painting['value'])}" if painting["value"] else "a forgery"
    expect_in_view(tab.find(".appraisal h3", has_text=f"It was {was} when you owned it"))


def test_buying_without_a_card_says_that_it_scores_nothing_yet(tab, api):
    me = follow_hints(table(api), asked_for("buy_from_bank"))
    before = me.view()["scoresheets"][0]["total"]
    sized(tab, PHONE).visit(me)

    expect_in_view(tab.find(".no-card", has_text="scores nothing yet"))
    tab.answer(tab.button("Buy it for $1M, with no value card").click)

    expect(tab.find(".running-score b")).to_have_text(dollars(before - 1_000_000))
    press(tab.find(".running-score"))
    expect_in_view(tab.find("dialog .item", has_text="No value card, so it scores nothing"))


@at_three_sizes
def test_a_newcomer_who_is_first_asked_to_bid_is_told_the_aim_and_the_auction(tab, api, size):
    me = follow_hints(table(api), asked_for("bid"))

    sized(tab, size).as_newcomer().visit(me)

    expect_in_view(tab.find(".briefing section, .under-way"))
    press(tab.button("I am ready"))
    for words in ["Your collection", "An auction", "What is a painting worth?"]:
        expect_in_view(tab.find(".guide", has_text=words))
        expect_in_view(tab.find("[data-guided], .question .offer"))
        tab.find(".guide .buttons button").first.click()
    expect(tab.find(".guide")).to_have_count(0)


def test_play_does_not_start_under_the_welcome(tab, api, axe):
    sized(tab, PHONE).as_newcomer().button(re.compile("Play against AI.*Masterpiece")).click()

    expect_in_view(tab.find(".briefing h3", has_text="The richest collector wins"))
    expect(tab.find("main.lobby")).to_be_attached()
    assert illegible(tab, axe) == []
    press(tab.button("I am ready"))
    expect(tab.find(".ring")).to_be_visible()

    # The first tip, too, waits until the game waits for me.
    players = table(api, 2)
    me = players[1 - players[0].view()["waiting_for"][0]]
    expect_in_view(tab.visit(me).find(".turn h2", has_text="Waiting for"))
    expect(tab.find(".guide, dialog")).to_have_count(0)
    follow_hints(players, lambda view: view["seat"] == me.seat)
    expect_in_view(tab.find(".guide", has_text="Your collection"))


def test_the_die_is_blank_until_the_turn_s_own_roll(tab, api):
    players = table(api)
    me = follow_hints(players, lambda view: asked_for("roll")(view) and view["state"]["die"])

    expect_in_view(tab.visit(me).page.get_by_role("img", name="The die is not yet rolled"))
    pips = follow_hints(players, asked_for("bid")).view()["state"]["die"]

    expect_in_view(tab.page.get_by_role("img", name=f"The die shows {pips}"))


def test_every_space_card_and_pawn_explains_itself(tab, api):
    me = follow_hints(table(api), outbid)
    sized(tab, PHONE).visit(me)
    parts = ".space, .pawn, .hung, .worth, .value-cards li, .die, .bank, .bids, .purse"

    assert unexplained(tab, parts) == []
    tab.find(".space.forced_sale").first.click()
    told = tab.find(".explanation", has_text="for $3.5M, whatever it is worth")
    expect(told).to_be_in_viewport(ratio=1)


def test_a_hint_s_reason_and_the_full_rules_are_a_tap_away(tab, api):
    me = follow_hints(table(api), outbid)
    sized(tab, PHONE).visit(me)

    press(tab.button("Hint"))
    expect_in_view(tab.find(".hint .reason", has_text=ok(me.get("hint"))["reason"]))
    press(tab.button("Rules"))
    press(tab.button("Go to the full rules"))
    expect_in_view(tab.find("dialog dd", has_text="Each player gets $1.5M"))
