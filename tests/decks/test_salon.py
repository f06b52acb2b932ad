import hashlib
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from pathlib import Path
from xml.etree import ElementTree

import pytest

from decks.salon import PAINTINGS, draw

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "clipPath", "pattern"}
TAGS |= {"linearGradient", "radialGradient", "stop"}
NUMBER = r"-?\d+(\.\d+)?"
PAINT = r"#[0-9a-f]{6}|none|url\(#\w+\)"
# Every attribute that a picture may have, and the values that it may take.
ATTRIBUTES = {
    "viewBox": "0 0 400 300",
    "id": r"d[0-9a-f]+",
    "d": r"M[-\d. MLHVQCSTAZmlhvqcstaz]+",
    "transform": r"((translate|rotate|scale)\([-\d. ]+\))+",
    "patternUnits": "userSpaceOnUse",
    **dict.fromkeys(("fill", "stroke", "stop-color", "clip-path"), PAINT),
    **dict.fromkeys(("stroke-linecap", "stroke-linejoin"), "round"),
    **dict.fromkeys(("x", "y", "cx", "cy", "x2", "y2", "offset"), NUMBER),
    **dict.fromkeys(("width", "height", "r", "rx", "ry", "stroke-width"), r"\d+(\.\d+)?"),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stop-opacity"), r"1|0(\.\d+)?"),
}


def digest(texts):
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]


@pytest.fixture(scope="module")
def pictures():
    return {painting.id: draw(painting.id) for painting in PAINTINGS}


@pytest.fixture(scope="module")
def pairs():
    sharing = defaultdict(list)
    for painting in PAINTINGS:
        for tag in painting.looks[2:]:
            sharing[tag].append(painting)
    return list(sharing.values())


def test_there_are_244_paintings_in_20_families_of_a_dozen_or_more():
    families = Counter(painting.looks[0] for painting in PAINTINGS)

    assert len(PAINTINGS) == 244
    assert len(families) == 20
    assert min(families.values()) >= 12


def test_no_two_paintings_share_an_id_a_title_or_a_picture(pictures):
    assert len({painting.title.casefold() for painting in PAINTINGS}) == len(PAINTINGS)
    assert len(set(pictures.values())) == len(pictures) == len(PAINTINGS)


def test_a_painting_has_a_slug_a_title_that_is_easy_to_type_and_no_artist():
    for painting in PAINTINGS:
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", painting.id)
        assert re.fullmatch(r"[A-Z][A-Za-z -]{3,39}", painting.title)
        assert painting.artist is None


def test_the_ids_that_stored_games_hold_never_change():
    assert digest(sorted(painting.id + "\n" for painting in PAINTINGS)) == "d0697f07027b17b8"


def test_each_palette_tag_links_several_families():
    families = defaultdict(set)
    for painting in PAINTINGS:
        families[painting.looks[1]].add(painting.looks[0])

    for palette, users in families.items():
        assert palette.endswith("-palette")
        assert len(users) >= 3, palette


def test_about_a_fifth_of_the_deck_are_near_pairs_within_one_family(pairs):
    for first, second in pairs:
        assert first.looks[0] == second.looks[0]
    assert 0.17 <= 2 * len(pairs) / len(PAINTINGS) <= 0.23


def test_a_near_pair_shares_more_of_its_drawing_than_its_neighbour_does(pairs, pictures):
    def likeness(a, b):
        shapes = (re.findall(r' (?:d|x|cx)="([^"]+)"', pictures[p.id]) for p in (a, b))
        return SequenceMatcher(None, *shapes).ratio()

    for first, second in pairs:
        neighbour = PAINTINGS[PAINTINGS.index(second) + 1]
        assert likeness(first, second) > likeness(first, neighbour) + 0.2, first.id


def test_every_picture_is_well_formed_and_holds_nothing_but_shapes(pictures):
    attributes = set()
    for painting_id, picture in pictures.items():
        root = ElementTree.fromstring(picture)
        assert (root.tag, root.get("viewBox")) == (SVG + "svg", "0 0 400 300")
        assert not re.search(r"<[!?]", picture), painting_id
        assert "".join(root.itertext()) == "", painting_id
        assert {element.tag.removeprefix(SVG) for element in root.iter()} <= TAGS, painting_id
        for element in root.iter():
            attributes.update(element.items())

    for name, value in attributes:
        assert re.fullmatch(ATTRIBUTES[name], value), (name, value)


def test_every_reference_is_to_something_in_the_same_picture(pictures):
    for painting_id, picture in pictures.items():
        used = set(re.findall(r"url\(#(\w+)\)", picture))
        assert used == set(re.findall(r' id="(\w+)"', picture)), painting_id


def test_no_picture_is_over_25_kilobytes(pictures):
    assert [name for name, picture in pictures.items() if len(picture.encode()) > 25_000] == []


def test_the_pictures_are_the_same_bytes_on_every_machine(pictures):
    # Only a deliberate repainting may change this digest.
    assert digest(pictures.values()) == "608955f7f52a13e4"


@pytest.mark.parametrize("hash_seed", [1, 2])
def test_neither_the_hash_seed_nor_the_order_of_drawing_changes_a_picture(pictures, hash_seed):
    ids = list(pictures)[-hash_seed::-2]  # Half of the deck each, backwards.
    script = "import sys, decks.salon as s; print(*map(s.draw, sys.argv[1:]), sep='')"

    run = subprocess.run(
        [sys.executable, "-c", script, *ids],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        capture_output=True,
        text=True,
        check=True,
    )

    assert digest(run.stdout.strip()) == digest(pictures[name] for name in ids)


def test_an_unknown_painting_is_named_in_the_error():
    with pytest.raises(KeyError, match="no painting 'the-missing-one'"):
        draw("the-missing-one")
