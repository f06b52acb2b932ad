"""Flowers, cut and growing."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import sky
from decks.salon.motifs.land import grass, shadow
from decks.salon.motifs.plants import bloom, foliage, leaf, lotus, rose, spike, tulip
from decks.salon.motifs.things import backdrop, bouquet, jug, pot, tabletop, vase, window
from decks.svg import Canvas, curve, mix, polar

FAMILY = Family("flowers")


@FAMILY.pair(("Red Tulips in a White Jug", "red"), ("Yellow Tulips in a White Jug", "gold"))
def paint_red_tulips_in_a_white_jug(c: Canvas, twin: bool) -> None:
    tabletop(c, hue.TEAL, hue.SAND, 245)
    for x, y in bouquet(c, 200, 175, 108, 9):
        tulip(c, x, y, 25, hue.GOLD if twin else hue.RED)
    jug(c, 200, 278, 1.3)


@FAMILY.pair(("Pink Roses in a Blue Vase", "pink"), ("White Roses in a Blue Vase", "pale"))
def paint_pink_roses_in_a_blue_vase(c: Canvas, twin: bool) -> None:
    tabletop(c, hue.PLUM, hue.BROWN, 245)
    colour = hue.CREAM if twin else hue.PINK
    for x, y in bouquet(c, 200, 175, 100, 10):
        rose(c, x, y, 28, colour)
    vase(c, 200, 280, 1.3)
    c.dabs([(290, 272), (312, 264), (110, 275)], colour, 8, 7, sway=40)


@FAMILY.work("Sunflowers against the Sky", "gold")
def paint_sunflowers_against_the_sky(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.SKY, horizon=300)
    for x, y, r in ((335, 190, 46), (55, 200, 42), (290, 75, 50), (150, 125, 80)):
        c.line(f"M{x} {y}q12 80 0 240", hue.GREEN, r / 8)
        leaf(c, x + 4, y + r * 1.6, r * 1.2, -25, hue.GREEN, 1.4)
        leaf(c, x + 4, y + r * 1.9, r * 1.2, -160, hue.LEAF, 1.4)
        bloom(c, x, y, r, hue.GOLD, hue.BROWN, 18)


@FAMILY.work("Irises on Gold", "violet")
def paint_irises_on_gold(c: Canvas) -> None:
    backdrop(c, hue.GOLD)
    for x in range(15, 400, 22):
        leaf(
            c,
            x,
            320,
            c.rand(130, 220),
            c.rand(-105, -75),
            c.pick((hue.GREEN, hue.PINE, hue.LEAF)),
            0.25,
        )
    for x, y in ((60, 110), (145, 70), (215, 145), (285, 80), (350, 140), (115, 185)):
        c.line(f"M{x} {y}V300", hue.GREEN, 3.5)
        for turn, colour in (
            (-120, hue.LILAC),
            (-60, hue.LILAC),
            (-90, hue.VIOLET),
            (155, hue.NAVY),
            (25, hue.NAVY),
            (90, hue.VIOLET),
        ):
            leaf(c, x, y, 42, turn, colour, 1.5)
        c.line(f"M{x} {y + 4}v14", hue.LEMON, 3.5)


@FAMILY.work("One Great Poppy", "red")
def paint_one_great_poppy(c: Canvas) -> None:
    backdrop(c, hue.SAGE)
    c.line("M210 200Q230 260 215 300M350 300Q370 190 340 170q-16-4-18 16", hue.PINE, 5)
    c.ellipse(322, 200, 12, 18, hue.GREEN)
    for turn, colour in (
        (20, hue.WINE),
        (200, hue.WINE),
        (110, hue.RED),
        (290, hue.RED),
        (60, hue.CORAL),
        (240, hue.CORAL),
    ):
        with c.at(185, 140, 0.8 if colour == hue.CORAL else 1.05, turn):
            c.path(
                (
                    "M0 8C-60 0-118-60-76-92Q-56-116-24-110Q0-126 28-110Q64-116 80-88"
                    "C116-56 60 0 0 8Z"
                ),
                c.fade(mix(colour, hue.RED, 0.5), hue.RED, hue.WINE),
            )
            c.line("M-10-30Q-20-60-44-86M2-34V-98M12-30Q24-62 50-84", hue.PEACH, 1.2, 0.35)
    c.circle(185, 140, 30, hue.INK)
    c.dots([polar(185, 140, c.rand(34, 46), a) for a in range(0, 360, 10)], hue.INK, 5)
    c.circle(185, 140, 16, hue.LIME)


@FAMILY.work("Daisies in the Grass", "green")
def paint_daisies_in_the_grass(c: Canvas) -> None:
    backdrop(c, hue.GREEN)
    grass(c, 0, hue.LEAF, 120)
    for i in range(11):
        bloom(
            c,
            45 + i % 4 * 102 + i // 4 % 2 * 45 + c.rand(-16, 16),
            48 + i // 4 * 100 + c.rand(-20, 20),
            c.rand(30, 48),
            hue.WHITE,
            hue.GOLD,
            13,
        )


@FAMILY.work("Magnolia Branch", "teal")
def paint_magnolia_branch(c: Canvas) -> None:
    backdrop(c, hue.AQUA)
    c.line("M0 270Q120 230 190 170T380 110", hue.UMBER, 9)
    c.line(
        ("M95 232Q80 180 90 140M190 170Q180 120 200 90M230 146Q270 200 300 215M320 120l6-40"),
        hue.UMBER,
        5,
    )
    for x, y, r in ((90, 142, 62), (200, 92, 66), (302, 218, 58), (326, 82, 44)):
        lotus(c, x, y, r, hue.PINK)
    leaf(c, 150, 200, 44, 40, hue.GREEN)
    leaf(c, 360, 112, 40, 50, hue.GREEN)


@FAMILY.work("A Row of Lupins", "violet")
def paint_row_of_lupins(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM, horizon=300)
    for i in range(9):
        spike(c, 25 + i * 44, 310, c.rand(190, 290), (hue.VIOLET, hue.ROSE, hue.COBALT)[i % 3])
    for x in range(20, 400, 45):
        for turn in (-150, -90, -30):
            leaf(
                c, x, 305, 64, turn + c.rand(-14, 14), c.pick((hue.GREEN, hue.LEAF, hue.PINE)), 0.6
            )


@FAMILY.work("Dandelion Clock", "blue")
def paint_dandelion_clock(c: Canvas) -> None:
    backdrop(c, hue.NAVY)
    c.line("M135 130Q120 220 140 300", hue.LEAF, 5)
    c.glow(135, 125, 115, hue.ICE, 0.5)
    seeds = [polar(135, 125, r, a + r) for r in (34, 58, 80) for a in range(0, 360, 18)]
    c.line("".join(f"M135 125L{x:.0f} {y:.0f}" for x, y in seeds), hue.ICE, 0.6, 0.7)
    c.dots(seeds, hue.WHITE, 15, 0.3)
    c.dots(seeds, hue.WHITE, 3)
    c.circle(135, 125, 10, hue.SAND)
    for x, y in c.scatter(9, (240, 30, 140, 150)):
        with c.at(x, y, turn=c.rand(10, 60)):
            c.line("M0 20V0M-10-4L0 0L10-4M-6-9L0 0L6-9M0 0V-10", hue.WHITE, 1.1)


@FAMILY.work("Geraniums on the Sill", "red")
def paint_geraniums_on_the_sill(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    c.rect(95, 20, 210, 210, hue.NIGHT)
    window(c, (95, 20, 210, 215))
    for x in (22, 312):
        c.rect(x, 16, 66, 222, hue.TEAL)
        c.line("".join(f"M{x + 9} {y}h48" for y in range(30, 230, 12)), hue.PINE, 2.5)
    c.rect(60, 250, 280, 12, hue.SAND)
    for x in (130, 200, 270):
        foliage(c, x, 185, 38, hue.LEAF)
        pot(c, x, 252, 1)
        for px, py in ((x - 18, 152), (x + 18, c.rand(120, 145))):
            c.blob(px, py, 19, 17, hue.RED)
            c.dots(c.scatter(9, (px - 13, py - 12, 26, 24)), hue.CORAL, 6)


@FAMILY.work("Wildflowers in a Jar", "bright")
def paint_wildflowers_in_a_jar(c: Canvas) -> None:
    tabletop(c, hue.CREAM, hue.SKY, 245)
    spike(c, 150, 170, 150, hue.VIOLET)
    spike(c, 255, 170, 140, hue.ROSE)
    for i, (x, y) in enumerate(bouquet(c, 200, 190, 112, 14)):
        bloom(
            c,
            x,
            y,
            c.rand(16, 24),
            (hue.COBALT, hue.ORANGE, hue.ROSE, hue.GOLD, hue.RED)[i % 5],
            hue.CREAM,
            6 + i % 3 * 2,
        )
    shadow(c, 205, 278, 46)
    c.line("M196 200l-14 70M200 200l2 72M204 200l16 68", hue.GREEN, 2.5)
    c.rect(166, 192, 68, 86, hue.AQUA, 0.55, r=14)
    c.line("M176 212v50", hue.WHITE, 4, 0.7)


@FAMILY.work("White Lilies in the Dark", "dark")
def paint_white_lilies_in_the_dark(c: Canvas) -> None:
    backdrop(c, hue.INK)
    for x, y, s, turn in (
        (150, 130, 1.3, -20),
        (255, 105, 1.45, 12),
        (300, 200, 1, 40),
        (95, 215, 0.9, -45),
    ):
        c.line(curve([(200, 310), (200, 240), (x, y + 30)]), hue.GREEN, 6)
        with c.at(x, y, s, turn):
            c.path(
                "M0 34C-10 6-38-4-30-30Q-8-40 10-64C14-40 40-36 30-12Q10 8 0 34Z",
                c.fade(hue.WHITE, hue.WHITE, hue.LIME),
            )
            c.path("M-28-26Q0 8 30-14Q4-2-2 14Z", hue.SAGE, 0.6)
            c.line("M0-8L2-30", hue.GOLD, 5)
    leaf(c, 200, 300, 130, -25, hue.PINE)
    leaf(c, 200, 305, 130, -165, hue.PINE)
