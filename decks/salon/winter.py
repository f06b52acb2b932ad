"""Snow and ice."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import sky, snowfall, stars, sun
from decks.salon.motifs.built import arch, house, steamer, steeple, walker
from decks.salon.motifs.creatures import deer
from decks.salon.motifs.land import hill, peak, shadow, water
from decks.salon.motifs.plants import bare_tree, pine, treeline, trunks
from decks.salon.motifs.things import backdrop, lit
from decks.svg import Canvas, mix

FAMILY = Family("winter")


def _drift(c: Canvas, *heights: float) -> None:
    hill(c, mix(hue.WHITE, hue.ICE, 0.4), *heights)


@FAMILY.pair(("Snowman in a Red Scarf", "pale"), ("Snowman in a Green Scarf and Top Hat", "pale"))
def paint_snowman_in_a_red_scarf(c: Canvas, twin: bool) -> None:
    sky(c, hue.SKY, hue.ICE)
    treeline(c, 205, mix(hue.SKY, hue.SLATE, 0.4), 50)
    _drift(c, 205, 195, 215, 200)
    pine(c, 335, 240, 1.5, snow=True)
    shadow(c, 170, 272, 70)
    c.line("M135 160L85 128l-4-16m4 16-16 2M205 160l48-26 14 2m-14-2 4-14", hue.BROWN, 3.5)
    for y, r in ((226, 52), (162, 39), (106, 28)):
        c.circle(170, y, r, c.fade(hue.WHITE, hue.WHITE, mix(hue.ICE, hue.LILAC, 0.4), across=True))
    c.dots([(161, 100), (180, 100), (172, 160), (173, 178), (173, 212)], hue.INK, 6)
    c.path("M170 105l30 7-30 3Z", hue.ORANGE)
    c.line("M146 129q24 14 48 0M150 134l-8 44", hue.GREEN if twin else hue.RED, 13)
    if twin:
        c.path("M136 86v-7h13l-3-38h48l-3 38h13v7Z", hue.INK)
    snowfall(c)


@FAMILY.work("Village Church in Snow", "dark")
def paint_village_church_in_snow(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.COBALT)
    hill(c, hue.SKY, 170, 140, 180, 150)
    hill(c, hue.ICE, 215, 205, 215, 200)
    c.glow(200, 210, 140, hue.LEMON, 0.5)
    house(c, 235, 215, 1.3, hue.SAND, hue.WHITE, hue.GOLD)
    steeple(c, 180, 217, 1.6, hue.SAND, hue.WHITE)
    house(c, 75, 240, 1.1, hue.RUST, hue.WHITE, hue.LEMON)
    house(c, 335, 252, 1.2, hue.TEAL, hue.WHITE, hue.LEMON)
    pine(c, 20, 290, 1.3, snow=True)
    snowfall(c)


@FAMILY.work("Skaters on the Pond", "grey")
def paint_skaters_on_the_pond(c: Canvas) -> None:
    sky(c, hue.GREY, hue.PEACH, horizon=130)
    _drift(c, 125, 110, 130, 120)
    house(c, 290, 122, 0.7, hue.RUST, hue.WHITE)
    c.blob(205, 215, 185, 68, c.fade(hue.ICE, hue.AQUA))
    c.line("M70 230C160 160 330 270 320 205S120 270 130 200", hue.WHITE, 1.5)
    bare_tree(c, 45, 165, 1.3)
    for x, y, s, colour in (
        (190, 180, 0.9, hue.NAVY),
        (300, 205, 1.1, hue.GOLD),
        (115, 225, 1.4, hue.PINE),
        (225, 260, 1.9, hue.RED),
    ):
        with c.at(x, y, s, c.rand(-16, 16)):
            walker(c, 0, 0, 1, colour)
            c.line("M-4-33l-12 5M4-33l12-4", colour, 3)
            c.line("M-8 1h7M2 0h8", hue.SLATE, 1)


@FAMILY.work("The Iceberg", "teal")
def paint_iceberg(c: Canvas) -> None:
    sky(c, hue.PINK, hue.CREAM, horizon=140)
    water(c, 140, hue.TEAL, hue.NIGHT)
    c.path(
        "M100 140L85 190L140 250L205 290L280 240L315 180L295 140Z", c.fade(hue.AQUA, hue.TEAL), 0.75
    )
    c.path("M200 140L170 210L205 290L280 240L315 180L295 140Z", hue.NAVY, 0.25)
    c.path("M100 142L130 88L155 98L200 28L235 80L258 72L295 142Z", hue.WHITE)
    c.path("M200 28L190 95L215 142H295L258 72L248 110L235 80ZM130 88l8 54h24l-7-44Z", hue.SKY)
    steamer(c, 350, 143, 0.4)


@FAMILY.work("Long Shadows on the Snow", "gold")
def paint_long_shadows_on_the_snow(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.LEMON, horizon=170)
    sun(c, 200, 135, 18, hue.WHITE)
    treeline(c, 168, hue.LILAC, 22)
    hill(c, hue.CREAM, 170, 165, 172, 166)
    for x, y, s in ((135, 190, 1.1), (275, 196, 1.35), (55, 205, 1.6), (355, 188, 0.9)):
        c.path(f"M{x - 3} {y}L{x * 3 - 420} 300h36L{x + 3} {y}Z", hue.LILAC, 0.6)
        bare_tree(c, x, y, s, hue.PLUM)


@FAMILY.work("The Red Cabin", "red")
def paint_red_cabin(c: Canvas) -> None:
    sky(c, hue.SLATE, hue.ICE)
    treeline(c, 200, hue.TEAL, 90)
    _drift(c, 200, 195, 205, 195)
    c.line("M232 108q-14-18 4-34t0-40", hue.WHITE, 8, 0.6)
    house(c, 190, 235, 2.3, hue.RED, hue.WHITE, hue.LEMON)
    _drift(c, 260, 232, 240, 250)
    pine(c, 45, 275, 2, snow=True)
    pine(c, 355, 265, 1.6, snow=True)
    snowfall(c, 40)


@FAMILY.work("The Skier", "blue")
def paint_skier(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.SKY)
    peak(c, 310, 60, 160, hue.ICE, hue.WHITE, 280)
    _drift(c, 90, 150, 230, 280)
    c.line("M0 130Q60 190 165 208M0 140Q60 198 162 214", hue.SKY, 2)
    pine(c, 45, 125, 0.9, snow=True)
    c.dots(c.scatter(30, (105, 165, 60, 45)), hue.WHITE, 5)
    with c.at(205, 224, 1.5, 20):
        c.line("M-34 0H34l7-5", hue.RED, 3)
        c.line("M-2-3L8-19L-8-30", hue.NAVY, 8)
        c.line("M-7-32L8-48", hue.ORANGE, 14)
        c.line("M8-46l6 14 10-2", hue.ORANGE, 5)
        c.line("M24-34L-30-16", hue.INK, 1.2)
        c.circle(17, -58, 6, hue.PEACH)
        c.path("M10-58q2-14 14-4Z", hue.RED)


@FAMILY.work("Igloo at Twilight", "violet")
def paint_igloo_at_twilight(c: Canvas) -> None:
    sky(c, hue.PLUM, hue.VIOLET, hue.PINK)
    stars(c, 120, 40)
    hill(c, hue.LILAC, 200, 185, 205, 195)
    c.glow(255, 250, 100, hue.GOLD, 0.7)
    c.path("M75 240C75 100 285 100 285 240Q180 256 75 240Z", lit(c, hue.ICE))
    c.line(
        (
            "M80 212Q180 228 280 212M94 184Q180 198 266 184M122 156Q180 166 238 156"
            "M120 218v26M170 221v26M145 191v28M200 191v28M110 188v27M175 162v28M225 160"
            "v28"
        ),
        hue.SKY,
        1.6,
    )
    arch(c, 248, 254, 72, 66, hue.WHITE)
    arch(c, 252, 254, 46, 50, c.fade(hue.ORANGE, hue.LEMON))


@FAMILY.work("Penguins on the Floe", "blue")
def paint_penguins_on_the_floe(c: Canvas) -> None:
    sky(c, hue.ICE, hue.WHITE)
    peak(c, 330, 110, 80, hue.SKY, hue.WHITE, 180)
    water(c, 175, hue.COBALT, hue.NAVY)
    c.path("M30 245L90 215H320L375 250v12L280 285H90L30 258Z", hue.SKY)
    c.path("M30 245L90 215H320L375 250L280 272H90Z", hue.WHITE)
    for x, s, flip in ((130, 1.7, False), (275, 1.5, True), (205, 0.85, False)):
        with c.at(x, 252, s, flip=flip):
            c.path("M-24 0Q-26-40-12-70C-14-96 16-96 16-80L30-76L15-73Q30-36 16 0Z", hue.INK)
            c.path("M8-72Q28-36 14-2H-8Q-12-44 8-72Z", c.fade(hue.GOLD, hue.WHITE, hue.WHITE))
            c.line("M-4 0H6M12 0h9", hue.ORANGE, 3)
            c.circle(7, -82, 1.5, hue.WHITE)


@FAMILY.work("Stag in Falling Snow", "grey")
def paint_stag_in_falling_snow(c: Canvas) -> None:
    sky(c, hue.SLATE, hue.GREY)
    trunks(c, 230, 12, mix(hue.GREY, hue.ICE, 0.4), 9)
    _drift(c, 230, 220, 235, 225)
    shadow(c, 190, 268, 60)
    deer(c, 190, 268, 1.8)
    snowfall(c, 90)


@FAMILY.work("Five Snowflakes", "blue")
def paint_five_snowflakes(c: Canvas) -> None:
    backdrop(c, hue.NAVY)
    for x, y, s in (
        (140, 140, 1.15),
        (315, 80, 0.6),
        (300, 225, 0.7),
        (40, 260, 0.35),
        (35, 35, 0.3),
    ):
        c.glow(x, y, 120 * s, hue.SKY, 0.5)
        for turn in range(10, 370, 60):
            with c.at(x, y, s, turn):
                c.line(
                    "M0 0V-95M-20-58L0-42L20-58M-14-78L0-66L14-78M-7-90L0-84L7-90M0-24L21-12",
                    hue.ICE,
                    4,
                )
    snowfall(c, 30)
