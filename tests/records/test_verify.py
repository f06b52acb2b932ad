"""What `verify` proves, and what it lets an editor do."""

import json
import re
from random import Random

import msgspec
import pytest

from events.codec import for_game
from events.commands import AbortTable, LeaveSeat, ReissueToken
from events.commit import encode
from events.facts import TABLE_EVENT_TYPES
from events.principal import HOST, Trusted
from games.chance import seed_digest
from games.model import Refused
from games.registry import RELEASED
from projections.record import Record
from projections.record import record as record_of
from projections.record_file import read_record
from projections.verify import verify
from tests.bots.tables import finished as finished_with_bots
from tests.events.test_rematch import offered
from tests.harness.processes import provenance
from tests.harness.tables import do
from tests.records.edits import as_file, complaint, events, first, leaves, of_other_rules
from tests.records.sitting import AI, Sitting, finished

TABLE_TAGS = {kind.__struct_config__.tag for kind in TABLE_EVENT_TYPES}
NOT_IN_A_FINISHED_FORK = {
    "bot_seated",
    "fill_bot_named",
    "table_aborted",
    "rematch_opened",
    "invitation_closed",
    "token_reissued",
}


@pytest.fixture
def record():
    return finished("masterpiece").record()


@pytest.mark.parametrize("game", RELEASED)
def test_a_game_with_talk_clocks_autopilot_and_a_fork_verifies(game):
    record = finished(game).record()

    verify(read_record(as_file(record)))

    assert TABLE_TAGS - {event["type"] for _, event in events(record)} == NOT_IN_A_FINISHED_FORK
    assert not re.search(r'"(grant|receipt|expires|nonce)"', json.dumps(record))


def test_the_table_s_other_events_verify_too():
    table = offered()
    do(table, Trusted(0), ReissueToken(0))
    do(table, Trusted(HOST), LeaveSeat(1))
    do(table, Trusted(HOST), AbortTable())
    records = [json.loads(encode(record_of(table))), finished_with_bots().record()]

    for record in records:
        verify(read_record(as_file(record)))

    assert {event["type"] for one in records for _, event in events(one)} >= NOT_IN_A_FINISHED_FORK


def other_value(value, seen):
    """Another value that this field has somewhere, so that the type's own checks pass it."""
    others = sorted(one for one in seen if type(one) is type(value) and one != value)
    if others:
        return others[0]
    return not value if isinstance(value, bool) else value + ("x" if isinstance(value, str) else 1)


@pytest.mark.parametrize("every", [False, pytest.param(True, marks=pytest.mark.ci)])
@pytest.mark.parametrize("game", RELEASED)
def test_changing_any_one_value_in_a_game_s_events_fails_and_names_the_event(game, every):
    record, fields = finished(game).record(), {}
    for version, event in events(record):
        if event["type"] not in TABLE_TAGS - {"game_finished"}:
            for holder, key, path in leaves(event):
                name = (event["type"], *(step for step in path if isinstance(step, str)))
                fields.setdefault(name, []).append((version, holder, key))
    rng, named = Random(1), 0
    if every:  # But only a dozen of a field that lists a whole deck.
        chosen = [
            (name, place)
            for name, places in fields.items()
            for place in (places if len(places) <= 120 else rng.sample(places, 12))
        ]
    else:
        chosen = [(name, rng.choice(fields[name])) for name in rng.sample(list(fields), 30)]

    shape = for_game(Record, RELEASED[record["game"]])
    for name, (version, holder, key) in chosen:
        was = holder[key]
        holder[key] = other_value(was, {holder[key] for _, holder, key in fields[name]})
        with pytest.raises((Refused, msgspec.ValidationError)) as caught:
            verify(msgspec.json.decode(encode(record), type=shape))  # Quicker than read_record.
        said = str(caught.value)
        holder[key] = was
        if caught.type is Refused:  # Otherwise the value is not even of its field's type.
            assert said.startswith(f"Event {version} differs"), (name, said)
            named += 1

    assert named > len(chosen) / 2


def test_a_changed_die_roll_is_told_with_both_values(record):
    version, roll = next(pair for pair in events(record) if pair[1]["type"] == "die_rolled")
    true, roll["pips"] = roll["pips"], roll["pips"] % 6 + 1

    assert complaint(record) == (
        f"Event {version} differs in `pips`: the record has {roll['pips']}, and the rules give "
        f"{true}."
    )


def commit_with(record, tag):
    return next(one for one in record["commits"] if one["events"][0]["type"] == tag)


def ring_early(record):
    commit_with(record, "timed_out")["time"] -= 60_000


def swap_commits(record):
    commits = record["commits"]
    commits[20], commits[21] = commits[21], commits[20]


FORGERIES = {
    "seed": (lambda r: r["seeds"][0].update(seed="other"), "digest that event 1"),
    "fork's salt": (lambda r: r["seeds"][1].update(salt="0" * 32), "do not give the digest"),
    "no fork seed": (lambda r: r["seeds"].pop(), "no seed for the part"),
    "spare seed": (lambda r: r["seeds"].append(r["seeds"][0]), "belongs to no part"),
    "hidden choice": (lambda r: first(r, "table_opened").update(seeded=False), "chose the seed"),
    "options": (lambda r: r["options"].update(edition="high-stakes"), "differs in `edition`"),
    "game": (lambda r: r.update(game="chess"), "no game 'chess'"),
    "seats": (lambda r: r["seats"][0].update(name="Eve"), '`seats[0].name`: the record has "Eve"'),
    "a seat left out": (lambda r: r["seats"].pop(), "in `seats`"),
    "deck": (lambda r: r["deck"]["paintings"].pop(), "`deck`"),
    "title": (lambda r: r["deck"]["paintings"][0].update(title="X"), "paintings[0].title"),
    "bid": (lambda r: commit_with(r, "bid_placed")["command"].update(amount=10**9), "Event"),
    "mover": (lambda r: commit_with(r, "die_rolled").update(seat=9), "has no cause"),
    "AI as a person": (lambda r: by_ai_seat(r).update(by="player"), "differs in `by`"),
    "who is asked": (lambda r: r["commits"][30]["waiting"][0].update(kind="x"), "waiting[0].kind"),
    "early timeout": (ring_early, "has no cause"),
    "time running back": (lambda r: r["commits"][-1].update(time=5), "differs in `time`"),
    "order": (swap_commits, "missing or doubled"),
    "lost end": (lambda r: r["commits"].pop(), "before the game's end"),
    "no commits": (lambda r: r.update(commits=[]), "begins with"),
    "later format": (lambda r: r.update(format=2, commits="new"), "format 2"),
    "extra field": (lambda r: r.update(note="x"), "'note' at `$` is unknown"),
    "extra in an event": (lambda r: first(r, "die_rolled").update(bonus=1), "'bonus' at `$.comm"),
    "a token": (lambda r: r["commits"][0].update(grant="0" * 32), "'grant'"),
    "extra option": (lambda r: r["options"].update(cheat=True), "cheat"),
}


def by_ai_seat(record):
    return next(one for one in record["commits"] if one["by"] == "ai" and one["seat"] != 0)


@pytest.mark.parametrize("name", FORGERIES)
def test_a_change_outside_the_events_fails_with_its_cause(record, name):
    change, words = FORGERIES[name]
    change(record)

    assert words in complaint(record)


def test_one_digest_cannot_stand_for_two_seeds():
    record = Sitting.open("masterpiece", seed="one:two").abort().record()
    part = record["seeds"][0]
    part.update(salt=f"{part['salt']}:one", seed="two")

    assert seed_digest(part["seed"], part["salt"]) == first(record, "table_opened")["seed_digest"]
    assert "digest" in complaint(record)


@pytest.mark.parametrize(
    ("was", "now", "words"),
    [
        (b'"pips": ', b'"pips": 7, "pips": ', "'pips' twice"),
        (b'"format": 1', b'"format": NaN', "NaN"),
        (b'"format": 1', b'"format": 1' + b"0" * 5000, "beyond"),
        (b'"format": 1', b'"format": 1.5', "`$.format`"),
        (b'"format": 1', b'"format": ' + b"[" * 100_000, "nested too deeply"),
        (b"Ann", b"\\ud800", "Unicode"),
        (b"Ann", b"\xff", "Unicode"),
    ],
    ids=range(7),
)
def test_json_that_readers_could_take_in_two_ways_is_refused(record, was, now, words):
    assert words in complaint(as_file(record).replace(was, now, 1))


SAVINGS = {
    "byte order mark": lambda r: json.dumps(r, ensure_ascii=False).encode("utf-8-sig"),
    "UTF-16": lambda r: json.dumps(r, ensure_ascii=False).encode("utf-16"),
    "indented": lambda r: json.dumps(r, indent="\t").replace("\n", "\r\n").encode() + b"\r\n",
    "sorted": lambda r: json.dumps(r, sort_keys=True).encode(),
    "45 for 45.0": lambda r: re.sub(rb"(\d)\.0\b", rb"\1", as_file(r)),
    "every number a float": lambda r: as_file(json.loads(as_file(r), parse_int=float)),
}


@pytest.mark.parametrize("name", SAVINGS)
def test_a_record_saved_again_is_the_same_record(name):
    record = finished("stolen-paintings").record()
    saved = SAVINGS[name](record)

    assert saved != as_file(record)
    verify(read_record(saved))
    assert read_record(saved).commits == read_record(as_file(record)).commits


def run(tmp_path, command, record, *flags):
    (tmp_path / "game.json").write_bytes(as_file(record))
    return provenance(command, tmp_path / "game.json", *flags)


def test_the_command_shows_each_digest_and_exits_with_1_on_a_difference(tmp_path, record):
    good = run(tmp_path, "verify", record)
    first(record, "value_card_drawn")["card"] += 1
    bad = run(tmp_path, "verify", record)

    assert good.returncode == 0 and "chose that seed" in good.stdout
    assert first(record, "table_opened")["seed_digest"] in good.stdout
    assert first(record, "table_forked")["seed_digest"] in good.stdout
    assert bad.returncode == 1 and re.match(r"Error: Event \d+ differs in `card`", bad.stderr)


@pytest.mark.ci
def test_a_record_of_other_rules_says_so_and_still_replays(tmp_path, record):
    checked = run(tmp_path, "verify", of_other_rules(record))
    first(record, "message_sent").update(text="\x1b[2J", mood="from a later release")
    told = run(tmp_path, "replay", record)

    assert checked.returncode == 3 and "replayed but not verified" in checked.stdout
    assert told.returncode == 0 and "The game is over" in told.stdout
    assert "Ann: \\x1b[2J" in told.stdout


def test_a_replay_shows_one_seat_s_secrets_up_to_a_version(tmp_path):
    sitting = Sitting.open("masterpiece", [AI, AI])
    at = sitting.table.version

    told = run(tmp_path, "replay", sitting.play(5).abort().record(), "--as", 1, "--at", at).stdout

    assert re.search(r"AI 1 \(easy\) draws a value card for .*: ", told)
    assert re.search(r"AI 0 \(easy\) draws a value card for [^:\n]*\n", told)
    assert re.findall(r"^ +(\d+)  \S", told, re.M)[at - 1] == str(at) and "lands on" not in told
