"""The arena: seeded matches between AI levels and your own bots, with no service running."""

from provenance.arena.command import arena

__all__ = ["arena"]
