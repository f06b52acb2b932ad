import pytest

from decks import BadDeck
from tests.decks.folders import load, own, swatch, titles, warned

PICTURES = {"Cafe\u0301 de nuit.JPG": swatch("red"), "rooms/sea.jpg": swatch("blue")}
HEADER = "file,title,artist,year\n"
ROWS = 'Café de nuit.JPG,"Café, l’été",Zoë,1888\nrooms/sea.jpg,Sea,,c. 1900\n'
PLAIN = HEADER + ROWS
SEMICOLONS = (
    "file;title;artist;year\nCafé de nuit.JPG;Café, l’été;Zoë;1888\nrooms/sea.jpg;Sea;;c. 1900"
)
VARIANTS = {
    "plain": PLAIN,
    "byte order mark": PLAIN.encode("utf-8-sig"),
    "utf-16 with tabs": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "utf-16 with no mark": PLAIN.encode("utf-16-be"),
    "windows-1252": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": PLAIN.replace("\n", "\r"),
    "decomposed accents": PLAIN.replace("é", "e\u0301"),
    "semicolons": SEMICOLONS,
    "sep line": "sep=~\n" + SEMICOLONS.replace(";", "~"),
    "title row": "My pictures, 2024;;;\n;;;\n" + SEMICOLONS,
    "title row like a heading": "Picture,,,\n" + PLAIN,
    "blank rows": "\n" + PLAIN.replace("\n", "\n,,,\n \n"),
    "header case": " File Name ,TITLE,Artist,Year\n" + ROWS,
    "header again": HEADER + PLAIN,
    "no header": ROWS,
    "other order and columns": (
        'year,notes,artist,title,file\n1888,x,Zoë,"Café, l’été",Café de nuit.JPG\n'
        "c. 1900,,,Sea,rooms/sea.jpg"
    ),
    "spaces and trailing commas": PLAIN.replace(',"', ', "').replace("1888", " 1888 ,,"),
    "line break in a cell": PLAIN.replace(", l", ",\nl"),
    "names in another case": PLAIN.replace("Café de nuit.JPG", "CAFÉ DE NUIT.jpg"),
    "windows path": PLAIN.replace("rooms/", "C:\\Art\\rooms\\"),
    "no extension": PLAIN.replace(".JPG", ""),
    "year as a number": PLAIN.replace("1888", '"1,888.00"'),
}


def with_sheet(tmp_path, sheet, name="deck.csv"):
    return load(tmp_path, PICTURES | {name: sheet.encode() if isinstance(sheet, str) else sheet})


@pytest.mark.parametrize("variant", VARIANTS)
def test_ordinary_variants_give_the_same_deck(tmp_path, variant):
    library = with_sheet(tmp_path, VARIANTS[variant])

    assert [(p.title, p.artist, p.year, p.looks) for p in own(library)] == [
        ("Café, l’été", "Zoë", "1888", ("Zoë", "red", "wide")),
        ("Sea", None, "c. 1900", ("blue", "wide")),
    ]
    assert not warned(library, "ignored")
    assert warned(library, "Windows-1252") == (variant == "windows-1252")


def test_the_sheet_may_be_named_in_any_case(tmp_path):
    assert titles(with_sheet(tmp_path, PLAIN, "Deck.CSV")) == ["Café, l’été", "Sea"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("gone.jpg,Gone", "no picture 'gone.jpg'"),
        ("../outside.jpg,Outside", "no picture '../outside.jpg'"),
        (",Lost", "'Lost' names no file"),
        ("SEA.jpg,Again", "line 3 already describes rooms/sea.jpg"),
        ("filler-00.png,Rain, Steam,Turner,1844", "in double quotes"),
    ],
)
def test_a_row_that_cannot_be_used_is_named_with_its_line(tmp_path, row, cause):
    (tmp_path / "outside.jpg").write_bytes(swatch("green"))

    library = with_sheet(tmp_path, PLAIN + row)

    assert titles(library) == ["Café, l’été", "Sea"]
    assert warned(library, "deck.csv, line 4", cause)


def test_a_row_that_fits_two_files_is_not_guessed(tmp_path):
    sheet = b"file,title\nsea.jpg,Storm"

    library = load(tmp_path, PICTURES | {"yard/sea.jpg": swatch("tan"), "deck.csv": sheet})

    assert "Storm" not in titles(library)
    assert warned(library, "line 2", "rooms/sea.jpg or yard/sea.jpg")


def test_a_row_for_a_lost_file_does_not_take_the_place_of_its_namesakes_row(tmp_path):
    library = with_sheet(tmp_path, "file,title\nyard/sea.jpg,Storm\nrooms/sea.jpg,Calm")

    assert titles(library) == ["Café de nuit", "Calm"]
    assert warned(library, "line 2 is ignored")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "has no rows"),
        (HEADER, "has no rows"),
        ("file,titel\nsea.jpg,Meer", "no column headed 'title'"),
        (HEADER + "sea.jpg,,,", "nuit.JPG has no row"),
    ],
)
def test_without_a_title_the_file_name_serves(tmp_path, sheet, cause):
    library = with_sheet(tmp_path, sheet)

    assert titles(library) == ["Café de nuit", "Sea"]
    assert warned(library, cause)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("title,artist\nSea,Zoë", "no column headed 'file'"),
        (b"PK\x03\x04...", "is a workbook"),
        (PLAIN.encode("utf-16")[:-1], "is damaged utf-16"),
        (HEADER + 'sea.jpg,"Sea\nfiller-00.png,Dark\n', "line 2 opens a double quote"),
        (HEADER + 'sea.jpg,"Sea\n' + ROWS, "line 2 opens a double quote"),
    ],
)
def test_a_sheet_that_cannot_be_read_is_fatal(tmp_path, sheet, cause):
    with pytest.raises(BadDeck, match=f"art cannot be used: deck.csv.*{cause}"):
        with_sheet(tmp_path, sheet)


def test_a_title_is_one_bounded_line_of_plain_text(tmp_path):
    title = "\x1b[31m<b>Sea</b>\x1b[0m\x00\u202e\t" + "a" * 500

    library = with_sheet(tmp_path, f"{HEADER}sea.jpg,{title}")

    assert titles(library)[1] == "<b>Sea</b> " + "a" * 188 + "…"
