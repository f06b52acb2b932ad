"""Seats that are kept for a player."""

from events import facts
from events.draft import Draft
from events.facts import SeatPlan
from events.players.tokens import is_player_id
from events.seating import Seating
from games.model import Refused, Seat


def check_invitations(seats: list[SeatPlan]) -> None:
    invited = [plan.player for plan in seats if plan.player is not None]
    if not all(map(is_player_id, invited)):
        raise Refused("bad_setup", "A seat's `player` must be the id of a player.")
    if any(plan.player and plan.kind != "human" for plan in seats):
        raise Refused("bad_setup", "Only a `human` seat can be kept for a `player`.")
    if len(set(invited)) < len(invited):
        raise Refused("bad_setup", "A player holds one seat at a table, so invite each only once.")


def seat_for(seating: Seating, player: str | None, wanted: Seat | None) -> Seat:
    """The seat that this player, or someone with no account, gets by joining."""
    chairs = seating.chairs
    own = seating.place_of_any(player) if player else None
    if own is not None and chairs[own].name is not None:
        raise Refused("already_seated", f"You hold seat {own}. Your player's token plays it.")
    if not seating.free:
        raise Refused("table_full", "Every seat is taken. You can still watch, with no token.")
    free = [seat for seat in seating.free if not chairs[seat].is_kept] if own is None else [own]
    if wanted is None:
        if not free:
            raise Refused("table_full", "The free seats are kept for players who were invited.")
        return free[0]
    if not 0 <= wanted < len(chairs):
        raise Refused("bad_setup", f"This table's seats are 0 to {len(chairs) - 1}.")
    if chairs[wanted].name is not None:
        raise Refused("table_full", f"Seat {wanted} is taken. Free seats: {free}.")
    if wanted not in free:
        why = (
            f"Seat {wanted} is kept for another player." if own is None else f"Yours is seat {own}."
        )
        raise Refused("forbidden", why)
    return wanted


def close_invitation(draft: Draft, seat: Seat) -> Draft:
    draft.emit(facts.InvitationClosed(seat, draft.table.seating.chairs[seat].player))
    return draft
