"""Whether a table can be read: at each size, in type that is large enough, and explained."""

import pytest

from tests.browser.people import faults
from tests.browser.tab import DESK, LAPTOP, PHONE, TO_THE_BOTTOM

at_three_sizes = pytest.mark.parametrize(
    "size", [DESK, LAPTOP, PHONE], ids=["desk", "laptop", "phone"]
)

# Type of size 0 is not drawn.
SMALL_PRINT = """() => [...document.querySelectorAll("main *, dialog *")].filter((node) => {
    const size = parseFloat(getComputedStyle(node).fontSize);
    const words = [...node.childNodes].some((one) => one.nodeType === 3 && one.data.trim());
    return words && node.checkVisibility() && size > 0 && size < 12;
}).map((node) => `${node.localName}.${node.className}`)"""
UNEXPLAINED = """(nodes) => nodes.filter((node) => {
    const words = node.dataset.explain ?? "";
    return !/^.{1,60}?: .{10,}/.test(words) || /undefined|null|NaN/.test(words);
}).map((node) => node.outerHTML)"""


def illegible(tab, axe):
    """Text under 12 px, and what axe finds."""
    # Elsewhere the turn panel covers text, and axe takes it for that text's ground.
    top = tab.page.evaluate("scrollY")
    tab.page.evaluate(TO_THE_BOTTOM)
    found = tab.page.evaluate(SMALL_PRINT) + faults(tab, axe)
    tab.page.evaluate("(top) => scrollTo(0, top)", top)
    return found


def unexplained(tab, selectors):
    """Those of these parts of the board that lack an explanation, or are not there."""
    return [
        fault
        for selector in selectors.split(", ")
        for parts in [tab.find(f".board {selector}")]
        for fault in (parts.evaluate_all(UNEXPLAINED) if parts.count() else [f"no {selector}"])
    ]
