"""Outcomes are staged from their events, and staging is never in a player's way."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.sizes import sized
from tests.browser.staged import (
    HOLD,
    PROPERTIES,
    expect_staged,
    holds,
    middle,
    offered,
    overlap,
    play_until,
    wind,
)
from tests.browser.tab import DESK, PHONE, Tab, asked_for, follow_hints
from tests.browser.test_access import GRAVE
from tests.browser.test_draft_turns import choose, first_turn
from tests.harness.client import EASY, HUMAN, asked, ok

pytestmark = pytest.mark.ci
at_both_sizes = pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...given) {
    tones += 1;
    start.apply(this, given);
};
"""


@pytest.fixture
def moving(chromium, service):
    """A browser that does not ask for reduced motion."""
    tab = Tab(chromium, reduced_motion="no-preference").begin(service.url)
    yield tab
    tab.page.context.close()
    assert tab.errors == []


@pytest.fixture
def held(moving):
    moving.page.add_init_script(HOLD)
    return moving


def millions(dollars):
    return f"${dollars / 1_000_000:g}M"


def move(tab, player, command=None):
    """A move that is made elsewhere. Gives its events by type, once the page has them."""
    events = ok(player.move(command=command))["events"]
    tab.catch_up(player)
    return {event["data"]["type"]: event["data"] for event in events}


def before_the_hammer(api):
    """Gives the bidder who leads for a painting of the bank's, and the rival who can end it."""

    def last_pass(view):
        auction = view["state"]["auction"]
        led = auction and auction["seller"] is None and auction["high_bidder"] is not None
        return led and offered("pass")(view)

    players = api.seated(seed="hammer")
    rival, _ = play_until(players, last_pass, Random(1))
    return players[1 - rival.seat], rival


PASS = {"type": "pass"}


def test_the_die_falls_and_the_pawn_walks_while_the_answer_is_already_taken(held, api):
    me, _ = asked(api.seated(seed="hammer"))
    held.visit(me)
    pawn = held.find(f"[data-piece=pawn-{me.seat}]")

    held.step(held.find(".question .offer").first.click)
    held.catch_up(me)

    [roll] = me.facts("die_rolled")
    wind(held, 0)
    assert holds(held.find("[data-space='0']"), middle(pawn))
    wind(held, 0.5)
    expect_staged(held.find(".tossed"))
    expect(held.find(".tossed circle")).to_have_count(roll["pips"])
    assert holds(held.find(".die"), middle(held.find(".tossed")))
    # All of it stands still half way, and the next question is open to a click.
    assert me.view()["decision"]
    held.step(held.find(".question .offer").last.click)
    wind(held, 1)
    assert holds(held.find(f"[data-space='{roll['position']}']"), middle(pawn))
    assert set(held.page.evaluate(PROPERTIES)) == {"transform", "opacity"}


@at_both_sizes
def test_a_sale_names_buyer_and_price_and_my_card_turns_over(held, api, axe, size):
    me, rival = before_the_hammer(api)
    sized(held, size).visit(me)

    won = move(held, rival, PASS)["auction_won"]

    card = me.facts("value_card_drawn")[-1]["card"]
    sold, mine = held.find(".banner", has_text="Sold!"), held.find(".banner", has_text="Your card")
    expect(sold).to_contain_text(f"To you for {millions(won['price'])}")
    wind(held, 0.2)
    expect(mine.locator(".back")).to_have_css("opacity", "1")
    wind(held, 1)
    expect_staged(sold)
    expect_staged(mine.locator(".face"))
    expect(mine.locator(".face")).to_have_text(millions(card) if card else "Forgery")
    expect(mine.locator(".back")).to_have_css("opacity", "0")
    assert not overlap(held.find(".banners"), held.find(".turn"))
    held.page.evaluate(axe)
    assert held.page.evaluate(GRAVE) == []


def test_a_rival_sees_money_and_painting_move_and_what_changed_but_no_card(held, api):
    buyer, me = before_the_hammer(api)
    held.visit(me)
    cash, easel = held.find(f"[data-watch=cash-{buyer.seat}]").first, middle(held.find(".stand"))

    won = move(held, me, PASS)["auction_won"]

    painting, coin = (
        held.find(f"[data-piece='painting-{won['painting']}']"),
        held.find(".coin").first,
    )
    wind(held, 0)
    assert holds(painting, easel) and holds(cash, middle(coin))
    wind(held, 0.9)
    assert holds(held.find(".bank"), middle(coin))
    wind(held, 0.5)
    expect_staged(held.find(".change", has_text=f"−{millions(won['price'])}"))
    wind(held, 1)
    assert holds(held.find(f"[data-seat='{buyer.seat}']"), middle(painting))
    expect(held.find(".banner")).to_have_text(
        [f"Sold!To Player {buyer.seat} for {millions(won['price'])}"]
    )
    expect_in_view(held.find(f"[data-watch=cash-{buyer.seat}][data-changed]").first)
    expect(held.find(f"[data-watch=cash-{me.seat}][data-changed]")).to_have_count(0)


@at_both_sizes
def test_a_banner_leaves_the_board_to_whoever_must_bid(held, api, size):
    buyer, rival = before_the_hammer(api)
    sized(held, size).visit(buyer)
    move(held, rival, PASS)
    wind(held, 1)
    expect_staged(held.find(".banner").first)

    players = sorted([buyer, rival], key=lambda player: player.seat)
    play_until(players, lambda view: view["seat"] == buyer.seat and offered("bid")(view), Random(1))
    held.catch_up(buyer)

    banners = held.find(".banners")
    if size is DESK:
        assert not any(overlap(banners, held.find(part)) for part in (".board", ".turn"))
    expect(banners).to_have_css("visibility", "visible" if size is DESK else "hidden")


def test_with_reduced_motion_nothing_moves_and_all_is_still_told(held, api):
    me, rival = before_the_hammer(api)
    held.page.emulate_media(reduced_motion="reduce")
    held.visit(me)

    move(held, rival, PASS)

    expect_staged(held.find(".banner", has_text="Sold!"))
    expect_staged(held.find(".banner .face"))
    expect_in_view(held.find(f"[data-watch=cash-{me.seat}][data-changed]").first)
    assert held.page.evaluate("animated.length + document.getAnimations().length") == 0


def test_a_visitor_walks_from_the_plaza_to_a_lobby(held, api):
    players = api.seated("gallerist", seed="walk")
    me, command = play_until(players, offered("use_ticket", to="lobby"), Random(1))
    held.visit(me.spectator)

    move(held, me, command)

    walker = held.find(".air .glyph")
    wind(held, 0.1)
    assert holds(held.find("[data-crowd=plaza]"), middle(walker))
    expect_staged(walker)
    wind(held, 0.9)
    assert holds(held.find(f"[data-crowd='lobby {me.seat}']"), middle(walker))
    assert set(held.page.evaluate(PROPERTIES)) == {"transform", "opacity"}


def test_a_draft_is_staged_step_by_step_and_not_again_when_it_is_confirmed(held, api):
    me, _ = first_turn(api)
    choose(held.visit(me), "Go to the Artists Colony")
    wind(held, 1)
    banner = held.find(".banner", has_text="Discovered")

    held.step(held.find(".artist .choose", has_text="Discover").first.click)

    wind(held, 1)
    expect_staged(banner)
    expect(banner).to_contain_text("by you")
    assert me.facts("artist_discovered") == []
    banner.evaluate("(node) => (node.ofTheDraft = true)")
    held.step(held.button("Confirm").click)
    held.catch_up(me)
    assert len(me.facts("artist_discovered")) == 1
    assert banner.evaluate_all("(all) => all.filter((node) => !node.ofTheDraft).length") == 0


def test_a_step_that_is_undone_takes_its_banner_with_it(held, api):
    me, _ = first_turn(api)
    choose(held.visit(me), "Go to the Artists Colony")
    banner = held.find(".banner", has_text="Discovered")
    held.step(held.find(".artist .choose", has_text="Discover").first.click)
    expect(banner).to_have_count(1)

    held.step(held.button("Undo").click)

    expect(banner).to_have_count(0)


def test_by_mail_the_theft_is_revealed_though_the_next_round_has_begun(held, api):
    players = api.seated("stolen-paintings", hints=True, options={"study": "own_time"})
    me = follow_hints(players, asked_for("mark"))
    held.visit(me)

    scored = move(held, me)["round_scored"]
    while me.view()["state"]["round"] == scored["round"]:
        move(held, asked(players)[0])

    wind(held, 1)
    expect_staged(held.find(".banner", has_text="The theft!"))
    expect(held.find(".banner .face img")).to_have_count(len(scored["swaps"]))


def test_the_theft_is_revealed_and_the_next_wall_has_the_stage_to_itself(held, api):
    players = api.seated("stolen-paintings", hints=True, options={"hourglass_seconds": 600})
    me = players[1 - players[0].view()["state"]["thief"]]
    held.visit(me)
    follow_hints(players, asked_for("mark"))
    held.catch_up(me)
    expect(held.find(".stage img")).to_have_count(0)

    scored = move(held, me)["round_scored"]

    wind(held, 1)
    banner = held.find(".banner", has_text="The theft!")
    expect_staged(banner)
    assert not overlap(banner, held.find(".museum"))
    shown = banner.locator(".face img").evaluate_all("all => all.map((one) => one.src)")
    assert len(shown) == len(scored["swaps"])
    assert all(swap["stolen"] in src for swap, src in zip(scored["swaps"], shown, strict=True))
    for player in players:
        move(held, player)
    expect(held.find(".stage .banner, .air > *")).to_have_count(0)


@pytest.mark.parametrize("game", ["masterpiece", "stolen-paintings", "gallerist"])
def test_staging_keeps_up_with_ai_at_full_speed_and_leaves_nothing_behind(moving, api, game):
    options = {"round_limit": 6} if game == "gallerist" else {}
    host = api.open(game, options=options, seats=[HUMAN, EASY, EASY], ai_delay_seconds=0)
    me = host.join("Ada")
    moving.visit(me).page.evaluate("""() => {
        window.most = 0;
        const count = () => (most = Math.max(most, document.querySelectorAll(".banner").length));
        new MutationObserver(count).observe(document.body, {childList: true, subtree: true});
    }""")

    me.autopilot("easy")
    me.until_finished()

    expect_in_view(moving.find(".result h2").first)
    expect(moving.find(".banner, .air > *, [data-moving]")).to_have_count(0)
    assert moving.page.evaluate("most") <= 2


def test_sound_is_off_at_first_and_the_choice_is_remembered(moving, api):
    players = api.seated(seed="hammer")
    moving.page.add_init_script(COUNT_TONES)
    sound = moving.visit(players[0].spectator).button("Sound")
    expect_in_view(sound)
    moving.find("h1").click()
    move(moving, asked(players)[0])
    assert moving.page.evaluate("tones") == 0

    sound.click()
    moving.page.reload()

    expect(sound).to_have_attribute("aria-pressed", "true")
    moving.find("h1").click()
    roller, _ = play_until(players, offered("roll"), Random(1))
    move(moving, roller)
    assert moving.page.evaluate("tones") > 0
