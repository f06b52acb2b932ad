"""`provenance serve` and `provenance worker`: the parts of the service under one parent."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import httpx

from service.hosting import CannotStart
from service.hosting.children import Child, Family, own_part
from service.hosting.finding import find_server
from service.hosting.listening import listen, url_of
from service.hosting.redis_server import check_server, private_redis
from service.settings import Settings

Say = Callable[[str], None]


def _worker(settings: Settings, role: str) -> Child:
    arguments = ["worker", "--role", role, "--quiet", "--alone"]
    return own_part(f"The {role} process", arguments, settings.environment())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _if_webhooks(settings: Settings) -> list[str]:
    return ["webhooks"] if settings.webhook_host else []


def _workers(settings: Settings) -> list[Child]:
    # Searches that nobody waits for leave a core free, so that a person's turn need not win one.
    background = settings.background_workers or max(min(settings.ai_workers, _cores() - 1), 1)
    roles = ["dispatcher", "timers", *["ai"] * settings.ai_workers, *["background"] * background]
    return [_worker(settings, role) for role in (*roles, *_if_webhooks(settings))]


@contextmanager
def background_child(settings: Settings) -> Iterator[Callable[[], None]]:
    """Run a background worker under this process, and one for any webhooks. Gives what restarts
    them if they have died."""
    with Family() as family:
        for role in ("background", *_if_webhooks(settings)):
            family.start(_worker(settings, role))
        yield family.revive


def _interrupt_once(*_: object) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _supervise(begin: Callable[[Family, ExitStack], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, _interrupt_once)
    try:
        with Family() as family, ExitStack() as cleanup:
            begin(family, cleanup)
            while True:
                time.sleep(0.25)
                family.revive()
    except KeyboardInterrupt:
        pass


def run_workers(settings: Settings) -> None:
    def begin(family: Family, _: ExitStack) -> None:
        for child in _workers(settings):
            family.start(child)

    _supervise(begin)


def serve(settings: Settings, say: Say) -> None:
    def begin(family: Family, cleanup: ExitStack) -> None:
        listener = cleanup.enter_context(listen(settings.host, settings.port))
        ready = replace(settings, public_url=settings.public_url or url_of(listener))
        if settings.redis_url:
            for warning in check_server(settings.address):
                say(f"Warning: {warning}")
            say(f"Using Redis at {settings.address}.")
        else:
            program = find_server(settings.data_dir)
            url = cleanup.enter_context(private_redis(family, settings.data_dir, program))
            ready = replace(ready, redis_url=url)
            say(f"Using {program}; games are kept in {settings.data_dir}.")
        arguments = ["api", "--quiet", "--listener", str(listener.fileno())]
        api = own_part("The API", arguments, ready.environment(), [listener.fileno()])
        parts = [family.start(child) for child in (api, *_workers(ready))]
        cleanup.callback(family.stop, parts)  # Before Redis stops, so that they finish their work.
        _await_api(api, url_of(listener))
        say(f"Provenance is at {url_of(listener)} (Ctrl-C stops it).")

    _supervise(begin)


def _await_api(api: Child, url: str) -> None:
    while api.process and api.process.poll() is None:
        try:
            httpx.get(f"{url}/healthz", timeout=0.5, trust_env=False)
            return
        except httpx.TransportError:
            time.sleep(0.05)
    raise CannotStart("The API did not start; the lines above say why.")
