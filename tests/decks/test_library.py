import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from decks import Library
from decks import library as library_module
from games.model import Refused
from tests.decks.folders import load, make_folder, own, swatch, warned

BUILT_IN = ["masterworks", "salon"]


def test_an_unknown_deck_is_refused_with_the_choices():
    with pytest.raises(Refused, match=r"no deck 'louvre'.*masterworks") as refusal:
        Library().deck("louvre")

    assert refusal.value.code == "not_found"


@pytest.mark.parametrize(
    ("deck", "painting"),
    [("louvre", "scream"), ("masterworks", "nothing"), ("masterworks", "../homages/scream")],
)
def test_only_a_decks_own_paintings_have_pictures(deck, painting):
    assert Library().picture(deck, painting) is None


@pytest.mark.parametrize("deck", BUILT_IN)
def test_a_built_in_picture_has_its_own_lasting_etag(deck):
    one, other = (painting.id for painting in Library().deck(deck).paintings[:2])

    etag = Library().picture(deck, one).etag

    assert re.fullmatch(r'"\w+"', etag)
    assert etag == Library().picture(deck, one).etag != Library().picture(deck, other).etag


def test_the_built_in_decks_do_not_import_pillow():
    script = "import sys, decks as d; d.Library(); sys.exit('PIL' in sys.modules)"

    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("My Holiday (2019)", "my-holiday-2019"),
        ("Musée d’Orsay", "musee-dorsay"),
        ("Muse\u0301e d'Orsay", "musee-dorsay"),
        ("Große Søer", "grosse-soer"),
        ("浮世絵", "deck-[0-9a-f]{6}"),
        ("Эрмитаж 2", "2-[0-9a-f]{6}"),
        ("x" * 200, "x{50}"),
    ],
)
def test_a_deck_is_named_after_its_folder_in_url_safe_letters(tmp_path, name, id):
    *_, last = Library([make_folder(tmp_path / name)]).decks

    assert re.fullmatch(id, last)


def test_the_current_folder_goes_by_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(make_folder(tmp_path / "art"))

    assert "art" in Library([Path(".")]).decks


def test_a_name_that_is_taken_gets_a_number_and_a_warning(tmp_path):
    folders = [make_folder(tmp_path / name) for name in ("a/art", "b/Art", "Masterworks")]

    library = Library([*folders, tmp_path / "b/../a/art"])

    assert list(library.decks) == [*BUILT_IN, "art", "art-2", "masterworks-2"]
    assert library.deck("masterworks") == Library().deck("masterworks")
    assert warned(library, "b/Art", "'art-2'")


def test_the_cache_drops_the_picture_that_was_asked_for_longest_ago(tmp_path, monkeypatch):
    library = load(tmp_path, {f"{colour}.jpg": swatch(colour) for colour in ("blue", "red", "tan")})
    blue, red, tan = (painting.id for painting in own(library))
    two = sum(len(library.picture("art", id).body) for id in (blue, red))
    monkeypatch.setattr(library_module, "CACHE_BYTES", two + 50)

    library.picture("art", blue)
    library.picture("art", tan)
    for file in (tmp_path / "art").iterdir():
        file.unlink()

    assert [bool(library.picture("art", id)) for id in (blue, red, tan)] == [True, False, True]


def test_threads_that_share_a_full_cache_all_get_the_right_picture(monkeypatch):
    monkeypatch.setattr(library_module, "CACHE_BYTES", 20_000)
    library = Library()
    paintings = library.deck("masterworks").paintings * 4

    with ThreadPoolExecutor(8) as pool:
        pictures = list(pool.map(lambda p: library.picture("masterworks", p.id), paintings))

    for painting, picture in zip(paintings, pictures, strict=True):
        assert painting.title in picture.body.decode()
