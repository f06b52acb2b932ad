import os
import re

import pytest

from decks import BadDeck, Library, folder
from tests.decks.folders import load, make_folder, own, swatch, titles, warned


def test_titles_come_from_file_names_as_people_write_them(tmp_path):
    files = {
        "CAFE\u0301 AT Saint-Lazare.JPG": swatch("red"),
        "girl-with_cherries.jpeg": swatch("green"),
        "Rooms/East/the_lock.WebP": swatch("blue", format="WEBP"),
        "星月夜.png": swatch("navy"),  # A JPEG, whatever its name says.
    }

    library = load(tmp_path, files)

    assert titles(library) == ["CAFÉ AT Saint-Lazare", "Girl with Cherries", "The Lock", "星月夜"]
    assert all(re.fullmatch("[0-9a-f]{16}", painting.id) for painting in own(library))
    assert library.warnings == []


def test_stray_and_hidden_files_are_passed_over_in_silence(tmp_path):
    strays = ["._a.jpg", ".DS_Store", "Thumbs.db", "notes.txt", "~$deck.csv", ".cache/a.jpg"]
    strays += ["__MACOSX/a.jpg", "@eaDir/a.jpg/small.jpg"]

    library = load(tmp_path, dict.fromkeys(strays, swatch()))

    assert (own(library), library.warnings) == ([], [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jpg", b"", "is empty"),
        ("a.jpg", b"<html>Not found</html>", "is not a JPEG, PNG or WebP"),
        ("a.jpg", swatch(size=(400, 400))[:-900], "is damaged"),
        ("a.png", swatch(size=(400, 400), format="PNG")[:-300], "is damaged"),
        ("a.webp", swatch(format="WEBP")[:-20], "is damaged"),
        ("a.HEIC", b"...", "save it as JPEG"),
        ("deck.xlsx", b"...", "titles come from deck.csv"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("budget", [folder.DECODED_AT_START, 0])
def test_a_file_that_cannot_be_used_is_named_with_the_cause(
    tmp_path, monkeypatch, name, content, cause, budget
):
    monkeypatch.setattr(folder, "DECODED_AT_START", budget)

    library = load(tmp_path, {name: content})

    assert own(library) == []
    assert warned(library, name, cause)


def test_a_picture_too_large_to_decode_at_the_start_lacks_only_its_colour(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "DECODED_AT_START", 26 * 1000)

    library = load(tmp_path, {"large.jpg": swatch(size=(400, 300)), "small.jpg": swatch()})

    assert [painting.looks for painting in own(library)] == [("wide",), ("red", "wide")]
    assert all(library.picture("art", painting.id) for painting in own(library))


def test_a_pipe_or_a_dead_link_does_not_hold_up_the_start(tmp_path):
    art = make_folder(tmp_path / "art")
    os.mkfifo(art / "pipe.jpg")
    (art / "loop.jpg").symlink_to("loop.jpg")
    (art / "again").symlink_to(".")

    library = Library([art])

    assert len(library.warnings) == 2
    assert warned(library, "pipe.jpg")
    assert warned(library, "loop.jpg")


def test_too_few_pictures_is_fatal_and_says_what_was_left_out(tmp_path):
    art = make_folder(tmp_path / "art", {"torn.jpg": b""}, fillers=23)

    with pytest.raises(BadDeck, match=r"(?s)art cannot.*at least 24.*has 23.*torn\.jpg is empty"):
        Library([art])


def test_too_many_pictures_is_fatal(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MOST_PICTURES", 24)

    with pytest.raises(BadDeck, match="more than 24 pictures"):
        load(tmp_path, {"extra.jpg": swatch()})


def test_a_missing_folder_or_a_file_in_its_place_is_fatal(tmp_path):
    (tmp_path / "deck.csv").touch()

    with pytest.raises(BadDeck, match=r"nowhere.*No such file"):
        Library([tmp_path / "nowhere"])
    with pytest.raises(BadDeck, match=r"deck\.csv.*it is a file"):
        Library([tmp_path / "deck.csv"])


def test_links_out_of_the_folder_are_not_followed(tmp_path):
    files = {"a.jpg": swatch(), "deck.csv": b"file,title\nfiller-00.png,Private"}
    outside = make_folder(tmp_path / "art-private", files, fillers=0)
    art = make_folder(tmp_path / "art", {".kept/inside.jpg": swatch("blue")})
    (art / "inside.jpg").symlink_to(".kept/inside.jpg")
    links = {"a.jpg": outside / "a.jpg", "deck.csv": outside / "deck.csv", "more": outside}
    for name, target in links.items():
        (art / name).symlink_to(target)

    library = Library([art])

    assert titles(library) == ["Inside"]
    assert all(warned(library, f"{name} is a link") for name in links)


def test_the_folder_itself_may_be_a_link(tmp_path):
    (tmp_path / "art").symlink_to(make_folder(tmp_path / "elsewhere", {"a.jpg": swatch()}))

    assert titles(Library([tmp_path / "art"])) == ["A"]


def test_a_file_that_changes_after_the_start_is_not_shown(tmp_path):
    library = load(tmp_path, {"a.jpg": swatch("red"), "b.jpg": swatch("blue")})
    (tmp_path / "private.jpg").write_bytes(swatch("green"))
    (tmp_path / "art/a.jpg").unlink()
    (tmp_path / "art/a.jpg").symlink_to(tmp_path / "private.jpg")
    (tmp_path / "art/b.jpg").unlink()

    assert [library.picture("art", painting.id) for painting in own(library)] == [None, None]


def test_an_id_follows_the_picture_and_not_its_name(tmp_path):
    [first] = own(load(tmp_path / "1", {"a.jpg": swatch("red")}))
    [renamed] = own(load(tmp_path / "2", {"b.jpg": swatch("red")}))
    [repainted] = own(load(tmp_path / "3", {"a.jpg": swatch("blue")}))

    assert first.id == renamed.id != repainted.id


def test_of_two_copies_the_one_with_a_row_is_kept(tmp_path):
    sheet = b"file,title\nb.jpg,Poppies"

    library = load(tmp_path, {"a.jpg": swatch(), "b.jpg": swatch(), "deck.csv": sheet})

    assert titles(library) == ["Poppies"]
    assert warned(library, "a.jpg is a copy of b.jpg")


def test_no_two_paintings_share_a_title(tmp_path):
    library = load(tmp_path, {"a/study.jpg": swatch("red"), "b/STUDY.jpg": swatch("blue")})

    assert titles(library) == ["Study", "STUDY (2)"]


def test_a_file_name_cannot_drive_the_terminal(tmp_path):
    library = load(tmp_path, {"Ro\x07s\u202ee\nhip.jpg": swatch(), "\x1b[2Jtorn.jpg": b""})

    assert titles(library) == ["Rose hip"]
    assert warned(library, r"\x1b[2Jtorn.jpg")
    assert all(warning.isprintable() for warning in library.warnings)
