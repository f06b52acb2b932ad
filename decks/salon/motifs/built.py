"""Buildings, boats and passers-by."""

from collections.abc import Sequence

from decks.salon import pigments as hue
from decks.salon.motifs.land import brushed, ripples
from decks.svg import Canvas, num, polygon, shade, tint


def house(
    c: Canvas,
    x: float,
    y: float,
    s: float = 1,
    wall: str = hue.CREAM,
    roof: str = hue.RUST,
    pane: str = hue.NAVY,
) -> None:
    with c.at(x, y, s):
        c.rect(16, -52, 6, 16, shade(wall, 0.35))
        c.path("M-32 0V-26L-16-45L0-26V0Z", wall)
        c.rect(0, -26, 36, 26, shade(wall, 0.2))
        c.path("M-17-47H24L41-24H0Z", roof)
        c.line("M-35-24L-17-46", roof, 2.5)
        c.path("M-20 0v-15h8V0ZM-19-31h6v7h-6ZM7-18h7v9H7ZM22-18h7v9h-7Z", pane)


def facade(
    c: Canvas,
    x: float,
    y: float,
    w: float,
    h: float,
    colour: str,
    pane: str = hue.NAVY,
    roof: str = "",
) -> None:
    """A town house seen from the front, with its bottom left corner at (x, y)."""
    c.rect(x, y - h, w, h, c.fade(colour, shade(colour, 0.12)))
    c.rect(x + w - 4, y - h, 4, h, hue.INK, 0.14)
    if roof:
        c.path(polygon([(x - 2, y - h), (x + w / 2, y - h - w * 0.5), (x + w + 2, y - h)]), roof)
    else:
        c.rect(x - 1, y - h - 2, w + 2, 4, shade(colour))
    across = max(1, int(w / 16))
    panes = [
        f"M{round(x + (i + 0.5) * (w - 4) / across - 3)} {round(y - h + 9 + j * 20)}h6v10h-6Z"
        for j in range(int((h - 4) / 20))
        for i in range(across)
    ]
    c.path("".join(panes), shade(colour, 0.35))
    c.path("".join(p for p in panes if c.rand() < 0.6 or p == panes[0]), pane)


def terrace(
    c: Canvas,
    y: float,
    colours: Sequence[str],
    h: float = 70,
    w: float = 44,
    pane: str = hue.NAVY,
    roof: str = "",
    x: float = -6,
    end: float = 400,
) -> None:
    for i in range(int((end - x) / w) + 1):
        facade(c, x + i * w, y, w, h * c.rand(0.75, 1.2), colours[i % len(colours)], pane, roof)


def skyline(c: Canvas, y: float, colour: str, height: float = 60) -> None:
    data = f"M0 {y}"
    for _ in range(22):
        data += f"V{round(y - height * c.rand(0.3, 1))}h{round(c.rand(16, 28))}"
    c.path(data + f"V{y}Z", colour)


def arch(c: Canvas, x: float, y: float, w: float, h: float, colour: str) -> None:
    c.path(
        (
            f"M{num(x - w / 2)} {num(y)}v{num(w / 2 - h)}"
            f"a{num(w / 2)} {num(w / 2)} 0 0 1 {num(w)} 0V{num(y)}Z"
        ),
        colour,
    )


def steeple(
    c: Canvas, x: float, y: float, s: float = 1, wall: str = hue.CREAM, roof: str = hue.SLATE
) -> None:
    with c.at(x, y, s):
        c.rect(-11, -66, 22, 66, wall)
        c.rect(4, -66, 7, 66, hue.INK, 0.18)
        c.path("M-15-65Q-4-84 0-114Q4-84 15-65Z", roof)
        arch(c, -2, -44, 7, 14, shade(roof))
        arch(c, -2, 0, 9, 17, shade(roof))


def dome(
    c: Canvas, x: float, y: float, s: float = 1, wall: str = hue.CREAM, roof: str = hue.TEAL
) -> None:
    with c.at(x, y, s):
        c.path(
            "M-27-42C-36-72-6-76 0-92C6-76 36-72 27-42Z",
            c.fade(tint(roof, 0.2), shade(roof, 0.2), across=True),
        )
        c.line("M0-90v-10", roof, 2)
        c.rect(-30, -43, 60, 43, wall)
        c.rect(20, -43, 10, 43, hue.INK, 0.14)
        for px in (-18, -3, 12):
            arch(c, px, -12, 8, 22, shade(wall, 0.5))


def lighthouse(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RED) -> None:
    with c.at(x, y, s):
        c.path("M-17 0L-10-92H10L17 0Z", hue.WHITE)
        c.path(
            ("M-15.6-18L-14-38H14L15.6-18ZM-12.7-56L-11.3-75H11.3L12.7-56ZM-12-108L0-121L12-108Z"),
            colour,
        )
        c.path("M4-92H10L17 0H7Z", hue.INK, 0.18)
        c.glow(0, -100, 34, hue.LEMON)
        c.rect(-8, -108, 16, 15, hue.LEMON)
        c.line("M-14-92h28M-8-93v-14M8-93v-14M0-93v-14", hue.INK, 1.8)


def bridge(c: Canvas, y: float, count: int, colour: str, height: float = 60) -> None:
    span = 400 / count
    r = span * 0.39
    vault = f"V{num(y + 12 + r)}a{num(r)} {num(r)} 0 0 0 {num(-2 * r)} 0V{y + height}"
    holes = "".join(f"H{num(400 - i * span - span / 2 + r)}{vault}" for i in range(count))
    brushed(c, f"M0 {y}H400v{height}{holes}H0Z", colour, (0, y, 400, height), 0)
    c.rect(0, y - 2, 400, 5, tint(colour))


def lamp(c: Canvas, x: float, y: float, s: float = 1) -> None:
    with c.at(x, y, s):
        c.glow(0, -92, 46, hue.LEMON, 0.85)
        c.path("M-5 0L-2-16V-84H2V-16L5 0ZM-10-100L0-109L10-100Z", hue.INK)
        c.path("M-5-84L-8-100H8L5-84Z", hue.CREAM)


def sailboat(
    c: Canvas,
    x: float,
    y: float,
    s: float = 1,
    sail: str = hue.WHITE,
    hull: str = hue.UMBER,
    turn: float = 0,
) -> None:
    with c.at(x, y, s, turn):
        c.line("M-26 4h50M-16 9h34M-8 14h16", shade(hull), 2.5, 0.3)
        c.line("M0-8V-86", hue.UMBER, 1.6)
        c.path("M-2-82Q-14-44-36-17L-2-14Z", sail)
        c.path("M3-76Q28-46 34-15Q18-19 3-15Z", shade(sail, 0.13))
        c.path("M0-86l12 3-12 4Z", hue.RED)
        c.path("M-36-11Q0-7 40-13Q34-2 24 2H-28Z", hull)


def dinghy(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RED, turn: float = 0
) -> None:
    with c.at(x, y, s, turn):
        c.ellipse(2, 3, 42, 6, hue.INK, 0.22)
        c.path("M-42-18Q0-32 46-24Q10 0-42-18Z", shade(hue.SAND, 0.35))
        c.line("M-16-22l-5 9M12-25l-3 12", hue.SAND, 4)
        c.path("M-42-18Q6-6 46-24Q42-2 24 3Q-8 7-36 0Z", c.fade(colour, shade(colour)))
        c.line("M-42-18Q6-6 46-24Q0-32-42-18", hue.CREAM, 2)


def steamer(
    c: Canvas, x: float, y: float, s: float = 1, hull: str = hue.INK, funnel: str = hue.RED
) -> None:
    with c.at(x, y, s):
        for i in range(5):
            c.blob(-8 - i * 15, -66 - i * 6, 7 + i * 3, 5 + i * 2, hue.WHITE, 0.6 - i * 0.09)
        c.path("M-12-34l-2-26H0l2 26Z", funnel)
        c.rect(-14, -61, 14, 5, hue.INK)
        c.path("M-40-14v-20H8v-10h20v30Z", hue.CREAM)
        c.line("M44-20v-36L62-26", hue.UMBER, 1.2)
        c.path("M-60-17Q10-12 64-27Q58-8 48 2H-52Z", hull)
        c.line("M-52 1H48", funnel, 3)
        c.dots([(px, -27) for px in range(-32, 26, 10)], hue.NAVY, 4.5)
        ripples(c, (-60, 5, 110, 14), hull, 9)


def walker(
    c: Canvas, x: float, y: float, s: float = 1, coat: str = hue.RED, umbrella: str = ""
) -> None:
    with c.at(x, y, s):
        c.ellipse(3, 0, 11, 2, hue.INK, 0.2)
        c.line("M-2-14L-4 0M3-14L5-1", hue.INK, 2.6)
        c.path("M-4-36Q0-38 4-36Q8-26 9-12Q0-9-9-12Q-8-28-4-36Z", coat)
        c.circle(0, -40, 4, hue.PEACH)
        c.path("M-6-41Q0-50 6-41Z", hue.UMBER)
        if umbrella:
            c.line("M5-28V-56", hue.INK, 1)
            c.path("M-17-45Q2-70 23-47Q16-50 12-46Q4-50-2-45Q-9-49-17-45Z", umbrella)


def bunting(c: Canvas, y: float, sag: float, *colours: str) -> None:
    c.line(f"M0 {y}Q200 {y + sag * 2} 400 {y}", shade(hue.SAND), 1)
    for i in range(16):
        t = (i + 0.5) / 16
        with c.at(400 * t, y + 4 * sag * t * (1 - t), turn=sag * (0.5 - t)):
            c.path("M-9 0H9L0 20Z", colours[i % len(colours)])


def canopy(
    c: Canvas, x: float, y: float, w: float, h: float, colour: str, top: float = 0.8
) -> None:
    """A striped awning whose hem is centred on (x, y). With `top` at 0 it is a tent's roof."""
    for i in range(9):
        a, b = w * (i / 9 - 0.5), w * ((i + 1) / 9 - 0.5)
        c.path(
            (
                f"M{num(x + a * top)} {y - h}L{num(x + a)} {y}"
                f"q{num(w / 18)} {num(w / 11)} {num(w / 9)} 0L{num(x + b * top)} {y - h}Z"
            ),
            hue.CREAM if i % 2 else colour,
        )
