"""A small toolkit for painting in SVG.

A `Canvas` gives the same bytes for the same seed and calls on every machine. It writes plain
shapes and gradients only: no script, style, text or link, and no filter, which phones draw slowly.
"""

import math
import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from typing import TypeVar

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, top, width, height.
T = TypeVar("T")


def num(value: float, places: int = 1) -> str:
    """A number as short as SVG allows."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at `radius` from (x, y), clockwise from three o'clock."""
    angle = math.radians(degrees)
    # Maths libraries differ in the last bit, so it is rounded away.
    return x + radius * round(math.cos(angle), 6), y + radius * round(math.sin(angle), 6)


def mix(first: str, second: str, share: float) -> str:
    """The `#rrggbb` colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tint(colour: str, share: float = 0.3) -> str:
    """The colour in warm light."""
    return mix(colour, "#fff8e6", share)


def shade(colour: str, share: float = 0.3) -> str:
    """The colour in cool shadow."""
    return mix(colour, "#1b1530", share)


def _pair(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def _middle(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def polygon(points: Iterable[Point]) -> str:
    """Path data for a closed shape with straight sides."""
    return "M" + " ".join(map(_pair, points)) + "Z"


def curve(points: Sequence[Point], closed: bool = False) -> str:
    """Path data for a smooth line that rounds off the corners at `points`."""
    if closed:
        start = _middle(points[-1], points[0])
        bends = [(a, _middle(a, b)) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    else:
        start = points[0]
        bends = [(a, _middle(a, b)) for a, b in pairwise(points[1:-1])]
        bends.append((points[-2], points[-1]))
    body = " ".join(f"{_pair(corner)} {_pair(end)}" for corner, end in bends)
    return f"M{_pair(start)}Q{body}" + ("Z" if closed else "")


def _opacity(opacity: float) -> str:
    return "" if opacity >= 1 else f' opacity="{num(opacity, 2)}"'


def _stroke(colour: str, width: float, opacity: float) -> str:
    alpha = "" if opacity >= 1 else f' stroke-opacity="{num(opacity, 2)}"'
    return f'fill="none" stroke="{colour}" stroke-width="{num(width)}"{alpha}'


def _fill(paint: str, opacity: float) -> str:
    # Unlike `opacity`, `fill-opacity` needs no layer of its own.
    return f'fill="{paint}"' + ("" if opacity >= 1 else f' fill-opacity="{num(opacity, 2)}"')


class Canvas:
    """A picture, painted back to front. A fill is a colour or the result of `fade`."""

    def __init__(self, seed: str, width: int = 400, height: int = 300) -> None:
        self.width, self.height = width, height
        # Of Random's methods, only random() is promised never to change.
        self._random = random.Random(zlib.crc32(seed.encode())).random
        self._defs: dict[str, str] = {}
        self._parts: list[str] = []

    def rand(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * self._random()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def scatter(self, count: int, box: Box) -> list[Point]:
        """Random points in `box`, from the top down, so that nearer things are painted later."""
        x, y, w, h = box
        return [(self.rand(x, x + w), y + h * (i + self.rand()) / count) for i in range(count)]

    def _define(self, tag: str, attributes: str, body: str) -> str:
        # Named by content, so that pictures put inline in one page cannot clash.
        name = f"d{zlib.crc32((tag + attributes + body).encode()):x}"
        self._defs[name] = f'<{tag} id="{name}"{attributes}>{body}</{tag}>'
        return f"url(#{name})"

    def fade(self, *colours: str, across: bool = False, radial: bool = False) -> str:
        """A gradient, downwards unless told. `#rrggbbaa` makes a stop see-through."""
        stops = ""
        for i, colour in enumerate(colours):
            alpha = f' stop-opacity="{num(int(colour[7:], 16) / 255, 2)}"' if colour[7:] else ""
            offset = num(i / (len(colours) - 1), 2)
            stops += f'<stop offset="{offset}" stop-color="{colour[:7]}"{alpha}/>'
        if radial:
            return self._define("radialGradient", "", stops)
        return self._define("linearGradient", "" if across else ' x2="0" y2="1"', stops)

    def wash(self, *colours: str) -> None:
        """Cover the canvas with a colour, or with several from top to bottom."""
        fill = self.fade(*colours) if colours[1:] else colours[0]
        self.rect(0, 0, self.width, self.height, fill)

    def rect(
        self, x: float, y: float, w: float, h: float, fill: str, opacity: float = 1, r: float = 0
    ) -> None:
        box = f'x="{num(x)}" y="{num(y)}" width="{num(w)}" height="{num(h)}"'
        corners = f' rx="{num(r)}"' if r else ""
        self._parts.append(f"<rect {box}{corners} {_fill(fill, opacity)}/>")

    def circle(self, x: float, y: float, r: float, fill: str, opacity: float = 1) -> None:
        where = f'cx="{num(x)}" cy="{num(y)}" r="{num(r)}"'
        self._parts.append(f"<circle {where} {_fill(fill, opacity)}/>")

    def ellipse(
        self, x: float, y: float, rx: float, ry: float, fill: str, opacity: float = 1
    ) -> None:
        where = f'cx="{num(x)}" cy="{num(y)}" rx="{num(rx)}" ry="{num(ry)}"'
        self._parts.append(f"<ellipse {where} {_fill(fill, opacity)}/>")

    def path(self, data: str, fill: str, opacity: float = 1) -> None:
        """Fill path data: written out, or from `polygon` or `curve`."""
        self._parts.append(f'<path d="{data}" {_fill(fill, opacity)}/>')

    def line(self, data: str, colour: str, width: float = 1, opacity: float = 1) -> None:
        """Stroke path data with a round brush."""
        self._parts.append(f'<path d="{data}" {_stroke(colour, width, opacity)}/>')

    def ring(
        self, x: float, y: float, r: float, colour: str, width: float = 1, opacity: float = 1
    ) -> None:
        where = f'cx="{num(x)}" cy="{num(y)}" r="{num(r)}"'
        self._parts.append(f"<circle {where} {_stroke(colour, width, opacity)}/>")

    def glow(self, x: float, y: float, r: float, colour: str, opacity: float = 1) -> None:
        """A soft light that dies away at `r`."""
        fill = self.fade(colour, colour + "55", colour + "00", radial=True)
        self.circle(x, y, r, fill, opacity)

    def blob(self, x: float, y: float, rx: float, ry: float, fill: str, opacity: float = 1) -> None:
        """An uneven oval: a bush, a stone, a patch of paint."""
        rim = [polar(0, 0, self.rand(0.88, 1.22), turn) for turn in range(0, 360, 40)]
        data = curve([(x + dx * rx, y + dy * ry) for dx, dy in rim], closed=True)
        self.path(data, fill, opacity)

    def dots(self, points: Iterable[Point], colour: str, size: float, opacity: float = 1) -> None:
        """Many round dots of one diameter, as one element."""
        self.line("".join(f"M{round(x)} {round(y)}h.1" for x, y in points), colour, size, opacity)

    def dabs(
        self,
        points: Iterable[Point],
        colour: str,
        length: float,
        width: float,
        angle: float = 0,
        opacity: float = 1,
        sway: float = 0,
    ) -> None:
        """A brush stroke centred on each point, turned up to `sway` degrees off `angle`."""
        data = ""
        for x, y in points:
            turn = angle + self.rand(-sway, sway)
            dx, dy = polar(0, 0, length * self.rand(0.5, 1.3), turn)
            data += f"M{round(x - dx / 2)} {round(y - dy / 2)}l{round(dx)} {round(dy)}"
        self.line(data, colour, width, opacity)

    def sweeps(
        self,
        points: Iterable[Point],
        colour: str,
        length: float,
        width: float,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """Like `dabs`, but each stroke swells in the middle and tapers to both ends."""
        data = ""
        for x, y in points:
            dx, dy = polar(0, 0, length * self.rand(0.5, 1.3), angle + self.rand(-4, 4))
            bx, by = polar(dx * 0.3, dy * 0.3, width * self.rand(1, 2.6), angle - 90)
            data += f"M{round(x - dx / 2)} {round(y - dy / 2)}"
            data += f"q{round(bx)} {round(by)} {round(dx)} {round(dy)}z"
        self.path(data, colour, opacity)

    def tooth(self) -> None:
        """Fleck everything so far with the grain of rough paper."""
        tile = Canvas("tooth", 61, 47)
        for colour, opacity in (("#fff8e6", 0.13), ("#30203a", 0.07)):
            tile.dabs(tile.scatter(90, (1, 1, 60, 46)), colour, 1.6, 0.8, -24, opacity, 80)
        size = f' width="{tile.width}" height="{tile.height}" patternUnits="userSpaceOnUse"'
        self.wash(self._define("pattern", size, "".join(tile._parts)))

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._parts.append(f"<g {attributes}>")
        yield
        self._parts.append("</g>")

    def at(
        self,
        x: float,
        y: float,
        scale: float = 1,
        turn: float = 0,
        flip: bool = False,
        squash: float = 1,
        opacity: float = 1,
    ) -> AbstractContextManager[None]:
        """Paint about a new origin. `flip` mirrors left and right; `squash` scales heights."""
        moves = f"translate({_pair((x, y))})"
        if turn:
            moves += f"rotate({num(turn)})"
        if scale != 1 or flip or squash != 1:
            moves += f"scale({num(-scale if flip else scale, 2)} {num(scale * squash, 2)})"
        return self._group(f'transform="{moves}"{_opacity(opacity)}')

    def clip(self, data: str) -> AbstractContextManager[None]:
        """Paint only inside this path."""
        shape = self._define("clipPath", "", f'<path d="{data}"/>')
        return self._group(f'clip-path="{shape}"')

    def svg(self) -> str:
        """The whole document."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}"'
            ' stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{''.join(self._defs.values())}</defs>{''.join(self._parts)}</svg>"
        )
