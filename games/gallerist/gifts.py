"""What a bonus or a gain would come to for the actor just now, in words for a label."""

from games.gallerist.assistants import free_desks, sources
from games.gallerist.fame import fame_after, rising_artists
from games.gallerist.influence import gain, influence_income, money_income
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import Bonus, FollowUp
from games.gallerist.sales_office import signings
from games.gallerist.state import State
from games.gallerist.visitors import TICKET_COLOURS, invitations, ticket_choices
from games.gallerist.words import BONUS

ONLY_A_BOOST = "a chance to spend influence on fame"


def influence_gift(state: State, points: int, earlier: int = 0) -> str:
    """`earlier` is what the same action adds to the actor's influence, or takes off it, first."""
    if points and gain(state, state.actor.influence + earlier, points) < points:
        return f"{points} influence (the track stops at {len(state.board.payouts) - 1})"
    return f"{points} influence"


def _fame(points: int) -> str:
    return f"fame +{points}" if points else "no fame"


def fame_gift(state: State, artist: str, base: int) -> str:
    tile, board = state.artists[artist], state.board
    fame = fame_after(state, tile, base)
    if tile.fame < fame == board.celebrity_fame:
        return f"fame +{fame - tile.fame} (a Celebrity and {board.celebrity_money} money)"
    return _fame(fame - tile.fame)


def _can_be_taken(state: State, bonus: Bonus) -> bool:
    if bonus in TICKET_COLOURS:
        return bool(ticket_choices(state, FollowUp(bonus)))
    if bonus == "contract":
        return bool(signings(state))
    if bonus == "fame":
        return bool(rising_artists(state))
    return bool(invitations(state, FollowUp(bonus)))


def _free_assistant(state: State, earlier: int) -> str:
    player = state.actor
    full = not free_desks(state, player)
    if not player.queue:
        return "no free assistant (nobody is left to hire)"
    # With nothing pending the offer itself sends an assistant, who can leave a desk free.
    if full and state.pending:
        return "no free assistant (your desks are full)"
    [hire] = next_hires(state, player, 1)
    text = BONUS["assistant"]
    if full and sources(state, player) != ["office"]:
        text += " if you send one from your office"
    return f"{text}, who brings {gift(state, hire.bonus, earlier)}" if hire.bonus else text


def gift(state: State, bonus: Bonus, earlier: int = 0) -> str:
    player = state.actor
    if bonus == "money":
        money = money_income(player)
        return f"{money} money" if money else f"no money {_for_want_of('Investor')}"
    if bonus == "influence":
        points = influence_income(player)
        if not points:
            return f"no influence {_for_want_of('VIP')}"
        return influence_gift(state, points, earlier)
    if bonus == "assistant":
        return _free_assistant(state, earlier)
    text = BONUS[bonus]
    if bonus == "fame":
        collectors = player.gallery["collector"]
        text = _fame(collectors) if collectors else ONLY_A_BOOST
    return text if _can_be_taken(state, bonus) else f"{text} (which you cannot take now)"


def _for_want_of(visitor: str) -> str:
    return f"(your gallery has no {visitor} or Collector)"
