"""`compress=gzip`: the same text in a fifth of the bytes, whose length answers no guess."""

import gzip
import json
import re
import zlib
from random import Random

import pytest

from benchmarks.stored import finished
from events.bots import Bot
from events.commands import SetAutopilot
from events.commit import encode
from events.table import Table
from games.registry import RELEASED
from projections.broadcast import Broadcast
from projections.feed import feed
from service.api import compression, gzip_writer
from service.api.gzip_writer import GzipWriter
from tests.harness.client import ok, play, refusal
from tests.harness.players import Account
from tests.records.sitting import Sitting

SECRET = "7304519826"
WRONG = "6289154037"
HERE, THERE = "a" * 24, "b" * 24


def updates_of(table, seat, start=1):
    growing = Table.fold(table.id, table.commits[:start])
    for commit in table.commits[start:]:
        after = growing.version
        growing.apply(commit)
        yield Broadcast(growing, after).update(seat)


@pytest.mark.parametrize("game", RELEASED)
def test_a_seat_s_whole_game_takes_under_a_fifth_and_each_update_is_readable_at_once(game):
    writer, reader, plain, sent = GzipWriter(), zlib.decompressobj(31), 0, 0
    for update in updates_of(finished(game, "small", ["Good luck"] * 8), 1):
        written = writer.write(update, HERE)
        assert reader.decompress(written) == update
        plain, sent = plain + len(update), sent + len(written)

    assert reader.decompress(writer.finish()) == b"" and reader.eof
    assert sent < plain / 5


@pytest.mark.parametrize("seed", range(5))
def test_any_mix_of_tables_talk_and_lengths_reads_back(seed):
    rng, sitting = Random(seed), Sitting.open("masterpiece").seat_all()
    for text in ('"}', "\\", "🎨" * 40_000, '","data":{"type":"message_sent"', "Hello"):
        sitting.talk(0, text).play(2)
    events = [encode(event) for event in feed(sitting.table, 1, 0)]
    pieces = [b"".join(rng.choices(events, k=rng.choice([0, 1, 3, 20]))) for _ in range(40)]
    writer = GzipWriter()

    written = [writer.write(piece, rng.choice([HERE, HERE, THERE, None])) for piece in pieces]

    assert gzip.decompress(b"".join(written) + writer.finish()) == b"".join(pieces)
    assert gzip.decompress(GzipWriter().finish()) == b""


def lengths_after_saying(guess):
    """Of the talk's own update, of the next, and of all at once, as after a reconnection."""
    sitting = Sitting.open("masterpiece").seat_all().talk(0, f'\\"}} {guess}')
    said = encode(feed(sitting.table, 1, sitting.table.version - 1))
    pieces = [said + SECRET.encode(), SECRET.encode() * 2]
    writer = GzipWriter()
    apart = [len(writer.write(piece, HERE)) for piece in pieces]
    before = GzipWriter()
    before.write(said, HERE)
    return *apart, len(before.write(SECRET.encode(), HERE))


def test_a_right_guess_in_talk_changes_no_length():
    assert lengths_after_saying(SECRET) == lengths_after_saying(WRONG)


def test_that_test_catches_talk_that_is_compressed(monkeypatch):
    monkeypatch.setattr(gzip_writer, "_TALK", re.compile(b"(?!)"))

    assert sum(lengths_after_saying(SECRET)) < sum(lengths_after_saying(WRONG))


def length_after_lending_to(name):
    sitting = Sitting.open("masterpiece").seat_all()
    sitting.do(0, SetAutopilot("easy", Bot("p" + "a" * 20, name)))
    update = Broadcast(sitting.table, sitting.table.version - 1).update(1)
    writer = GzipWriter()
    written = [writer.write(piece, HERE) for piece in (update, SECRET.encode())]
    assert zlib.decompressobj(31).decompress(b"".join(written)) == update + SECRET.encode()
    assert written[0].count(name.encode()) == update.count(name.encode()) == 3
    return len(written[1])


def test_a_right_guess_in_the_name_of_a_bot_that_borrows_a_seat_changes_no_length():
    assert length_after_lending_to(SECRET) == length_after_lending_to(WRONG)


def lengths_beside_a_name(guess, table):
    """Anyone can invite a player to a table, and choose any name at it."""
    named, secret = (encode({"table": at, "x": x}) for at, x in [(table, guess), (HERE, SECRET)])
    stream = compression._by_table(GzipWriter(), b"data: %b\n\ndata: %b\n\n" % (named, secret))
    alone = compression._by_table(GzipWriter(), b"data: %b\n\n" % named)
    turns = compression.gzipped_views([named, secret])
    return len(stream) - len(alone), len(turns) - len(compression.gzipped_views([named]))


def test_a_right_guess_at_another_table_changes_no_length():
    assert lengths_beside_a_name(SECRET, THERE) == lengths_beside_a_name(WRONG, THERE)
    assert lengths_beside_a_name(SECRET, HERE) < lengths_beside_a_name(WRONG, HERE)


def test_a_stream_gives_each_update_as_it_comes_and_resumes_and_ends_as_a_plain_one(api, replica):
    players = api.seated()
    ada = players[0]
    with ada.stream(after=0, compress="gzip") as (reply, small), ada.stream(after=0) as (_, plain):
        assert reply.headers["content-encoding"] == "gzip"
        for _ in range(4):
            last, update = next(small)
            assert (last, update) == next(plain)
            play(players, moves=1)
    ok(ada.post("messages", {"text": "Back soon"}))

    resume = {"Last-Event-ID": last}
    with ada.through(replica).stream(resume, compress="gzip") as (_, small):
        assert next(small)[1]["events"] == ada.events(after=update["view"]["version"])
        for player in players:
            ok(player.post("abort"))
        *_, (last, update) = small

    assert update["view"]["status"] == "aborted"
    ended, lost = (
        ada.send("GET", "stream?compress=gzip", headers={"Last-Event-ID": at})
        for at in (last, "3-0123456789ab")
    )
    assert ended.status_code == 204
    assert refusal(lost) == (409, "history_changed")


def test_it_takes_both_the_query_and_the_header_and_gives_a_whole_gzip_file(api):
    host = api.open()
    ok(host.post("abort"))

    def sent(accepted, **query):
        with host.stream({"Accept-Encoding": accepted}, after=0, **query) as (reply, _):
            return b"".join(reply.iter_raw())

    plain = sent("gzip")
    assert plain.startswith(b"event: update\n")
    assert sent("identity", compress="gzip") == sent("gzip;q=0", compress="gzip") == plain
    assert gzip.decompress(sent("br, gzip", compress="gzip")) == plain
    assert "Use one of: gzip" in host.get("stream", compress="zip").json()["detail"]


def test_a_player_s_turns_and_feed_are_the_same_when_compressed(api):
    ada = Account.make(api)
    headers = {"Authorization": f"Bearer {ada.token}"}
    after = ok(api.get("/v1/feed", headers=headers))["next"]
    for _ in range(2):
        host = api.open("stolen-paintings")
        ok(api.post(f"/v1/tables/{host.id}/seats", json={}, headers=headers))
        other = host.join("Bo")
        while other.view()["decision"]:
            ok(other.move())
    items = ok(api.get("/v1/feed", params={"after": after}, headers=headers))["items"]

    small = api.get("/v1/me/turns?compress=gzip", headers=headers)
    query = {"after": after, "compress": "gzip"}
    with api.stream("GET", "/v1/feed/stream", params=query, headers=headers) as stream:
        data = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))
        assert [next(data) for _ in items] == items

    assert small.headers["content-encoding"] == stream.headers["content-encoding"] == "gzip"
    assert len(ok(small)["views"]) == 2
    assert small.content == api.get("/v1/me/turns", headers=headers).content
