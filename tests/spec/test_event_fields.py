"""Every field of an event is described, and what the descriptions claim holds in real play."""

import re
from collections import Counter, deque
from copy import deepcopy

import pytest
from msgspec import to_builtins

from games.model import SPECTATOR, Secret
from games.registry import GAMES, RELEASED
from games.testing.play import Run
from service.spec.nodes import reachable
from service.spec.unions import FALLBACK
from tests.games.probes import probe_of
from tests.spec.validating import SCHEMAS

CHANGE = re.compile(
    r"(?P<what>[\w ]+) that (?:the|each) (?P<who>seat|artist) (?P<verb>pays|gains)\b.*: a change"
)


def meaning(schema):
    return re.sub(r"Default: `.*`\.$", "", schema.get("description", "")).strip()


def undescribed(schemas):
    return [
        f"{name}.{field}"
        for name in sorted(reachable(schemas, ["Event"]))
        if not name.startswith(FALLBACK)
        for field, schema in schemas[name].get("properties", {}).items()
        if field != "type" and not meaning(schema)
    ]


def fields_of(event):
    """Each field's name, value and description in the committed spec."""
    data = to_builtins(event)
    path = SCHEMAS["Event"]["discriminator"]["mapping"][data.pop("type")]
    described = SCHEMAS[path.rpartition("/")[2]]["properties"]
    return [(name, value, meaning(described[name])) for name, value in data.items()]


def test_every_field_of_every_event_is_described():
    assert undescribed(SCHEMAS) == []


def test_a_nested_field_with_only_its_default_told_is_refused():
    schemas = deepcopy(SCHEMAS)
    schemas["FollowUp"]["properties"]["amount"]["description"] = "Default: `0`."
    del schemas["PricePaid"]["properties"]["money"]["description"]

    assert undescribed(schemas) == ["FollowUp.amount", "PricePaid.money"]


def test_a_field_that_can_be_null_says_when():
    silent = [
        f"{name}.{field}"
        for name in reachable(SCHEMAS, ["Event"])
        for field, schema in SCHEMAS[name].get("properties", {}).items()
        if {"type": "null"} in schema.get("anyOf", ())
        and not re.search("null|left out", meaning(schema), re.I)
    ]

    assert silent == []


def holdings(game_id, state):
    if game_id == "masterpiece":
        return Counter({("dollars", n): one.cash for n, one in enumerate(state.players)})
    if game_id == "stolen-paintings":
        return Counter({("points", n): score for n, score in enumerate(state.scores)})
    held = Counter({("fame", artist.id): artist.fame for artist in state.artists.values()})
    for one in state.players:
        held.update({("money", one.seat): one.money, ("influence", one.seat): one.influence})
    return held


def told_changes(event):
    """What a client that knows only the descriptions would book for this event."""
    fields = fields_of(event)
    data = {name: value for name, value, _ in fields}
    for _, value, words in fields:
        if "The seat gains its `value` in money" in words:
            yield ("money", data["seat"]), value["value"]
        if not (told := CHANGE.match(words)):
            continue
        what = data.get("income", told["what"].lower())
        holder = data["artist"] if told["who"] == "artist" else data.get("seat", data.get("owner"))
        for whose, amount in enumerate(value) if "by seat" in words else [(holder, value)]:
            assert amount >= 0 or "never negative" not in words, event
            yield (what, whose), -amount if told["verb"] == "pays" else amount
        if "any `seller` gains" in words and data["seller"] is not None:
            yield (what, data["seller"]), value


def played(game_id):
    """Each event of some random games, with the game's state before it is applied."""
    game, probe = GAMES[game_id], probe_of(game_id)
    for setup in range(len(probe.setups)):
        run = Run(game, probe, setup, "described")
        for _ in run.steps():
            pass
        state = game.new_state()
        game.evolve(state, run.events[0])
        for event in run.events[1:]:
            yield event, state


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_described_changes_are_all_that_seats_pay_and_gain(game_id):
    booked = 0
    for event, state in played(game_id):
        expected = holdings(game_id, state)
        for account, change in told_changes(event):
            expected[account] += change
            booked += change != 0

        GAMES[game_id].evolve(state, event)

        assert holdings(game_id, state) == expected, event
    assert booked > 20


def test_the_gallerist_s_described_totals_are_the_state_afterwards():
    totals = {
        ("ArtistPromoted", "level"): lambda state, event: state.artists[event.artist].promotion,
        ("FameGained", "value"): lambda state, event: state.artists[event.artist].value,
        ("DummyMoved", "arrivals"): lambda state, event: state.dummy.arrivals,
    }
    seen = set()
    for event, state in played("gallerist"):
        GAMES["gallerist"].evolve(state, event)
        for name, value, words in fields_of(event):
            if ": a total" in words:
                seen.add(field := (type(event).__name__, name))
                assert totals[field](state, event) == value
    assert seen == totals.keys()


@pytest.mark.parametrize("game_id", RELEASED)
def test_the_fields_described_as_hidden_are_those_that_a_spectator_loses(game_id):
    game, hidden, told = GAMES[game_id], set(), set()
    recent = deque(maxlen=2)  # A rule may take back what was shown a moment ago.
    for event, state in played(game_id):
        game.evolve(state, event)
        if isinstance(event, Secret):
            recent.append(event)
            for secret in recent:
                for name, value, words in fields_of(game.shown(secret, SPECTATOR, state)):
                    if value is None:
                        hidden.add((type(secret), name))
                    if re.search(r"Null for \w+ and spectators", words):
                        told.add((type(secret), name))

    assert hidden == told != set()
