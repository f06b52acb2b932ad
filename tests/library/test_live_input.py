"""An arena function gets the same arguments on a service as in the arena."""

import pickle
from collections import defaultdict

import pytest

import provenance
from games.registry import RELEASED
from games.stolen_paintings.events import ExhibitionOpened, LookBegan
from projections.record_file import read_record
from tests.harness.client import EASY, HUMAN, ok
from tests.library.live import LiveBot, movers

pytestmark = pytest.mark.ci

DIARIST = """
import pickle
from games.match import random_player

def play(sight, feed, chance):
    with open("diary", "ab") as file:
        pickle.dump((sight, feed), file)
    return random_player(sight, feed, chance)
"""
PATIENT = {"bot_seconds": 120}


@pytest.fixture
def diarist(service, tmp_path):
    with LiveBot(tmp_path, service.url, DIARIST, games=RELEASED) as bot:
        yield bot
    assert "Traceback" not in bot.output and "service refused" not in bot.output, bot.output


def diary(folder):
    with open(folder / "diary", "rb") as file:
        while file.peek():
            yield pickle.load(file)


def in_the_arena(table, options, seat):
    """The seat's arguments at each moment when it was asked, by the length of its feed."""
    record = read_record(table.get("record").content)
    game = provenance.make(record.game, len(record.seats), record.seeds[0].seed, options)
    moments = {}
    for commit in record.commits:
        if commit.command is not None:
            if seat in game.waiting_for:
                moments[len(game.feed(seat))] = game.bot_input(seat)[0], game.feed(seat)
            game.play(commit.seat, commit.command)
    assert game.over
    return moments


@pytest.mark.parametrize(
    ("game", "options"),
    [*((game, {}) for game in RELEASED), ("stolen-paintings", {"study": "own_time"})],
    ids=str,
)
def test_every_sight_and_feed_equals_the_arena_s(api, diarist, tmp_path, game, options):
    rivals = [EASY] * (2 if game == "stolen-paintings" else 1)
    table = api.open(game, [*rivals, diarist.seat], options=options, seed="a", **PATIENT)

    table.until_finished()

    seat, live = len(rivals), list(diary(tmp_path))
    expected = in_the_arena(table, options, seat)
    assert movers(table, seat) == ["bot"] * len(live) and len(live) > 5
    for sight, feed in live:  # A struct equals only one of its own type, and a tuple no list.
        assert (sight, feed) == expected[len(feed)]
    diarist.until_said(f"Table {table.id}: The game is over")


def grids(feed):
    return [e.grid for e in feed if isinstance(e, ExhibitionOpened | LookBegan) and e.grid]


def test_the_grid_stays_with_a_bot_that_studied_it_and_is_kept_from_one_that_came_later(
    api, diarist, tmp_path
):
    host = api.open("stolen-paintings", [HUMAN] * 3, seed="a", **PATIENT)
    seats = [host.join(name) for name in ("Ann", "Bob", "Cy\u2028")]
    thief = seats.pop(host.view()["state"]["thief"])
    early, late = seats

    def lend(seat):
        ok(seat.send("PUT", "autopilot", {"level": "easy", "bot": diarist.id}))
        host.until(lambda view: seat.seat not in view["waiting_for"])
        ok(seat.send("PUT", "autopilot", {"level": None}))

    lend(early)
    ok(early.post("messages", {"text": "Two\u2028lines"}))
    for mover in (late, thief, thief):
        ok(mover.move())
    lend(early)
    lend(late)

    seen = defaultdict(dict)
    for sight, feed in diary(tmp_path):
        seen[sight.seat][sight.kind] = sight.state.grid, grids(feed)
    studied = seen[early.seat]["study"][0]
    assert len(studied) == 24 and seen[early.seat]["mark"] == (None, [studied])
    assert seen[late.seat]["mark"] == (None, [])
