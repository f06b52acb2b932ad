"""A board's words can be read: none is broken in two, and none lies under another or a piece."""

import pytest
from playwright.sync_api import expect

from tests.browser.in_view import expect_in_view
from tests.browser.tab import DESK, LAPTOP, SMALL_PHONE, asked_for, follow_hints
from tests.harness.client import HUMAN, asked, ok

pytestmark = pytest.mark.ci

TABLET = {"width": 768, "height": 1024}
SIZES = [DESK, LAPTOP, TABLET, SMALL_PHONE]
# Draws each view's board, and tells what is wrong with the words inside `within`.
FAULTS = r"""async ({views, within, pieces}) => {
    const {patch, h} = await import("/web/lib/dom.js");
    const {loadGames} = await import("/web/games/index.js");
    const game = (await loadGames()).named(views[0].game);
    const faults = new Set();
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2.5;  // A line has leading.
    function* words(part) {
        const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) for (const found of texts.currentNode.data.matchAll(/\S+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, found.index);
            range.setEnd(texts.currentNode, found.index + found[0].length);
            yield {text: found[0], boxes: [...range.getClientRects()]};
        }
    }
    for (const view of views) {
        const root = document.body.appendChild(document.createElement("div"));
        const scene = {view, state: view.state, me: view.seat, decision: null, draft: {}};
        patch(root, [h("div.table", {class: game.id}, h("div.board", game.board(scene)))]);
        // A narrow board may show a part only on request.
        for (const part of root.querySelectorAll(".elsewhere")) part.classList.remove("elsewhere");
        const all = [...root.querySelectorAll(within)].flatMap((part) => [...words(part)]);
        const covers = pieces ? [...root.querySelectorAll(pieces)] : [];
        if (!all.length || (pieces && !covers.length)) faults.add("nothing to look at");
        all.forEach(({text, boxes: [box, ...more]}, index) => {
            if (more.length) faults.add(`${text} is broken`);
            const other = all.slice(0, index).find(({boxes}) => meet(box, boxes[0]));
            if (other) faults.add(`${text} overlaps ${other.text}`);
            if (covers.some((piece) => meet(box, piece.getBoundingClientRect()))) {
                faults.add(`${text} is covered`);
            }
        });
        const homes = [...root.querySelectorAll(within)].map((one) => one.getBoundingClientRect());
        for (const piece of covers) {
            const {left, right, top, bottom} = piece.getBoundingClientRect();
            const holds = (home) => home.left <= left && right <= home.right
                && home.top <= top && bottom <= home.bottom;
            if (!homes.some(holds)) faults.add(`${piece.ariaLabel} stands on an edge`);
        }
        root.remove();
    }
    return [...faults];
}"""


def check_words(tab, views, within, pieces=None):
    tab.open()
    for size in SIZES:
        tab.page.set_viewport_size(size)
        faults = tab.page.evaluate(FAULTS, {"views": views, "within": within, "pieces": pieces})
        assert faults == [], size


def test_each_pawn_is_inside_its_space_and_covers_neither_name_nor_price(tab, api):
    me, *_ = api.seated("masterpiece", [HUMAN] * 6, options={"edition": "high-stakes"})
    views = [me.view() for _ in range(5)]
    for position in range(30):
        views[position // 6]["state"]["players"][position % 6]["position"] = position

    check_words(tab, [*views, me.view()], ".space", ".pawn")


def test_the_captions_of_a_full_gallery_stand_apart(tab, api):
    me, _ = api.seated("gallerist")
    view = me.view()
    work = {"form": "photo", "artist": "blue-photo", "value": 20, "masterpiece": True}
    for player, count in zip(view["state"]["players"], [4, 5], strict=True):
        player["exhibited"] = [work | {"id": f"photo-w{number}"} for number in range(count)]

    check_words(tab, [view], ".wall .work p, .wall .work .worth")


def test_the_theft_is_told_in_whole_words(tab, api):
    players = api.seated("stolen-paintings", hints=True, options={"hourglass_seconds": 600})

    check_words(tab, [follow_hints(players, asked_for("review")).view()], ".swaps li > span")


def test_the_gallerist_shows_the_town_when_it_asks_where_to_go(tab, api):
    me = follow_hints(api.seated("gallerist", [HUMAN] * 4, hints=True), asked_for("move"))
    tab.page.set_viewport_size(SMALL_PHONE)

    expect_in_view(tab.visit(me).find(".signposts, .artists_colony .door"))


def test_a_phone_is_never_told_to_click(tab, api):
    players = api.seated("stolen-paintings", options={"hourglass_seconds": 600})
    for _ in ["study", "steal", "arrange", "mark"]:
        player, decision = asked(players)
        tab.open().page.evaluate("localStorage.clear()")
        expect(tab.visit(player).find("main")).to_contain_text(decision["prompt"])
        expect(tab.find("main")).not_to_contain_text("click", ignore_case=True)
        ok(player.move(decision))


@pytest.mark.parametrize(
    ("game", "options", "only_here", "only_usually"),
    [
        ("masterpiece", {"edition": "high-stakes"}, "cards add up", "with no value card"),
        ("stolen-paintings", {"lineup": "stolen"}, "that were on the wall", "were not on the wall"),
        ("stolen-paintings", {"scoring": "strict"}, "costs a point", "costs nothing"),
        ("gallerist", {"round_limit": 5}, "round 6 is the last", None),
    ],
)
def test_how_to_play_tells_the_tables_own_rules(tab, api, game, options, only_here, only_usually):
    def rules(**settings):
        tab.visit(api.seated(game, **settings)[0]).button("How to play").click()
        return tab.find(".rules").first.inner_text()

    here, usual = rules(options=options), rules()

    assert only_here in here and only_here not in usual
    assert not only_usually or (only_usually in usual and only_usually not in here)
