"""Every setting. Each is a flag, such as --data-dir, and a variable: PROVENANCE_DATA_DIR."""

import os
import re
from dataclasses import dataclass, field, fields
from ipaddress import ip_network
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

from events.address import RedisAddress
from events.connection import BatchingConnection
from events.facts import DAY
from events.handlers.context import Limits
from events.log import Retention
from events.store import CACHE_BYTES, TableStore
from service.logs import LEVELS

if TYPE_CHECKING:
    from workers.webhooks.policy import WebhookPolicy

ENV_PREFIX = "PROVENANCE_"

# A password that would be read in part as a host, and so be quoted in an error.
_RAW_PASSWORD = re.compile(r"://[^/]+/.*@|[?#].*@")
_HOST = re.compile(r"(?:[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:.]+\])(?::[1-9][0-9]{0,4})?")
_PUBLIC_URL = re.compile(rf"https?://{_HOST.pattern}(?:/[A-Za-z0-9_.~%/-]*)?")


class BadSetting(ValueError):
    """Its text is one sentence for the person at the terminal."""


def _setting(
    default: Any,
    help: str,
    *,
    least: float | None = None,
    most: float | None = None,
    choices: tuple[str, ...] = (),
    flag: bool = True,
) -> Any:
    """A secret has no `flag`, since anyone on the machine can read a command line."""
    about = {"help": help, "least": least, "most": most, "choices": choices, "flag": flag}
    return field(default=default, metadata=about)


@dataclass(frozen=True, kw_only=True, repr=False)  # A repr would show secrets.
class Settings:
    host: str = _setting("127.0.0.1", "The address to listen on.")
    port: int = _setting(8000, "The port to listen on; 0 takes any free one.", least=0)
    data_dir: Path = _setting(Path("provenance-data"), "Where the private Redis keeps the games.")
    redis_url: str = _setting("", "A Redis to use instead of a private one.")
    redis_timeout: float = _setting(3.0, "Seconds to wait for Redis before a 503.", least=0.1)
    wait_for_replicas: int = _setting(0, "Replicas that must have a commit first.", least=0)
    deck: tuple[Path, ...] = _setting((), "A folder of pictures to serve as a deck. Repeatable.")
    ai_workers: int = _setting(2, "Processes for AI turns that a person waits for.", least=1)
    background_workers: int = _setting(
        0,
        "Processes for other work; 0 is as many as --ai-workers, but leaves a core free.",
        least=0,
    )
    bot_seconds: float = _setting(10.0, "Seconds that a bot may think.", least=0.01)
    cache_tables: int = _setting(1000, "Folded tables that each process keeps.", least=1)
    cache_bytes: int = _setting(CACHE_BYTES, "Bytes of memory that those tables may take.", least=1)
    pack_after_seconds: float = _setting(
        Retention().pack_after_seconds, "Seconds from a game's end until it is packed.", least=0
    )
    journal_entries: int = _setting(
        Retention().journal_entries, "Commits that the feed across tables keeps.", least=1
    )
    cors_origin: tuple[str, ...] = _setting(
        (), "An origin whose pages may call the API, or * for any. Repeatable."
    )
    log_level: str = _setting("warning", "What to log; info adds each request.", choices=LEVELS)

    webhook_host: tuple[str, ...] = _setting(
        (), "A host, or host:port, to which players' webhooks may go. Repeatable."
    )
    public_url: str = _setting("", "Where players reach this service, for the links in webhooks.")
    webhook_quiet_seconds: float = _setting(
        60.0, "Seconds after a move or a message with no webhook of a turn at that table.", least=0
    )
    webhook_timeout: float = _setting(10.0, "Seconds that a webhook may take.", least=0.1, most=600)
    webhook_retry_seconds: float = _setting(
        5.0, "Seconds after a webhook's first failure; they double with each.", least=0.01
    )
    webhook_attempts: int = _setting(16, "Failures in a row that switch a webhook off.", least=1)

    max_body: int = _setting(64 * 1024, "Bytes in a request's body.", least=256)
    max_record: int = _setting(32 * 1024 * 1024, "Bytes in an imported record.", least=256)
    max_record_events: int = _setting(60_000, "Events in an imported record.", least=1)
    record_seconds: int = _setting(30, "Processor seconds to check an imported record.", least=1)
    max_nesting: int = _setting(32, "Depth of lists and objects in a request's body.", least=4)
    max_name: int = _setting(40, "Characters in a player's name.", least=1)
    max_message: int = _setting(500, "Characters in a message.", least=1)
    max_chatter: int = _setting(500, "A seat's events outside the game, at one table.", least=1)
    max_chain: int = _setting(Limits().max_chain, "Commands in a preview or a chain.", least=1)
    max_player_changes: int = _setting(
        Limits().max_player_changes, "A player's new tokens and other changes in a day.", least=1
    )
    max_invitations: int = _setting(
        Limits().max_invitations, "Open invitations to a player from any one other.", least=1
    )
    max_stranger_invitations: int = _setting(
        Limits().max_stranger_invitations,
        "Open invitations to a player from all with whom they have never played.",
        least=0,
    )
    unstarted_seconds: float = _setting(
        7.0 * DAY, "Seconds until a table that never started is deleted.", least=1
    )
    unread_seconds: float = _setting(
        30.0, "Seconds until a client that reads nothing is dropped.", least=0.1
    )
    max_memory_percent: int = _setting(
        80, "Share of Redis's memory above which no table is made.", least=1, most=100
    )

    rate_limit: int = _setting(
        120_000, "Requests a minute from one address; 0 lifts every limit on a caller.", least=0
    )
    token_rate_limit: int = _setting(60_000, "Requests a minute with one token.", least=1)
    table_rate_limit: int = _setting(120, "New tables a minute from one address.", least=1)
    player_rate_limit: int = _setting(120, "New players a minute from one address.", least=1)
    max_machine_tables: int = _setting(
        200, "Running tables from one address where AI holds every seat.", least=1
    )
    max_streams: int = _setting(256, "Open streams from one address.", least=1)
    max_token_streams: int = _setting(32, "Open streams with one token.", least=1)
    trusted_proxy: tuple[str, ...] = _setting(
        (), "An address or network whose X-Forwarded-For is believed. Repeatable."
    )
    operator_key: str = _setting(
        "", "The bearer token needed to create, fork or import a table.", flag=False
    )

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, float) and not isfinite(value):
                raise BadSetting(f"--{name.replace('_', '-')} must be a number, not {value}.")
        for proxy in self.trusted_proxy:
            try:
                ip_network(proxy, strict=False)
            except ValueError:
                raise BadSetting(
                    f"--trusted-proxy takes an address or a network, such as 10.0.0.0/8, not "
                    f"{proxy!r}. In the variable, put spaces between several."
                ) from None
        for host in self.webhook_host:
            if not _HOST.fullmatch(host):
                raise BadSetting(
                    f"--webhook-host takes a host, such as discord.com or 10.0.0.5:9000, not "
                    f"{host!r}. In the variable, put spaces between several."
                )
        if self.public_url and not _PUBLIC_URL.fullmatch(self.public_url):
            raise BadSetting(
                "--public-url takes the address of the first page, such as "
                f"https://games.example.org, not {self.public_url!r}."
            )
        if _RAW_PASSWORD.search(self.redis_url):
            raise BadSetting(
                "A password in --redis-url must be percent-encoded: write / as %2F, ? as %3F, "
                "# as %23 and @ as %40."
            )
        if not all("!" <= character <= "~" for character in self.operator_key):
            raise BadSetting(
                f"{ENV_PREFIX}OPERATOR_KEY travels in a header, so it must be ASCII with no spaces."
            )

    @property
    def address(self) -> RedisAddress:
        return RedisAddress(self.redis_url, self.redis_timeout)

    @property
    def limits(self) -> Limits:
        # The rest of a record's room is for the moves. A host that imports less loses no talk.
        return Limits(
            self.max_chatter,
            self.max_name,
            self.unstarted_seconds,
            full_bytes=max(Limits().full_bytes, self.max_record * 3 // 4),
            full_events=max(Limits().full_events, self.max_record_events // 2),
            max_chain=self.max_chain,
            max_player_changes=self.max_player_changes,
            max_invitations=self.max_invitations,
            max_stranger_invitations=self.max_stranger_invitations,
        )

    def store(self) -> TableStore:
        connection = BatchingConnection(self.address, self.wait_for_replicas)
        retention = Retention(self.journal_entries, self.pack_after_seconds)
        return TableStore(connection, self.cache_tables, self.limits, retention, self.cache_bytes)

    def webhook_policy(self) -> "WebhookPolicy":
        from workers.webhooks.policy import WebhookPolicy  # Most commands need no HTTP client.

        return WebhookPolicy(
            hosts=self.webhook_host,
            public_url=self.public_url,
            quiet_seconds=self.webhook_quiet_seconds,
            timeout=self.webhook_timeout,
            retry_seconds=self.webhook_retry_seconds,
            attempts=self.webhook_attempts,
        )

    def environment(self) -> dict[str, str]:
        """These settings for a child process. Unlike flags, variables do not show in `ps`."""
        found = {}
        for setting in fields(self):
            value = getattr(self, setting.name)
            if isinstance(value, tuple):
                paths = any(isinstance(item, Path) for item in value)
                value = (os.pathsep if paths else " ").join(map(str, value))
            found[ENV_PREFIX + setting.name.upper()] = str(value)
        return found
