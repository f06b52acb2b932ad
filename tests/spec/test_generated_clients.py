"""The example bots, on clients generated from the document by the guide's own commands."""

import json
import re
import shutil
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from games.registry import RELEASED
from service.spec.nodes import PREFIX
from tests.harness.across import items, present
from tests.harness.client import EASY, HUMAN, play
from tests.harness.processes import ROOT, need_program
from tests.spec.programs import GUIDE, run
from tests.spec.rough_proxy import NEWER, from_the_future, rough_proxy
from tests.spec.validating import SCHEMAS

pytestmark = pytest.mark.ci

HERE = Path(__file__).parent


def built(tmp_path_factory, start_of_command, own_file):
    """A copy of the examples' folder, in which the guide's command has been run."""
    generated = shutil.ignore_patterns("node_modules", "build", "provenance*")
    copy = tmp_path_factory.mktemp("client") / "openapi"
    folder = shutil.copytree(ROOT / "openapi", copy, ignore=generated) / "examples"
    shutil.copy(HERE / own_file, folder)
    said = run(folder, "sh", "-c", re.search(rf"^{start_of_command}.*", GUIDE, re.M)[0] + " 2>&1")
    assert "warn" not in said.lower(), said
    return folder


@pytest.fixture(scope="session")
def python_folder(tmp_path_factory):
    return built(tmp_path_factory, "openapi-python-client generate", "parse_replies.py")


@pytest.fixture(scope="session")
def typescript_folder(tmp_path_factory):
    need_program("npm")
    return built(tmp_path_factory, "npm install", "narrowing.ts")


@pytest.fixture(params=["python", "typescript"])
def bot(request):
    folder = request.getfixturevalue(f"{request.param}_folder")
    command = (sys.executable, "bot.py") if request.param == "python" else ("node", "build/bot.js")
    return lambda url, what: run(folder, *command, url, what)


def assert_it_heard_a_whole_game(said):
    versions = [int(version) for version in re.findall(r"^(\d+) ", said, re.M)]
    assert len(versions) > 10 and versions == list(range(1, len(versions) + 1))
    assert re.search(r"^Scores: \[ ?-?\d+, -?\d+ ?\]\n\Z", said, re.M)


@pytest.mark.parametrize("game", RELEASED)
def test_a_generated_client_plays_a_game_to_the_end(service, bot, game):
    assert_it_heard_a_whole_game(bot(service.url, game))


def assert_it_repeated_and_resumed(proxy):
    assert max(Counter(key for key, _ in proxy.posts).values()) > 1
    assert {status for _, status in proxy.posts} == {201, 204}  # No repeat was a second move.
    assert proxy.resumed_from[0] is None and proxy.resumed_from[1]


def test_it_outlasts_lost_replies_cut_streams_and_new_fields(service, bot):
    with rough_proxy(service.url, new_game=False) as proxy:
        said = bot(proxy.url, "stolen-paintings")

    assert_it_heard_a_whole_game(said)
    assert_it_repeated_and_resumed(proxy)


def test_it_plays_a_game_whose_name_events_and_commands_it_does_not_know(service, api, bot):
    host = api.open("stolen-paintings", [HUMAN, EASY, EASY, EASY])

    with rough_proxy(service.url, new_game=True) as proxy:
        said = bot(proxy.url, host.id)

    table = host.table()
    assert table["status"] == "finished"
    assert len(re.findall(r"^\d+ ", said, re.M)) == table["version"]
    assert_it_repeated_and_resumed(proxy)


def test_a_generated_client_lives_a_players_life(service, api, python_folder):
    shutil.copy(HERE / "be_a_player.py", python_folder)
    host = api.open(seats=[HUMAN, EASY])

    assert run(python_folder, sys.executable, "be_a_player.py", service.url, host.id) == "204\n"


def test_typescript_narrows_on_known_tags_and_refuses_wrong_shapes(typescript_folder):
    assert (typescript_folder / "build" / "narrowing.js").exists()  # tsc emits only if all is well.


@pytest.mark.parametrize("game", RELEASED)
def test_python_gives_a_known_tag_its_class_and_a_new_one_the_fallback(api, python_folder, game):
    start = present(api)
    api.open(game, listed=True)
    item = items(api, start)[0]
    players = api.seated(game, seed="typed")
    last = play(players, Random(2))["version"]
    views = [players[0].view(at=at) for at in range(1, last, last // 30 + 1)]
    replies = [
        ("EventPage", {"events": players[0].events(as_="all"), "next": None, "head": ""}),
        ("FeedPage", {"items": [item | {"events": players[0].events()}], "next": ""}),
        ("ImportedTable", {"table": players[0].table()}),
        *(("View", view) for view in views),
    ]

    def classes(replies):
        (python_folder / "replies.json").write_text(json.dumps(replies))
        met = json.loads(run(python_folder, sys.executable, "parse_replies.py", "replies.json"))
        return {(tag, name) for tag, name in met if name not in ("View", "FeedItem")}

    known = {
        (tag, path.removeprefix(PREFIX))
        for schema in SCHEMAS.values()
        for tag, path in schema.get("discriminator", {}).get("mapping", {}).items()
    }
    today = classes(replies)
    grown = classes([(model, from_the_future(reply, False)) for model, reply in replies])
    new = classes([(model, from_the_future(reply, True)) for model, reply in replies])

    assert len(today) > 15 and today == grown <= known
    assert {name for tag, name in new if tag.startswith(NEWER)} == {
        "UnknownCommand",
        "UnknownEvent",
        "UnknownGameState",
        "UnknownTableSummary",
    }
