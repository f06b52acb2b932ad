"""The Redis that a command uses: the one that it was given, or a private one in the data folder."""

import fcntl
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, cast
from urllib.parse import quote

from redis import Redis, RedisError
from redis.exceptions import NoPermissionError, ResponseError

from events.address import RedisAddress
from service.hosting import CannotStart, data_folder
from service.hosting.children import Child, Family
from service.hosting.finding import OLDEST, ServerProgram, find_server
from service.hosting.rights import ACL_RULES, missing_rights
from service.settings import Settings

LOCK_PATIENCE = 2.0  # Seconds. A Redis whose parent was just killed may still hold the folder.
LONGEST_SOCKET_PATH = 100

DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
_AT_RISK = {
    "appendonly": "a crash of Redis can lose every move since its last snapshot",
    "appendfsync": "a power cut can lose the last moves",
    "maxmemory-policy": "a full Redis can evict whole games",
}


def _check_rights(client: Redis, address: RedisAddress) -> None:
    try:
        missing = missing_rights(client)
    except NoPermissionError:
        missing = ["scripts"]
    except ResponseError:  # It is busy, or the like, which says nothing of rights.
        return
    if missing:
        named = ", ".join(missing[:3]) + " and more" * (len(missing) > 3)
        raise CannotStart(
            f"The user of Redis at {address} may not run {named}; give it the ACL rules "
            f"`{ACL_RULES}`."
        )


def check_server(address: RedisAddress, *, writes: bool = True) -> list[str]:
    """Fails unless the server answers. Gives a warning for each way it could lose moves."""
    if not address.url:
        raise CannotStart("Name the Redis to use with --redis-url.")
    try:
        with address.client() as client:
            version = str(cast(dict[str, object], client.info("server"))["redis_version"])
            if tuple(map(int, version.split(".")[:2])) < OLDEST:
                raise CannotStart(
                    f"Redis at {address} is version {version}; 7.0 or later is needed."
                )
            if writes:
                _check_rights(client, address)
            try:
                actual = cast(dict[str, str], client.config_get(*DURABLE))
            except ResponseError:
                return [f"Redis at {address} hides its settings, so moves may not be durable."]
    except (RedisError, OSError, ValueError, TypeError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")[:200]
        raise CannotStart(f"Cannot use Redis at {address}: {cause}.") from None
    return [
        f"Redis has `{name} {actual.get(name)}`, not `{wanted}`: {_AT_RISK[name]}."
        for name, wanted in DURABLE.items()
        if actual.get(name) != wanted
    ]


def _lock(folder: Path) -> IO[str]:
    """The lock file also holds the running server's URL. The kernel frees it, however we end."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / "lock").open("a+")
    except OSError as error:
        raise CannotStart(f"Cannot use the data folder {folder}: {error.strerror}.") from None
    give_up = time.monotonic() + LOCK_PATIENCE
    while True:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock
        except BlockingIOError:
            if time.monotonic() > give_up:
                lock.close()
                trouble = data_folder.disk_trouble(folder)
                raise CannotStart(
                    f"Another Provenance is using the data folder {folder}; stop it, or choose "
                    f"another with --data-dir. {trouble or ''}".rstrip()
                ) from None
            time.sleep(0.05)


def _answers(address: RedisAddress) -> bool:
    try:
        with address.client() as client:
            client.exists("provenance")  # Unlike PING, it fails while the data still loads.
    except (RedisError, OSError, ValueError):
        return False
    return True


def _why_it_ended(folder: Path, program: ServerProgram, log_from: int) -> str:
    complaint = data_folder.last_complaint(folder, log_from)
    snapshot = data_folder.snapshot_in(folder)
    # A server calls another's snapshot damaged, and advises a repair that must not be made.
    if snapshot and not program.surely_opens(snapshot) and ".incr." not in complaint:
        return data_folder.how_to_move(folder, snapshot)
    if re.search("check-aof|reading the append only file", complaint):
        return data_folder.how_to_repair(folder, program.maker)
    told = f"{folder / data_folder.LOG} says: {complaint}" if complaint else ""
    return data_folder.disk_trouble(folder) or told


def _make_portable(address: RedisAddress, folder: Path) -> None:
    """Have a snapshot written again as commands. The old files stand until the new are whole."""
    if data_folder.snapshot_in(folder) and data_folder.has_room_to_rewrite(folder):
        with suppress(RedisError), address.client() as client:
            client.bgrewriteaof()
            while cast(dict[str, Any], client.info("persistence"))["aof_rewrite_in_progress"]:
                time.sleep(0.02)


@contextmanager
def private_redis(family: Family, folder: Path, program: ServerProgram) -> Iterator[str]:
    """Runs a server on a Unix socket that only this user can open, and gives its URL."""
    folder = folder.absolute()
    with _lock(folder) as lock, ExitStack() as cleanup:
        socket = folder / "redis.sock"
        if len(bytes(socket)) >= LONGEST_SOCKET_PATH:
            elsewhere = tempfile.mkdtemp(prefix="provenance-", dir="/tmp")
            cleanup.callback(shutil.rmtree, elsewhere, ignore_errors=True)
            socket = Path(elsewhere, "redis.sock")
        options = {
            "port": 0,
            "unixsocket": socket,
            "unixsocketperm": 600,
            "dir": folder,
            "logfile": data_folder.LOG,
            "save": "",
            "aof-use-rdb-preamble": "no",  # Redis and Valkey do not read each other's snapshots.
            **DURABLE,
        }
        flags = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        log_from = data_folder.log_length(folder)

        def cause() -> str:
            nonlocal log_from
            since, log_from = log_from, data_folder.log_length(folder)
            return _why_it_ended(folder, program, since)

        server = Child(
            "Redis",
            [program.path, *flags],
            files=[lock.fileno()],
            cause=cause,
            obstacle=lambda: data_folder.disk_trouble(folder),
        )
        family.start(server)
        cleanup.callback(family.stop, [server])
        url = f"unix://{quote(str(socket))}"
        while not _answers(RedisAddress(url)):
            if server.process and server.process.poll() is not None:
                raise CannotStart(f"{program.maker} {program.version} did not start. {cause()}")
            time.sleep(0.02)
        _make_portable(RedisAddress(url), folder)
        with suppress(OSError):  # On a full disk, a backup to another must still work.
            lock.truncate(0)
            os.write(lock.fileno(), url.encode())
        yield url


@contextmanager
def reach_redis(
    settings: Settings, *, create: bool = False, writes: bool = True
) -> Iterator[Settings]:
    """For an operator's command: the named Redis, or the data folder's, started if it must be."""
    if settings.redis_url:
        check_server(settings.address, writes=writes)
        yield settings
        return
    lock = settings.data_dir / "lock"
    if lock.exists():
        running = replace(settings, redis_url=lock.read_text())
        if _answers(running.address):
            yield running
            return
    elif not create:
        raise CannotStart(
            f"There are no games in {settings.data_dir}; give --data-dir or --redis-url."
        )
    program = find_server(settings.data_dir)
    with Family() as family, private_redis(family, settings.data_dir, program) as url:
        yield replace(settings, redis_url=url)
