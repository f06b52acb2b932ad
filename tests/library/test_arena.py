import json
import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from games.registry import GAMES
from projections.record_file import read_record
from projections.verify import verify
from provenance.arena import arena
from provenance.arena.standings import wilson

GUIDE = Path(__file__).parents[2] / "docs" / "ai.md"


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    """Writes mybot.py into the current folder, which is a fresh one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)


def run(line):
    jobs = [] if "--jobs" in line else ["--jobs", "1"]
    return CliRunner().invoke(arena, [*line.split(), *jobs])


def standings(line):
    result = run(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["standings"]


def outcomes(line):
    return [(each["win_rate"], each["mean_score"]) for each in standings(line)]


def test_it_prints_win_rates_with_intervals_mean_scores_and_time_per_move():
    result = run("masterpiece normal random --games 10")

    title, heading, _, first, second = result.stdout.splitlines()
    assert title == "Masterpiece, 10 games, seed 'arena'"
    assert re.fullmatch("Player +Wins +95% interval +Mean score +CPU ms a move +Slowest", heading)
    assert re.fullmatch(r"normal +100.0% +72.2% to 100.0% +[\d,]+ +[\d.]+ +[\d.]+", first)
    assert re.match(r"random +0.0% +0.0% to 27.8%", second)


def test_the_interval_is_wilsons():
    """Newcombe's first worked example: 81 of 263."""
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_seed_gives_the_same_results_on_any_number_of_cores_and_another_seed_others():
    line = "masterpiece easy normal random --games 6"

    assert outcomes(line) == outcomes(f"{line} --jobs 2") != outcomes(f"{line} --seed other")


def test_seats_are_rotated_and_results_follow_the_entrant(write_bot):
    write_bot(
        "seats = {}\n"
        "def play(sight, feed, chance):\n"
        "    seats[id(feed)] = sight.seat, feed\n"
        "    return sight.offers[0].command\n"
    )

    _, mine, _ = standings("masterpiece normal mybot:play normal --games 6")

    assert [seat for seat, _ in sys.modules["mybot"].seats.values()] == [1, 2, 0, 1, 2, 0]
    assert (mine["player"], mine["win_rate"]) == ("mybot:play", 0)
    assert 0 < mine["ms_per_move"] <= mine["slowest_ms"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_plays_with_its_fewest_seats(game):
    results = standings(f"{game.id} {'easy ' * game.min_seats} --games 2")

    assert len(results) == game.min_seats
    assert game.min_seats == 1 or sum(each["win_rate"] for each in results) == pytest.approx(1)


def test_game_options_reach_the_game():
    line = "masterpiece normal normal --games 2"

    assert outcomes(line) != outcomes(f"{line} --option edition=high-stakes")


def test_the_guides_example_bot_runs_on_two_cores_and_beats_random(write_bot):
    write_bot(re.search(r"```python\n(# mybot\.py.*?)```", GUIDE.read_text(), re.DOTALL)[1])

    mine, _ = standings("masterpiece mybot:play random --games 10 --jobs 2")

    assert mine["win_rate"] > 0.5


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("chess easy easy", "'chess' is not"),
        ("masterpiece easy", "Masterpiece takes 2 to 6 seats"),
        ("masterpiece easy expert", "'expert' is not a level. Use random, easy, normal, hard or"),
        ("masterpiece easy ../bot:play", "is not a level"),
        ("masterpiece easy nobot:play", "There is no module 'nobot' in this folder."),
        ("masterpiece easy mybot.py:play", "Leave out the .py."),
        ("masterpiece easy mybot:plya", "There is no function 'plya' in"),
        ("masterpiece easy mybot:play", "mybot:play must take (sight, feed, chance)."),
        ("masterpiece easy easy -o speed=9", "Its options are: edition, overbid, deck."),
        ("masterpiece easy easy -o edition", "is not NAME=VALUE"),
        ("masterpiece easy easy -o edition=gold", "'gold' - at `$.edition`"),
        ("masterpiece easy easy -o deck=attic", "There is no deck 'attic'"),
        ("masterpiece easy easy --deck attic", "attic"),
        ("masterpiece easy easy --games 0", "--games"),
    ],
)
def test_a_bad_command_line_gets_a_sentence_that_names_the_cause(write_bot, line, sentence):
    write_bot("def play(sight): ...")

    result = run(line)

    assert result.exit_code == 2 and sentence in result.stderr


def test_a_bot_whose_own_import_is_missing_is_told_so(write_bot):
    write_bot("import no_such_library")

    result = run("masterpiece easy mybot:play")

    assert "Importing mybot failed" in result.stderr and "no_such_library" in result.stderr


@pytest.mark.parametrize(
    ("answer", "jobs", "sentence"),
    [
        ("Bid(5)", 1, "made an illegal move, Bid(amount=5): Answer this decision with roll."),
        ("Bid('lots')", 1, "returned a malformed command, Bid(amount='lots'): Expected `int`"),
        ("None", 1, "returned None, which is not a command of Masterpiece."),
        ("sight.offers[0]", 1, "Return one such as sight.offers[0].command."),
        ("__import__('sys').exit(0)", 1, "SystemExit"),
        ("1 / 0", 2, 'mybot.py", line 3, in play\n    return 1 / 0'),
    ],
)
def test_a_bots_fault_stops_the_arena_and_says_where(write_bot, answer, jobs, sentence):
    write_bot(
        "from games.masterpiece.commands import Bid\n"
        f"def play(sight, feed, chance):\n    return {answer}\n"
    )

    result = run(f"masterpiece mybot:play mybot:play --jobs {jobs}")

    assert result.exit_code == 1
    assert re.match(
        r"Error: mybot:play \(seat \d, decision 'roll', seed 'arena-0'\)", result.stderr
    )
    assert sentence in result.stderr and "matches.py" not in result.stderr


def test_a_bot_that_kills_its_process_does_not_hang_the_arena(write_bot):
    write_bot("import os\ndef play(sight, feed, chance):\n    os._exit(3)\n")

    result = run("masterpiece easy mybot:play --jobs 2")

    assert result.exit_code == 1 and "A process died" in result.stderr


@pytest.mark.parametrize("game", GAMES)
def test_saved_records_verify_and_are_the_games_that_were_counted(game, tmp_path):
    folder = tmp_path / "new" / "games"
    line = f"{game} easy random --games 2 --records {folder}"

    counted = standings(line)

    scores = {"easy": 0, "random": 0}
    for number in range(2):
        found = read_record((folder / f"{game}-000{number}.json").read_bytes())
        verify(found)
        for seat, score in zip(
            found.seats, found.commits[-1].events[-1].result.scores, strict=True
        ):
            scores[seat.name] += score / 2
    assert [each["mean_score"] for each in counted] == list(scores.values())
    again = run(line)
    assert again.exit_code == 2 and "0000.json exists" in again.output


def test_the_released_names_still_lead_to_the_arena():
    from service.arena import arena as released
    from service.arena import command, entrants, matches, standings

    plan = matches.Plan("gallerist", GAMES["gallerist"].options_type(), None, ("random",), "a")

    (showing,) = matches.play(plan, 0)

    assert released is command.arena is arena and callable(entrants.load_player)
    assert standings.standing("random", [showing]).mean_score == showing.score > 0
