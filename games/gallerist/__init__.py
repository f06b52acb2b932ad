"""The Gallerist, by Vital Lacerda, for one to four seats. docs/gallerist.md has the rules."""

from games.gallerist import bot, depict, evolve, labels, offers, rules, sample, setup, view
from games.gallerist.commands import COMMAND_TYPES
from games.gallerist.events import EVENT_TYPES
from games.gallerist.obstacles import missing
from games.gallerist.pieces import GalleristOptions
from games.gallerist.reasons import reason
from games.gallerist.scoresheet import scoresheet
from games.gallerist.scoring import fortunes
from games.gallerist.standings import known_fortunes
from games.gallerist.state import State
from games.gallerist.text import narrate
from games.game import Game

GAME: Game[GalleristOptions, State, view.GalleristView] = Game(
    id="gallerist",
    name="The Gallerist",
    min_seats=1,
    max_seats=4,
    rules_version=1,
    options_type=GalleristOptions,
    view_type=view.GalleristView,
    command_types=COMMAND_TYPES,
    event_types=EVENT_TYPES,
    new_state=State,
    setup=setup.setup,
    decide=rules.decide,
    advance=rules.advance,
    evolve=evolve.evolve,
    decisions=offers.decisions,
    offers=offers.offers,
    label=labels.named_label,
    missing=missing,
    result=lambda state: state.result,
    scoresheet=scoresheet,
    fortunes=fortunes,
    known_fortunes=known_fortunes,
    view=view.view,
    inform=view.inform,
    redact=view.redact,
    foresees=view.foresees,
    narrate=narrate,
    depict=depict.depict,
    bot=lambda sight, feed, level, chance: bot.bot(GAME, sight, level, chance),
    reason=reason,
    sample=sample.sample,
)
