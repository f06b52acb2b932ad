"""A sentence for each event, made from what the viewer was shown of it."""

from collections.abc import Callable, Iterable
from typing import Any

from games.model import Cast, Event
from games.stolen_paintings import events


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def _stolen_titles(swaps: Iterable[events.TheftSwap], cast: Cast) -> str:
    return listed(cast.titles.get(swap.stolen, swap.stolen) for swap in swaps)


def _theft_committed(event: events.TheftCommitted, cast: Cast) -> str:
    if event.swaps is None:
        return f"{cast.names[event.thief]} steals in secret."
    return f"{cast.names[event.thief]} steals {_stolen_titles(event.swaps, cast)}."


def _marks_sealed(event: events.MarksSealed, cast: Cast) -> str:
    marks = "in secret" if event.marks is None else listed(event.marks)
    return f"{cast.names[event.seat]} marks {marks}."


def _round_scored(event: events.RoundScored, cast: Cast) -> str:
    ones = "one to mark was" if len(event.right) == 1 else "ones to mark were"
    points = listed(f"{won} to {cast.names[seat]}" for seat, won in enumerate(event.points))
    return (
        f"{cast.names[event.thief]} stole {_stolen_titles(event.swaps, cast)}. "
        f"The {ones} No. {listed(event.right)}. Points: {points}."
    )


def _case_closed(event: events.CaseClosed, cast: Cast) -> str:
    result = event.result
    winners = listed(cast.names[seat] for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    sentence = f"{winners} {verb} with a score of {result.scores[result.winners[0]]}."
    return f"{sentence} {result.remark}" if result.remark else sentence


_TEXTS: dict[type[Event], Callable[[Any, Cast], str]] = {
    events.MuseumOpened: lambda event, _: (
        f"The museum opens with {len(event.paintings)} paintings, for {event.seats} rounds."
    ),
    events.MuseumRestocked: lambda *_: "The paintings of earlier rounds return to the deck.",
    events.RoundBegan: lambda event, cast: (
        f"Round {event.round}: {cast.names[event.thief]} is the thief."
    ),
    events.ExhibitionOpened: lambda event, _: (
        "The exhibition opens, and the hourglass is turned."
        if event.study == "together"
        else "The exhibition opens. Each detective looks in their own time."
    ),
    events.LookBegan: lambda event, cast: f"{cast.names[event.seat]} looks at the exhibition.",
    events.OwnHourglassEmptied: lambda event, cast: (
        f"The hourglass runs out for {cast.names[event.seat]}."
    ),
    events.StudyFinished: lambda event, cast: f"{cast.names[event.seat]} has seen enough.",
    events.HourglassEmptied: lambda *_: "The hourglass runs out.",
    events.ExhibitionClosed: lambda *_: "The detectives close their eyes.",
    events.TheftCommitted: _theft_committed,
    events.RowArranged: lambda event, cast: (
        f"{cast.names[event.thief]} shows a row of {len(event.row)} paintings."
    ),
    events.MarksSealed: _marks_sealed,
    events.RoundScored: _round_scored,
    events.ReviewFinished: lambda event, cast: (
        f"{cast.names[event.seat]} is ready for the next round."
    ),
    events.CaseClosed: _case_closed,
}


def narrate(event: Event, cast: Cast) -> str:
    return _TEXTS[type(event)](event, cast)
