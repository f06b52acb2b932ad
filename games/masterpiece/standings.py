"""The standings as one viewer could count them."""

from games.masterpiece.state import State
from games.masterpiece.view import view
from games.model import Viewer


def known_fortunes(state: State, viewer: Viewer) -> list[int]:
    """Cash, and the values that the viewer has seen."""
    return [
        player.cash + sum(painting.value or 0 for painting in player.paintings)
        for player in view(state, viewer, state).players
    ]
