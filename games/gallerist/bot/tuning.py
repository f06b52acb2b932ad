"""The hard level's numbers for tables with rivals, in money at the end of the game.

They are in tuning.json, which `python -m benchmarks.league.gallerist.tune` improves. Many overlap,
so one of them says little by itself, and any may be negative.
"""

from importlib.resources import files
from typing import Final

from msgspec import Struct, json

from games.gallerist.bot.tastes import Tastes


class Aims(Struct, frozen=True):
    """Worths that `Tastes` has no word for."""

    # Fame.
    stardom: float = 0  # A work's becoming a Masterpiece, counted as the hope of it rises.
    star_work: float = 0  # Buying, by that hope.
    star_find: float = 0  # Likewise for discovering.
    star_visitor: float = 0  # A VIP or a Collector, by that hope.
    thrift: float = 0  # Influence, by what it adds to that hope.
    fourth_space: float = 0  # Making a Celebrity with a gallery that is nearly full.
    early_fame: float = 0  # More for a point of fame, early in the game.
    famous_work: float = 0  # Buying, for every 5 fame that the artist has.
    famous_find: float = 0  # Likewise for discovering.
    rising_work: float = 0  # Buying, for every 4 fame that promotions could yet add.
    second_work: float = 0  # By the same artist, so that fame counts twice.
    shared_artist: float = 0  # Buying from an artist whose work a rival exhibits.
    hold_star: float = 0  # Keeping a work that is close to a Masterpiece.
    own_promotion: float = 0  # Promoting an artist in whom the seat has the greater stake.
    high_promotion: float = 0  # For each level that the artist has.
    # A rival's lobby.
    lockout: float = 0  # Shutting a column of the market to a rival who cannot open it again.
    nuisance: float = 0  # The same, if a ticket would open it.
    poaching: float = 0  # Sending away a visitor who was one step from the rival's gallery.
    raid_ticket: float = 0  # The share of a raid that is earned by taking the ticket for it.
    # Kicked-out actions.
    rival_action: float = 0  # The share of the rival's gain that a kick costs.
    kick_pawn: float = 0  # More, for a pawn than for an assistant.
    kick_own: float = 0  # Sending the seat's own assistant home.
    idle_post: float = 0  # Leaving an assistant, with no influence to pay for its action.
    extra_action: float = 0  # Taking a kicked-out action at the location.
    fame_icon: float = 0  # Each that is left to pay with.
    high_influence: float = 0  # More, for each point near the top of the track.
    # Visitors.
    glut: float = 0  # Less, for each of the same type in the gallery.
    interim: float = 0  # More for an Investor, until the intermediate scoring.
    footfall: float = 0  # Each visitor whom a purchase lets into the plaza, with a ticket held.
    # Trade.
    buyer_waiting: float = 0  # Buying a work for which a contract is in hand.
    buyer_for_find: float = 0  # Likewise for discovering.
    contract_for_find: float = 0  # Signing for the form of the commission.
    first_work: float = 0  # Buying for an empty gallery.
    last_space: float = 0  # Buying the work that fills it.
    commissioned: float = 0  # Buying against the commission.
    bargain: float = 0  # Discovering, for every 2 by which value exceeds price.
    dear_find: float = 0  # Discovering an artist whose price is more than the cash in hand.
    new_find: float = 0  # Discovering an artist of a form that the seat lacks.
    find_goals: float = 0  # More, as a share of what such a work would add to the cards.
    buy_goals: float = 0  # Likewise for buying.
    sale_goals: float = 0  # Likewise for selling.
    collector_room: float = 0  # Selling, with no room for another Collector.
    patience: float = 0  # Putting off a contract's income while the gallery may yet fill.
    # The market.
    tile_share: float = 0  # More, as a share of what the tile would pay.
    rich_column: float = 0  # An assistant in the last column.
    contest: float = 0  # An assistant in a column whose lead is within one.
    outbid: float = 0  # A bid that leaves the seat ahead, or not far behind.
    last_visitor: float = 0  # Taking a tile with the lobby's last visitor.


class Tuning(Struct, frozen=True):
    tastes: Tastes
    aims: Aims
    # What a command, a location, a bonus or an asset is worth in itself: early, and late.
    urges: dict[str, tuple[float, float]]
    # What each of `prospects.assets` goes on to earn, by `prospects.spans`.
    weights: dict[str, tuple[float, float, float]]


TUNING: Final = json.decode((files(__package__) / "tuning.json").read_bytes(), type=Tuning)
