import re
from xml.etree import ElementTree

import pytest

from decks import PLACEHOLDER, Library

LIBRARY = Library()
PAINTINGS = LIBRARY.deck("masterworks").paintings
SVG = "{http://www.w3.org/2000/svg}"
INERT = re.compile(
    "svg|title|defs|g|use|path|rect|circle|ellipse|text|pattern|stop|filter|fe[A-Z].*|.*Gradient"
)


def faults(picture):
    """What a strict content security policy would block, and references that lead nowhere."""
    elements = list(ElementTree.fromstring(picture).iter())
    tags = [element.tag.removeprefix(SVG) for element in elements]
    attributes = [pair for element in elements for pair in element.items()]
    ids = [f"#{value}" for name, value in attributes if name == "id"]
    references = [value for name, value in attributes if name.endswith("href")]
    references += re.findall(r"url\((.*?)\)", picture.decode())
    return [
        *(tag for tag in tags if not INERT.fullmatch(tag)),
        *(name for name, _ in attributes if name == "style" or name.startswith("on")),
        *(reference for reference in references if ids.count(reference) != 1),
    ]


def test_there_are_24_different_works_each_with_artist_and_year():
    assert len({p.id for p in PAINTINGS}) == len({p.title for p in PAINTINGS}) == 24
    for painting in PAINTINGS:
        assert re.fullmatch("[a-z-]+", painting.id)
        assert re.fullmatch(r"(c\. )?1\d{3}(–1\d{3})?", painting.year)
        assert painting.artist in painting.looks


@pytest.mark.parametrize("painting", PAINTINGS, ids=lambda painting: painting.id)
def test_a_homage_says_that_it_is_one_and_needs_nothing_from_outside(painting):
    picture = LIBRARY.picture("masterworks", painting.id)
    svg = ElementTree.fromstring(picture.body)

    assert picture.media_type == "image/svg+xml"
    assert svg.findtext(f"{SVG}title").startswith(f"A homage to {painting.title}")
    assert svg.findtext(f".//{SVG}text") == f"homage to {painting.artist}"
    assert faults(picture.body) == []


def test_the_placeholder_needs_nothing_from_outside():
    assert faults(PLACEHOLDER.body) == []


def test_planted_faults_are_found():
    planted = b'<svg onload=""><script/><use href="a.svg" style="" fill="url(#gone)"/></svg>'

    assert faults(planted) == ["script", "onload", "style", "a.svg", "#gone"]
