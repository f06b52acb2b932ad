"""What a player can really see. Playwright calls a thing "visible" though it is scrolled away."""

import time

from tests.browser.tab import PATIENCE_MS

# Why a node is not wholly in view, or "" if it is.
WHY_HIDDEN = """(node) => {
    const SLACK = 1;
    const name = (one) => [one.localName, ...one.classList].join(".");
    const box = node.getBoundingClientRect();
    const shown = node.checkVisibility({visibilityProperty: true, opacityProperty: true});
    if (!shown || !box.width || !box.height) return "is not drawn";
    const outX = ({left, right}) => box.left < left - SLACK || box.right > right + SLACK;
    const outY = ({top, bottom}) => box.top < top - SLACK || box.bottom > bottom + SLACK;
    const window = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
    if (outX(window) || outY(window)) {
        return `is outside the window, at y ${Math.round(box.top)} to ${Math.round(box.bottom)}`;
    }
    for (let inner = node; inner.parentElement !== document.body; inner = inner.parentElement) {
        if (inner === document.body || getComputedStyle(inner).position === "fixed") break;
        const outer = inner.parentElement;
        const {overflowX, overflowY} = getComputedStyle(outer);
        const frame = outer.getBoundingClientRect();
        if ((overflowX !== "visible" && outX(frame)) || (overflowY !== "visible" && outY(frame))) {
            return `is clipped by ${name(outer)}`;
        }
    }
    const untouchable = getComputedStyle(node).pointerEvents === "none";
    for (const {left, right, top, bottom, width, height} of node.getClientRects()) {
        const [x, y] = [left + width / 2, top + height / 2];
        const [dx, dy] = [Math.min(3, width / 2), Math.min(3, height / 2)];
        const points = [[x, y], [x, top + dy], [x, bottom - dy], [left + dx, y], [right - dx, y]];
        for (const point of width && height ? points : []) {
            const hit = document.elementFromPoint(...point);
            if (hit && !node.contains(hit) && !(untouchable && hit.contains(node))) {
                return `is covered by ${name(hit)}`;
            }
        }
    }
    return "";
}"""


def _reasons(locator):
    return locator.evaluate_all(f"(nodes) => nodes.map({WHY_HIDDEN})") or ["is not on the page"]


def in_view(locator):
    """Whether there is a match, and each is wholly in the window, unclipped and uncovered."""
    return not any(_reasons(locator))


def _wait(locator, holds, timeout_ms):
    deadline = time.monotonic() + timeout_ms / 1000
    while not holds(reasons := _reasons(locator)):
        assert time.monotonic() < deadline, f"{locator}: {[why or 'is in view' for why in reasons]}"
        locator.page.wait_for_timeout(30)


def expect_in_view(locator, timeout_ms=PATIENCE_MS):
    """Wait until every match is in view. It scrolls nothing."""
    _wait(locator, lambda reasons: not any(reasons), timeout_ms)


def expect_out_of_view(locator, timeout_ms=PATIENCE_MS):
    """Wait until no match is wholly in view."""
    _wait(locator, all, timeout_ms)
