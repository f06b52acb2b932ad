"""Things that stand in rooms and on tables."""

import math

from decks.salon import pigments as hue
from decks.salon.motifs.land import brushed, shadow
from decks.salon.motifs.plants import leaf
from decks.svg import Box, Canvas, Point, curve, mix, polar, shade, tint


def lit(c: Canvas, colour: str) -> str:
    """The paint of something round, lit from the left."""
    return c.fade(
        colour, tint(colour, 0.2), colour, shade(colour, 0.14), shade(colour, 0.36), across=True
    )


def backdrop(c: Canvas, colour: str) -> None:
    dusk = shade(mix(colour, hue.RUST, 0.1), 0.12)
    c.rect(0, 0, 400, 300, c.fade(tint(colour, 0.06), dusk, across=True))
    c.glow(130, 100, 220, tint(colour, 0.4), 0.4)
    for tone in (tint(colour, 0.2), dusk):
        c.sweeps(c.scatter(22, (0, 0, 400, 300)), tone, 110, 17, -65, 0.22)


def tabletop(c: Canvas, wall: str, colour: str, y: float = 205) -> None:
    backdrop(c, wall)
    c.rect(0, y - 5, 400, 6, hue.INK, 0.1)
    brushed(c, f"M0 {y}H400V300H0Z", colour, (0, y, 400, 300 - y), 0)


def room(c: Canvas, wall: str, floor: str, y: float = 225) -> None:
    tabletop(c, wall, floor, y)
    c.rect(0, y - 8, 400, 8, tint(wall, 0.5))
    c.line(
        "".join(f"M{200 + i * 32} {y}L{200 + i * 58} 300" for i in range(-6, 7)),
        shade(floor),
        1,
        0.6,
    )


def stripes(c: Canvas, depth: float, colour: str) -> None:
    c.path("".join(f"M{x} 0h14v{depth}h-14Z" for x in range(8, 400, 34)), colour, 0.3)


def gingham(c: Canvas, y: float, colour: str) -> None:
    c.path(
        "".join(f"M{200 + i * 40} {y}h20L{232 + i * 64} 300h-32Z" for i in range(-5, 6)),
        colour,
        0.4,
    )
    c.path("".join(f"M0 {y + i * (14 + i * 2)}h400v{7 + i * 2}H0Z" for i in range(6)), colour, 0.4)


def cloth(c: Canvas, x: float, y: float, colour: str = hue.WHITE) -> None:
    with c.at(x, y):
        c.path(
            (
                "M-112 2Q-40-8 10-3T108 0Q140 26 150 52Q134 70 138 100H-128Q-130 72-146 58"
                "Q-134 24-112 2Z"
            ),
            c.fade(mix(colour, hue.LILAC, 0.2), colour, colour),
        )
        c.path("M-146 58Q0 70 150 52Q134 70 138 100H-128Q-130 72-146 58Z", hue.LILAC, 0.25)
        c.line("M-102 4Q-122 30-128 58l12 40M98 3Q124 28 132 54l-8 44", hue.COBALT, 3, 0.6)
        c.path("M-60 60q8 16 2 40h14q0-26-16-40M60 60q-8 20-4 40h12q-10-20-8-40", hue.SLATE, 0.2)


def vessel(c: Canvas, x: float, y: float, s: float, data: str, colour: str) -> None:
    with c.at(x, y, s):
        shadow(c, 6, -1, 36)
        c.path(data, lit(c, colour))


def vase(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.COBALT, band: str = hue.CREAM
) -> None:
    vessel(
        c,
        x,
        y,
        s,
        ("M-18 0C-50-34-36-56-16-68Q-12-78-20-86H20Q12-78 16-68C36-56 50-34 18 0Q0 4-18 0Z"),
        colour,
    )
    with c.at(x, y, s):
        c.line("M-32-48Q0-40 32-48M-32-22Q0-14 32-22", band, 2, 0.85)
        c.dots([(px, -31 - abs(px) / 7) for px in range(-24, 25, 12)], band, 5, 0.85)


def jug(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE) -> None:
    with c.at(x, y, s):
        c.line("M20-72C62-78 56-30 28-26", shade(colour, 0.22), 7)
    vessel(
        c,
        x,
        y,
        s,
        ("M-24 0C-44-30-24-52-20-66Q-22-78-35-88Q0-80 22-86Q16-66 26-52Q42-26 24 0Q0 5-24 0Z"),
        colour,
    )


def bottle(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.PINE, label: str = ""
) -> None:
    vessel(c, x, y, s, "M-19 0V-70Q-19-84-7-94V-126H7V-94Q19-84 19-70V0Q0 5-19 0Z", colour)
    with c.at(x, y, s):
        c.line("M-12-12V-70q0-7 5-12", hue.WHITE, 2.5, 0.4)
        c.rect(-8, -130, 16, 8, shade(colour), r=2)
        if label:
            c.rect(-19, -58, 38, 34, lit(c, label))


def bowl(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE, band: str = hue.COBALT
) -> None:
    vessel(c, x, y, s, "M-62-40Q0-30 62-40Q56-10 22-4V1H-22V-4Q-56-10-62-40Z", colour)
    with c.at(x, y, s):
        c.line("M-56-31Q0-21 56-31", band, 3)


def pot(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RUST) -> None:
    vessel(c, x, y, s, "M-18 0L-25-38H-28V-48H28V-38H25L18 0Z", colour)


def cup(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE) -> None:
    with c.at(x, y, s):
        shadow(c, 0, 2, 34)
        c.ellipse(0, -1, 32, 6, shade(colour, 0.08))
        c.ring(23, -20, 8, shade(colour, 0.2), 3.5)
        c.path("M-22-31Q-22-2 0-2Q22-2 22-31Z", lit(c, colour))
        c.ellipse(0, -31, 22, 5, tint(colour))
        c.ellipse(0, -30, 18, 3.4, hue.BROWN)
        c.line("M-3-42q-8-8 0-15t0-16", hue.WHITE, 2.4, 0.5)


def teapot(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RED) -> None:
    with c.at(x, y, s):
        c.line("M34-52C74-62 68-14 36-16", shade(colour, 0.2), 6)
        c.path("M-36-14Q-58-20-60-46L-70-60Q-52-62-48-46Q-46-36-34-40Z", colour)
        c.circle(0, -75, 6, shade(colour))
    vessel(c, x, y, s, "M-26 0C-56-22-44-58-20-63Q0-78 20-63C44-58 56-22 26 0Z", colour)
    with c.at(x, y, s):
        c.line("M-22-61Q0-55 22-61", hue.CREAM, 2)
        c.dots([(-26, -38), (0, -42), (26, -38), (-14, -20), (14, -20)], hue.CREAM, 7, 0.9)


def goblet(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WINE) -> None:
    with c.at(x, y, s):
        c.path("M-16-72Q-24-36-2-32V-4L-15 0H15L2-4V-32Q24-36 16-72Z", hue.WHITE, 0.45)
        c.path("M-16-56Q-16-35 0-35Q16-35 16-56Z", colour)
        c.line("M-12-66q-3 14 2 22", hue.WHITE, 1.6, 0.8)


def candle(c: Canvas, x: float, y: float, s: float = 1) -> None:
    with c.at(x, y, s):
        c.glow(0, -98, 80, hue.GOLD, 0.7)
        c.rect(-6, -86, 12, 58, lit(c, hue.CREAM))
        c.path(
            "M-22 0Q-4-6-4-16Q-10-22-4-26L-13-33H13L4-26Q10-22 4-16Q4-6 22 0Z", lit(c, hue.OCHRE)
        )
        c.path("M0-87Q-11-94 1-114Q9-94 0-87Z", hue.WHITE)


def fruit(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RED, kind: str = "apple"
) -> None:
    """An apple, pear, lemon or round fruit, centred on (x, y)."""
    outlines = {
        "apple": "M0-15C24-28 28 18 6 19Q0 17-6 19C-28 18-24-28 0-15Z",
        "pear": "M0-34C12-34 9-18 16-8C30 26-30 26-16-8C-9-18-12-34 0-34Z",
        "lemon": "M-26 0C-14-23 14-21 22-5L27 0L22 5C14 21-16 21-26 0Z",
        "round": "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0",
    }
    with c.at(x, y, s):
        shadow(c, 2, 17, 20)
        with c.at(0, 0, turn=c.rand(-16, 16)):
            c.path(outlines[kind], lit(c, colour))
            c.line("M-12-3q1-5 5-7", hue.WHITE, 2.6, 0.5)
            if kind in ("apple", "pear"):
                c.line(f"M0 {-14 if kind == 'apple' else -33}q0-7 4-10", hue.UMBER, 2)


def books(c: Canvas, x: float, y: float, *colours: str) -> None:
    for i, colour in enumerate(colours):
        left = x - 60 + c.rand(-9, 9) + i * 3
        c.rect(left, y - 20 * i - 20, 120 - i * 6, 20, colour, r=3)
        c.rect(left + 22, y - 20 * i - 16, 97 - i * 6, 12, hue.CREAM)


def window(c: Canvas, box: Box, colour: str = hue.WHITE) -> None:
    x, y, w, h = box
    c.line(f"M{x} {y}h{w}v{h}H{x}Z", colour, 7)
    c.line(f"M{x + w / 2} {y}v{h}M{x} {y + h * 0.4:.0f}h{w}", colour, 3.5)
    c.rect(x - 10, y + h, w + 20, 8, shade(colour, 0.1))


def curtain(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RED, flip: bool = False
) -> None:
    with c.at(x, y, s, flip=flip):
        c.path("M0 0H62Q58 90 18 130Q36 170 34 205H0Z", lit(c, colour))
        c.line("M18 4Q20 80 8 128L10 200M40 4Q38 84 13 128L22 200", shade(colour), 2, 0.5)
        c.line("M1 132l17-3", hue.GOLD, 4)


def chair(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.GOLD, flip: bool = False
) -> None:
    with c.at(x, y, s, flip=flip):
        shadow(c, 0, 0, 34)
        c.line(
            (
                "M-22 0L-20-46L-26-104M8-8V-50L4-106M-24-98L4-100M-23-82L5-84M-22-67L6-69"
                "M30-2L28-44M0 4V-40M-20-20L0-16L29-20"
            ),
            colour,
            4.5,
        )
        c.path("M-23-48L8-53L33-44L0-37Z", tint(colour, 0.4))


def table(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE) -> None:
    with c.at(x, y, s):
        shadow(c, 0, 0, 50)
        c.line("M0-50V-12L-22 0M0-12L22 0", hue.UMBER, 5)
        c.path(
            "M-52-68L-56-38Q-42-30-28-35Q-14-27 0-33Q14-27 28-35Q42-30 56-38L52-68Z", lit(c, colour)
        )
        c.ellipse(0, -68, 52, 9, tint(colour))


def houseplant(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RUST) -> None:
    for i, turn in enumerate((-150, -30, -125, -58, -100, -80)):
        leaf(c, x, y - 44 * s, (52 + i * 7) * s, turn, hue.GREEN if i % 2 else hue.LEAF, 0.8)
    pot(c, x, y, s, colour)


def picture(c: Canvas, x: float, y: float, w: float, colour: str = hue.SKY) -> None:
    with c.at(x, y, w / 60):
        c.rect(0, 0, 60, 46, hue.OCHRE)
        c.rect(4, 4, 52, 38, colour)
        c.path("M4 42V30Q20 16 34 28T56 26V42Z", hue.GREEN)
        c.circle(42, 14, 4, hue.CREAM)


def rug(c: Canvas, x: float, y: float, r: float, colour: str = hue.RED) -> None:
    for share, tone in ((1, colour), (0.84, hue.CREAM), (0.76, colour), (0.45, hue.GOLD)):
        c.ellipse(x, y, r * share, r * share * 0.18, tone)


def bouquet(c: Canvas, x: float, y: float, r: float, count: int) -> list[Point]:
    """Paint stems and leaves that spring from (x, y), and return where the flowers go."""
    heads = [polar(0, 0, r * math.sqrt((i + 0.5) / count), i * 137.5) for i in range(count)]
    heads = [(x + dx, y - r * 0.75 + dy * 0.62) for dx, dy in reversed(heads)]
    c.line("".join(curve([(x, y + 20), (x, y - r * 0.3), head]) for head in heads), hue.GREEN, 2.6)
    for turn in range(-190, 20, 33):
        leaf(
            c,
            *polar(x, y - r * 0.25, r * 0.35, turn),
            r * 0.72,
            turn,
            c.pick((hue.GREEN, hue.LEAF)),
            0.65,
        )
    return heads
