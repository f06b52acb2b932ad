"""The checker, on the history of a real game with each kind of fault planted in it."""

from copy import deepcopy

import pytest
import uvloop
from msgspec import structs

from events import facts, keys
from events.afterword import Note, RematchOffered
from tests.chaos import players, ratings, rematches
from tests.chaos.checker import PROMISES, check, receipt_of
from tests.chaos.followers import Followers
from tests.chaos.history import History, Request
from tests.chaos.run import await_packing, read_redis, sample_due
from tests.chaos.wire import Door
from tests.harness.client import HUMAN
from tests.harness.processes import RedisServer, part


class Slowcoach(players.Table):
    """Talks, answers twice, and lets one hourglass and one clock run out."""

    def __init__(self, *arguments, client):
        super().__init__(*arguments)
        self._client, self._ignored = client, set()

    async def _answer(self, seat, token, decision, choices):
        self._history.due_samples += sample_due(self._client, [self._id])
        if decision.kind in {"study", "mark"} - self._ignored:
            self._ignored.add(decision.kind)
            return
        await self._talk(seat, token)
        for _ in range(2):
            await self._move(seat, token, decision.id, decision.offers[0].command)


@pytest.fixture(scope="module")
def true_history():
    history, door = History(), Door()
    plan = {"game": "stolen-paintings", "seats": [HUMAN] * 3, "listed": True}
    plan |= {"decision_seconds": 1, "options": {"hourglass_seconds": 1}}

    async def play(redis):
        everyone = players.Players([door], history, 0, await ratings.sign_up(door))
        table = Slowcoach(everyone, 0, client=redis.client)
        await Followers([door], history, 0).follow(table.play(plan, watched=True))
        await await_packing(redis.client, history)
        await ratings.await_ratings(redis.client)
        door.shut()
        await read_redis(redis, history)

    with (
        RedisServer() as redis,
        part("serve", redis_url=redis.redis_url, ai_workers=1, pack_after_seconds=0) as service,
    ):
        door.open(service.url)
        uvloop.run(play(redis))
    return history


def log(history):
    (commits,) = history.logs.values()
    return commits


def request(history, route, acknowledged=True):
    return next(r for r in history.requests if (r.route, r.acknowledged) == (route, acknowledged))


def commit_of(history, sent):
    return next(c for c in log(history) if c.receipt and c.receipt.key == receipt_of(sent))


def rung(history, by):
    return next(commit for commit in log(history) if commit.by == by)


def repeat(history, commit):
    commits = log(history)
    commits.insert(commits.index(commit), deepcopy(commit))


def updates(history, seat=0):
    stream = next(stream for stream in history.streams if stream.seat == seat)
    stream.updates = [update for update in stream.updates if update.events]
    return stream.updates


PLANTS = []


def breaks(promise, words):
    return lambda plant: PLANTS.append((plant, promise, words))


@breaks("acknowledged", "0 times")
def a_lost_command(history):
    log(history).remove(commit_of(history, request(history, "command")))


@breaks("acknowledged", "2 times")
def a_doubled_message(history):
    repeat(history, commit_of(history, request(history, "talk")))


@breaks("acknowledged", "2 times")
def a_table_made_twice(history):
    history.logs["0" * 24] = log(history)[:1]


@breaks("acknowledged", "as it was sent")
def another_command_under_the_key(history):
    commit = commit_of(history, request(history, "command"))
    commit.command = next(
        c.command for c in log(history) if c.command not in (None, commit.command)
    )


@breaks("acknowledged", "as it was sent")
def an_answer_to_a_closed_decision(history):
    commits = log(history)
    commits[commits.index(commit_of(history, request(history, "command"))) - 1].waiting = ()


@breaks("acknowledged", "as it was sent")
def a_reply_with_another_version(history):
    request(history, "talk").version += 1


@breaks("refused", "is in the log")
def a_refused_command_that_landed(history):
    commit = commit_of(history, request(history, "command"))
    key = receipt_of(request(history, "command", acknowledged=False))
    commit.receipt = structs.replace(commit.receipt, key=key)


@breaks("unasked", "No client sent")
def a_move_from_nobody(history):
    history.requests.remove(request(history, "command"))


@breaks("stream", "gap, swap or repeat")
def a_skipped_update(history):
    del updates(history)[1]


@breaks("stream", "gap, swap or repeat")
def a_repeated_update(history):
    heard = updates(history)
    heard.insert(1, heard[1])


@breaks("stream", "gap, swap or repeat")
def updates_out_of_order(history):
    updates(history).reverse()


@breaks("stream", "gap, swap or repeat")
def a_stream_that_stops_short(history):
    updates(history).pop()


@breaks("stream", "not in the log")
def an_update_from_a_lost_tail(history):
    updates(history)[1].head += "f"


@breaks("stream", "the log's events")
def a_seat_s_secrets_sent_to_a_spectator(history):
    next(stream for stream in history.streams if stream.seat == 0).seat = None


@breaks("feed", "By pages, the commits")
def a_commit_that_a_follower_missed(history):
    del history.feeds["pages"][3]


@breaks("feed", "By stream, the commits")
def a_commit_that_a_follower_got_twice(history):
    history.feeds["stream"].append(history.feeds["stream"][-1])


@breaks("feed", "not listed")
def an_unlisted_table_in_the_feed(history):
    history.feeds["pages"][0].table = "0" * 24


@breaks("records", "not the listed games")
def a_record_that_comes_twice(history):
    history.records *= 2


@breaks("packed", "never packed")
def a_game_that_stays_unpacked(history):
    history.unpacked += history.logs


@breaks("deadline", "already over")
def a_clock_that_runs_out_twice(history):
    repeat(history, rung(history, "clock"))


@breaks("deadline", "already over")
def an_hourglass_that_empties_twice(history):
    repeat(history, rung(history, "timer"))


@breaks("deadline", "early")
def a_clock_that_runs_out_early(history):
    rung(history, "clock").time = log(history)[0].time


@breaks("deadline", "early")
def an_hourglass_that_empties_early(history):
    rung(history, "timer").time = log(history)[0].time


@breaks("ended", "stopped at")
def a_game_that_stalls(history):
    assert isinstance(log(history).pop().events[-1], facts.GameFinished)


@breaks("projection", "differs once rebuilt")
def a_stale_lobby(history):
    history.live[keys.lobby(None, "playing").encode()] = [(b"a finished table", 0.0)]


@breaks("projection", "the log's view")
def a_view_from_a_stale_cache(history):
    heard = updates(history)
    heard[-1].view = heard[-2].view


@breaks("projection", "had due")
def a_deadline_missing_from_the_due_set(history):
    next(sample for sample in history.due_samples if sample.work).work.pop()


def past_games(history):
    return next(lines for key, lines in history.live.items() if b":history:" in key)


@breaks("ratings", "once")
def a_game_missing_from_a_history(history):
    past_games(history).clear()


@breaks("ratings", "once")
def a_game_twice_in_a_history(history):
    past_games(history).append(past_games(history)[0])


@breaks("ratings", "rests on None")
def a_rated_game_that_was_missed(history):
    events = log(history)[0].events
    events[0] = structs.replace(events[0], terms=structs.replace(events[0].terms, rated=True))


@breaks("ratings", "rests on [1, 0]")
def a_game_too_many_in_a_rating(history):
    history.live[keys.tallies("stolen-paintings").encode()] = {b"someone": b"[[25,8],1,0]"}


@breaks("service", "500 internal")
def a_server_error(history):
    refused = request(history, "command", acknowledged=False)
    refused.status, refused.code = 500, "internal"


@breaks("service", "by itself")
def a_worker_that_quits(history):
    history.surprises.append("A worker ended by itself.")


def offer(history, rematch):
    """A rematch at which seat 0 alone has called and sat down."""
    (table, commits), *_ = history.logs.items()
    seated = next(commit for commit in commits if commit.seat == 0)
    history.logs[rematch] = [structs.replace(commits[0], previous=table), seated]
    note = Note(format=1, number=1, id="1", time=0, seat=0, event=RematchOffered(rematch))
    history.afterwords[table].append(note)
    history.requests.append(Request("rematch", "", "", b"", table, 0, 201, rematch=rematch))


@breaks("rematch", "were made")
def a_second_rematch(history):
    offer(history, "1" * 24)
    assert list(rematches.broken(history)) == []
    offer(history, "2" * 24)


@breaks("rematch", "were made")
def a_rematch_that_no_afterword_offers(history):
    offer(history, "1" * 24)
    history.afterwords.clear()


@breaks("rematch", "not its callers")
def a_caller_left_standing(history):
    offer(history, "1" * 24)
    history.requests.append(structs.replace(history.requests[-1], seat=1))


@breaks("rematch", "each message once")
def a_lost_message_after_the_end(history):
    history.requests.append(structs.replace(request(history, "talk"), route="afterword"))


@pytest.mark.ci
def test_the_checker_passes_a_true_history_and_fails_each_planted_fault(true_history, subtests):
    assert check(true_history) == []
    assert {promise for _, promise, _ in PLANTS} == PROMISES.keys()

    for plant, promise, words in PLANTS:
        with subtests.test(plant.__name__):
            history = deepcopy(true_history)
            plant(history)
            found = check(history)
            assert any(each.promise == promise and words in each.detail for each in found), found
