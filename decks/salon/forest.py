"""Woods and single trees."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import beams, cloud, lights, mist, sky, sun
from decks.salon.motifs.built import house
from decks.salon.motifs.land import grass, hill, meadow, rock, shadow, trail, water
from decks.salon.motifs.plants import (
    bare_tree,
    foliage,
    frond,
    leaf,
    lotus,
    palm,
    pine,
    tree,
    treeline,
    trunks,
)
from decks.svg import Canvas, mix, tint

FAMILY = Family("forest")


@FAMILY.pair(("Birches in Autumn", "gold"), ("Birches in Spring", "green"))
def paint_birches_in_autumn(c: Canvas, twin: bool) -> None:
    crown = hue.LIME if twin else hue.GOLD
    sky(c, crown, hue.CREAM)
    trunks(c, 225, 12, mix(crown, hue.GREY, 0.6), 5)
    hill(c, hue.LEAF if twin else hue.ORANGE, 215, 205, 225, 210)
    meadow(c, 225, hue.WHITE if twin else hue.LEMON)
    trunks(c, 275, 6, hue.WHITE, 19, hue.INK)
    for tone in (hue.LEAF if twin else hue.ORANGE, crown, tint(crown)):
        c.dabs(c.scatter(60, (0, 0, 400, 95)), tone, 6, 7, 50, 0.85, 50)


@FAMILY.work("Bluebell Wood", "violet")
def paint_bluebell_wood(c: Canvas) -> None:
    sky(c, hue.LEAF, hue.LIME, hue.CREAM)
    trunks(c, 190, 13, hue.SAGE, 6)
    hill(c, hue.VIOLET, 185, 175, 190, 180)
    meadow(c, 188, hue.LILAC, hue.COBALT, hue.SKY)
    trail(c, 210, 182, hue.SAND, 30, 40)
    trunks(c, 240, 4, hue.UMBER, 22)
    c.dabs(c.scatter(110, (0, 0, 400, 75)), hue.LIME, 7, 6, -20, 0.85, 40)


@FAMILY.work("Sunbeams in the Forest", "green")
def paint_sunbeams_in_the_forest(c: Canvas) -> None:
    sky(c, hue.LIME, hue.GREEN)
    c.glow(300, 20, 220, hue.LEMON)
    trunks(c, 235, 11, hue.GREEN, 9)
    hill(c, hue.GREEN, 230, 215, 240, 225)
    c.ellipse(190, 255, 110, 14, hue.LIME, 0.6)
    trunks(c, 280, 4, hue.PINE, 28)
    beams(c, 330, -30, hue.CREAM, 120)
    beams(c, 330, -30, hue.LEMON, 122)
    frond(c, 40, 310, 1, 20, hue.LEAF)
    frond(c, 370, 310, 1, -25, hue.LEAF)


@FAMILY.work("The Old Oak", "green")
def paint_old_oak(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM)
    cloud(c, 50, 170, 0.7)
    hill(c, hue.SAGE, 220, 200, 230, 210)
    hill(c, hue.LEAF, 260, 235, 240, 262)
    shadow(c, 190, 254, 120)
    c.path(
        (
            "M165 256Q190 220 178 180L120 140L190 160L200 110L214 160L285 135L224 184"
            "Q216 226 240 256Z"
        ),
        hue.UMBER,
    )
    for x, y, r in ((150, 78, 52), (250, 76, 54), (95, 130, 46), (305, 130, 48), (200, 100, 56)):
        foliage(c, x, y, r)
    c.line("M268 160v62M288 160v62", hue.BROWN, 1.2)
    c.line("M264 222h28", hue.RED, 4)
    grass(c, 262, hue.GREEN)


@FAMILY.work("Toadstools", "red")
def paint_toadstools(c: Canvas) -> None:
    sky(c, hue.PINE, hue.GREEN)
    trunks(c, 250, 5, hue.PINE, 24)
    frond(c, 40, 270, 2, 10, hue.LEAF)
    frond(c, 370, 270, 1.8, -15, hue.LEAF)
    hill(c, hue.OLIVE, 255, 235, 255, 245)
    for x, y, s, turn in ((180, 270, 1.7, -5), (290, 275, 1, 12), (95, 280, 0.7, -14)):
        with c.at(x, y, s, turn):
            c.path(
                "M-14 0Q-6-30-9-62H9Q8-30 15 0Q0 6-14 0Z", c.fade(hue.CREAM, hue.SAND, across=True)
            )
            c.ellipse(0, -58, 48, 9, hue.SAND)
            c.path("M-52-58C-42-114 42-114 52-58Q0-68-52-58Z", c.fade(hue.CORAL, hue.RED, hue.RED))
            c.dots(
                [(-30, -72), (-14, -88), (-6, -73), (12, -88), (20, -74), (36, -70)], hue.CREAM, 7
            )
    grass(c, 275, hue.LIME)


@FAMILY.work("Fireflies in the Glade", "dark")
def paint_fireflies_in_the_glade(c: Canvas) -> None:
    sky(c, hue.INK, hue.TEAL)
    trunks(c, 230, 10, hue.NAVY, 9)
    hill(c, hue.PINE, 230, 215, 235, 220)
    c.glow(200, 210, 150, hue.LIME, 0.4)
    trunks(c, 290, 4, hue.INK, 26)
    grass(c, 265, hue.INK, 80)
    lights(c, (20, 80, 360, 190), 55)


@FAMILY.work("Cherry Trees in Blossom", "pink")
def paint_cherry_trees_in_blossom(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE)
    hill(c, hue.SAGE, 205, 190, 215, 200)
    hill(c, hue.LIME, 235, 225, 240, 230)
    bare_tree(c, 315, 238, 1.4, hue.UMBER, hue.PINK)
    bare_tree(c, 135, 272, 2.3, hue.UMBER, hue.PINK)
    meadow(c, 245, hue.PINK, hue.WHITE)


@FAMILY.work("Bamboo Grove", "teal")
def paint_bamboo_grove(c: Canvas) -> None:
    sky(c, hue.CREAM, hue.AQUA, horizon=300)
    for count, tone, width in ((11, hue.SAGE, 6), (7, hue.LEAF, 11), (4, hue.PINE, 17)):
        for i in range(count):
            with c.at((i + c.rand(0.2, 0.8)) * 400 / count, 310, turn=c.rand(-5, 5)):
                c.line("M0 0V-330", tone, width)
                c.line(
                    "".join(f"M{-width / 2} {-y}h{width}" for y in range(30 + i * 7 % 30, 330, 56)),
                    hue.CREAM,
                    2,
                    0.8,
                )
    for x, y in c.scatter(9, (20, 10, 360, 190)):
        for turn in (20, 65, 120):
            leaf(c, x, y, 52, turn + c.rand(-14, 14), hue.GREEN, 0.5)


@FAMILY.work("The Scarlet Maple", "red")
def paint_scarlet_maple(c: Canvas) -> None:
    sky(c, hue.SAND, hue.CREAM)
    treeline(c, 200, hue.SAGE, 70)
    mist(c, 200, hue.CREAM)
    water(c, 212, hue.CREAM, hue.SLATE)
    c.ellipse(210, 222, 120, 12, hue.OLIVE)
    tree(c, 205, 222, 2.1, hue.RED)
    c.dabs(c.scatter(46, (145, 240, 120, 56)), hue.RED, 26, 4, 0, 0.55)
    c.dabs(c.scatter(16, (90, 130, 260, 95)), hue.RED, 4, 4, 40, 1, 60)
    rock(c, 290, 228, 0.6)


@FAMILY.work("Jungle Leaves under an Orange Sun", "green")
def paint_jungle_leaves_under_an_orange_sun(c: Canvas) -> None:
    sky(c, hue.TEAL, hue.LIME)
    sun(c, 215, 95, 38, hue.ORANGE)
    palm(c, 50, 260, 2, hue.PINE)
    palm(c, 370, 250, 1.7, hue.PINE, True)
    for tone, y in ((hue.PINE, 265), (hue.GREEN, 300), (hue.LEAF, 345)):
        for x in range(10, 420, 48):
            leaf(c, x, y + 40, c.rand(110, 165), c.rand(-125, -55), tone, 0.85)
    lotus(c, 110, 235, 36, hue.RED)
    lotus(c, 300, 255, 30, hue.GOLD)


@FAMILY.work("Cottage in the Dark Wood", "dark")
def paint_cottage_in_the_dark_wood(c: Canvas) -> None:
    sky(c, hue.PLUM, hue.ROSE)
    treeline(c, 170, hue.VIOLET, 90)
    hill(c, hue.NAVY, 170, 165, 175, 168)
    c.glow(200, 195, 110, hue.GOLD, 0.6)
    trail(c, 180, 208, hue.OCHRE, 34, 40)
    house(c, 200, 210, 1.4, hue.SAND, hue.WINE, hue.LEMON)
    c.line("M226 132q-12-14 0-26t0-30", hue.LILAC, 5, 0.6)
    for x, y, s in ((105, 215, 1.5), (305, 220, 1.7), (35, 310, 3.2), (370, 315, 3.1)):
        pine(c, x, y, s, hue.INK)
