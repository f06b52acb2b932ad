"""Numbers that remember how they were reckoned, so that a price shows its slope in each taste."""

from collections import defaultdict


class Traced(float):
    """`parts` are the traced numbers that it was made from, each with its slope in that one."""

    __slots__ = ("index", "parts")
    index: int | None
    parts: tuple[tuple[float, float], ...]

    def __add__(self, other: float) -> float:
        if type(other) is not Traced and not other:
            return self
        return _made(float(self) + float(other), (self, 1), (other, 1))

    def __sub__(self, other: float) -> float:
        return _made(float(self) - float(other), (self, 1), (other, -1))

    def __rsub__(self, other: float) -> float:
        return _made(float(other) - float(self), (self, -1), (other, 1))

    def __neg__(self) -> float:
        return _made(-float(self), (self, -1))

    def __mul__(self, other: float) -> float:
        mine, theirs = float(self), float(other)
        if type(other) is not Traced and theirs in (0, 1):
            return self if theirs else 0.0
        return _made(mine * theirs, (self, theirs), (other, mine))

    def __truediv__(self, other: float) -> float:
        mine, theirs = float(self), float(other)
        return _made(mine / theirs, (self, 1 / theirs), (other, -mine / theirs**2))

    def __pow__(self, power: int) -> float:  # type: ignore[override]
        mine = float(self)
        return _made(mine**power, (self, power * mine ** (power - 1))) if power else 1.0

    __radd__ = __add__
    __rmul__ = __mul__


def _made(value: float, *parts: tuple[float, float]) -> Traced:
    made = Traced(value)
    made.index, made.parts = None, parts
    return made


def variable(value: float, index: int) -> Traced:
    made = _made(value)
    made.index = index
    return made


def slopes(number: float) -> dict[int, float]:
    """By the index of each variable that went into the number."""
    found: dict[int, float] = defaultdict(float)
    stack = [(number, 1.0)]
    while stack:
        part, slope = stack.pop()
        if isinstance(part, Traced) and slope:
            if part.index is not None:
                found[part.index] += slope
            for inner, by in part.parts:
                stack.append((inner, slope * by))
    return found
