"""What a seat can send."""

from games.model import Command


class Look(Command, frozen=True):
    """See the exhibition now, which turns your own hourglass."""


class Ready(Command, frozen=True):
    """Stop looking at the exhibition, or at the reveal."""


class Steal(Command, frozen=True):
    """Take 1 to 3 paintings from the grid."""

    paintings: list[str]


class Arrange(Command, frozen=True):
    """Put 8 paintings in the row, in this order."""

    paintings: list[str]


class Mark(Command, frozen=True):
    """Name the 1 to 3 numbers of the row that you believe stand for thefts."""

    marks: list[int]


COMMAND_TYPES = (Ready, Steal, Arrange, Mark, Look)
