"""`provenance.make`, as a bot's author uses it."""

import copy
import pickle
import re
import subprocess
import sys

import msgspec
import pytest

import provenance
from games.game import Sight
from games.masterpiece.commands import Bid, Roll
from games.match import Match, random_player
from games.registry import RELEASED
from games.stolen_paintings.commands import Look, Mark, Ready
from games.stolen_paintings.events import ExhibitionOpened, OwnHourglassEmptied
from projections.record_file import read_record
from projections.verify import verify
from provenance import Chance, Refused
from provenance.checks import deck_of
from tests.decks.folders import make_folder
from tests.harness.processes import ROOT, environment

SETUPS = [
    *((game, {}) for game in RELEASED),
    ("stolen-paintings", {"study": "own_time", "lineup": "stolen"}),
]
every_setup = pytest.mark.parametrize(("game_id", "options"), SETUPS, ids=str)


def play(game, moves=None, until=lambda game: False):
    while not game.over and moves != 0 and not until(game):
        seat = game.waiting_for[0]
        game.play(seat, game.ask(seat, random_player))
        moves = moves and moves - 1
    return game


def asked_to(kind):
    return lambda game: game.sight(game.waiting_for[0]).kind == kind


def all_seen(game):
    return [(game.sight(seat), game.feed(seat)) for seat in range(game.seats)], game.result


def refused(call, *arguments, **named):
    with pytest.raises(Refused) as caught:
        call(*arguments, **named)
    return f"{caught.value.code}: {caught.value}"


def test_the_library_imports_neither_redis_nor_litestar_even_to_write_a_record():
    script = """
import sys, provenance, provenance.arena
game = provenance.make("stolen-paintings")
while not game.over:
    seat = game.waiting_for[0]
    game.play(seat, game.sight(seat).offers[0].command)
game.record()
print(sorted({"litestar", "msgspec", "redis", "rq", "service"} & sys.modules.keys()))
"""
    command = [sys.executable, "-c", script]
    told = subprocess.run(command, env=environment(), capture_output=True, text=True)

    assert (told.stdout, told.stderr) == ("['msgspec']\n", "")


@every_setup
def test_it_plays_as_the_bare_rules_do_and_its_record_verifies(game_id, options):
    game = provenance.make(game_id, seats=2, seed="a", options=options)
    unread = game.clone()
    rules, chosen = game.rules, game.rules.options_type(**options)
    match = Match(rules, chosen, 2, deck_of(rules, chosen, ()), "a")

    while not game.over:
        questions = rules.decisions(match.state)
        seat, kind = questions[-1].seat, questions[-1].kind
        assert game.waiting_for == [question.seat for question in questions]
        assert game.sight(seat) == rules.sight(match.state, seat, kind)
        assert game.feed(seat) == match.feeds[seat]
        command = game.ask(seat, random_player)
        assert command == match.ask(questions[-1], random_player)
        game.play(seat, command)
        match.play(seat, command)
        unread.play(seat, command)

    assert [unread.feed(0), unread.feed(1)] == match.feeds
    found = read_record(game.record(["Ann", "Bob"]))
    verify(found)
    assert found.commits[-1].events[-1].result == game.result == rules.result(match.state)
    assert [seat.name for seat in found.seats] == ["Ann", "Bob"]
    assert (game.waiting_for, game.timers) == ([], [])


@every_setup
def test_a_clone_goes_its_own_way_with_the_same_luck(game_id, options):
    game = play(provenance.make(game_id, 2, "a", options), 5)
    before = copy.deepcopy(all_seen(game))

    twin = play(game.clone())

    assert all_seen(game) == before != all_seen(twin)
    assert all_seen(play(game)) == all_seen(twin)
    assert game.record() == twin.record()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_copying_or_pickling_a_game_clones_it(duplicate):
    game = play(provenance.make("masterpiece", seed="a"), 9)

    twin = play(duplicate(game))

    assert not game.over and play(game).record() == twin.record()


@every_setup
def test_a_sight_that_is_read_late_shows_its_own_moment(game_id, options):
    first = play(provenance.make(game_id, 3, "a", options), 2)
    for game in (first.sample(first.waiting_for[0], "b"), first):
        unread, read = [], []
        for _ in range(12):
            unread.append(game.sight(game.waiting_for[0]))
            read.append(game.bot_input(game.waiting_for[0])[0])
            play(game, 1)

        assert unread[5] == read[5] != read[6]
        assert unread == read


def test_a_sight_passes_for_the_struct_before_its_view_is_read():
    game = provenance.make("masterpiece", seed="a")
    seat = game.waiting_for[0]
    plain = game.bot_input(seat)[0]

    assert type(plain) is Sight and isinstance(game.sight(seat), Sight)
    assert plain == game.sight(seat) == game.sight(seat) != game.sight(1 - seat)
    assert msgspec.json.encode(game.sight(seat)) == msgspec.json.encode(plain)
    assert repr(game.sight(seat)) == repr(plain)
    assert pickle.dumps(game.sight(seat)) == pickle.dumps(plain)
    assert (game.sight(1 - seat).kind, game.sight(1 - seat).offers) == ("", [])


def test_a_refused_move_says_what_to_change_and_changes_nothing():
    game = play(provenance.make("masterpiece", 3, "a"), until=asked_to("bid"))
    untouched, seat = game.clone(), game.waiting_for[0]
    lowest = game.sight(seat).offers[1].command

    for who, command, sentence in [
        ((seat + 1) % 3, lowest, rf"not_your_turn: .* one of `waiting_for`: \[{seat}\]"),
        (3, lowest, "not_found: There is no seat 3: they are 0 to 2"),
        (-1, lowest, "not_found"),
        (str(seat), lowest, "not_found"),
        ([seat], lowest, "not_found"),
        (seat, Roll(), "illegal_move: Answer this decision with pass or bid"),
        (seat, Bid(1), "illegal_move: Bid at least"),
        (seat, Bid(float(lowest.amount)), "malformed: .* Expected `int`"),
        (seat, Bid(object()), "malformed"),
        (seat, Ready(), r"illegal_move: Ready\(\) is not a command of Masterpiece"),
        (seat, {"type": "pass"}, r"illegal_move: .* sight.offers\[0\].command"),
        (seat, game.sight(seat).offers[0], "illegal_move: An offer is not a command"),
    ]:
        assert re.match(sentence, refused(game.play, who, command))

    assert refused(game.record).startswith("wrong_status: There is no record until")
    assert refused(game.expire).startswith("wrong_status: No timer")
    assert "Use easy, normal, hard" in refused(game.ask, seat, "expert")
    assert play(game).record() == play(untouched).record()
    assert refused(game.play, seat, Roll()).startswith("wrong_status: The game is over")
    assert "a list of 3 names" in refused(game.record, "Ann")


def test_changing_a_command_or_a_feed_afterwards_changes_no_game():
    game = play(provenance.make("stolen-paintings", seed="a"), until=asked_to("mark"))
    twin, seat, marks = game.clone(), game.waiting_for[0], [1]

    game.play(seat, Mark(marks))
    twin.play(seat, Mark([1]))
    marks.append(2)
    game.feed(seat).clear()

    assert game.feed(seat) == twin.feed(seat) and play(game).record() == play(twin).record()


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"game": "chess"}, "The games are: masterpiece, stolen-paintings, gallerist"),
        ({"seats": 7}, "Masterpiece takes 2 to 6 seats"),
        ({"seats": ["Ann", "Bob"]}, "`seats` must be such a number"),
        ({"seed": 1.5}, "`seed` must be text or a whole number"),
        ({"options": "edition=standard"}, "`options` must be a dict"),
        ({"options": {"speed": 1}}, "Its options are: edition, overbid, deck."),
        ({"options": {"edition": "gold"}}, "'high-stakes' or 'standard', not 'gold'"),
        ({"options": {"deck": 3}}, "Expected `str`, got `int` - at `$.deck`"),
        ({"options": {"deck": "attic"}}, "The decks are: masterworks, salon."),
        ({"decks": ["no-such-folder"]}, "no-such-folder"),
        ({"decks": "pictures"}, "write decks=['pictures']"),
        ({"game": "stolen-paintings", "options": {"deck": "masterworks"}}, "needs 32 paintings"),
    ],
)
def test_a_bad_argument_gets_a_sentence_that_names_the_fix(arguments, sentence):
    assert sentence in refused(provenance.make, **{"game": "masterpiece"} | arguments)


def test_a_seed_fixes_the_deal_and_none_leaves_it_to_luck():
    def deal(seed):
        return provenance.make("stolen-paintings", seed=seed).feed(0)

    assert deal(7) == deal("7") != deal(8)
    assert deal(None) != deal(None)


def test_a_folder_of_pictures_is_a_deck(tmp_path):
    make_folder(tmp_path / "attic")

    game = provenance.make("masterpiece", options={"deck": "attic"}, decks=[tmp_path / "attic"])

    assert game.sight(0).state.deck == "attic"


def test_the_hourglass_runs_out_when_told_and_the_feed_keeps_what_was_shown():
    game = provenance.make("stolen-paintings", 3, "a")
    detective, (hourglass,) = game.waiting_for[0], game.timers
    studied = game.sight(detective).state.grid

    game.expire()

    assert (hourglass.kind, hourglass.seconds) == ("hourglass", 45)
    assert game.waiting_for == [game.sight(0).state.thief]
    assert game.sight(detective).state.grid is None
    assert ExhibitionOpened(1, studied) in game.feed(detective)
    verify(read_record(play(game).record()))


def test_a_seat_s_own_timer_runs_out_alone():
    game = provenance.make("stolen-paintings", 3, "a", {"study": "own_time"})
    one, other = game.waiting_for
    game.play(one, Look())
    game.play(other, Look())
    timer = game.timers[1]

    game.expire(timer)

    assert game.waiting_for == [one] and game.feed(one)[-1] == OwnHourglassEmptied(other)
    assert "is not running" in refused(game.expire, timer)
    verify(read_record(play(game).record()))


@every_setup
def test_sampled_worlds_look_the_same_to_their_seat_and_play_to_different_ends(game_id, options):
    game = play(provenance.make(game_id, 3, "a", options), 7)
    seat = game.waiting_for[0]
    sight, feed, chance = game.bot_input(seat)

    worlds = [provenance.sample(sight, feed, chance) for _ in range(2)]

    for world in worlds:
        assert (world.sight(seat), world.feed(seat)) == (sight, feed)
        for _ in range(12):
            mover = world.waiting_for[0]
            if not world.over:
                world.play(mover, world.ask(mover, "normal"))
    assert play(worlds[0]).feed(seat) != play(worlds[1]).feed(seat)
    assert "no record" in refused(worlds[0].record)
    assert (game.sight(seat), game.feed(seat)) == (sight, feed)
    assert "not being asked" in refused(
        play(game, until=lambda g: len(g.waiting_for) == 1).sample, (game.waiting_for[0] + 1) % 3, 1
    )


def test_a_sampled_world_guesses_a_rival_s_secrets_and_hides_one_s_own_from_the_rival():
    game = provenance.make("masterpiece", seed="a")
    seat = game.waiting_for[0]

    def card(game, viewer, owner):
        return game.sight(viewer).state.players[owner].paintings[0].value

    worlds = [game.sample(seat, number) for number in range(20)]

    assert {card(world, seat, seat) for world in worlds} == {card(game, seat, seat)}
    assert len({card(world, 1 - seat, 1 - seat) for world in worlds}) > 3
    assert all_seen(game.sample(seat, Chance("0"))) == all_seen(worlds[0])
    assert not any(getattr(event, "value", None) for event in worlds[0].feed(1 - seat))


@pytest.mark.parametrize("lineup", ["replacements", "stolen"])
def test_a_detective_who_studied_the_wall_samples_the_true_theft(lineup):
    game = provenance.make("stolen-paintings", 3, "a", {"lineup": lineup})
    play(game, until=asked_to("mark"))
    seat, thief = game.waiting_for[0], game.sight(0).state.thief

    guessed, true = game.sample(seat, 1).sight(thief).state, game.sight(thief).state

    assert (guessed.grid, guessed.right) == (true.grid, true.right)
    assert guessed.swaps != true.swaps


def test_the_built_in_ai_can_be_called_from_an_arena_function():
    game = provenance.make("gallerist", seed="a")
    seat = game.waiting_for[0]

    assert game.ask(seat, provenance.ai) == game.ask(seat, "normal")
    assert "must be a sight" in refused(provenance.ai, game, [], Chance("a"))


MANUAL = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "library.md").read_text(), re.S)


def test_the_manual_s_examples_do_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    for example in MANUAL[:2]:
        exec(example, {})

    assert re.fullmatch(r"\[\d+, \d+, \d+\]\nsteal\n", capsys.readouterr().out)
    verify(read_record((tmp_path / "game.json").read_bytes()))


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_manual_s_searcher_makes_legal_moves(game_id):
    exec(MANUAL[2], searcher := {})
    game = provenance.make(game_id, seed="a")

    for _ in range(8):
        seat = game.waiting_for[0]
        game.play(seat, game.ask(seat, searcher["play"]))

    assert "8 moves" in repr(game)
