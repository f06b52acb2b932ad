"""What fields mean, where neither their name nor their shape's docstring says it."""

from events.facts import Terms
from events.summary import SeatSummary, SeriesScore, TableSummary
from projections.afterword import AfterwordMessage, AfterwordPage
from projections.bulk_records import RecordLine
from projections.feed import FeedEvent
from projections.feed_items import FeedItem
from projections.my_tables import MyTable
from projections.previews import Preview
from projections.profiles import Profile
from projections.views import Deadline, Decision, View
from service.api.controllers.me import ProfileChange
from service.api.controllers.moves import Move
from service.api.controllers.players import NewPlayer
from service.api.controllers.tables import NewTable
from service.api.problems import Problem

_PLAYER = {
    "name": "The player's own choice, so escape it.",
    "games": "The ids of the games that they say they play.",
    "listed": "Whether they wish to be offered to others as an opponent.",
}

FIELDS: dict[type, dict[str, str]] = {
    Terms: {
        "decision_seconds": "The time for each decision; null for no clock.",
        "on_timeout": "Whether AI makes one move for a late seat, or keeps it until taken back.",
        "abandon_seconds": "With no clock, a seat that is idle for this long passes to AI.",
        "fill_after_seconds": "When AI takes the seats that are still free; null for never.",
        "ai_delay_seconds": "A pause before each AI move, so that people can follow.",
        "listed": "Whether the lobby shows the table.",
        "hints": "Whether a seat may ask for a hint.",
        "takeover_seconds": "Once a decision has been open this long, the host or any seat may "
        "hand that seat to AI. With null, only a seat whose last decision timed out.",
        "trust_host": "Whether the host may replace a seat's token, and so can take any seat.",
        "rated": "Whether the result counts towards its players' ratings.",
        "fill_bot": "The id of an outside bot that takes one empty or absent seat, and whose owner "
        "then sees that seat's secrets; or null. Built-in AI takes any other.",
        "bot_seconds": "An outside bot's time for a move, after which built-in AI makes it. A bot "
        "that keeps missing its moves gets less.",
    },
    NewTable: {
        "seed": "Fixes the luck. It hides nothing from you, so the table cannot be `listed`.",
    },
    TableSummary: {
        "id": "It cannot be guessed, so giving it to someone invites them.",
        "version": "How many events the table has.",
        "fills_at": "When AI will take the free seats.",
        "abort_calls": "The seats that have called to stop the game.",
        "seeded": "Whether the table's creator chose its seed.",
        "seed_digest": "Commits the table to its `seed` and `salt` from the start.",
        "imported": "Whether it was made from a record.",
        "waiting_for": "The seats that have a decision.",
        "ended": "When it finished or was aborted; null until then.",
        "rematch": "The id of the table at which its seats play again; null until one asks.",
        "series": "Null unless the table is a rematch.",
        "fill_bot_name": "The name of `fill_bot`, so escape it.",
    },
    SeatSummary: {
        "name": "Null while the seat is free.",
        "player": "The id of the player who holds it or, while it is free, is invited to it.",
        "kept_for": "At a rematch, the name of whoever a free seat is kept for; else null.",
        "bot": "The id of the outside bot that plays it now, as an AI seat or on autopilot.",
        "bot_name": "That bot's name, so escape it.",
        "takeover_at": "From when the host or any seat may hand this one to AI; null if not.",
    },
    Profile: _PLAYER
    | {"online": "Whether they have waited for turns, a feed or a table in the last minute."},
    NewPlayer: _PLAYER,
    ProfileChange: _PLAYER,
    MyTable: {
        "seat": "The seat that you hold, or are invited to; null if you only made the table.",
        "host": "Whether you made it.",
        "invited": "Whether `seat` is kept for you, and waits for you to take it.",
        "my_turn": "Whether it is asking you now, and not AI in your place.",
        "deadline": "When your time for that decision ends; null if it has no end.",
    },
    View: {
        "table": "The table's id.",
        "version": "Of the last event that this view includes.",
        "seat": "Whose view this is; null for a spectator's and for the all-seeing one.",
        "waiting_for": "The seats that have a decision.",
        "decision": "Null unless this viewer is being asked.",
        "state": "Null until the game starts.",
        "result": "Null until the game has finished.",
        "orders": "This seat's standing orders; null unless the view is a seat's.",
        "scoresheets": "Scores by item: during play only your own, and with a result every seat's.",
    },
    Decision: {
        "id": "Send it with your command. It stays the same until it is answered.",
        "kind": "The game's word for what is being asked.",
        "offers": "With their variations, every legal move.",
        "ordered": "Whether your standing orders are about to answer it.",
        "missing": "Actions that you might look for among the offers in vain, each with why.",
    },
    Deadline: {"seat": "Whose it is; null for a timer of the rules that runs for the whole table."},
    Move: {
        "then": "Answers to your next decisions, in turn. All of the chain lands, or none. Only "
        "its last command may draw on luck, show you something new or have another seat asked.",
    },
    Preview: {
        "played": "How many of the commands were played.",
        "blind": "The last command is legal, but was not played: it would draw on luck, or show "
        "what you do not know yet.",
        "events": "Those of the commands that were played, as you would get them.",
        "view": "What you would then see. To go on, send the longer chain for the same decision.",
        "hint": "If you asked for one, and `view` has a decision.",
    },
    FeedEvent: {
        "version": "Counts from 1 with no gaps, and is the same for every viewer.",
        "text": "The event as a sentence. It may hold players' own words, so escape it.",
    },
    FeedItem: {
        "cursor": "As `after`, it gives what follows this item.",
        "table": "The table's id.",
        "status": "The table's, after this commit.",
        "version": "Of this commit's last event.",
        "seat": "The seat through whose eyes you see the events; null for a spectator's.",
        "waiting_for": "The seats that had a decision after this commit.",
    },
    SeriesScore: {
        "previous": "The id of the table before; null in an import.",
        "games": "How many have finished. An aborted game does not count.",
        "wins": "By seat, shared wins too. A seat that changes hands starts again from 0.",
    },
    AfterwordMessage: {
        "number": "Its place in the afterword, from 1. The offer of a rematch takes one too.",
        "text": "The player's own words, so escape them.",
    },
    AfterwordPage: {"rematch": "A table's id, or null.", "next": "The `after` to go on with."},
    RecordLine: {
        "cursor": "As `after`, it gives the games that ended later.",
        "table": "The table's id.",
    },
    Problem: {"code": "The cause, for a program.", "title": "The name of the HTTP status."},
}
