"""A browser whose staging stands still, so that a test can look at any moment of it."""

from tests.browser.in_view import WHY_HIDDEN
from tests.browser.tab import PATIENCE_MS
from tests.harness.client import ok

HOLD = """
const [animate, later] = [Element.prototype.animate, setTimeout];
window.animated = [];
Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    animated.push(animation);
    return animation;
};
window.setTimeout = (...given) => new Error().stack.includes("banners.js") ? 0 : later(...given);
"""
WIND = """(share) => animated.filter((one) => one.playState === "paused").forEach((one) => {
    const {delay, duration} = one.effect.getTiming();
    if (share < 1) one.currentTime = delay + share * duration;
    else one.finish();
})"""
PROPERTIES = """animated.flatMap((one) => one.effect.getKeyframes()).flatMap(Object.keys)
    .filter((name) => !["offset", "computedOffset", "easing", "composite"].includes(name))"""
# The pointer passes through staging, and so would the check for what covers it.
SEEN = f"""(node) => {{
    const all = [node, ...node.querySelectorAll("*")];
    all.forEach((one) => (one.style.pointerEvents = "auto"));
    const why = ({WHY_HIDDEN})(node);
    all.forEach((one) => (one.style.pointerEvents = ""));
    return why;
}}"""


def wind(tab, share):
    """Put every animation at this share of its way."""
    tab.page.evaluate(WIND, share)


def expect_staged(locator):
    """Wait for a banner or token, which must then be wholly in view."""
    locator.wait_for(state="attached", timeout=PATIENCE_MS)
    assert locator.evaluate(SEEN) == ""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def holds(outer, point):
    box, (x, y) = outer.bounding_box(), point
    return 0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def offered(kind, **fields):
    """For `play_until`: an offer of this command."""

    def find(view):
        commands = (offer["command"] for offer in view["decision"]["offers"])
        wanted = {"type": kind, **fields}
        return next((one for one in commands if wanted.items() <= one.items()), None)

    return find


def play_until(players, find, rng):
    """Play at random until `find(view)` gives a command. Gives who is asked, and that command."""
    view = players[0].view()
    while True:
        player = players[view["waiting_for"][0]]
        view = view if view["decision"] else player.view()
        if command := find(view):
            return players[view["seat"]], command
        command = rng.choice(view["decision"]["offers"])["command"]
        view = ok(players[view["seat"]].move(view["decision"], command))["view"]
