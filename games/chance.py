"""Luck that can be proved afterwards. docs/records.md gives the method and its test vectors."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from random import Random
from typing import TypeVar

Item = TypeVar("Item", int, str)


def seed_digest(seed: str, salt: str) -> str:
    """What a table shows from the start, so that it cannot change its seed later."""
    return blake2b(f"{salt}:{seed}".encode(), digest_size=32).hexdigest()


class Chance:
    """Each draw is a keyed hash of a purpose and that purpose's count of draws.

    So one draw tells nothing of the next, and draws for one purpose never shift another's.
    """

    __slots__ = ("_keyed", "_seed", "counts")

    def __init__(self, seed: str, counts: Mapping[str, int] | None = None) -> None:
        self._seed = seed.encode()
        self._keyed: blake2b | None = None  # Until the first draw: most moves make none.
        self.counts = dict(counts or ())

    def _hash(self, text: str) -> bytes:
        if self._keyed is None:
            self._keyed = blake2b(key=blake2b(self._seed, digest_size=32).digest(), digest_size=16)
        keyed = self._keyed.copy()
        keyed.update(text.encode())
        return keyed.digest()

    def below(self, purpose: str, bound: int) -> int:
        """A whole number from 0 to `bound` - 1."""
        count = self.counts.get(purpose, 0)
        self.counts[purpose] = count + 1
        return int.from_bytes(self._hash(f"{purpose}:{count}")) % bound

    def pick(self, purpose: str, pool: Iterable[Item]) -> Item:
        ordered = sorted(pool)
        return ordered[self.below(purpose, len(ordered))]

    def sample(self, purpose: str, pool: Iterable[Item], count: int) -> list[Item]:
        """`count` picks in turn, none put back. Taking the whole pool shuffles it."""
        ordered = sorted(pool)
        return [ordered.pop(self.below(purpose, len(ordered))) for _ in range(count)]

    def generator(self, purpose: str) -> Random:
        """A fast generator for bots. Rules never use it: only Python could verify its draws."""
        return Random(self.below(purpose, 1 << 128))

    def branch(self, name: str) -> "Chance":
        """Other luck, repeatable from this one's seed, that tells nothing of it."""
        return Chance(self._hash(f"branch/{name}").hex())
