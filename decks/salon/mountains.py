"""Peaks, valleys and high places."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, flock, lights, mist, moon, sky, sun
from decks.salon.motifs.built import dinghy, facade, house, sailboat, steeple, walker
from decks.salon.motifs.land import brushed, glitter, hill, meadow, peak, rock, trail, water
from decks.salon.motifs.plants import foliage, palm, pine, tree, treeline
from decks.svg import Canvas, mix, tint

FAMILY = Family("mountains")


@FAMILY.pair(("Mountain Lake with a Red Boat", "blue"), ("Mountain Lake with a Cabin", "blue"))
def paint_mountain_lake_with_a_red_boat(c: Canvas, twin: bool) -> None:
    sky(c, hue.SKY, hue.CREAM)
    peak(c, 90, 70, 140, hue.LILAC, hue.WHITE, 190)
    peak(c, 245, 28, 175, hue.SLATE, hue.WHITE, 190)
    treeline(c, 188, hue.PINE, 26)
    water(c, 192, hue.AQUA, hue.TEAL)
    c.path("M90 194H390L245 296Z", hue.NAVY, 0.22)
    c.path("M215 272h62l-32 24Z", hue.WHITE, 0.3)
    pine(c, 28, 300, 1.8)
    if twin:
        c.ellipse(310, 240, 100, 14, hue.LEAF)
        house(c, 310, 240, 1.3, hue.RUST, hue.UMBER, hue.LEMON)
    else:
        walker(c, 170, 255, 0.9, hue.GOLD)
        dinghy(c, 170, 264, 1.3)


@FAMILY.work("Pink Light on the Summit", "pink")
def paint_pink_light_on_the_summit(c: Canvas) -> None:
    sky(c, hue.VIOLET, hue.PINK, hue.PEACH)
    peak(c, 60, 130, 130, hue.VIOLET, hue.PINK)
    peak(c, 340, 120, 130, hue.VIOLET, hue.PINK)
    peak(c, 195, 30, 170, hue.ROSE, tint(hue.PEACH))
    mist(c, 240, hue.LILAC)
    hill(c, hue.PLUM, 240, 270, 265, 235)
    treeline(c, 296, hue.INK, 50)


@FAMILY.work("Blue Ridges", "blue")
def paint_blue_ridges(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM, horizon=110)
    sun(c, 300, 62, 15, hue.WHITE)
    for i in range(6):
        hill(
            c,
            mix(tint(hue.SKY), hue.NIGHT, i / 5),
            *(80 + i * 36 + c.rand(-30, 30) for _ in range(9)),
        )
        if i < 5:
            mist(c, 128 + i * 36, hue.ICE, 20)
    flock(c, 100, 45, 3, hue.NAVY)


@FAMILY.work("The Volcano", "red")
def paint_volcano(c: Canvas) -> None:
    sky(c, hue.INK, hue.WINE, hue.ORANGE)
    c.glow(200, 105, 150, hue.ORANGE)
    for i in range(7):
        c.blob(
            200 + i * i * 4,
            85 - i * 11,
            18 + i * 7,
            13 + i * 3,
            mix(hue.CORAL, hue.PLUM, i / 6),
            0.85,
        )
    brushed(
        c,
        "M-10 270Q120 210 172 108Q200 118 228 106Q280 210 410 265V300H0Z",
        hue.PLUM,
        (60, 110, 280, 150),
        60,
    )
    c.line("M190 114q-2 30-18 50t-24 66M210 114q0 34 16 52t10 56M226 166l40 40", hue.RED, 7)
    c.line("M176 109q24 9 48-1M190 114q-2 30-18 50M210 114q0 34 16 52", hue.GOLD, 3)
    lights(c, (160, 40, 80, 66), 20, hue.GOLD)
    water(c, 262, hue.WINE, hue.INK)
    glitter(c, 200, 264, hue.ORANGE, 36)
    palm(c, 30, 305, 1, hue.INK)


@FAMILY.work("Alpine Meadow", "green")
def paint_alpine_meadow(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.ICE)
    peak(c, 300, 36, 160, hue.GREY, hue.WHITE, 200)
    peak(c, 130, 60, 150, hue.GREY, hue.WHITE, 200)
    hill(c, hue.GREEN, 150, 160, 200, 170)
    pine(c, 50, 178, 0.7)
    pine(c, 82, 184, 0.5)
    hill(c, hue.LIME, 215, 200, 190, 215)
    house(c, 280, 212, 1, hue.BROWN, hue.WINE, hue.CREAM)
    meadow(c, 218, hue.WHITE, hue.GOLD, hue.ROSE)


@FAMILY.work("The High Waterfall", "teal")
def paint_high_waterfall(c: Canvas) -> None:
    sky(c, hue.ICE, hue.CREAM, horizon=90)
    treeline(c, 72, hue.SAGE, 40)
    brushed(c, "M120 74H290V262H120Z", hue.PINE, (120, 74, 170, 180), 90)
    c.path("M176 70H224Q240 90 246 258H160Q160 96 176 70Z", c.fade(hue.AQUA, hue.ICE, hue.WHITE))
    c.sweeps(c.scatter(30, (174, 100, 56, 140)), hue.WHITE, 64, 4, 90, 0.9)
    for flip, colour in ((False, hue.SLATE), (True, hue.TEAL)):
        with c.at(404 if flip else 0, flip * -8, flip=flip):
            brushed(
                c,
                "M0 40L130 52Q180 56 178 76L160 96L164 138L138 160L146 205L120 275H0Z",
                colour,
                (0, 50, 170, 210),
                90,
            )
            c.path(
                ("M160 96l-50 8 8 50 46-16ZM138 160l-70 12 14 50 64-17ZM0 130l62 10-8 50L0 200Z"),
                hue.INK,
                0.16,
            )
            for x, y in ((132, 100), (100, 166), (28, 134)):
                c.blob(x, y, 30, 5, hue.GREEN)
                c.dabs(c.scatter(9, (x - 26, y, 52, 8)), hue.LEAF, 10, 2.4, 90)
    water(c, 255, hue.ICE, hue.TEAL)
    c.glow(200, 250, 80, hue.WHITE)
    for x, y, r in (
        (35, 44, 48),
        (115, 48, 28),
        (290, 40, 30),
        (370, 30, 44),
        (25, 255, 52),
        (375, 258, 52),
    ):
        foliage(c, x, y, r)
    rock(c, 110, 290, 0.9)


@FAMILY.work("Above the Clouds", "gold")
def paint_above_the_clouds(c: Canvas) -> None:
    sky(c, hue.SKY, hue.LEMON, hue.GOLD)
    sun(c, 325, 95, 18, hue.WHITE)
    peak(c, 230, 75, 130, hue.LILAC, hue.WHITE)
    c.rect(0, 195, 400, 105, mix(hue.CREAM, hue.LILAC, 0.35))
    for x, y in ((60, 205), (330, 205), (200, 230), (350, 270), (230, 305)):
        cloud(c, x, y, 1.9, hue.CREAM)
    brushed(
        c, "M0 190L60 150L112 142L135 190L150 240L200 300H0Z", hue.UMBER, (0, 140, 180, 160), 60
    )
    walker(c, 95, 146, 1.3)
    c.line("M108 112l5 32", hue.UMBER, 2)


@FAMILY.work("The Red Cable Car", "pale")
def paint_red_cable_car(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE)
    peak(c, 330, 60, 200, hue.ICE, hue.WHITE, 290)
    peak(c, 70, 140, 160, hue.SKY, hue.WHITE, 300)
    treeline(c, 298, hue.TEAL, 44)
    c.line("M0 110L400 10M0 118L400 18", hue.INK, 1.3)
    c.line("M150 74l32-8M166 70v44", hue.INK, 5)
    c.rect(122, 110, 88, 74, hue.RED, r=14)
    c.rect(122, 162, 88, 6, hue.CREAM)
    for x in (130, 156, 182):
        c.rect(x, 122, 21, 30, hue.ICE, r=4)


@FAMILY.work("Castle on the Crag", "violet")
def paint_castle_on_the_crag(c: Canvas) -> None:
    sky(c, hue.PLUM, hue.VIOLET, hue.PEACH)
    moon(c, 90, 70, 22)
    peak(c, 60, 160, 130, hue.LILAC)
    peak(c, 380, 140, 110, hue.LILAC)
    mist(c, 250, hue.PINK)
    brushed(c, "M120 300L165 210L175 155H305L322 220L370 300Z", hue.PLUM, (150, 150, 200, 150), 95)
    facade(c, 195, 158, 90, 52, hue.SAND, hue.GOLD)
    steeple(c, 190, 160, 0.9, hue.SAND, hue.WINE)
    steeple(c, 245, 158, 1.25, hue.CREAM, hue.WINE)
    steeple(c, 290, 160, 0.8, hue.SAND, hue.WINE)
    treeline(c, 298, hue.INK, 44)


@FAMILY.work("Misty Pinnacles", "pale")
def paint_misty_pinnacles(c: Canvas) -> None:
    sky(c, hue.SAND, hue.CREAM)
    sun(c, 305, 70, 24, hue.RED)
    for x, y, s, tone in (
        (225, 95, 0.7, hue.SAGE),
        (350, 130, 0.8, hue.SAGE),
        (40, 100, 0.8, hue.SAGE),
        (125, 48, 1.1, hue.PINE),
        (280, 175, 0.7, hue.PINE),
    ):
        with c.at(x, y, s):
            c.path(
                "M-62 200Q-40 130-36 70Q-34 0-4 0Q24-2 28 50Q48 60 46 110L70 200Z",
                c.fade(tone, tone, tone + "00"),
            )
            c.line("M-16 24q-8 30-6 60M12 50q6 30 2 60", hue.CREAM, 1.5, 0.4)
            pine(c, -2, 4, 0.3, tone)
            pine(c, 38, 68, 0.26, tone)
    mist(c, 255, hue.CREAM)
    sailboat(c, 190, 278, 0.5, hue.RUST)
    flock(c, 230, 45, 3)


@FAMILY.work("Road through the Autumn Pass", "orange")
def paint_road_through_the_autumn_pass(c: Canvas) -> None:
    sky(c, hue.ICE, hue.CREAM)
    peak(c, 210, 40, 150, hue.SLATE, hue.WHITE, 190)
    hill(c, hue.RUST, 50, 100, 190, 150, 70)
    hill(c, hue.OCHRE, 170, 150, 165, 175, 150)
    trail(c, 205, 160, hue.CREAM, 48, 110)
    for x, y, s, colour in (
        (70, 170, 0.6, hue.GOLD),
        (335, 180, 0.7, hue.WINE),
        (365, 290, 1.5, hue.RED),
        (40, 285, 1.3, hue.ORANGE),
    ):
        tree(c, x, y, s, colour)
