"""A fourth game, from a package outside the checkout, whose `Bid` is not Masterpiece's."""

import json
import sys

import jsonschema_rs
import pytest
import schemathesis

from events import keys
from service.spec.nodes import ref, target, walk
from service.spec.unions import FALLBACK
from tests.harness.client import EASY, HUMAN, Api, Visitor, new_key, ok, play, refusal
from tests.harness.processes import PROVENANCE, RedisServer, part, provenance, wait_until
from tests.plugins.installing import EXAMPLE, ID, part_with, pip_install_example, place_example, run
from tests.spec.validating import DOCUMENT_FILE, SCHEMAS


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return place_example(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def api(site, redis):
    with part_with(site, "serve", redis_url=redis.redis_url) as process, Api(process.url) as api:
        yield api
    assert "Traceback" not in process.output, process.output


@pytest.fixture(scope="module")
def document(api):
    return ok(api.get("/openapi.json"))


def fits(document, name, value):
    """With no help from the fallbacks for tags that the document does not know."""
    schemas = json.loads(json.dumps(document["components"]["schemas"]))
    for node in (node for schema in schemas.values() for node in walk(schema) if "oneOf" in node):
        node["oneOf"] = [one for one in node["oneOf"] if not target(one).startswith(FALLBACK)]
    root = ref(name) | {"components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root).is_valid(value)


def bid(**fields):
    return {"type": "bid", **fields}


@pytest.mark.ci
def test_it_is_installed_by_pip_and_played_with_ai_through_to_a_record(tmp_path, own_redis):
    site, url = pip_install_example(tmp_path), own_redis.redis_url
    kit = run(site, sys.executable, "-m", "pytest", "-q", tmp_path / "source" / "test_kit.py")
    assert kit.returncode == 0 and "21 passed" in kit.stdout, kit.stdout

    with part_with(site, "serve", redis_url=url) as process, Api(process.url) as api:
        assert [game["id"] for game in ok(api.get("/v1/games"))["games"]][-1] == ID
        (ada,) = api.seated(ID, [HUMAN, EASY, EASY], hints=True)
        for coins in (1, 2, 3):
            decision = ada.until_asked()
            assert ok(ada.get("hint"))["command"]["type"] == "bid"
            ok(ada.move(decision, bid(coins=coins)))
            ada.until(lambda view, lot=coins: view["state"]["lot"] > lot or view["result"])
        result = ada.until_finished()["result"]
        assert [event["by"] for event in ada.events()].count("ai") >= 6

        file = tmp_path / "game.json"
        assert run(site, *PROVENANCE, "export", ada.id, "-o", file, redis_url=url).returncode == 0
        assert run(site, *PROVENANCE, "verify", file).stdout.startswith("Verified")
        assert "Player 0 bids 3." in run(site, *PROVENANCE, "replay", file).stdout
        imported = ok(api.post("/v1/records", json=json.loads(file.read_text())))["table"]
        assert Visitor(api, imported["id"]).view()["result"] == result
    assert "Traceback" not in process.output, process.output
    assert "no game 'sealed-lots'" in provenance("verify", file).stderr


def test_it_passes_the_kit_with_no_test_runner_but_its_own(site):
    script = (
        f"import runpy; tests = runpy.run_path({str(EXAMPLE / 'test_kit.py')!r})\n"
        "from dataclasses import replace\n"
        "from msgspec import structs\n"
        "checks, game, probe = (tests[name] for name in ('checks', 'GAME', 'PROBE'))\n"
        "print(len([check() for check in checks(game, probe)]), 'passed', flush=True)\n"
        "no_run = lambda state: [structs.replace(q, run=0) for q in game.decisions(state)]\n"
        "[check() for check in checks(replace(game, decisions=no_run), probe)]"
    )

    done = run(site, sys.executable, "-c", script)

    assert done.stdout == "21 passed\n"
    assert "Change `Question.run`" in done.stderr


@pytest.mark.ci
def test_a_bid_is_read_by_its_table_s_own_game(api):
    ada, _ = api.seated(ID)
    seats = api.seated("masterpiece")
    rival = seats[seats[0].view()["waiting_for"][0]]

    assert refusal(wrong := ada.move(command=bid(amount=2))) == (400, "malformed")
    assert "`$.command`" in wrong.json()["detail"]
    assert refusal(rival.move(command=bid(coins=2))) == (400, "malformed")
    assert refusal(ada.move(command={"type": "roll"})) == (409, "illegal_move")
    assert refusal(ada.move(command={"type": "juggle"})) == (400, "malformed")
    decision, key = ada.view()["decision"], new_key()
    first, again = (ok(ada.move(decision, bid(coins=2), key=key)) for _ in range(2))
    assert first == again and first["view"]["state"]["bids"] == [2, None]


def test_a_late_bid_for_one_lot_does_not_land_on_the_next(api):
    ada, _ = api.seated(ID, options={"seconds": 1, "lots": 20})
    late = ada.view()

    now = ada.until(lambda view: view["state"]["lot"] > late["state"]["lot"])

    assert now["decision"]["id"] != late["decision"]["id"]
    assert refusal(ada.move(late["decision"], bid(coins=9))) == (409, "stale_decision")
    assert ada.facts("bid_placed") == []


def test_a_rival_s_bid_leaves_my_decision_open(api):
    ada, bo = api.seated(ID)
    decision = ada.view()["decision"]

    ok(bo.move())

    assert ok(ada.move(decision, bid(coins=1)))["view"]["state"]["coins"] == [9, 10]


def test_the_served_document_is_valid_and_changes_only_released_unions(document):
    schemas = document["components"]["schemas"]
    changed = {name for name in SCHEMAS if schemas[name] != SCHEMAS[name]}

    schemathesis.openapi.from_dict(document).validate()
    with_commands = {"Move", "PreviewRequest", "SocketMove"}
    assert {"Command", "Event", "GameState", *with_commands} <= changed
    for name in changed - with_commands:
        assert "oneOf" in schemas[name] or name.startswith(FALLBACK)
    assert {"SealedLots.Bid", "SealedLots.View", "SealedLots.BidPlaced"} <= schemas.keys()
    for node in (node for schema in schemas.values() for node in walk(schema)):
        assert target(node) is None or target(node) in schemas


def test_the_served_document_tells_the_truth_of_both_games(api, document):
    for command, good in [
        (bid(coins=1), True),
        (bid(amount=1), True),
        (bid(), False),
        (bid(coins=1, amount=1), False),
    ]:
        assert fits(document, "Move", {"decision": "d", "command": command}) is good
    assert fits(document, "GameList", ok(api.get("/v1/games")))
    for game in (ID, "masterpiece"):
        players = api.seated(game)
        assert fits(document, "NewTable", {"game": game, "seats": [HUMAN] * 2})
        assert fits(document, "View", players[0].view())
        play(players, moves=10)
        for player in players:
            player.post("abort", {})
        assert fits(document, "TableSummary", players[0].table())
        assert fits(document, "Record", ok(players[0].get("record")))


@pytest.mark.ci
def test_the_committed_document_does_not_depend_on_what_is_installed(site):
    done = run(site, sys.executable, "-m", "service.spec", "written.json")

    assert done.returncode == 0, done.stderr
    assert (site / "written.json").read_bytes() == DOCUMENT_FILE.read_bytes()


@pytest.mark.ci
def test_without_its_game_a_table_alone_is_refused_and_nothing_is_lost(site, own_redis, tmp_path):
    url = own_redis.redis_url
    with part_with(site, "api", redis_url=url) as process, Api(process.url) as api:
        stalled = api.open(ID, [EASY, EASY], listed=True)  # No worker runs, so its turns wait.
        ended = api.seated(ID)
        play(ended)

    with part("serve", redis_url=url) as process, Api(process.url) as api:
        for route in ("", "view", "events", "stream", "record"):
            reply = stalled.through(api).get(route)
            assert refusal(reply) == (503, "unavailable")
            assert "'sealed-lots', is not installed" in reply.json()["detail"]
        assert api.open("masterpiece", [EASY, EASY]).until_finished()
        wait_until(lambda: "provenance.jobs" in process.output, "a worker to meet the table")
    assert "Traceback" not in process.output, process.output

    rebuilt = provenance("rebuild", redis_url=url)
    assert "Rebuilt 1 table." in rebuilt.stdout and rebuilt.stdout.count("is not installed") == 2
    backup = tmp_path / "backup"
    assert provenance("backup", backup, redis_url=url).stderr.count("is not installed") == 2
    assert "Deleted 1 table." in provenance("delete", stalled.id, redis_url=url).stdout
    assert not own_redis.client.exists(keys.log(stalled.id))
    assert "is not installed" in provenance("restore", backup, redis_url=url).stderr
    assert run(site, *PROVENANCE, "rebuild", redis_url=url).returncode == 0

    with part_with(site, "serve", redis_url=url) as process, Api(process.url) as api:
        assert stalled.through(api).until_finished()["result"]["winners"]
        assert ok(api.get("/v1/tables"))["tables"][0]["options"] == {"lots": 3, "seconds": 300}
