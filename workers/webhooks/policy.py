"""The operator's say over webhooks: where they may go, and how often."""

import re
from dataclasses import dataclass
from typing import Final

import httpx

from games.model import Refused

_DEFAULT_PORTS: Final = {"http": 80, "https": 443}
_PLAIN = re.compile(r"[!-\[\]-~]+")  # No space or backslash, which parsers read differently.
LONGEST_PAUSE: Final = 6 * 3600.0


def _refusal(sentence: str) -> Refused:
    return Refused("webhook_refused", sentence)


@dataclass(frozen=True)
class WebhookPolicy:
    hosts: tuple[str, ...]  # Each is `host`, for the scheme's own port, or `host:port`.
    public_url: str
    quiet_seconds: float
    timeout: float
    retry_seconds: float
    attempts: int

    def allowed_url(self, text: str) -> httpx.URL:
        """Parsed by the library that sends, so that what is checked is what is called."""
        if not self.hosts:
            raise _refusal("This service sends no webhooks: its operator allows no host.")
        try:
            url = httpx.URL(text) if _PLAIN.fullmatch(text) else None
        except (httpx.InvalidURL, ValueError):
            url = None
        if url is None or url.scheme not in _DEFAULT_PORTS or url.userinfo:
            raise _refusal("Give an http or https URL, in ASCII, with no space, user or password.")
        place = url.netloc.decode()  # In lower case, and with no port if that is the scheme's own.
        spellings = {place, f"{place}:{_DEFAULT_PORTS[url.scheme]}" if url.port is None else place}
        if spellings.isdisjoint(host.lower() for host in self.hosts):
            raise _refusal(f"This service sends webhooks only to: {', '.join(self.hosts)}.")
        return url

    def pause_after(self, failures: int) -> float:
        return min(self.retry_seconds * 2.0 ** min(failures - 1, 40), LONGEST_PAUSE)
