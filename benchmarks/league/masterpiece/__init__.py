"""Masterpiece's league. docs/ai.md describes the rivals."""

from benchmarks.league import Rival

RIVALS = (
    Rival("normal", "normal"),
    Rival("planner", f"{__name__}.planner:play"),
    Rival("trader", f"{__name__}.trader:play"),
    Rival("sniper", f"{__name__}.sniper:play", held_out=True),
    Rival("gambler", f"{__name__}.gambler:play", held_out=True),
    Rival("searcher", f"{__name__}.searcher:play", held_out=True),
)
