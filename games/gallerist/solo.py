"""The solo game: Lacerda, the dummy, and the ranks that the player can earn."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from games.fields import about
from games.gallerist.assistants import send_home
from games.gallerist.data import DUMMY_START_STEPS, SOLO_RANKS
from games.gallerist.events import (
    DummyDiscardedTicket,
    DummyMoved,
    DummyTookCell,
    GalleristTurnEnded,
)
from games.gallerist.pieces import COLOURS, DUMMY, FORMS, LOCATIONS, Location, MarketCell
from games.gallerist.state import State
from games.model import Event


def _clockwise(location: Location, steps: int) -> Location:
    return LOCATIONS[(LOCATIONS.index(location) + steps) % len(LOCATIONS)]


def dummy_start(player_start: Location) -> Event:
    return DummyMoved(_clockwise(player_start, DUMMY_START_STEPS), None, None, arrivals=0)


def dummy_turn(state: State) -> Iterator[Event]:
    dummy = state.dummy
    assert dummy and dummy.location
    standing = state.pieces.get(dummy.location)
    leaves = dummy.reserve and standing and (standing.owner, standing.kind) == (DUMMY, "pawn")
    to = _clockwise(dummy.location, 1)
    kicked, arrivals = state.pieces.get(to), dummy.arrivals + (to == "market")
    yield DummyMoved(to, dummy.location if leaves else None, kicked, arrivals)
    if kicked and kicked.owner == DUMMY:
        yield from send_home(state)
    if to == "market" and (cell := _next_cell(state)):
        yield DummyTookCell(cell)
    yield GalleristTurnEnded(DUMMY)


def _next_cell(state: State) -> MarketCell | None:
    assert state.dummy
    free = [cell for cell in state.market.values() if cell.assistant is None]
    tiles = [cell for form in FORMS for cell in free if cell.form == form]
    bids = sorted((cell for cell in free if cell.bonus), key=lambda c: (c.price, -c.column))
    cells = tiles + bids if state.dummy.arrivals % 2 else bids + tiles
    return cells[0] if cells and state.dummy.reserve else None


def dummy_kicked_out(state: State) -> Iterator[Event]:
    colour = max(COLOURS, key=state.box_office.__getitem__)
    if state.box_office[colour]:
        yield DummyDiscardedTicket(colour)


class SoloMarks(Struct, frozen=True):
    """The four figures by which a solo game is ranked."""

    tiles: Annotated[int, about("Reputation tiles in slots.")]
    celebrity_works: Annotated[
        int, about("Works bought, whether exhibited or sold, whose artists are Celebrities.")
    ]
    goal_money: Annotated[int, about("Money from the Curator and Dealer cards together.")]
    money: Annotated[int, about("The final score; during play, the running score.")]


class SoloRankProgress(Struct, frozen=True):
    """A solo rank, and how far the player is from it."""

    name: Annotated[str, about("The rank's name.")]
    needs: Annotated[SoloMarks, about("Its minimums, which must all be met.")]
    short: Annotated[SoloMarks, about("How much each figure lacks; 0 where it is met.")]


class SoloStanding(Struct, frozen=True):
    """How a solo game would be ranked if it were scored now. Any rank is a win."""

    reached: Annotated[SoloMarks, about("The player's figures.")]
    rank: Annotated[str | None, about("The highest rank that they meet; null for none.")]
    ranks: Annotated[tuple[SoloRankProgress, ...], about("Every rank, lowest first.")]


def standing(state: State, goal_money: int, money: int) -> SoloStanding:
    (player,) = state.players
    tiles = sum(tile is not None for tile in player.tiles)
    works = player.exhibited + player.sold
    celebrity_works = sum(state.artists[work.artist].celebrity for work in works if work.artist)
    reached = (tiles, celebrity_works, goal_money, money)
    ranks, earned = [], None
    for one in reversed(SOLO_RANKS):
        name, needs = one.name, one[1:]
        short = [max(0, need - has) for need, has in zip(needs, reached, strict=True)]
        ranks.append(SoloRankProgress(name, SoloMarks(*needs), SoloMarks(*short)))
        earned = earned if any(short) else name
    return SoloStanding(SoloMarks(*reached), earned, tuple(ranks))


def rank(state: State, goal_money: int) -> str | None:
    return standing(state, goal_money, state.players[0].money).rank
