import pytest

from tests.browser.in_view import expect_in_view, expect_out_of_view, in_view

PLANTED = {
    "is not drawn": "node.style.visibility = 'hidden'",
    "is outside the window": "node.style.marginTop = '2000px'",
    "is clipped by": "node.parentElement.style.cssText = 'height: 9px; padding: 0; overflow: auto'",
    "is covered by": """node.parentElement.appendChild(document.createElement('div'))
        .style.cssText = 'position: fixed; inset: 0'""",
}


@pytest.mark.parametrize("reason", PLANTED)
def test_the_check_finds_each_way_of_hiding(tab, reason):
    heading = tab.open("#/none").find("main:has-text('no such page') h1")
    expect_in_view(heading)

    heading.evaluate(f"(node) => {{ {PLANTED[reason]} }}")

    expect_out_of_view(heading)
    with pytest.raises(AssertionError, match=reason):
        expect_in_view(heading, timeout_ms=0)
    assert not in_view(tab.find(".nothing-like-it"))
    tab.page.reload()
