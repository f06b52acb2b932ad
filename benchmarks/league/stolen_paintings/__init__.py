"""Stolen Paintings' league."""

from benchmarks.league import Rival

_HERE = f"{__name__}.rivals"
RIVALS = (
    Rival("normal", "normal"),
    Rival("guesser", f"{_HERE}:guesser"),
    Rival("skimmer", f"{_HERE}:skimmer"),
    Rival("camera", f"{_HERE}:camera"),
    Rival("forger", f"{_HERE}:forger", held_out=True),
    Rival("impressionist", f"{_HERE}:impressionist", held_out=True),
)
