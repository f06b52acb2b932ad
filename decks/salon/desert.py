"""Dunes, canyons and dry plains."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, crescent, flock, sky, stars, sun
from decks.salon.motifs.built import arch, dome, steeple, terrace, walker
from decks.salon.motifs.land import (
    brushed,
    grass,
    hill,
    meadow,
    ripples,
    rock,
    shadow,
    trail,
)
from decks.salon.motifs.plants import bare_tree, bloom, palm
from decks.svg import Canvas, mix, shade, tint

FAMILY = Family("desert")


def _dune(c: Canvas, x: float, y: float, colour: str) -> None:
    with c.at(x, y):
        brushed(
            c, "M-420 220Q-140 90 0 0Q120 80 420 160V300H-420Z", colour, (-200, 10, 300, 130), -22
        )
        c.path(
            "M0 0C50 50-70 70 10 130T60 300H420V160Q120 80 0 0Z",
            shade(mix(colour, hue.WINE, 0.4), 0.15),
            0.75,
        )


def _camel(c: Canvas, x: float, y: float, s: float, colour: str) -> None:
    with c.at(x, y, s):
        c.path(
            (
                "M-24-30Q-24-44-14-46Q-4-64 8-46Q18-34 23-44L25-60Q32-64 40-57L39-53L31-53"
                "Q32-28 12-27Q-6-22-24-30Z"
            ),
            colour,
        )
        c.line("M-21-32l-5 16 1 16M-16-30l3 15-2 15M8-30L5-14 4 0M12-30l6 14-1 16", colour, 3)
        c.path("M-11-51Q-3-59 4-51V-35H-11Z", hue.RED)


def _cactus(c: Canvas, x: float, y: float, s: float, colour: str) -> None:
    with c.at(x, y, s):
        c.ellipse(0, 5, 26, 4, colour)
        c.line("M0 0V-92", colour, 16)
        c.line("M0-34H-14Q-25-34-25-46V-66M0-48H14Q24-48 24-58V-78", colour, 11)
        c.line("M-3-2V-92M-26-46v-20M23-60v-18", tint(colour), 1.3, 0.6)


@FAMILY.pair(("Caravan under the Sun", "orange"), ("Caravan under the Moon", "dark"))
def paint_caravan_under_the_sun(c: Canvas, twin: bool) -> None:
    sky(c, *((hue.INK, hue.VIOLET) if twin else (hue.GOLD, hue.CREAM)))
    _dune(c, 300, 125, hue.LILAC if twin else hue.ORANGE)
    _dune(c, 60, 155, hue.SLATE if twin else hue.OCHRE)
    hill(c, hue.LILAC if twin else hue.GOLD, 250, 235, 240, 255)
    for x in (85, 175, 265):
        _camel(c, x, 254, 1.15, hue.UMBER)
    walker(c, 335, 258, 1.1, hue.WHITE)
    if twin:
        stars(c, 115)
        crescent(c, 170, 65, 26)
    else:
        sun(c, 170, 65, 28, hue.WHITE)


@FAMILY.work("The Great Red Dune", "red")
def paint_great_red_dune(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.SKY)
    _dune(c, 230, 45, hue.ORANGE)
    hill(c, hue.CREAM, 250, 245, 252, 246)
    shadow(c, 125, 272, 45)
    bare_tree(c, 100, 272, 1.25, hue.INK)
    bare_tree(c, 320, 258, 0.5, hue.INK)


@FAMILY.work("Cactus at Sundown", "pink")
def paint_cactus_at_sundown(c: Canvas) -> None:
    sky(c, hue.VIOLET, hue.ROSE, hue.GOLD, horizon=240)
    sun(c, 250, 205, 32, hue.LEMON)
    hill(c, hue.WINE, 215, 190, 240, 225, 200)
    hill(c, hue.PLUM, 260, 245, 265, 250)
    _cactus(c, 110, 280, 2.2, hue.INK)
    _cactus(c, 335, 262, 0.9, hue.INK)
    grass(c, 275, hue.INK, 30)


@FAMILY.work("The Oasis", "teal")
def paint_oasis(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM)
    _dune(c, 90, 120, hue.SAND)
    hill(c, hue.GOLD, 200, 185, 170, 180)
    c.blob(200, 245, 150, 34, hue.LEAF)
    c.blob(200, 245, 130, 26, c.fade(hue.AQUA, hue.TEAL))
    ripples(c, (120, 232, 160, 26), count=12)
    palm(c, 265, 222, 1.5, hue.GREEN)
    palm(c, 245, 220, 1, hue.GREEN, True)
    palm(c, 65, 245, 1.3, hue.PINE)
    _camel(c, 345, 280, 0.9, hue.BROWN)


@FAMILY.work("Three Pyramids", "gold")
def paint_three_pyramids(c: Canvas) -> None:
    sky(c, hue.CORAL, hue.PEACH, hue.LEMON)
    sun(c, 325, 70, 20, hue.WHITE)
    for x, y, s in ((320, 208, 0.6), (65, 208, 0.7), (185, 222, 1.35)):
        with c.at(x, y, s):
            c.path("M-100 0L0-110L35 6Z", hue.GOLD)
            c.path("M100-4L0-110L35 6Z", hue.RUST)
            c.line(
                "".join(f"M{-i * 10} {i * 11 - 110}h{i * 13}" for i in range(1, 10)), hue.OCHRE, 0.8
            )
    hill(c, hue.SAND, 212, 205, 230, 205)
    hill(c, hue.OCHRE, 290, 250, 270, 280)
    _camel(c, 95, 266, 0.7, hue.UMBER)


@FAMILY.work("Road to the Mesas", "earth")
def paint_road_to_the_mesas(c: Canvas) -> None:
    sky(c, hue.TEAL, hue.ICE)
    cloud(c, 210, 60, 0.9)
    for x, s in ((90, 1.2), (320, 0.9), (225, 0.35)):
        with c.at(x, 195, s):
            brushed(
                c,
                "M-85 0L-48-36L-44-96H10L14-56H22L24-88H34L40-36L85 0Z",
                hue.RUST,
                (-50, -96, 100, 90),
                90,
            )
            c.path("M-6-96H10L14-56L40-36L85 0H16L-4-38Z", hue.WINE, 0.5)
    hill(c, hue.ORANGE, 194, 192, 194)
    meadow(c, 205, hue.OLIVE)
    c.path("M197 193h6L300 300H100Z", hue.SLATE)
    c.path("M200 200l1 14h-2ZM199 224h2l1 24h-4ZM198 262h4l2 38h-8Z", hue.LEMON)


@FAMILY.work("River in the Canyon", "red")
def paint_river_in_the_canyon(c: Canvas) -> None:
    sky(c, hue.LEMON, hue.PEACH, horizon=100)
    hill(c, hue.LILAC, 75, 70, 85, 70)
    hill(c, hue.WINE, 115, 120, 115)
    trail(c, 200, 118, hue.AQUA, 44, 60)
    for y, reach, colour in ((78, 170, hue.CORAL), (60, 120, hue.ORANGE), (30, 60, hue.RUST)):
        for flip in (False, True):
            with c.at(400 if flip else 0, y + flip * 14, flip=flip):
                drop = (230 - reach) * 0.5
                brushed(
                    c,
                    (
                        f"M0 0H{reach - 30}l6 {drop * 0.7:.0f} 14 6 4 {drop} 16 8 14 {drop}"
                        f"L0 {drop * 3.4:.0f}Z"
                    ),
                    shade(colour, flip * 0.2),
                    (0, 0, reach, drop * 3),
                    0,
                )
    flock(c, 200, 45, 2)


@FAMILY.work("The Mud-Brick City", "earth")
def paint_mud_brick_city(c: Canvas) -> None:
    sky(c, hue.NAVY, hue.SKY)
    crescent(c, 60, 50, 15)
    dome(c, 215, 150, 1.2, hue.SAND, hue.TEAL)
    steeple(c, 305, 170, 1.3, hue.SAND, hue.OCHRE)
    terrace(c, 200, (hue.OCHRE, hue.SAND, hue.CORAL), 58, 46, hue.BROWN)
    brushed(
        c,
        "M0 260V196" + "h12v-8h12v8" * 17 + "V260Z",
        mix(hue.OCHRE, hue.RUST, 0.4),
        (0, 195, 400, 65),
        0,
    )
    arch(c, 200, 260, 54, 60, hue.SAND)
    arch(c, 200, 260, 40, 52, hue.UMBER)
    hill(c, hue.SAND, 258, 256, 260)
    palm(c, 45, 282, 1.1)
    walker(c, 235, 284, 0.9, hue.COBALT)


@FAMILY.work("Prickly Pear in Flower", "green")
def paint_prickly_pear_in_flower(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM)
    hill(c, hue.PINK, 200, 170, 215, 190)
    hill(c, hue.SAND, 255, 245, 255)
    for x, y, s, turn in (
        (200, 290, 1.3, 0),
        (180, 205, 1.05, -42),
        (220, 200, 1.1, 28),
        (128, 150, 0.8, -8),
        (255, 128, 0.8, -14),
        (268, 155, 0.75, 72),
    ):
        with c.at(x, y, s, turn):
            c.path("M-7 0C-58-50-24-84 0-84S58-50 7 0Z", c.fade(hue.LEAF, hue.TEAL))
            c.dabs(c.scatter(14, (-20, -72, 40, 50)), hue.CREAM, 3, 1.2, 60, sway=60)
    for x, y in ((115, 82), (236, 60), (330, 130), (268, 68)):
        bloom(c, x, y, 18, hue.ROSE, hue.LEMON, 7)
    rock(c, 75, 280, 1, hue.RUST)


@FAMILY.work("Giraffes and Acacia", "orange")
def paint_giraffes_and_acacia(c: Canvas) -> None:
    sky(c, hue.RED, hue.ORANGE, hue.LEMON, horizon=260)
    sun(c, 250, 190, 58, hue.LEMON)
    hill(c, hue.UMBER, 258, 250, 260, 254)
    c.line("M90 256Q100 190 84 160L50 122M90 180L135 120M84 160L92 115", hue.UMBER, 6)
    for x, y in ((50, 116), (135, 112), (92, 98)):
        c.blob(x, y, 52, 13, hue.UMBER)
    for x, s in ((250, 1.25), (335, 0.8)):
        with c.at(x, 257, s, flip=True):
            c.path(
                "M-24-48Q-22-62 4-70L24-120L30-123L44-113L42-109L30-112L18-58Q8-42-24-48Z",
                hue.UMBER,
            )
            c.line(
                "M-21-52l-4 28V0M-14-50l2 26-3 24M8-52V0M14-56l6 30V0M27-120l-2-8", hue.UMBER, 3.4
            )
    grass(c, 256, hue.UMBER)


@FAMILY.work("Campfire in the Desert", "dark")
def paint_campfire_in_the_desert(c: Canvas) -> None:
    sky(c, hue.INK, hue.NAVY, hue.TEAL)
    stars(c, 180, 90)
    _dune(c, 310, 150, hue.NAVY)
    hill(c, hue.PLUM, 230, 215, 230, 225)
    c.glow(255, 245, 120, hue.ORANGE, 0.8)
    c.path(
        "M40 255L75 190Q115 185 135 155Q160 188 190 192L212 255Z",
        c.fade(hue.RUST, hue.PEACH, across=True),
    )
    c.path("M108 255L136 185L165 255Z", hue.UMBER)
    c.path("M242 262Q228 244 248 226Q250 238 256 208Q284 246 268 262Z", hue.GOLD)
    c.path("M249 262Q246 248 256 238Q266 254 261 262Z", hue.WHITE)
    c.line("M236 268l38-6M238 262l36 7", hue.UMBER, 4)
    _camel(c, 335, 258, 1, hue.INK)
