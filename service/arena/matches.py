"""The released names of `provenance.arena.matches`."""

from provenance.arena.matches import Plan, Showing, play, play_all, record_path

__all__ = ["Plan", "Showing", "play", "play_all", "record_path"]
