"""The released names of the arena, which lives in `provenance.arena`."""

from provenance.arena import arena

__all__ = ["arena"]
