import pytest
from PIL import Image

from decks import PLACEHOLDER
from tests.harness.client import Api, ok, play, refusal
from tests.harness.processes import part, provenance


def test_built_in_decks_are_listed_and_their_pictures_are_cacheable(api):
    sizes = {deck["id"]: deck["size"] for deck in ok(api.get("/v1/decks"))["decks"]}
    assert sizes["masterworks"] == 24 and sizes["salon"] >= 200

    for deck in sizes:
        path = ok(api.get(f"/v1/decks/{deck}"))["paintings"][0]["image"]
        picture = api.get(path)
        assert picture.headers["content-type"] == "image/svg+xml"
        assert picture.content != PLACEHOLDER.body
        assert "max-age" in picture.headers["cache-control"]
        assert api.get(path, headers={"If-None-Match": picture.headers["etag"]}).status_code == 304
    assert refusal(api.get("/v1/decks/louvre")) == (404, "not_found")


@pytest.mark.parametrize("name", ["..%2F..%2Fpyproject.toml", "%2Fetc%2Fpasswd", "deck.csv", "%00"])
def test_a_picture_is_never_looked_up_by_a_path(api, name):
    assert refusal(api.get(f"/v1/decks/salon/pictures/{name}")) == (404, "not_found")


@pytest.mark.ci
def test_a_game_outlives_its_deck_with_titles_and_a_placeholder(api, shared_redis, tmp_path):
    folder = tmp_path / "Summer Holidays"
    folder.mkdir()
    for n in range(24):
        Image.new("RGB", (40, 30), (n * 10, 90, 90)).save(folder / f"Beach {n}.PNG")
    with (
        part("api", "--deck", folder, redis_url=shared_redis.redis_url) as process,
        Api(process.url) as with_deck,
    ):
        players = with_deck.seated(options={"deck": "summer-holidays"})
        before = players[0].view()
        painting = before["state"]["players"][0]["paintings"][0]
        path = f"/v1/decks/summer-holidays/pictures/{painting['id']}"
        assert with_deck.get(path).headers["content-type"] != "image/svg+xml"

    players = [player.through(api) for player in players]

    assert players[0].view() == before and painting["title"].startswith("Beach")
    assert api.get(path).content == PLACEHOLDER.body
    assert play(players, moves=10)["status"] == "playing"


def test_a_folder_that_is_no_deck_stops_the_start_with_its_name(tmp_path):
    done = provenance("serve", "--deck", tmp_path / "gone", port=0, data_dir=tmp_path / "data")

    assert done.returncode == 1 and "gone" in done.stderr and "Traceback" not in done.stderr
