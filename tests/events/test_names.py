"""Names that show nothing, or look like another's."""

import sys
import unicodedata

import pytest

from events.names import distinct, looks
from tests.harness.client import EASY, HUMAN, new_key, ok, refusal
from tests.harness.processes import provenance
from tests.records.sitting import Sitting

FAMILY, PERSIAN = "👨\u200d👩\u200d👧", "می\u200cروم"


def names(visitor):
    return [seat["name"] for seat in visitor.table()["seats"]]


@pytest.mark.parametrize(
    "twin", ["Ada", "ADA", "A da", "A\u200bda", "\uff21da", "Ada\u3164", "\u202aAda", "A\xadda"]
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    assert distinct(twin, ["Bea", "Ada"], 40) == f"{twin} (2)"
    assert distinct(twin, ["Bea", "Adam"], 40) == twin


def test_an_accent_looks_the_same_however_it_is_written():
    assert looks("Zo\xe9") == looks("Zoe\u0301") == looks("ZOE\u200d\u0301") != looks("Zoe")


def test_a_numbered_name_is_itself_unlike_the_others_and_within_the_limit():
    assert distinct("Ada", ["Ada", "ada(2)"], 40) == "Ada (3)"
    assert distinct("Adalbert", ["Adalbert", "Adal (2)"], 8) == "Adal (3)"


def test_no_space_or_control_counts_as_something_to_see():
    blanks = [
        character
        for character in map(chr, range(sys.maxunicode + 1))
        if unicodedata.category(character) in ("Cc", "Zs", "Zl", "Zp")
    ]

    assert len(blanks) > 80 and looks("".join(blanks)) == ""


def test_everyone_at_a_table_can_be_told_apart(api):
    host = api.open("masterpiece", [HUMAN] * 5 + [EASY])

    for name in ("Ada", " ada ", "Ada", "AI 7 (hard)", "ai 5 (EASY)"):
        host.join(name)

    told_apart = ["Ada", "ada (2)", "Ada (3)", "AI 7 (hard) (2)", "ai 5 (EASY) (2)", "AI 5 (easy)"]
    assert names(host) == told_apart


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \ufe0f", "\x00", "\U000e0041"])
def test_a_name_with_nothing_to_see_is_refused(api, name):
    host = api.open()

    assert refusal(host.spectator.post("seats", {"name": name})) == (400, "malformed")
    assert names(host) == [None, None]


def test_emoji_and_persian_keep_their_joiners(api):
    host = api.open("masterpiece", [HUMAN] * 4)

    for name in (FAMILY, PERSIAN, FAMILY, PERSIAN):
        host.join(name)

    assert names(host) == [FAMILY, PERSIAN, f"{FAMILY} (2)", f"{PERSIAN} (2)"]


def test_a_repeated_join_is_not_taken_for_a_namesake(api):
    host, key = api.open("masterpiece", [HUMAN] * 3), new_key()

    first, again = (ok(host.spectator.post("seats", {"name": "Ada"}, key=key)) for _ in range(2))

    assert (again, names(host)) == (first, ["Ada", None, None])


def test_a_record_with_namesakes_and_a_blank_name_still_verifies_and_opens(api, tmp_path):
    record = Sitting.open("masterpiece").join("Ada").join("Ada").join("\u200b").abort().record()
    file = tmp_path / "record.json"

    table = ok(api.post("/v1/records", json=record))["table"]
    file.write_bytes(api.get(f"/v1/tables/{table['id']}/record").content)

    assert [seat["name"] for seat in table["seats"]] == ["Ada", "Ada", "\u200b"]
    assert provenance("verify", file).returncode == 0
