"""A player's token at a table, and invitations."""

import pytest

from tests.harness.client import EASY, HUMAN, Visitor, at_once, new_key, ok, refusal
from tests.harness.players import Account
from tests.ops.probes import api_on

FORBIDDEN = (403, "forbidden")


@pytest.fixture
def three(api):
    return [Account.make(api, name) for name in ("Ada", "Bob", "Cy")]


def holders(table):
    return [(seat["player"], seat["taken"]) for seat in table.table()["seats"]]


def test_a_player_is_seat_and_host_at_once_and_holds_one_seat(three):
    ada, bob, _ = three
    host = ada.open(seats=[HUMAN] * 3)
    assert ada.at(host).view()["seat"] is None

    bob.join(host, name="Robert"), ada.join(host)

    assert refusal(ada.at(host).post("seats")) == (409, "already_seated")
    assert refusal(host.spectator.post("seats")) == (400, "malformed")
    assert refusal(bob.at(host).post("start")) == FORBIDDEN
    started = ok(ada.at(host).post("start"))
    assert [(seat["name"], seat["player"]) for seat in started["seats"]] == [
        ("Robert", bob.id),
        ("Ada", ada.id),
        ("AI 2 (normal)", None),
    ]
    assert [one.at(host).view()["seat"] for one in three] == [1, 0, None]
    assert ok(ada.at(host).post("abort"))["abort_calls"] == [1]


def test_a_seated_host_may_free_another_seat_and_abort_the_open_table(three):
    ada, bob, _ = three
    host = ada.open(seats=[HUMAN] * 3)
    ada.join(host), bob.join(host)

    ok(ada.at(host).send("DELETE", "seats/1"))

    assert bob.tables() == [] and bob.at(host).view()["seat"] is None
    assert ok(ada.at(host).post("abort"))["status"] == "aborted"


def test_a_repeat_gives_a_player_the_same_tokens(three):
    ada, key = three[0], new_key()
    body = {"game": "masterpiece", "seats": [HUMAN] * 2}
    made, again = (ok(ada.send("POST", "/v1/tables", body, key)) for _ in range(2))
    host = Visitor(ada.api, made["table"]["id"], again["host_token"])
    seated, repeated = (ok(ada.at(host).post("seats", key=key)) for _ in range(2))

    assert (made, seated) == (again, repeated)
    assert Visitor(ada.api, host.id, repeated["token"]).view()["seat"] == 0
    ok(host.post("start"))


def test_a_token_that_is_reissued_to_a_thief_is_revoked_with_the_rest(three):
    ada = three[0]
    stolen = ada.join(ada.open())
    fresh = Visitor(ada.api, stolen.id, ok(stolen.post("seats/0/token"))["token"])
    assert fresh.view()["seat"] == ada.at(stolen).view()["seat"] == 0

    ada.device(revoke_others=True)

    assert refusal(fresh.get("view")) == (401, "bad_token")


def test_only_the_invited_player_takes_a_kept_seat(three):
    ada, bob, cy = three
    host = ada.open(seats=[bob.invited, HUMAN])
    assert holders(host) == [(bob.id, False), (None, False)]
    assert refusal(cy.at(host).post("seats", {"seat": 0})) == FORBIDDEN
    assert refusal(bob.at(host).post("seats", {"seat": 1})) == FORBIDDEN
    assert refusal(bob.at(host).post("messages", {"text": "Not yet."})) == FORBIDDEN

    assert host.join("Guest").seat == 1

    assert refusal(cy.at(host).post("seats")) == (409, "table_full")
    assert bob.join(host).seat == 0
    assert host.table()["status"] == "playing"


def test_a_declined_seat_is_open_to_anyone_and_its_record_verifies(api, three):
    ada, bob, cy = three
    host = ada.open(seats=[bob.invited, cy.invited, ada.invited])
    assert refusal(bob.at(host).send("DELETE", "seats/1")) == FORBIDDEN

    ok(bob.at(host).send("DELETE", "seats/0")), ok(host.send("DELETE", "seats/1"))

    assert bob.tables() == cy.tables() == []
    seats = [host.join("Guest"), bob.join(host), ada.join(host)]
    assert holders(host) == [(None, True), (bob.id, True), (ada.id, True)]
    for seat in seats:
        ok(seat.post("abort"))
    assert api.post("/v1/records", content=host.get("record").content).status_code == 201


def test_ids_in_an_import_or_a_forks_past_tie_nothing(api, three):
    ada, bob, cy = three
    host = ada.open()
    seats = [ada.join(host), bob.join(host)]
    at = host.table()["version"]
    for seat in seats:
        ok(seat.post("abort"))
    record = ok(host.get("record"))

    imported = Visitor(api, ok(api.post("/v1/records", json=record))["table"]["id"])
    fork = Visitor(
        api, ok(cy.at(host).post("forks", {"at": at, "seats": [HUMAN] * 2}))["table"]["id"]
    )

    assert holders(imported) == [(None, True)] * 2 and holders(fork) == [(None, False)] * 2
    assert ada.at(imported).view()["seat"] is ada.at(fork).view()["seat"] is None
    assert refusal(ada.at(fork).post("start")) == FORBIDDEN
    assert (ada.table_ids(), bob.table_ids(), cy.table_ids()) == ([host.id], [host.id], [fork.id])
    assert ok(imported.get("record")) == record


def test_a_bad_invitation_is_refused(api, three):
    bob = three[1]
    nobody = {"kind": "human", "player": "p" + "0" * 20}
    for seats in (
        [nobody, HUMAN],
        [nobody | {"player": ""}, HUMAN],
        [bob.invited] * 2,
        [EASY | {"player": bob.id}, HUMAN],
    ):
        reply = api.post("/v1/tables", json={"game": "masterpiece", "seats": seats})
        assert refusal(reply) == (409, "bad_setup")
    assert bob.tables() == []


def test_invitations_are_bounded_and_strangers_leave_the_room_of_friends(own_redis):
    with api_on(own_redis, max_invitations=2, max_stranger_invitations=3) as api:
        ada, friend, eve, mallory = (Account.make(api) for _ in range(4))
        met = ada.open()
        ada.join(met), friend.join(met)
        body, key = {"game": "masterpiece", "seats": [ada.invited, HUMAN]}, new_key()

        def invite(inviter, key=None):
            return inviter.send("POST", "/v1/tables", body, key)

        rush = at_once(*[lambda: invite(eve)] * 6)
        assert sorted(reply.status_code for reply in rush) == [201] * 2 + [409] * 4
        last = ok(invite(mallory, key))

        full = (409, "too_many_invitations")
        assert refusal(invite(mallory)) == refusal(api.post("/v1/tables", json=body)) == full
        assert ok(invite(mallory, key)) == last
        assert [invite(friend).status_code for _ in range(3)] == [201, 201, 409]
        assert sum(row["invited"] for row in ada.tables()) == 5

        ok(ada.at(Visitor(api, last["table"]["id"])).send("DELETE", "seats/0"))
        ok(invite(mallory))
