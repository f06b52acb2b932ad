"""Gardens and parks."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import sky
from decks.salon.motifs.built import arch, dinghy, facade, walker
from decks.salon.motifs.creatures import songbird
from decks.salon.motifs.land import hill, meadow, ripples, water
from decks.salon.motifs.plants import foliage, lily_pad, lotus, palm, rose, spike
from decks.salon.motifs.things import (
    backdrop,
    bottle,
    candle,
    chair,
    fruit,
    gingham,
    goblet,
    houseplant,
    lit,
    pot,
    table,
    tabletop,
    vessel,
)
from decks.svg import Canvas, mix, polar, shade

FAMILY = Family("garden")


def _lawn(c: Canvas, y: float = 190, colour: str = hue.GREEN, air: str = hue.SKY) -> None:
    """A summer sky, a belt of trees and mown grass from `y` down."""
    sky(c, air, hue.CREAM, horizon=y)
    c.rect(0, y - 24, 400, 30, shade(colour, 0.2))
    for x in range(10, 430, 95):
        foliage(c, x, y - c.rand(10, 36), 64, mix(colour, hue.SAGE, c.rand(0, 0.4)))
    hill(c, mix(hue.LEAF, hue.LIME, 0.5), y, y - 4, y + 3, y)


@FAMILY.pair(("The Red Footbridge", "red"), ("The White Footbridge", "green"))
def paint_red_footbridge(c: Canvas, twin: bool) -> None:
    _lawn(c, 160, hue.GREEN, hue.LEMON)
    water(c, 170, hue.SAGE, hue.TEAL)
    colour = hue.WHITE if twin else hue.RED
    c.line("M30 205Q200 280 370 205", colour, 10, 0.25)
    c.line("M20 190Q200 95 380 190", colour, 12)
    c.line(
        "M20 154Q200 59 380 154"
        + "".join(f"M{20 + i * 45} {190 - 190 * i / 8 * (1 - i / 8):.0f}v-40" for i in range(9)),
        colour,
        5,
    )
    for x, y in c.scatter(8, (40, 220, 320, 72)):
        lily_pad(c, x, y, 24)
    lotus(c, 130, 262, 20)
    lotus(c, 290, 245, 16)
    foliage(c, 5, 200, 40)
    foliage(c, 398, 200, 40)


@FAMILY.work("The Fountain", "teal")
def paint_fountain(c: Canvas) -> None:
    _lawn(c, 170, hue.PINE, hue.CORAL)
    c.ellipse(200, 258, 140, 30, hue.SAND)
    c.ellipse(200, 252, 126, 21, hue.AQUA)
    vessel(
        c,
        200,
        255,
        1,
        (
            "M-26 0Q-6-20-10-56Q-64-60-74-84H-6V-116Q-34-120-38-134H38Q34-120 6-116V-84"
            "H74Q64-60 10-56Q6-20 26 0Z"
        ),
        hue.CREAM,
    )
    for flip in (False, True):
        with c.at(200, 120, flip=flip):
            c.line(
                ("M0 0C4-110 50-90 58 48M0 0C0-70 26-60 30-2M72 52q26 10 30 78M60 54q16 20 16 80"),
                hue.WHITE,
                3,
                0.8,
            )
    ripples(c, (110, 244, 180, 16), count=14)


@FAMILY.work("The Rose Arch", "pink")
def paint_rose_arch(c: Canvas) -> None:
    sky(c, hue.PINK, hue.CREAM)
    hill(c, hue.SAGE, 190, 170, 195, 180)
    hill(c, hue.LEAF, 200, 196, 200)
    meadow(c, 215, hue.WHITE)
    c.path("M188 198h24L275 300H125Z", hue.SAND)
    c.line("M115 280V135a85 85 0 0 1 170 0V280", hue.PINE, 40)
    spots = [
        *(polar(200, 135, 85 + a % 3 * 6 - 6, a) for a in range(180, 361, 20)),
        *((x + c.rand(-10, 10), y) for x in (115, 285) for y in (175, 215, 255)),
    ]
    c.dabs(
        [(x + c.rand(-22, 22), y + c.rand(-22, 22)) for x, y in spots * 4], hue.LEAF, 9, 6, sway=90
    )
    for i, (x, y) in enumerate(spots):
        rose(c, x, y, 14, hue.PINK if i % 2 else hue.ROSE)


@FAMILY.work("The Glasshouse", "green")
def paint_glasshouse(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM)
    hill(c, hue.LEAF, 240, 235, 240)
    glass = "M45 250V175Q50 135 130 135C130 30 270 30 270 135Q350 135 355 175V250Z"
    c.path(glass, c.fade(hue.ICE, hue.AQUA))
    palm(c, 182, 250, 1.3, hue.GREEN)
    for x, colour in ((90, hue.GREEN), (140, hue.ROSE), (260, hue.GOLD), (312, hue.PINE)):
        foliage(c, x, 222, 32, colour)
    with c.clip(glass):
        c.line(
            "".join(f"M{x} 40V250" for x in range(60, 350, 35)) + "M0 175H400M0 135H400M0 95H400",
            hue.WHITE,
            2,
        )
    c.line(glass + "M200 56V36", hue.WHITE, 5)
    c.path("M180 253h40l30 47H150Z", hue.SAND)


@FAMILY.work("The Hedge Maze", "green")
def paint_hedge_maze(c: Canvas) -> None:
    backdrop(c, hue.SAND)
    for i, r in enumerate((235, 185, 135, 85)):
        (ax, ay), (bx, by) = (polar(0, 0, r, 70 + i * 115 + gap * 1500 / r) for gap in (1, -1))
        hedge = f"M{ax:.0f} {ay:.0f}A{r} {r} 0 1 1 {bx:.0f} {by:.0f}"
        for y, colour in ((162, hue.PINE), (156, hue.PINE), (150, hue.LEAF)):
            with c.at(200, y, squash=0.66):
                c.line(hedge, colour, 22)
    c.ellipse(200, 160, 36, 20, hue.AQUA)
    walker(c, 200, 162, 1.1)


@FAMILY.work("Picnic on the Lawn", "red")
def paint_picnic_on_the_lawn(c: Canvas) -> None:
    _lawn(c, 120)
    with c.clip("M110 165H310L375 280H40Z"):
        c.rect(0, 160, 400, 130, hue.WHITE)
        gingham(c, 165, hue.RED)
    c.line("M128 178c0-56 72-56 72 0", hue.BROWN, 5)
    vessel(c, 164, 220, 1, "M-38 0L-46-44H46L38 0Z", hue.OCHRE)
    c.line("M124 190h80M127 205h74", hue.BROWN, 1.5)
    bottle(c, 250, 218, 0.7)
    fruit(c, 215, 248, 0.8, hue.LEAF)
    c.ellipse(292, 252, 32, 10, hue.WHITE)
    c.ellipse(292, 246, 22, 9, hue.OCHRE)
    goblet(c, 118, 262, 0.6)


@FAMILY.work("Beehives and Hollyhocks", "gold")
def paint_beehives_and_hollyhocks(c: Canvas) -> None:
    _lawn(c, 200, hue.PINE, hue.AQUA)
    for x, colour in ((25, hue.ROSE), (62, hue.WHITE), (345, hue.PINK), (380, hue.WINE)):
        spike(c, x, 295, c.rand(190, 240), colour)
    c.line("M100 245H305M118 245v34M288 245v34", hue.BROWN, 8)
    for x in (152, 252):
        for i, w in enumerate((38, 38, 35, 29, 19, 6)):
            c.line(f"M{x - w} {233 - i * 15}h{w * 2}", hue.GOLD if i % 2 else hue.OCHRE, 17)
        arch(c, x, 241, 18, 18, hue.UMBER)
    bees = c.scatter(9, (110, 70, 190, 70))
    c.dots([(x, y - 4) for x, y in bees], hue.WHITE, 6)
    c.dabs(bees, hue.UMBER, 4, 5)
    c.dots(bees, hue.GOLD, 3)


@FAMILY.work("The Weeping Willow", "teal")
def paint_weeping_willow(c: Canvas) -> None:
    sky(c, hue.CREAM, hue.LEMON)
    water(c, 205, hue.CREAM, hue.TEAL)
    c.blob(110, 222, 150, 20, hue.LEAF)
    c.path("M100 225Q130 150 112 70h20Q150 160 135 225Z", hue.UMBER)
    foliage(c, 140, 50, 66, hue.LEAF)
    for colour in (hue.GREEN, hue.LEAF, hue.LIME):
        c.line(
            "".join(
                (
                    f"M{140 + dx * 0.3:.0f} {c.rand(5, 50):.0f}"
                    f"q{dx * 0.7:.0f}-10 {dx * 0.75:.0f} {c.rand(110, 190):.0f}"
                )
                for dx in (c.rand(-150, 170) for _ in range(22))
            ),
            colour,
            3.4,
            0.85,
        )
    dinghy(c, 320, 258, 1, hue.WHITE)


@FAMILY.work("The Watering Can", "blue")
def paint_watering_can(c: Canvas) -> None:
    tabletop(c, hue.RUST, hue.SAND, 230)
    c.line(
        "".join(
            f"M0 {y}H400" + "".join(f"M{x + y % 56} {y}v28" for x in range(0, 400, 56))
            for y in range(6, 210, 28)
        ),
        hue.PEACH,
        1.5,
        0.4,
    )
    c.line("M130 150C60 130 64 236 124 232M215 235L292 140", shade(hue.SKY, 0.2), 10)
    c.line("M282 126l24 20", hue.SKY, 15)
    vessel(c, 172, 268, 1, "M-54 0L-46-130Q0-146 46-130L54 0Q0 10-54 0Z", hue.SKY)
    c.line("M124 165q48 10 96 0M120 245q52 10 104 0", hue.COBALT, 3)
    houseplant(c, 345, 278, 0.85, hue.CREAM)
    songbird(c, 170, 132, 0.9)


@FAMILY.work("Lanterns in the Evening Garden", "dark")
def paint_lanterns_in_the_evening_garden(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.TEAL)
    for x in (20, 130, 280, 390):
        foliage(c, x, 175, 70, hue.PINE)
    hill(c, hue.PINE, 225, 220, 228)
    c.glow(200, 230, 130, hue.GOLD, 0.4)
    c.line("M0 40Q200 130 400 40", hue.INK, 1.4)
    for i, colour in enumerate((hue.CORAL, hue.LEMON, hue.PINK, hue.GOLD, hue.CORAL, hue.LEMON)):
        t = (i + 0.5) / 6
        y = 56 + 180 * t * (1 - t)
        c.glow(400 * t, y, 46, colour, 0.7)
        c.ellipse(400 * t, y, 18, 16, c.fade(hue.WHITE, colour, radial=True))
    chair(c, 120, 278, 0.9, hue.CREAM)
    chair(c, 280, 278, 0.9, hue.CREAM, True)
    table(c, 200, 280)
    candle(c, 200, 212, 0.4)


@FAMILY.work("Topiary Walk", "green")
def paint_topiary_walk(c: Canvas) -> None:
    sky(c, hue.LILAC, hue.CREAM, horizon=160)
    facade(c, 135, 160, 132, 62, hue.CREAM)
    c.path("M170 98l31-22 31 22Z", hue.SLATE)
    hill(c, hue.LEAF, 160, 160, 160)
    c.path("M190 160h20L290 300H110Z", hue.CREAM)
    for y, s in ((178, 0.45), (215, 0.85), (290, 1.55)):
        for side in (-1, 1):
            with c.at(200 + side * 95 * s, y, s):
                c.line("M0-20V-110", hue.UMBER, 4)
                c.circle(0, -62, 27, lit(c, hue.GREEN))
                c.circle(0, -108, 18, lit(c, hue.GREEN))
                c.circle(0, -136, 10, lit(c, hue.GREEN))
                pot(c, 0, 0, 0.6)
