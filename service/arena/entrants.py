"""The released names of `provenance.entrants`."""

from provenance.entrants import load_player, trace

__all__ = ["load_player", "trace"]
