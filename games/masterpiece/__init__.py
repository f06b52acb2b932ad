"""Masterpiece: buy and sell famous paintings whose values only their owners know."""

from games.game import Game
from games.masterpiece import (
    bot,
    data,
    depict,
    evolve,
    explain,
    flow,
    offers,
    reasons,
    rules,
    text,
    view,
    worlds,
)
from games.masterpiece.commands import COMMAND_TYPES
from games.masterpiece.events import EVENT_TYPES
from games.masterpiece.pieces import MasterpieceOptions, dollars
from games.masterpiece.standings import known_fortunes
from games.masterpiece.state import State, fortunes
from games.masterpiece.view_cache import MasterpieceViewCache
from games.model import DeckNeed

GAME: Game[MasterpieceOptions, State, view.MasterpieceView] = Game(
    id="masterpiece",
    name="Masterpiece",
    min_seats=2,
    max_seats=6,
    rules_version=1,
    options_type=MasterpieceOptions,
    view_type=view.MasterpieceView,
    command_types=COMMAND_TYPES,
    event_types=EVENT_TYPES,
    deck=lambda options: DeckNeed(options.deck, data.PAINTINGS),
    new_state=State,
    setup=flow.setup,
    decide=rules.decide,
    advance=flow.advance,
    evolve=evolve.evolve,
    decisions=offers.decisions,
    offers=offers.offers,
    missing=explain.missing,
    auction=offers.auction,
    amount=dollars,
    label=offers.named_label,
    result=lambda state: state.result,
    scoresheet=explain.scoresheet,
    fortunes=fortunes,
    known_fortunes=known_fortunes,
    view=view.view,
    inform=view.inform,
    view_cache=MasterpieceViewCache,
    redact=view.redact,
    foresees=view.foresees,
    narrate=text.narrate,
    depict=depict.depict,
    bot=lambda sight, feed, level, chance: bot.bot(GAME, sight, feed, level, chance),
    reason=reasons.reason,
    sample=worlds.sample,
)
