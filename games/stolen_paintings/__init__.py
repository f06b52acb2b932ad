"""Stolen Paintings: a memory game in which each seat is the thief once."""

from games.game import Game
from games.model import DeckNeed
from games.stolen_paintings import (
    bot,
    depict,
    evolve,
    explain,
    offers,
    reasons,
    rules,
    sample,
    text,
    view,
)
from games.stolen_paintings.commands import COMMAND_TYPES
from games.stolen_paintings.data import MOST_SEATS, ROUND_NEEDS, StolenPaintingsOptions
from games.stolen_paintings.events import EVENT_TYPES
from games.stolen_paintings.foresight import foresees
from games.stolen_paintings.state import State

GAME: Game[StolenPaintingsOptions, State, view.StolenPaintingsView] = Game(
    id="stolen-paintings",
    name="Stolen Paintings",
    min_seats=2,
    max_seats=MOST_SEATS,
    rules_version=1,
    options_type=StolenPaintingsOptions,
    added_options=("study",),
    view_type=view.StolenPaintingsView,
    command_types=COMMAND_TYPES,
    event_types=EVENT_TYPES,
    deck=lambda options: DeckNeed(options.deck, ROUND_NEEDS),
    new_state=State,
    setup=rules.setup,
    decide=rules.decide,
    advance=rules.advance,
    timer=rules.timer,
    expire=rules.expire,
    expire_seat=rules.expire_seat,
    evolve=evolve.evolve,
    decisions=offers.decisions,
    offers=offers.offers,
    missing=explain.missing,
    looking_kinds=offers.LOOKING_KINDS,
    result=lambda state: state.result,
    scoresheet=explain.scoresheet,
    fortunes=lambda state: list(state.scores),
    known_fortunes=lambda state, _: list(state.scores),
    view=view.view,
    redact=view.redact,
    foresees=foresees,
    narrate=text.narrate,
    depict=depict.depict,
    bot=bot.bot,
    reason=reasons.reason,
    sample=sample.sample,
)
