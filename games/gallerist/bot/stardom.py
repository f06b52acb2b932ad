"""The hope that a seat can make an artist a Celebrity, from 0 to 1.

Fame comes only with a promotion, a purchase or one reputation slot, and both promotions and boosts
cost influence. So the hope rests on a plan, and on having the influence for it.
"""

from functools import cache
from typing import Final

from games.gallerist.data import BOARD
from games.gallerist.pieces import ArtistTile
from games.gallerist.state import Player

# What is left of the hope after each step of the plan, and each point that has yet to be earned.
_PER_PROMOTION: Final = 0.8
_PER_PURCHASE: Final = 0.6
_PER_BOOST: Final = 0.9
_PER_POINT: Final = 0.88
_FAME_SLOT: Final = BOARD.reputation_slots.index("fame")
_ICON_GAP: Final = BOARD.fame_icons[1]


@cache
def _best_plan(needed: int, level: int, purchases: int, gain: float, influence: int) -> float:
    best = 0.0
    for promotions in range(len(BOARD.promotions) - level + 1):
        fees = sum(step.cost for step in BOARD.promotions[level : level + promotions])
        for bought in range(not promotions, purchases + 1):
            boosts = max(0, needed - (promotions + bought) * gain)
            short = max(0, fees + max(0, _ICON_GAP * (boosts - 0.6)) - influence)
            steps = _PER_PROMOTION**promotions * _PER_PURCHASE**bought * _PER_BOOST**boosts
            best = max(best, steps * _PER_POINT**short)
    return best


def hope(
    player: Player,
    artist: ArtistTile,
    fame: int = 0,
    influence: int = 0,
    promoted: bool = False,
    bought: bool = False,
) -> float:
    """After these changes to the artist's fame and the player's influence, and that action."""
    needed = BOARD.celebrity_fame - artist.fame - fame
    if needed <= 0:
        return 1
    purchases = artist.signatures + (player.commission == artist.id) - bought
    purchases += player.tiles[_FAME_SLOT] is None
    gain = 1 + (player.gallery["collector"] or 0.5)
    level = artist.promotion + promoted
    return _best_plan(needed, level, min(2, purchases), gain, player.influence + influence)
