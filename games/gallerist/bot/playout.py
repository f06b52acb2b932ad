"""Playing on by the real rules, with nothing checked, worded or kept."""

from games.chance import Chance
from games.gallerist.evolve import evolve
from games.gallerist.rules import advance, perform
from games.gallerist.state import State
from games.model import Command


def step(state: State, command: Command, chance: Chance) -> list[Command]:
    """Plays a legal command and all that follows by itself. Gives the next decision's answers."""
    for event in perform(state, command, chance):
        evolve(state, event)
    following = advance(state, chance)
    try:
        while True:
            evolve(state, next(following))
    except StopIteration as stop:
        legal: list[Command] = stop.value
        return legal
