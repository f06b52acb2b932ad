"""Ground and water."""

from decks.salon import pigments as hue
from decks.svg import Box, Canvas, Point, curve, mix, num, polygon, shade, tint


def brushed(c: Canvas, data: str, colour: str, box: Box, angle: float = -6) -> None:
    """Fill a shape, and work lighter and darker strokes into the part of it within `box`."""
    c.path(data, c.fade(tint(colour, 0.08), shade(colour, 0.13)))
    with c.clip(data):
        for tone in (tint(colour, 0.4), shade(colour, 0.3)):
            c.sweeps(c.scatter(12, box), tone, 46, 4.5, angle, 0.24)


def hill(c: Canvas, colour: str, *heights: float) -> None:
    """Ground whose skyline rolls through `heights`, from the left edge to the right."""
    crest = [(-10 + 420 * i / (len(heights) - 1), y) for i, y in enumerate(heights)]
    brushed(
        c, curve(crest) + "V305H-10Z", colour, (0, min(heights), 400, min(110, 300 - min(heights)))
    )


def peak(
    c: Canvas, x: float, y: float, w: float, colour: str, snow: str = "", base: float = 250
) -> None:
    """A mountain with its summit at (x, y), lit from the left."""

    def edge(reach: float, rough: float) -> list[Point]:
        return [
            (
                x + reach * (i / 7) * (0.65 + i / 20) + c.rand(-rough, rough),
                y + (base - y) * (i + c.rand(-0.25, 0.25)) / 7,
            )
            for i in range(1, 8)
        ]

    left, right, spine = edge(-w, w * 0.05), edge(w, w * 0.05), edge(w * 0.15, w * 0.11)
    outline = polygon([(x - w, 300), *reversed(left), (x, y), *right, (x + w, 300)])
    brushed(c, outline, colour, (x - w / 2, y, w, base - y), 125)
    with c.clip(outline):
        if snow:
            hem = [
                (x + w * (i - 6) / 11, y + (base - y) * (0.3 + i % 2 * 0.1 + c.rand(0, 0.1)))
                for i in range(13)
            ]
            c.path(polygon([(x - w, y), *hem, (x + w, y)]), snow)
        c.path(
            polygon([(x, y), *spine, (x, 300), (x + w * 2, 300), (x + w, y)]),
            shade(mix(colour, hue.NAVY, 0.6)),
            0.32,
        )


def ripples(c: Canvas, box: Box, colour: str = hue.WHITE, count: int = 24) -> None:
    c.dabs(c.scatter(count, box), colour, 22, 1.6, 0, 0.45)


def water(c: Canvas, y: float, far: str = hue.SKY, near: str = hue.TEAL) -> None:
    c.rect(0, y, 400, 300 - y, c.fade(far, near))
    c.dabs(c.scatter(22, (0, y + 6, 400, 300 - y)), shade(near, 0.15), 40, 3, 0, 0.25)
    ripples(c, (0, y + 3, 400, 300 - y), tint(far, 0.5))


def glitter(c: Canvas, x: float, y: float, colour: str = hue.CREAM, depth: float = 80) -> None:
    """A light's broken reflection, from the waterline down."""
    c.dabs(
        [(x + c.rand(-1, 1) * (3 + i), y + 2 + depth * i / 16) for i in range(16)],
        colour,
        22,
        2.4,
        0,
        0.75,
    )


def swell(c: Canvas, y: float, colour: str, size: float = 50) -> None:
    """A row of cresting waves."""
    data = f"M{round(c.rand(-size, 0))} {y}"
    for _ in range(round(400 / size) + 2):
        rise = round(size * c.rand(0.16, 0.34))
        data += f"q{num(size * 0.45)} {num(size * 0.1)} {num(size * 0.8)} {-rise}"
        data += f"q0 {num(rise * 0.8)} {num(size * 0.2)} {rise}"
    c.path(data + "V305H-99Z", c.fade(colour, shade(colour, 0.3)))
    c.line(data, tint(colour, 0.75), size / 26, 0.85)


def trail(c: Canvas, x: float, y: float, colour: str, width: float = 60, bend: float = 60) -> None:
    """A road or a river that winds down from (x, y) and widens."""
    course = [
        (x + bend * sway, y + (310 - y) * i / 4, 1 + width * i * i / 16)
        for i, sway in enumerate((0, 0.7, -0.9, 0.6, 0))
    ]
    near = curve([(px - w, py) for px, py, w in course])
    far = curve([(px + w, py) for px, py, w in reversed(course)])
    c.path(near + "L" + far[1:], c.fade(tint(colour), colour))


def rock(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.SLATE) -> None:
    with c.at(x, y, s, squash=c.rand(0.8, 1.1)):
        c.path("M-34 0Q-30-18-18-22L-6-33Q10-34 18-22Q30-16 35 0Q0 6-34 0Z", colour)
        c.path("M2-33Q12-31 18-22Q30-16 35 0L-4 3L8-14Z", shade(colour))
        c.line("M-24-15L-7-28", tint(colour), 2, 0.7)


def grass(c: Canvas, y: float, colour: str, count: int = 50) -> None:
    c.dabs(c.scatter(count, (0, y, 400, 300 - y)), colour, 13, 1.5, -84, 0.75, 18)


def meadow(c: Canvas, y: float, *colours: str) -> None:
    """Flowers from `y` down, larger as they come near."""
    depth = (300 - y) / 3
    for row in range(3):
        for colour in colours:
            c.dots(
                c.scatter(34 - row * 9, (0, y + row * depth, 400, depth)),
                colour,
                2.6 + row * 2.4,
                0.92,
            )


def furrows(c: Canvas, x: float, y: float, colour: str, width: float = 24) -> None:
    """Rows that meet at (x, y)."""
    data = "".join(
        polygon([(x + i * 9, y), (x + i * 84 - width, 305), (x + i * 84 + width, 305)])
        for i in range(-14, 15)
    )
    c.path(data, c.fade(tint(colour), colour, shade(colour, 0.2)))


def fence(c: Canvas, x: float, y: float, count: int, colour: str = hue.BROWN) -> None:
    c.line("".join(f"M{x + i * 20} {y}l{round(c.rand(-2, 2))}-24" for i in range(count)), colour, 3)
    c.line(f"M{x - 6} {y - 8}h{count * 20 - 8}m0-10H{x - 6}", colour, 2)


def shadow(c: Canvas, x: float, y: float, r: float) -> None:
    c.ellipse(x + r * 0.25, y, r, r * 0.17, hue.INK, 0.2)
