"""Settings as flags."""

import os
from collections.abc import Callable
from dataclasses import Field, fields
from functools import wraps
from pathlib import Path
from typing import Any, get_args, get_origin

import click

from service.settings import ENV_PREFIX, BadSetting, Settings

REDIS = ("redis_url", "redis_timeout", "wait_for_replicas")
RETENTION = ("pack_after_seconds", "journal_entries")
CACHE = ("cache_tables", "cache_bytes")
STORED = (*REDIS, *RETENTION, "data_dir")
WORKER_ONLY = (
    *("ai_workers", "background_workers", "bot_seconds", "public_url"),
    *("webhook_quiet_seconds", "webhook_timeout", "webhook_retry_seconds", "webhook_attempts"),
)
EVERY = tuple(setting.name for setting in fields(Settings))
_NO_FLAG = tuple(setting.name for setting in fields(Settings) if not setting.metadata["flag"])


def _flag(setting: Field[Any]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    many = get_origin(setting.type) is tuple
    kind: Any = get_args(setting.type)[0] if many else setting.type
    least, most, choices = (setting.metadata[name] for name in ("least", "most", "choices"))
    if kind is Path:
        kind = click.Path(path_type=Path)
    elif choices:
        kind = click.Choice(choices, case_sensitive=False)
    elif least is not None:
        kind = (click.IntRange if kind is int else click.FloatRange)(least, most)
    return click.option(
        f"--{setting.name.replace('_', '-')}",
        type=kind,
        multiple=many,
        default=setting.default,
        show_default=bool(setting.default),
        envvar=ENV_PREFIX + setting.name.upper(),
        help=setting.metadata["help"],
    )


def with_settings(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command these flags, and hand it them as one `Settings`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: Any) -> None:
            secrets = {name: os.environ.get(ENV_PREFIX + name.upper(), "") for name in _NO_FLAG}
            given |= {name: secrets[name] for name in names if name in secrets}
            try:
                settings = Settings(**{name: given.pop(name) for name in names})
            except BadSetting as error:
                raise click.UsageError(str(error)) from None
            command(settings, **given)

        decorated: Callable[..., None] = run
        for setting in reversed(fields(Settings)):
            if setting.name in names and setting.name not in _NO_FLAG:
                decorated = _flag(setting)(decorated)
        return decorated

    return decorate
