"""Idempotency keys and the tokens that they yield. The log holds only hashes of both."""

from base64 import urlsafe_b64encode
from hashlib import blake2b
from secrets import token_hex, token_urlsafe
from typing import Protocol

from events.commit import Receipt, StoredCommit, encode
from events.facts import DAY
from games.model import Refused


def fingerprint(secret: bytes) -> str:
    return blake2b(secret, digest_size=16).hexdigest()


class Granting(Protocol):
    """A commit, of a table or of a player."""

    time: int
    grant: str | None
    receipt: Receipt | None


class IdempotencyKey:
    """A request's key, scoped to its caller and its kind of command."""

    def __init__(self, key: str, scope: str, token: str | None, body: object) -> None:
        self._secret = encode((key, scope, token))
        self.receipt = Receipt(fingerprint(self._secret), fingerprint(encode(body)))

    def for_a_day(self, now: int) -> Receipt:
        """The receipt of a key that is itself a secret, since a repeat yields a token."""
        return Receipt(self.receipt.key, self.receipt.body, now + DAY * 1000, token_hex(16))

    def made(self, receipt: Receipt, now: int) -> bool:
        """Whether that receipt is this request's, and has not lapsed."""
        if receipt.key != self.receipt.key or (receipt.until or now) < now:
            return False
        if receipt.body != self.receipt.body:
            raise Refused(
                "key_reused",
                "This Idempotency-Key came before with another body. Use a new key for each "
                "new request.",
            )
        return True

    def token(self, commit: Granting) -> str:
        """The token that the commit granted. It takes both the key and the log to work it out."""
        assert commit.receipt and commit.receipt.nonce
        mixed = blake2b(self._secret, key=commit.receipt.nonce.encode(), digest_size=24)
        return urlsafe_b64encode(mixed.digest()).decode()


class Receipts:
    """A table's commits, by the keys of the requests that made them."""

    def __init__(self) -> None:
        self._commits: dict[str, StoredCommit] = {}

    def __len__(self) -> int:
        return len(self._commits)

    def __contains__(self, key: IdempotencyKey) -> bool:
        return key.receipt.key in self._commits

    def keep(self, commit: StoredCommit) -> None:
        if commit.receipt:
            self._commits[commit.receipt.key] = commit

    def find(self, key: IdempotencyKey, now: int = 0) -> StoredCommit | None:
        """The commit that this request has already made."""
        commit = self._commits.get(key.receipt.key)
        return commit if commit and commit.receipt and key.made(commit.receipt, now) else None


def grant(commit: Granting, key: IdempotencyKey | None, prefix: str = "") -> str:
    """Give the commit's seat, or else the host or the player, a new token."""
    if key is None:
        token = token_urlsafe(24)
    else:
        commit.receipt = key.for_a_day(commit.time)
        token = key.token(commit)
    token = prefix + token
    commit.grant = fingerprint(token.encode())
    return token
