"""Skies and weather."""

from decks.salon import pigments as hue
from decks.svg import Box, Canvas, mix, polar, polygon, tint


def sky(c: Canvas, *colours: str, horizon: float = 210) -> None:
    c.wash(colours[-1])
    c.rect(0, 0, 400, horizon, c.fade(*colours))
    for i, colour in enumerate(colours):
        band = horizon / len(colours)
        c.sweeps(c.scatter(9, (0, band * i, 400, band)), tint(colour, 0.12), 130, 9, -3, 0.3)


def sun(c: Canvas, x: float, y: float, r: float, colour: str = hue.CREAM) -> None:
    c.glow(x, y, r * 3.4, colour, 0.7)
    c.circle(x, y, r * 1.25, colour, 0.22)
    c.circle(x, y, r, colour)


def moon(c: Canvas, x: float, y: float, r: float) -> None:
    c.glow(x, y, r * 2.8, hue.ICE, 0.4)
    c.circle(x, y, r, hue.CREAM)
    for dx, dy, size in (
        (-0.35, -0.3, 0.24),
        (0.3, 0.2, 0.3),
        (-0.25, 0.45, 0.14),
        (0.3, -0.5, 0.1),
    ):
        c.blob(x + dx * r, y + dy * r, size * r, size * r * 0.85, hue.SAND, 0.45)


def crescent(c: Canvas, x: float, y: float, r: float) -> None:
    c.glow(x, y, r * 2.6, hue.ICE, 0.25)
    with c.at(x, y, r / 20, -25):
        c.path("M4-20A20 20 0 1 0 4 20A24 24 0 0 1 4-20Z", hue.LEMON)


def stars(c: Canvas, depth: float = 190, count: int = 60) -> None:
    c.dots(c.scatter(count, (0, 0, 400, depth)), hue.CREAM, 1.4, 0.7)
    c.dots(c.scatter(count // 4, (0, 0, 400, depth)), hue.LEMON, 2.6)


def star(c: Canvas, x: float, y: float, r: float, colour: str = hue.CREAM) -> None:
    c.glow(x, y, r * 2, colour, 0.5)
    with c.at(x, y, r / 10):
        c.path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour)


def cloud(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE) -> None:
    with c.at(x, y, s, flip=c.rand() < 0.5, squash=c.rand(0.75, 1.05)):
        c.path(
            (
                "M-60 0Q-54-12-40-11Q-40-28-22-26Q-14-46 6-38Q20-38 22-23Q40-28 44-11"
                "Q60-11 68 0Q0 7-60 0Z"
            ),
            c.fade(colour, colour, mix(colour, hue.LILAC, 0.35)),
            0.95,
        )
        c.line("M-30 6h48M32 7h22", colour, 2.5, 0.5)


def mist(c: Canvas, y: float, colour: str = hue.WHITE, depth: float = 40) -> None:
    c.rect(0, y - depth, 400, depth * 2, c.fade(colour + "00", colour + "b0", colour + "00"))


def snowfall(c: Canvas, count: int = 60) -> None:
    c.dots(c.scatter(count, (0, 0, 400, 300)), hue.WHITE, 2, 0.8)
    c.dots(c.scatter(count // 3, (0, 0, 400, 300)), hue.WHITE, 3.8, 0.9)


def rain(c: Canvas, colour: str = hue.ICE) -> None:
    c.dabs(c.scatter(90, (0, 0, 400, 300)), colour, 18, 0.9, 105, 0.5)


def flock(c: Canvas, x: float, y: float, count: int = 4, colour: str = hue.INK) -> None:
    for i in range(count):
        with c.at(x + (i - count / 2) * 26, y + c.rand(-20, 20), c.rand(0.6, 1.1), c.rand(-20, 20)):
            c.path("M-11-3Q-4-7 0-1Q5-8 12-4Q5-4 0 3Q-4-3-11-3Z", colour)


def beams(c: Canvas, x: float, y: float, colour: str = hue.CREAM, aim: float = 90) -> None:
    for turn in (-26, -13, 1, 12, 27):
        ends = [polar(x, y, 440, aim + turn + side * c.rand(1.5, 4.5)) for side in (-1, 1)]
        c.path(polygon([(x, y), *ends]), c.fade(colour, colour + "00"), 0.3)


def lights(c: Canvas, box: Box, count: int, colour: str = hue.LEMON) -> None:
    points = c.scatter(count, box)
    for size, opacity in ((14, 0.1), (7, 0.25), (3, 1)):
        c.dots(points, colour, size, opacity)
