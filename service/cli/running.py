"""Commands that run the service or one of its parts."""

import socket
from contextlib import AbstractContextManager
from dataclasses import replace

import click

from decks import Library
from games.registry import WARNINGS as GAME_WARNINGS
from service.cli.options import CACHE, EVERY, REDIS, RETENTION, WORKER_ONLY, with_settings
from service.cli.terminal import say
from service.hosting import spare_the_collector
from service.hosting.listening import listen, url_of
from service.hosting.redis_server import check_server
from service.logs import configure_logs
from service.settings import ENV_PREFIX, Settings

_VARIABLES = (
    f"Every flag is also a variable: --port is {ENV_PREFIX}PORT. With {ENV_PREFIX}OPERATOR_KEY "
    "set, only its bearer may make tables; it has no flag, which `ps` would show."
)

# A supervised part leaves checks and greetings to its parent, and waits if Redis is away.
_quiet = click.option("--quiet", is_flag=True, hidden=True)


def _warn(warnings: list[str]) -> None:
    for warning in [*GAME_WARNINGS, *warnings]:
        say(f"Warning: {warning}")


@click.command(epilog=_VARIABLES)
@with_settings(*EVERY)
def serve(settings: Settings) -> None:
    """Run the whole service: API, workers and Redis."""
    from service.hosting import supervisor

    configure_logs(settings.log_level)
    _warn(Library(settings.deck).warnings)
    supervisor.serve(settings, say)


@click.command(epilog=_VARIABLES)
@with_settings(*(name for name in EVERY if name not in (*WORKER_ONLY, "data_dir")))
@click.option("--listener", type=int, hidden=True)
@_quiet
def api(settings: Settings, listener: int | None, quiet: bool) -> None:
    """Run one replica of the API."""
    from service.hosting.api_process import run_api

    configure_logs(settings.log_level)
    library = Library(settings.deck)
    if not quiet:
        _warn(library.warnings + check_server(settings.address))
    if listener is None:
        opened = listen(settings.host, settings.port)
        say(f"The API is at {url_of(opened)}.")
    else:
        opened = socket.socket(fileno=listener)
    run_api(settings, library, opened)


def _beside(role: str, settings: Settings) -> AbstractContextManager[None] | None:
    """What a role does besides its jobs."""
    if role == "background":
        from workers.followers import CACHE_TABLES, following

        return following(replace(settings, cache_tables=CACHE_TABLES).store())
    if role == "webhooks" and settings.webhook_host:
        from workers.webhooks.courier import sending_webhooks

        return sending_webhooks(settings.store(), settings.webhook_policy())
    return None


@click.command()
@with_settings(*REDIS, *RETENTION, *WORKER_ONLY, *CACHE, "webhook_host", "log_level")
@click.option(
    "--role",
    type=click.Choice(["all", "dispatcher", "timers", "ai", "background", "webhooks"]),
    default="all",
    show_default=True,
    envvar=f"{ENV_PREFIX}ROLE",
    help="One role, or all roles, supervised. An ai worker runs a background one beside itself.",
)
@click.option("--alone", is_flag=True, help="With --role ai, run no other worker.")
@_quiet
def worker(settings: Settings, role: str, alone: bool, quiet: bool) -> None:
    """Run the dispatcher and the workers."""
    configure_logs(settings.log_level)
    sends = role in ("all", "webhooks") or (role == "ai" and not alone)
    if sends and settings.webhook_host and not settings.public_url:
        raise click.UsageError("Webhooks carry a link, so --webhook-host needs --public-url.")
    if not quiet:
        _warn(check_server(settings.address))
    if role == "all":
        from service.hosting.supervisor import run_workers

        run_workers(settings)
    elif role == "dispatcher":
        from workers.dispatcher import run_dispatcher

        run_dispatcher(settings.address)
    else:
        from service.hosting.supervisor import background_child
        from workers import queues
        from workers.worker import run_worker

        spare_the_collector()
        queue, store = queues.BY_ROLE[role], settings.store()
        if role == "ai" and not alone:  # So that a set-up with no background role does all work.
            with background_child(settings) as revive:
                run_worker(queue, store, settings.bot_seconds, revive)
        else:
            run_worker(queue, store, settings.bot_seconds, beside=_beside(role, settings))
