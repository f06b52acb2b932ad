"""Harbours, quays and moored boats."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, crescent, flock, mist, sky, stars, sun
from decks.salon.motifs.built import (
    dinghy,
    dome,
    house,
    sailboat,
    skyline,
    steamer,
    terrace,
)
from decks.salon.motifs.land import brushed, glitter, hill, ripples, trail, water
from decks.salon.motifs.plants import foliage
from decks.svg import Canvas, mix

FAMILY = Family("harbour")


@FAMILY.pair(("Red Sails in the Harbour", "gold"), ("White Sails in the Harbour", "gold"))
def paint_red_sails_in_the_harbour(c: Canvas, twin: bool) -> None:
    sky(c, hue.CORAL, hue.GOLD, hue.LEMON)
    sun(c, 90, 130, 22)
    hill(c, mix(hue.ROSE, hue.OCHRE, 0.5), 185, 180, 160, 110, 100)
    terrace(c, 186, (hue.PEACH, hue.CREAM, hue.CORAL), 42, 26, roof=hue.RUST, x=250)
    water(c, 185, hue.GOLD, hue.TEAL)
    glitter(c, 90, 185)
    sail = hue.WHITE if twin else hue.RED
    sailboat(c, 195, 262, 2.1, sail)
    sailboat(c, 320, 228, 1, sail)


@FAMILY.work("Painted Houses on the Quay", "bright")
def paint_painted_houses_on_the_quay(c: Canvas) -> None:
    sky(c, hue.SKY, hue.ICE)
    cloud(c, 90, 42, 0.8)
    fronts = (hue.RED, hue.GOLD, hue.TEAL, hue.CREAM, hue.CORAL, hue.COBALT, hue.OCHRE)
    terrace(c, 185, fronts, 92, 58, hue.WHITE, hue.UMBER)
    water(c, 190, hue.TEAL, hue.NAVY)
    c.rect(0, 184, 400, 9, hue.SLATE)
    for i, colour in enumerate(fronts):
        c.dabs(c.scatter(14, (i * 58 + 10, 198, 26, 70)), colour, 34, 4, 0, 0.55)
    dinghy(c, 280, 262, 1.1, hue.WHITE)


@FAMILY.work("The Green Steamer", "grey")
def paint_green_steamer(c: Canvas) -> None:
    sky(c, hue.GREY, hue.CREAM)
    skyline(c, 190, mix(hue.GREY, hue.CREAM, 0.3), 50)
    c.line("M40 185V80l70-26M40 80l-18 9M104 57v38M350 185V96l-54-24v30", hue.SLATE, 3, 0.6)
    water(c, 188, hue.SAGE, hue.SLATE)
    steamer(c, 205, 246, 2.2, hue.GREEN, hue.GOLD)
    flock(c, 320, 50, 4, hue.WHITE)


@FAMILY.work("Three Rowing Boats", "teal")
def paint_three_rowing_boats(c: Canvas) -> None:
    water(c, 0, hue.AQUA, hue.TEAL)
    c.line("M170 70Q240 100 340 70M250 165Q300 180 340 150M215 245Q290 270 340 235", hue.CREAM, 1.5)
    c.rect(326, 0, 80, 300, hue.INK, 0.2)
    brushed(c, "M338 0H400V300H338Z", hue.OCHRE, (338, 0, 62, 300), 0)
    c.line("".join(f"M338 {y}h62" for y in range(8, 300, 19)), hue.BROWN, 1.4)
    dinghy(c, 115, 98, 1.5, hue.GOLD, 6)
    dinghy(c, 180, 196, 1.7, hue.RED, -4)
    dinghy(c, 130, 282, 1.9, hue.NAVY, 3)
    c.dots([(338, 70), (338, 150), (338, 235)], hue.UMBER, 13)


@FAMILY.work("Harbour Lights", "dark")
def paint_harbour_lights(c: Canvas) -> None:
    sky(c, hue.INK, hue.NAVY)
    stars(c, 100, 30)
    crescent(c, 345, 48, 17)
    hill(c, hue.NIGHT, 50, 60, 130, 175, 180)
    terrace(c, 138, (hue.NAVY, hue.PLUM), 34, 30, hue.GOLD, hue.INK, end=110)
    terrace(c, 188, (hue.VIOLET, hue.NAVY, hue.SLATE), 44, 34, hue.LEMON, hue.INK, end=240)
    water(c, 188, hue.NAVY, hue.INK)
    for x in (25, 85, 150, 215):
        glitter(c, x, 190, hue.GOLD, 85)
    sailboat(c, 320, 250, 1.2, hue.SLATE, hue.INK)


@FAMILY.work("Masts in the Morning Mist", "pink")
def paint_masts_in_the_morning_mist(c: Canvas) -> None:
    sky(c, hue.LILAC, hue.PINK, hue.CREAM)
    sun(c, 280, 105, 20, hue.WHITE)
    water(c, 190, hue.CREAM, hue.LILAC)
    for x, y, s in (
        (230, 198, 0.6),
        (350, 204, 0.8),
        (50, 206, 0.8),
        (290, 228, 1.1),
        (135, 256, 1.7),
    ):
        with c.at(x, y, s, opacity=s * 0.55):
            c.path("M-38-12H42Q34 2 20 2H-30ZM-18-12v-8H6v8Z", hue.VIOLET)
            c.line("M0-12V-125M-30-26H0", hue.VIOLET, 2)
            c.line("M-36-12L0-120L40-12M-12-84h24M0 6q-5 6 0 12t0 14", hue.VIOLET, 0.7)
    mist(c, 196, hue.CREAM, 24)


@FAMILY.work("The Ocean Liner in Port", "blue")
def paint_ocean_liner_in_port(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.SKY, hue.CREAM)
    cloud(c, 330, 90, 1.1)
    water(c, 235, hue.SKY, hue.NAVY)
    c.path("M112 84l6-56h28l4 56ZM62 108l4-52h24l4 52Z", hue.RED)
    c.path("M118 28h28l1 13h-30ZM66 56h24l1 11H65Z", hue.INK)
    c.path("M20 165V112L110 76H200L225 125Z", hue.WHITE)
    c.line("M32 122L112 92h80M32 140L112 112h86", hue.NAVY, 4)
    c.path("M0 170L235 92L300 140Q262 200 262 262H0Z", hue.INK)
    c.path("M235 92L300 140Q262 200 262 262H218Z", hue.NAVY)
    c.path("M0 246L264 240L262 264H0Z", hue.RED)
    c.dots([(20 + i * 24, 184 - i * 7) for i in range(9)], hue.LEMON, 5)
    steamer(c, 335, 280, 0.7, hue.OCHRE)
    ripples(c, (0, 264, 280, 20))


@FAMILY.work("Boats at Low Tide", "earth")
def paint_boats_at_low_tide(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM, horizon=110)
    hill(c, hue.SAGE, 70, 60, 105, 105, 100)
    house(c, 60, 92, 0.5)
    water(c, 104, hue.ICE, hue.SKY)
    hill(c, hue.SAND, 125, 135, 118, 130)
    trail(c, 300, 124, hue.SKY, 46, 60)
    dinghy(c, 120, 240, 2, hue.COBALT, 12)
    dinghy(c, 215, 158, 0.9, hue.RUST, -10)
    c.line("M215 212Q235 280 150 278", hue.BROWN, 1.5)
    c.circle(146, 278, 8, hue.ORANGE)
    flock(c, 300, 50)


@FAMILY.work("White Village above the Port", "blue")
def paint_white_village_above_the_port(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.SKY)
    water(c, 170, hue.COBALT, hue.NAVY)
    brushed(c, "M0 60Q120 50 190 150Q240 200 265 250H0Z", hue.OCHRE, (0, 60, 260, 190))
    dome(c, 80, 105, 0.85, hue.WHITE, hue.COBALT)
    for y, end in ((145, 125), (195, 170), (245, 215)):
        terrace(c, y, (hue.WHITE, hue.CREAM, hue.WHITE, hue.PEACH), 40, 38, hue.COBALT, end=end)
    foliage(c, 150, 200, 18, hue.ROSE)
    foliage(c, 30, 150, 16, hue.ROSE)
    c.rect(0, 244, 285, 8, hue.SAND)
    dinghy(c, 190, 284, 0.8, hue.RED)
    sailboat(c, 335, 215, 0.7)


@FAMILY.work("The Angler on the Jetty", "orange")
def paint_angler_on_the_jetty(c: Canvas) -> None:
    sky(c, hue.ROSE, hue.ORANGE, hue.GOLD)
    sun(c, 290, 178, 42, hue.LEMON)
    water(c, 190, hue.ORANGE, hue.PLUM)
    glitter(c, 290, 192, hue.LEMON, 100)
    c.line("M0 205H200", hue.INK, 8)
    c.line("M20 195v75M75 195v72M130 195v70M190 195v66", hue.INK, 6)
    c.path("M158 202Q156 170 172 164Q184 168 184 190L206 194L208 222H200L197 206Z", hue.INK)
    c.circle(174, 156, 8, hue.INK)
    c.line("M162 152h24", hue.INK, 3)
    c.line("M180 184Q220 120 262 112", hue.INK, 2)
    c.line("M262 112V240", hue.INK, 0.6)
    c.path("M108 202l-3-19h22l-3 19Z", hue.INK)
    flock(c, 80, 70)


@FAMILY.work("A Tall Ship under Sail", "green")
def paint_tall_ship_under_sail(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM)
    hill(c, hue.SAGE, 120, 110, 200, 200, 140, 130)
    water(c, 210, hue.AQUA, hue.PINE)
    c.line(
        ("M55 205L140 52L200 26L262 56L365 188L300 212M140 52V220M200 26V220M262 56V220"),
        hue.UMBER,
        1.6,
    )
    for x, y, s in ((140, 200, 0.9), (200, 200, 1.08), (262, 200, 0.88)):
        for rise, size in ((0, 1), (54, 0.8), (98, 0.58)):
            with c.at(x, y - rise * s, s * size):
                c.path(
                    "M-26-50H26Q36-26 30 0Q0-12-30 0Q-20-26-26-50Z",
                    c.fade(hue.WHITE, hue.SAND, across=True),
                )
    c.path("M70 200h40v12H280L325 200Q310 240 285 246H95Z", hue.BROWN)
    c.line("M86 224H305", hue.GOLD, 3)
    ripples(c, (100, 250, 190, 40), hue.CREAM)
