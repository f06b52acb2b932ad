"""One signed request to an endpoint."""

import asyncio
import ssl
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import httpx
from standardwebhooks import Webhook as Signer

from events.players.player import Webhook
from games.model import Refused
from workers.webhooks.policy import LONGEST_PAUSE, WebhookPolicy


class Failure(NamedTuple):
    cause: str  # For the log, so never the URL, which is a secret.
    for_good: bool = False
    retry_after: float = 0.0


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _headers(secret: str, message_id: str, body: bytes) -> dict[str, str]:
    now = datetime.now(UTC)
    return {
        "content-type": "application/json",
        "user-agent": "Provenance",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(secret).sign(message_id, now, body.decode()),
    }


def _failure(reply: httpx.Response) -> Failure | None:
    if reply.is_success:
        return None
    asked = reply.headers.get("retry-after", "")
    seconds = min(float(asked), LONGEST_PAUSE) if asked.isascii() and asked.isdigit() else 0.0
    return Failure(f"status {reply.status_code}", reply.status_code == 410, seconds)


async def post(
    policy: WebhookPolicy, webhook: Webhook, message_id: str, body: bytes
) -> Failure | None:
    """The reply's body is never read, and the time limit covers the whole exchange."""
    try:
        url = policy.allowed_url(webhook.url)  # Again, since the operator's list may have changed.
    except Refused:
        return Failure("its host is not allowed")
    headers = _headers(webhook.secret, message_id, body)
    # A client of its own, so that no cookie passes from one player's endpoint to another's.
    client = httpx.AsyncClient(verify=_tls(), follow_redirects=False, trust_env=False, timeout=None)
    try:
        async with (
            asyncio.timeout(policy.timeout),
            client,
            client.stream("POST", url, content=body, headers=headers) as reply,
        ):
            return _failure(reply)
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        return Failure(type(error).__name__)
