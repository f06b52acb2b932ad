"""Sealed Lots: everyone bids in secret for each lot, until the hammer falls."""

from games.game import Game
from sealed_lots import rules, seeing
from sealed_lots.messages import AuctionOpened, Bid, BidPlaced, LotOffered, LotSold, Options, View

GAME = Game(
    id="sealed-lots",
    name="Sealed Lots",
    min_seats=2,
    max_seats=4,
    rules_version=1,
    options_type=Options,
    view_type=View,
    command_types=(Bid,),
    event_types=(AuctionOpened, LotOffered, BidPlaced, LotSold),
    new_state=rules.State,
    setup=rules.setup,
    decide=rules.decide,
    advance=rules.advance,
    timer=rules.timer,
    expire=rules.sell,
    evolve=rules.evolve,
    decisions=rules.decisions,
    offers=rules.offers,
    result=rules.result,
    scoresheet=seeing.scoresheet,
    fortunes=rules.scores,
    view=seeing.view,
    redact=seeing.redact,
    foresees=seeing.foresees,
    narrate=seeing.narrate,
    depict=seeing.depict,
    bot=seeing.bot,
)
