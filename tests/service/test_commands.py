"""Moves, the order in which they are checked, and retries."""

from functools import partial

from tests.harness.client import HUMAN, Visitor, asked, at_once, new_key, ok, play, refusal

TWO = {"game": "masterpiece", "seats": [HUMAN, HUMAN]}


def test_a_move_gives_its_events_and_the_view_after_them(api):
    mover, decision = asked(api.seated())
    before = mover.view()["version"]

    update = ok(mover.move(decision))

    assert update == {"events": mover.events(after=before), "view": mover.view()}
    assert {event["by"] for event in update["events"]} == {"player"}


def test_a_minimal_reply_has_no_body(api):
    mover, decision = asked(api.seated())

    reply = mover.move(decision, headers={"Prefer": "return=minimal"})

    assert (reply.status_code, reply.content) == (204, b"")
    assert refusal(mover.move(decision)) == (409, "stale_decision")


def test_of_a_header_that_comes_twice_the_last_counts(api):
    mover, decision = asked(api.seated())
    headers = [
        ("Authorization", "Bearer stale"),
        ("Authorization", f"Bearer {mover.token}"),
        ("Prefer", "wait=5"),
        ("Prefer", "return=minimal"),
    ]
    body = {"decision": decision["id"], "command": decision["offers"][0]["command"]}

    assert (
        api.post(f"/v1/tables/{mover.id}/commands", json=body, headers=headers).status_code == 204
    )


def test_a_command_is_checked_in_the_order_of_the_contract(api):
    host = api.open()
    ada = host.join("Ada")
    nonsense = {"decision": 1}
    stale = {"decision": "1-0", "command": {"type": "pass"}}

    assert refusal(host.spectator.post("commands", nonsense)) == (401, "bad_token")
    assert refusal(host.post("commands", nonsense)) == (403, "forbidden")
    assert refusal(ada.post("commands", nonsense)) == (400, "malformed")
    assert refusal(ada.post("commands", stale)) == (409, "wrong_status")

    players = [ada, host.join("Bea")]
    mover, decision = asked(players)
    other, before = players[1 - mover.seat], mover.view()

    assert refusal(other.post("commands", stale)) == (409, "stale_decision")
    assert refusal(other.move(decision, {"type": "pass"})) == (409, "not_your_turn")
    assert refusal(mover.move(decision, {"type": "pass"})) == (409, "illegal_move")
    assert refusal(mover.move(decision, {"type": "ready"})) == (409, "illegal_move")
    assert refusal(mover.move(decision, {"type": "juggle"})) == (400, "malformed")
    assert refusal(mover.move(decision, {"type": "bid", "amount": "1"})) == (400, "malformed")
    assert mover.view() == before


def test_a_command_sent_ten_times_at_once_with_one_key_is_stored_once(api, replica):
    mover, decision = asked(api.seated())
    doors, key, before = [mover, mover.through(replica)], new_key(), mover.view()["version"]

    replies = at_once(*(partial(doors[n % 2].move, decision, key=key) for n in range(10)))

    assert [ok(reply)["events"] for reply in replies] == [mover.events(after=before)] * 10
    assert len(mover.facts("die_rolled")) == 1


def test_without_a_key_only_one_of_many_copies_lands(api, replica):
    mover, decision = asked(api.seated())
    doors = [mover, mover.through(replica)]

    replies = at_once(*(partial(doors[n % 2].move, decision) for n in range(6)))

    assert sorted(reply.status_code for reply in replies) == [200, *[409] * 5]


def test_a_late_repeat_gives_the_same_events_and_the_current_view(api):
    players = api.seated()
    (mover, decision), key = asked(players), new_key()
    first = ok(mover.move(decision, key=key))
    play(players, moves=4)

    again = ok(mover.move(decision, key=key))

    assert again == {"events": first["events"], "view": mover.view()}


def test_a_key_is_bound_to_its_body_caller_and_route(api):
    ada, bea = api.seated()
    key = new_key()
    said = ok(ada.post("messages", {"text": "One"}, key=key))

    assert ok(ada.post("messages", {"text": "One"}, key=key)) == said
    assert refusal(ada.post("messages", {"text": "Two"}, key=key)) == (409, "key_reused")
    assert ok(bea.post("messages", {"text": "Two"}, key=key))["version"] == said["version"] + 1
    assert ok(ada.post("abort", key=key))["abort_calls"] == [0]
    assert refusal(ada.post("messages", {"text": "One"}, key="short")) == (400, "malformed")


def test_a_refused_request_does_not_use_up_its_key(api):
    mover, decision = asked(api.seated())
    key = new_key()

    assert refusal(mover.move(decision, {"type": "pass"}, key=key)) == (409, "illegal_move")
    assert mover.move(decision, key=key).status_code == 200


def test_creating_with_one_key_makes_one_table_and_every_token_works(api, replica):
    headers = {"Idempotency-Key": new_key()}
    doors = [partial(door.post, "/v1/tables", json=TWO, headers=headers) for door in (api, replica)]

    made = [ok(reply) for reply in at_once(*doors * 3)]

    assert len({one["table"]["id"] for one in made}) == 1
    for one in made:
        assert Visitor(api, one["table"]["id"], one["host_token"]).table() == one["table"]
    changed = api.post("/v1/tables", json=TWO | {"hints": True}, headers=headers)
    assert refusal(changed) == (409, "key_reused")


def test_a_repeated_join_gets_the_same_seat_even_once_the_table_is_full(api):
    table, key = api.open().spectator, new_key()
    first = ok(table.post("seats", {"name": "Ada"}, key=key))
    table.join("Bea")

    again = ok(table.post("seats", {"name": "Ada"}, key=key))

    for seated in (first, again):
        assert Visitor(api, table.id, seated["token"]).view()["seat"] == 0


def test_a_repeated_start_succeeds_again(api):
    host, key = api.open(ai_delay_seconds=600), new_key()

    assert ok(host.post("start", key=key)) == ok(host.post("start", key=key))


def test_replicas_take_turns_at_tables_that_their_caches_do_not_hold(api, replica):
    tables = [api.seated(seed="turns") for _ in range(4)]

    for door in (replica, api) * 3:
        for players in tables:
            play([player.through(door) for player in players], moves=2)

    expected = api.seated(seed="turns")
    play(expected, moves=12)
    for players in tables:
        assert players[0].view()["state"] == expected[0].view()["state"]
