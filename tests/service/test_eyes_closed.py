"""What Stolen Paintings asks of the service: knowledge taken back, answers at once, a timer."""

import json
from functools import partial

from tests.harness.client import HUMAN, at_once, new_key, ok, play


def seated(api, count, hourglass=600, **settings):
    options = {"hourglass_seconds": hourglass}
    players = api.seated("stolen-paintings", [HUMAN] * count, options=options, **settings)
    thief = players[players[0].view()["state"]["thief"]]
    return players, thief, [player for player in players if player is not thief]


def all_that_is_told(viewer):
    """Every route's answer, less the one event that lists the whole deck."""
    views = [viewer.view(at=version) for version in range(1, viewer.view()["version"] + 1)]
    with viewer.stream(after=0) as (_, updates):
        _, streamed = next(updates)
    events = [*viewer.events(), *streamed["events"]]
    events = [event for event in events if event["data"]["type"] != "museum_opened"]
    others = [viewer.get(route).text for route in ("", "hint", "record", "standings")]
    return [views, streamed["view"], events, others]


def test_from_the_theft_until_scoring_no_route_gives_a_detective_the_grid(api):
    players, thief, detectives = seated(api, 3, hints=True)
    detective = detectives[0]
    repeat = partial(detective.move, detective.view()["decision"], key=new_key())
    grid = ok(repeat())["view"]["state"]["grid"]
    assert len(grid) == 24

    def leaked(viewer):
        told = json.dumps([all_that_is_told(viewer), ok(repeat())])
        return {painting for painting in grid if f'"{painting}"' in told}

    assert leaked(detective) == set(grid)
    phases = []
    while (state := play(players, moves=1)["state"])["phase"] != "reveal":
        phases.append(state["phase"])
        for viewer in (detective, detective.spectator):
            assert leaked(viewer) <= set(state["row"] or ())
        assert thief.view()["state"]["grid"] == grid

    assert phases == ["theft", "lineup", "auction", "auction"]
    assert leaked(detective.spectator) == set(grid)


def test_seven_detectives_marking_in_the_same_instant_all_land_once_each(api, replica):
    players, _, detectives = seated(api, 8)
    assert play(players, moves=9)["state"]["phase"] == "auction"
    marks = [
        partial(one.through([api, replica][n % 2]).move, one.view()["decision"])
        for n, one in enumerate(detectives)
    ]

    replies = at_once(*marks)

    assert [reply.status_code for reply in replies] == [200] * 7
    sealed = sorted(fact["seat"] for fact in players[0].facts("marks_sealed"))
    assert sealed == [one.seat for one in detectives]
    assert len(players[0].facts("round_scored")) == 1


def test_one_detective_s_answer_changes_neither_another_s_decision_nor_the_hourglass(api):
    _, _, (first, second) = seated(api, 3, decision_seconds=900)
    before = second.view()

    first.move()

    after = second.view()
    assert (after["decision"], after["deadlines"]) == (before["decision"], before["deadlines"])
    assert [deadline["kind"] for deadline in after["deadlines"]] == ["hourglass"]
    assert after["waiting_for"] == [second.seat]


def test_the_hourglass_ends_the_exhibition_and_is_nobody_s_timeout(api):
    _, thief, _ = seated(api, 2, hourglass=1, decision_seconds=900)

    assert thief.until_asked()["kind"] == "steal"

    timed = [event["data"]["type"] for event in thief.events() if event["by"] == "timer"]
    assert "hourglass_emptied" in timed and thief.facts("timed_out") == []
    assert [deadline["seat"] for deadline in thief.view()["deadlines"]] == [thief.seat]


def test_a_game_stopped_with_eyes_closed_gives_back_the_wall_as_it_was_seen_and_no_more(api):
    players, thief, (detective,) = seated(api, 2)
    seen = detective.view()
    play(players, moves=2)
    assert detective.view(at=seen["version"])["state"]["grid"] is None

    for player in players:
        ok(player.post("abort", {}))

    assert detective.view(at=seen["version"])["state"] == seen["state"]
    last = detective.view()["state"]
    assert (last["grid"], last["swaps"]) == (None, None) and thief.view()["state"]["swaps"]
