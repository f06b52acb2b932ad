"""The standings as one viewer could count them."""

from games.gallerist.scoring import curator_money, dealer_money, fortunes
from games.gallerist.state import State
from games.model import Viewer, knows


def known_fortunes(state: State, viewer: Viewer) -> list[int]:
    """Without what the secret cards of others will pay."""
    return [
        fortune
        if player.revealed or knows(viewer, player.seat)
        else fortune - curator_money(player) - dealer_money(player)
        for player, fortune in zip(state.players, fortunes(state), strict=True)
    ]
