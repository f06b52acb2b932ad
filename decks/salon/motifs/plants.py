"""Trees, leaves and flowers."""

from decks.salon import pigments as hue
from decks.svg import Canvas, Point, curve, mix, num, polar, shade, tint


def foliage(c: Canvas, x: float, y: float, r: float, colour: str = hue.GREEN) -> None:
    """A crown of leaves, built up from dark to light."""
    c.blob(x, y, r * 0.92, r * 0.74, shade(colour, 0.22))
    sunlit = mix(colour, hue.LEMON, 0.28)
    for tone, lift, reach, count in (
        (shade(colour, 0.22), 0, 0.88, 20),
        (colour, 0.12, 0.72, 22),
        (sunlit, 0.3, 0.5, 14),
    ):
        spots = [
            polar(
                0,
                0,
                r * reach * (c.rand(0.85, 1.08) if lift == 0 else c.rand(0.3, 1.1)),
                360 * i / count,
            )
            for i in range(count)
        ]
        c.dabs(
            [(x + dx - r * lift * 0.6, y + dy * 0.8 - r * lift) for dx, dy in spots],
            tone,
            r * 0.17,
            r * (0.27 - lift * 0.55),
            -20,
            sway=35,
        )


def tree(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.GREEN, crop: str = ""
) -> None:
    with c.at(x, y, s):
        c.ellipse(8, 0, 30, 4, hue.INK, 0.16)
        c.path("M-6 0Q-2-20-5-30L-18-50L0-36L14-52L4-28Q3-12 7 0Z", hue.UMBER)
        foliage(c, 0, -64, 36, colour)
        if crop:
            c.dots(c.scatter(14, (-28, -88, 56, 46)), crop, 5.5)


def pine(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.PINE, snow: bool = False
) -> None:
    with c.at(x, y, s):
        c.path(
            (
                "M0-90Q6-72 14-63L8-64Q14-48 22-39L13-41Q20-22 31-12Q14-9 3-12V2H-3V-12"
                "Q-16-8-30-13Q-18-24-13-41L-21-38Q-12-50-8-64L-14-62Q-5-74 0-90Z"
            ),
            colour,
        )
        if snow:
            c.path(
                (
                    "M0-90L10-68Q0-74-11-65ZM-7-59L7-60L17-43Q0-53-17-42ZM-11-35L12-36L24-18"
                    "Q0-29-24-17Z"
                ),
                hue.WHITE,
                0.9,
            )
        else:
            c.line("M-2-74l-5 8M-3-55l-9 10M-5-32l-13 13", tint(colour), 2, 0.5)


def treeline(c: Canvas, y: float, colour: str, height: float = 30) -> None:
    data = f"M-10 {y + 6}"
    for x in range(-8, 410, 11):
        data += f"L{x} {round(y - height * c.rand(0.45, 1))} {x + 6} {round(y - height * 0.15)}"
    c.path(data + f"V{y + 6}Z", colour)


def cypress(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.PINE) -> None:
    with c.at(x, y, s):
        c.path("M-3 0Q-16-16-10-42Q-8-68 1-92Q5-68 10-46Q16-14 3 0Z", colour)
        c.line("M-6-16q-3-8-1-16M-3-44q-1-8 2-18", tint(colour), 2, 0.5)


def bare_tree(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.UMBER, blossom: str = ""
) -> None:
    limbs = ["" for _ in range(5)]
    tips: list[Point] = []

    def grow(start: Point, length: float, turn: float, level: int) -> None:
        end = polar(*start, length, turn)
        bend = polar(*start, length / 2, turn + c.rand(-22, 22))
        limbs[level] += curve([start, bend, end])
        tips.append(end)
        if level < 4:
            for side in (-1, 1):
                grow(end, length * c.rand(0.62, 0.85), turn + side * c.rand(14, 40), level + 1)

    grow((0, 0), 34, -90, 0)
    with c.at(x, y, s):
        for data, width in zip(limbs, (7, 4.6, 3, 1.8, 1), strict=True):
            c.line(data, colour, width)
        if blossom:
            for tone, size, opacity in (
                (blossom, 19, 0.55),
                (blossom, 9, 0.9),
                (tint(blossom, 0.6), 5, 0.9),
                (hue.WHITE, 2.5, 0.9),
            ):
                c.dots(
                    [(px + c.rand(-8, 8), py + c.rand(-8, 5)) for px, py in tips[2:]],
                    tone,
                    size,
                    opacity,
                )


def trunks(
    c: Canvas, y: float, count: int, colour: str, width: float = 10, marks: str = ""
) -> None:
    """Trees that stand near `y` and rise out of the picture."""
    for i in range(count):
        x, foot, w = (
            (i + c.rand(0.15, 0.85)) * 400 / count,
            y + c.rand(-10, 10),
            width * c.rand(0.4, 0.6),
        )
        with c.at(x, foot, turn=c.rand(-3, 3), flip=i % 2 == 0):
            c.path(
                (
                    f"M{num(-w * 1.6)} 0Q{num(-w)}-8 {num(-w)}-40L{num(-w * 0.6)}-320"
                    f"h{num(w * 1.2)}L{num(w)}-40Q{num(w)}-8 {num(w * 1.6)} 0Z"
                ),
                colour,
            )
            c.line(f"M0 {round(-foot * c.rand(0.5, 0.8))}q22-14 32-54", colour, w * 0.55)
            if marks:
                c.dabs(c.scatter(12, (-w * 0.4, -foot, w * 0.8, foot)), marks, w, 2, 0, 0.8, 12)


def leaf(
    c: Canvas,
    x: float,
    y: float,
    length: float,
    turn: float,
    colour: str = hue.GREEN,
    plump: float = 1,
) -> None:
    with c.at(x, y, length / 40, turn, squash=plump):
        c.path("M0 0Q16-16 40 0Q18 15 0 0Z", colour)
        c.path("M0 0H40Q18 15 0 0Z", hue.INK, 0.16)


def frond(
    c: Canvas, x: float, y: float, s: float = 1, turn: float = 0, colour: str = hue.GREEN
) -> None:
    """A fern or a palm leaf, upright when `turn` is 0."""
    data = ""
    for i in range(1, 11):
        w = 24 - abs(i - 3) * 2.4
        root = f"M{num(i * i * 0.2)} {-i * 8}"
        data += (
            f"{root}q{round(w * 0.7)} 2 {round(w)}-8"
            f"q{-round(w * 0.6)}-2 {-round(w)} 8{root}"
            f"q{-round(w * 0.7)} 0 {-round(w)}-13q{round(w * 0.7)} 2 {round(w)} 13"
        )
    with c.at(x, y, s, turn, flip=turn < 0):
        c.path(data, colour)
        c.line("M0 0Q0-44 24-88", colour, 1.6)


def palm(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.PINE, flip: bool = False
) -> None:
    with c.at(x, y, s, flip=flip):
        c.path("M-5 0Q-2-60 18-100h4Q6-56 5 0Z", mix(colour, hue.UMBER, 0.6))
        for i, turn in enumerate((30, -8, -48, -35, 5, 40, -72)):
            with c.at(20, -100, 1, -turn if 2 < i < 6 else turn, flip=2 < i < 6):
                c.path(
                    "M0 0Q28-22 56 8L45 2L42 7L35-1L30 5L24-2L18 3L14-2Z",
                    tint(colour, i % 2 * 0.12),
                )


def reeds(c: Canvas, x: float, y: float, colour: str = hue.OLIVE, count: int = 9) -> None:
    tips = [(x + c.rand(-34, 34), y - c.rand(45, 105)) for _ in range(count)]
    c.line(
        "".join(curve([((x + px) / 2, y), ((x + px) / 2, y - 40), (px, py)]) for px, py in tips),
        colour,
        2,
    )
    c.dabs(tips[::2], hue.BROWN, 14, 5, 90)


def bloom(
    c: Canvas, x: float, y: float, r: float, colour: str, heart: str = hue.GOLD, petals: int = 12
) -> None:
    """An open flower, whose petals are the narrower the more there are."""
    with c.at(x, y, r / 30, c.rand(-40, 40), squash=c.rand(0.82, 1)):
        for tone, reach, start in ((shade(colour, 0.13), 41, 180 / petals), (colour, 37, 0)):
            data = ""
            for i in range(petals):
                turn = start + 360 * i / petals
                size = reach * c.rand(0.92, 1.08) * (1.2 if petals < 7 else 1)
                (ax, ay), (bx, by) = (
                    polar(0, 0, size, turn + side * 230 / petals) for side in (-1, 1)
                )
                data += f"M0 0C{ax:.0f} {ay:.0f} {bx:.0f} {by:.0f} 0 0"
            c.path(data, tone)
        c.circle(0, 0, 12 if petals > 13 else 7, heart)
        c.dots(c.scatter(6, (-5, -5, 10, 10)), tint(heart), 2)


def rose(c: Canvas, x: float, y: float, r: float, colour: str) -> None:
    with c.at(x, y, r / 20, c.rand(0, 360)):
        c.blob(0, 0, 20, 19, shade(colour, 0.1))
        c.blob(-1, -1, 15, 14, colour)
        c.blob(0, 0, 7, 6, shade(colour, 0.25))
        c.line(
            (
                "M-3 1q3-6 6 0M-8-3q6-9 14-2M9 0q-2 11-13 7M-13 3q-3-12 7-16M2-14q12 2 13 13"
                "M10 11q-10 8-19 0"
            ),
            tint(colour, 0.5),
            1.6,
            0.85,
        )


def tulip(c: Canvas, x: float, y: float, r: float, colour: str) -> None:
    with c.at(x, y, r / 20, c.rand(-14, 14)):
        c.path("M-10 0Q-10-18 0-25Q10-18 10 0Z", shade(colour, 0.2))
        c.path("M0 14Q22 12 14-22Q-4-12 0 14Z", colour)
        c.path("M2 14Q-22 14-14-22Q8-10 2 14Z", tint(colour, 0.16))


def spike(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    """A lupin, a hollyhock or a head of lavender."""
    c.line(f"M{num(x)} {num(y)}v{num(-height)}", hue.GREEN, 2)
    for tone, size in ((shade(colour, 0.15), 0.085), (colour, 0.065), (tint(colour, 0.5), 0.035)):
        c.dots(
            [
                (x + c.rand(-1, 1) * i * height / 170, y - height + i * height / 26)
                for i in range(17)
            ],
            tone,
            height * size,
        )


def lily_pad(c: Canvas, x: float, y: float, r: float, colour: str = hue.LEAF) -> None:
    with c.at(x, y, r / 20, squash=0.38, flip=c.rand() < 0.5):
        c.path("M0 0L19 7A20 20 0 1 1 19-6Z", colour)


def lotus(c: Canvas, x: float, y: float, r: float, colour: str = hue.PINK) -> None:
    for i, turn in enumerate((-172, -8, -145, -35, -117, -63, -90)):
        leaf(c, x, y, r, turn, tint(colour, i * 0.09), 1.3)
