"""Finding games, and leaving out those that cannot be hosted."""

import shutil
import sys
from dataclasses import replace
from typing import Any, Literal

import pytest
from msgspec import Struct, defstruct

import games
from events.facts import TABLE_EVENT_TYPES
from games.masterpiece import GAME
from games.model import Command, Event, Public
from games.registry import RELEASED, discover
from games.validation import TABLE_TAGS, faults
from tests.harness.processes import PROVENANCE
from tests.plugins.installing import EXAMPLE, ID, declare, place_example, run


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(place_example(tmp_path))
    before = set(sys.modules)
    yield tmp_path
    for name in set(sys.modules) - before:
        if name.startswith(("sealed_lots", "games.sealed_lots", "broken")):
            del sys.modules[name]


def test_an_installed_game_comes_after_the_released_ones(site):
    found, warnings = discover()

    assert list(found)[:3] == ["masterpiece", "stolen-paintings", "gallerist"]
    assert found[ID].name == "Sealed Lots" and warnings == []


def test_a_new_folder_is_found_and_keeps_its_id_from_a_package(site, monkeypatch):
    folder = shutil.copytree(EXAMPLE / "sealed_lots", site / "more" / "sealed_lots")
    for file in folder.glob("*.py"):
        file.write_text(file.read_text().replace("from sealed_lots", "from games.sealed_lots"))
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(folder.parent)])

    found, warnings = discover()

    assert found[ID].view_type.__module__ == "games.sealed_lots.messages"
    assert warnings == [
        "The game in the package sealed-lots (sealed_lots:GAME) is left out. "
        "The id 'sealed-lots' is taken by Sealed Lots."
    ]


COPY = "from dataclasses import replace\nfrom games.masterpiece import GAME\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("", "has no attribute 'GAME'"),
        ("GAME = 7", "not a games.game.Game"),
        (COPY + "GAME = replace(GAME, name='Mine')", "'masterpiece' is taken by Masterpiece"),
        (COPY + "GAME = replace(GAME, id='mine')", 'needs tag_field="game" and tag="mine"'),
    ],
)
def test_a_broken_package_is_named_and_the_rest_are_found(site, source, cause):
    (site / "broken.py").write_text(source)
    declare(site, "my-game", "broken:GAME")

    found, (warning,) = discover()

    assert "my-game (broken:GAME) is left out" in warning and cause in warning
    assert ID in found and all(found[name] is game for name, game in RELEASED.items())


def test_a_command_warns_of_a_broken_package_and_goes_on(site):
    declare(site, "my-game", "nowhere:GAME")

    done = run(site, *PROVENANCE, "arena", ID, "easy", "hard", "-n2", "-j1", "--json")

    assert done.returncode == 0 and done.stdout.startswith('{"game":"sealed-lots"')
    assert done.stderr.startswith("Warning: The game in the package my-game")


def struct(name, *fields, base=Struct, **config):
    return defstruct(name, fields, bases=(base,), namespace={"__doc__": "A shape."}, **config)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "My Game"}, "lower-case"),
        ({"min_seats": 7}, "min_seats <= max_seats"),
        ({"rules_version": 0}, "rules_version"),
        ({"command_types": ()}, "no commands"),
        ({"command_types": (struct("Go"),)}, "must subclass Command"),
        ({"command_types": (struct("Go", base=Command, tag=1),)}, "text tags"),
        ({"command_types": tuple(struct(n, base=Command, tag="go") for n in "AB")}, "tag 'go'"),
        ({"command_types": (struct("BidPlaced", base=Command),)}, "types are named BidPlaced"),
        ({"event_types": (struct("Went", base=Event),)}, "Public or Secret"),
        ({"event_types": (struct("GameStarted", base=Public),)}, "rename GameStarted"),
        ({"event_types": (struct("Went", ("to", list[Any]), base=Public),)}, "Went.to needs"),
        ({"event_types": (struct("Went", base=Public, array_like=True),)}, "array_like"),
        ({"options_type": struct("Options", ("size", int))}, "size needs a default"),
        ({"options_type": struct("Options", ("size", Literal[1, 2], 1))}, "size must be"),
    ],
)
def test_a_game_that_could_not_be_stored_or_described_is_told_why(change, cause):
    game = replace(GAME, deck=lambda options: None, **change)

    assert cause in " ".join(faults(game))


def test_the_tags_that_a_game_may_not_use_are_the_table_s_own():
    assert {kind.__struct_config__.tag for kind in TABLE_EVENT_TYPES} == TABLE_TAGS
