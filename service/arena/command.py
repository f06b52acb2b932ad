"""The released names of `provenance.arena.command`."""

from provenance.arena.command import PROGRESS_REDRAWS, arena

__all__ = ["PROGRESS_REDRAWS", "arena"]
