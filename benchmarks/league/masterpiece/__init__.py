"""Masterpiece's league."""

from benchmarks.league import Rival

RIVALS = (Rival("normal", "normal"),)
