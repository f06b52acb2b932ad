"""What a game gives to the service, and the loop that plays its rules."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct, structs, to_builtins

from games.chance import Chance
from games.explanations import MissingAction, Scoresheet
from games.model import (
    Cast,
    Command,
    Deck,
    DeckNeed,
    Event,
    Level,
    OpenAuction,
    Question,
    Result,
    Seat,
    Secret,
    Timer,
    Viewer,
)
from games.offers import Offer, covers, varied_label
from games.view_cache import ViewCache

OptionsT = TypeVar("OptionsT", bound=Struct)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=Struct)


class Sight(Struct, Generic[ViewT], frozen=True):
    """What a bot sees when it is asked: its seat's view and its decision."""

    seat: Seat
    state: ViewT
    kind: str
    offers: list[Offer]


def _none(*_: object) -> None:
    return None


def _nothing(*_: object) -> Iterable[Event]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, ViewT]):
    """A game's rules, as plain functions. docs/adding-a-game.md says what each must do.

    `decide`, `advance` and `expire` may be generators: each event is applied to the state before
    the next is asked for. They never change the state themselves, and `decide` refuses before
    its first event.
    """

    id: str
    name: str
    min_seats: int
    max_seats: int
    rules_version: int  # Rises whenever the same commands and luck could give other events.

    options_type: type[OptionsT]
    added_options: Collection[str] = ()  # Those that came after the game was first released.
    view_type: type[ViewT]
    command_types: tuple[type[Command], ...]
    event_types: tuple[type[Event], ...]

    deck: Callable[[OptionsT], DeckNeed | None] = _none
    new_state: Callable[[], StateT]
    setup: Callable[[OptionsT, int, Deck | None, Chance], Iterable[Event]]
    decide: Callable[[StateT, Seat, Any, Chance], Iterable[Event]]
    advance: Callable[[StateT, Chance], Iterable[Event]]
    timer: Callable[[StateT], Timer | Sequence[Timer] | None] = _none
    expire: Callable[[StateT, Chance], Iterable[Event]] = _nothing
    expire_seat: Callable[[StateT, Seat, Chance], Iterable[Event]] = _nothing
    evolve: Callable[[StateT, Any], None]

    decisions: Callable[[StateT], list[Question]]
    offers: Callable[[StateT, Seat], list[Offer]]
    # A legal command in words for a table, where the seats' names or the command's own number
    # make a better label than its offer's. Else None.
    label: Callable[[StateT, Any, Sequence[str]], str | None] = _none
    # What an asked seat might look for among its offers in vain, and why.
    missing: Callable[[StateT, Seat], list[MissingAction]] | None = None
    amount: Callable[[int], str] = "{:,}".format  # A score, or an offer's number, in words.
    # For standing orders: the open auction, and the kinds of decision whose point is to look.
    auction: Callable[[StateT], OpenAuction | None] = _none
    looking_kinds: Collection[str] = ()
    result: Callable[[StateT], Result | None]
    # A seat's score by items: during play as far as it knows, and at the end the result's.
    scoresheet: Callable[[StateT, Seat, Cast], Scoresheet] | None = None
    fortunes: Callable[[StateT], list[int]]  # All-seeing standings, for the replay's chart.
    # The same without what the viewer may not know. A game with no secrets needs none.
    known_fortunes: Callable[[StateT, Viewer], list[int]] | None = None

    view: Callable[[StateT, Viewer, StateT], ViewT]
    # For speed: the same as a seat's view of the present, made from the spectator's.
    inform: Callable[[ViewT, StateT, Seat], ViewT] | None = None
    # For speed, in place of `inform`: makes a cache for one table's streams.
    view_cache: Callable[[], ViewCache[StateT]] | None = None
    redact: Callable[[Any, Viewer, StateT], Event]
    # For previews: whether an event, about to be applied, tells the seat nothing new. Without it,
    # that holds for every event of a game with no secrets, and for none of any other game.
    foresees: Callable[[StateT, Any, Seat], bool] | None = None
    narrate: Callable[[Any, Cast], str]
    depict: Callable[[ViewT, Sequence[str], Seat | None], list[str]]  # A view as lines of text.

    bot: Callable[[Sight[ViewT], Sequence[Event], Level, Chance], Command]
    # For hints: a sentence on why the bot chose that command, from what the bot was shown.
    reason: Callable[[Sight[ViewT], Sequence[Event], Any, Cast], str] | None = None
    # For search: a whole state that agrees with all that the seat was shown.
    sample: Callable[[Sight[ViewT], Sequence[Event], Chance], StateT] | None = None

    @cached_property
    def public_types(self) -> frozenset[type[Event]]:
        return frozenset(kind for kind in self.event_types if not issubclass(kind, Secret))

    @property
    def has_secrets(self) -> bool:
        return not self.public_types.issuperset(self.event_types)

    def run(self, state: StateT, events: Iterable[Event], chance: Chance) -> list[Event]:
        """Apply the events, then all that follows by itself. Gives everything that happened."""
        evolve = self.evolve
        happened = []
        for event in events:
            evolve(state, event)
            happened.append(event)
        for event in self.advance(state, chance):
            evolve(state, event)
            happened.append(event)
        return happened

    def play(self, state: StateT, seat: Seat, command: Command, chance: Chance) -> list[Event]:
        """The move of a seat that is being asked."""
        return self.run(state, self.decide(state, seat, command, chance), chance)

    def timers(self, state: StateT) -> Sequence[Timer]:
        running = self.timer(state)
        return (running,) if isinstance(running, Timer) else running or ()

    def time_up(self, state: StateT, seat: Seat | None, chance: Chance) -> Iterable[Event]:
        """The events of this seat's timer running out, or with None the table's."""
        return self.expire(state, chance) if seat is None else self.expire_seat(state, seat, chance)

    def written_options(self, options: Struct) -> object:
        """For hashes and records, which an added option must not change until it is used."""
        unused = [
            field.encode_name
            for field in structs.fields(options)
            if field.name in self.added_options and getattr(options, field.name) == field.default
        ]
        if not unused:
            return options
        return {name: value for name, value in to_builtins(options).items() if name not in unused}

    def fold(self, events: Iterable[Event]) -> StateT:
        state = self.new_state()
        for event in events:
            self.evolve(state, event)
        return state

    def shown(self, event: Event, viewer: Viewer, now: StateT) -> Event:
        return self.redact(event, viewer, now) if isinstance(event, Secret) else event

    def named_offers(self, state: StateT, seat: Seat, names: Sequence[str]) -> list[Offer]:
        """The offers as a table shows them. One that varies keeps the label of all its values."""
        return [
            Offer(named, offer.command)
            if offer.vary is None and (named := self.label(state, offer.command, names))
            else offer
            for offer in self.offers(state, seat)
        ]

    def describe(self, state: StateT, seat: Seat, command: Command, names: Sequence[str]) -> str:
        """An offered command in words, with the value chosen for its `vary`."""
        offer = next(offer for offer in self.offers(state, seat) if covers(offer, command))
        return self.label(state, command, names) or varied_label(offer, command)

    def sight(self, state: StateT, seat: Seat, kind: str) -> Sight[ViewT]:
        return Sight(seat, self.view(state, seat, state), kind, self.offers(state, seat))


AnyGame: TypeAlias = Game[Any, Any, Any]


def titles(deck: Deck | None) -> Mapping[str, str]:
    return {painting.id: painting.title for painting in deck.paintings} if deck else {}
