"""The Gallerist's league."""

from benchmarks.league import Rival

RIVALS = (
    Rival("normal", "normal"),
    Rival("impresario", f"{__name__}.schools:impresario"),
    Rival("merchant", f"{__name__}.schools:merchant"),
    Rival("broker", f"{__name__}.schools:broker"),
    Rival("doorman", f"{__name__}.doorman:play", held_out=True),
    Rival("accountant", f"{__name__}.accountant:play", held_out=True),
    Rival("veteran", f"{__name__}.veteran:play", held_out=True),
)
