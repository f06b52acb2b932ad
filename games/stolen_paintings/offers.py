"""Who is asked what, and their legal answers."""

from collections.abc import Sequence

from games.model import Question, Seat
from games.offers import Offer, PickList
from games.stolen_paintings.commands import Arrange, Look, Mark, Ready, Steal
from games.stolen_paintings.data import MOST_MARKS, MOST_THEFTS, ROW_SIZE, Lineup, Phase
from games.stolen_paintings.state import State

KINDS: dict[Phase, str] = {
    "exhibition": "study",
    "theft": "steal",
    "lineup": "arrange",
    "auction": "mark",
    "reveal": "review",
}
LOOKING_KINDS = frozenset({"look", "study", "review"})
_PROMPTS = {
    "look": "Are you ready for your one look?",
    "study": "Memorise the exhibition. Are you ready to close your eyes?",
    "steal": f"Which paintings do you steal? Take 1 to {MOST_THEFTS}.",
    "review": "Are you ready for the next round?",
}
_PROMPTS_BY_LINEUP: dict[Lineup, dict[str, str]] = {
    "replacements": _PROMPTS
    | {
        "arrange": f"Put {ROW_SIZE} paintings in a row, with every new one among them.",
        "mark": f"Which paintings were not in the exhibition? Mark 1 to {MOST_MARKS}.",
    },
    "stolen": _PROMPTS
    | {
        "arrange": f"Put these {ROW_SIZE} paintings in a row, in any order.",
        "mark": f"Which paintings were in the exhibition? Mark 1 to {MOST_MARKS}.",
    },
}


def decisions(state: State) -> list[Question]:
    return [_question(state, seat) for seat in state.waiting]


def _question(state: State, seat: Seat) -> Question:
    kind = "look" if state.must_look(seat) else KINDS[state.phase]
    prompt = _PROMPTS_BY_LINEUP[state.lineup][kind]
    return Question(seat, kind, prompt, clocked=state.eyes_closed or kind == "look")


def row_choice(state: State) -> tuple[Sequence[str], Sequence[str]]:
    """The paintings that may stand in the row, and those that must."""
    current = state.round
    if state.lineup == "stolen":
        return current.suggestion, current.suggestion
    new = {swap.stolen: swap.replacement for swap in current.swaps}
    return [new.get(painting, painting) for painting in current.grid], list(new.values())


def _titles(state: State, paintings: Sequence[str]) -> list[str]:
    return [state.paintings[painting].title for painting in paintings]


def _pick_paintings(
    state: State, pool: Sequence[str], least: int, most: int, must: Sequence[str] = ()
) -> PickList:
    return PickList("paintings", list(pool), least, most, list(must), _titles(state, pool))


def offers(state: State, seat: Seat) -> list[Offer]:
    if seat not in state.waiting:
        return []
    current = state.round
    match state.phase:
        case "theft":
            pick = _pick_paintings(state, current.grid, 1, MOST_THEFTS)
            return [Offer("Steal", Steal(list(current.suggestion)), pick)]
        case "lineup":
            pool, must = row_choice(state)
            pick = _pick_paintings(state, pool, ROW_SIZE, ROW_SIZE, must)
            return [Offer("Show the row", Arrange(list(current.suggestion)), pick)]
        case "auction":
            numbers: list[int | str] = list(range(1, len(current.row) + 1))
            pick = PickList("marks", numbers, 1, MOST_MARKS, [], _titles(state, current.row))
            return [Offer("Mark", Mark([1]), pick)]
        case _ if state.must_look(seat):
            return [Offer("Look at the exhibition", Look())]
        case _:
            return [Offer("Ready", Ready())]
