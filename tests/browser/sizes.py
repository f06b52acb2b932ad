"""Runs a test once at a desk and once on a small phone."""

import pytest

from tests.browser.tab import DESK, SMALL_PHONE

at_both_sizes = pytest.mark.parametrize("size", [DESK, SMALL_PHONE], ids=["desk", "phone"])


def sized(tab, size):
    tab.page.set_viewport_size(size)
    return tab
