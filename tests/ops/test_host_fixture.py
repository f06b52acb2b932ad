"""A host's backup, with its players and its finished and half-played tables, must open for ever."""

from typing import get_args

import pytest

from events.afterword import Note, RematchOffered, Said
from events.commit import StoredCommit
from events.facts import TABLE_EVENT_TYPES
from events.players.player import PlayerCommit, PlayerEvent
from service.admin.backup_file import SideLine, TableLine, decode_line
from tests.fixtures.test_fixtures import differences
from tests.fixtures.write import FOLDER, read_fixture
from tests.fixtures.write_host import HOST, reply_to
from tests.harness.client import Api, Visitor
from tests.harness.processes import RedisServer, part, wait_until
from tests.ops.probes import command
from tests.ops.test_players import SECOND_FORMAT

FIXTURE = read_fixture(HOST)


def test_it_gives_the_same_replies(still_api, run):
    run("restore", "-", stdin=FIXTURE["backup"].encode())
    run("rebuild")

    for path, token, kept in FIXTURE["replies"]:
        assert list(differences(kept, reply_to(still_api, path, token))) == [], path


@pytest.mark.ci
def test_workers_take_up_its_orders_its_absent_seat_and_its_hourglass():
    with RedisServer() as redis:
        backup, url = FIXTURE["backup"].encode(), redis.redis_url
        assert command("restore", "-", "--redis-url", url, stdin=backup).exit_code == 0
        with part("serve", redis_url=url) as process, Api(process.url) as api:
            bidder, detective = (
                Visitor(api, *FIXTURE["seats"][name][0]) for name in ("orders", "own time")
            )

            wait_until(lambda: {"ai", "order"} <= {event["by"] for event in bidder.events()})
            wait_until(lambda: detective.facts("own_hourglass_emptied"))


def commits_of_backup(backup):
    for line in map(decode_line, backup.splitlines()[1:]):
        if isinstance(line, SideLine):
            yield from (commit.decode() for _, (_, commit) in line.entries)
        elif isinstance(line, TableLine):
            yield from (bytes(commit).decode() for commit in line.commits)


def test_some_fixture_holds_each_stored_event_and_field_that_is_no_game_s_own():
    fixtures = [read_fixture(path) for path in FOLDER.glob("*/*.json.gz") if path != HOST]
    commits = [commit for fixture in fixtures for _, commit in fixture["log"]]
    for backup in (FIXTURE["backup"], SECOND_FORMAT.read_text()):
        commits += commits_of_backup(backup)
    text = "".join(commits)
    events = (*TABLE_EVENT_TYPES, *get_args(PlayerEvent), Said, RematchOffered)

    forms = [f'"type":"{event.__struct_config__.tag}"' for event in events]
    for shape in (StoredCommit, PlayerCommit, Note):
        forms += [f'"{field}":' for field in shape.__struct_fields__]

    assert [form for form in forms if form not in text] == []
