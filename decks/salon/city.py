"""Streets, squares and roofs."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, flock, lights, mist, rain, sky, sun
from decks.salon.motifs.built import (
    arch,
    bridge,
    canopy,
    dinghy,
    dome,
    facade,
    house,
    lamp,
    skyline,
    steeple,
    terrace,
    walker,
)
from decks.salon.motifs.creatures import cat
from decks.salon.motifs.land import brushed, glitter, hill, ripples, shadow, water
from decks.salon.motifs.plants import foliage
from decks.salon.motifs.things import (
    bottle,
    chair,
    goblet,
    houseplant,
    lit,
    room,
    table,
    window,
)
from decks.svg import Canvas, mix, polar, shade, tint

FAMILY = Family("city-street")


def _street(c: Canvas, road: str, pane: str, *walls: str) -> None:
    """Two rows of houses that run away to the middle of the picture."""
    skyline(c, 200, tint(walls[0], 0.2), 34)
    c.rect(0, 195, 400, 105, c.fade(tint(road), road))
    c.sweeps(c.scatter(24, (40, 215, 320, 85)), shade(road), 30, 3, 0, 0.25)
    for flip in (False, True):
        for i, s in enumerate((0.2, 0.3, 0.45, 0.68, 1)):
            wall = shade(walls[(i + flip * 2) % len(walls)], flip * 0.15)
            top = round(c.rand(165, 235))
            with c.at(200, 190, s, flip=flip):
                c.path("M140 52L210 78V104L108 52Z", shade(road, 0.14))
                c.path(
                    f"M140 52V{-top * 0.7:.0f}L210 {-top}V78Z",
                    c.fade(tint(wall, 0.15), wall, shade(wall, 0.2)),
                )
                c.line(f"M137 {-top * 0.7:.0f}L210 {-top}", shade(wall, 0.45), 6)
                c.path(
                    "".join(
                        f"M{x} {y * x / 150:.0f}l13 {y / 12:.0f}v22l-13 {-y / 12 - 2:.0f}Z"
                        for x in (152, 182)
                        for y in (-95, -58, -22)
                    ),
                    pane,
                )
                c.path("M152 56V24q7-10 14 2V62ZM180 20l20 2V56l-20-6Z", shade(wall, 0.5))
                c.line("M148-35l22-5M178-47l22-5", shade(wall, 0.5), 3)


@FAMILY.pair(("The Yellow Tram", "gold"), ("The Red Tram", "red"))
def paint_yellow_tram(c: Canvas, twin: bool) -> None:
    sky(c, hue.SKY, hue.CREAM)
    colour = hue.RED if twin else hue.GOLD
    _street(c, hue.SLATE, hue.NAVY, hue.PEACH, hue.CREAM, hue.AQUA, hue.PINK)
    c.line("M180 250L150 300M220 250L250 300", hue.ICE, 2.5)
    c.line("M200 112L216 60M0 40Q200 80 400 40", hue.INK, 1.4)
    shadow(c, 190, 264, 60)
    c.rect(152, 110, 96, 150, lit(c, colour), r=16)
    c.rect(152, 130, 96, 66, hue.CREAM)
    c.path("M158 138h20v50h-20ZM183 138h34v50h-34ZM222 138h20v50h-20Z", hue.NAVY)
    c.rect(148, 252, 104, 9, hue.INK, r=4)
    sun(c, 200, 224, 8, hue.WHITE)


@FAMILY.work("Umbrellas in the Rain", "grey")
def paint_umbrellas_in_the_rain(c: Canvas) -> None:
    sky(c, hue.GREY, hue.ICE)
    _street(c, hue.SLATE, hue.LEMON, hue.SLATE, hue.GREY, mix(hue.SLATE, hue.LILAC, 0.5))
    for x, y, s, colour in (
        (205, 215, 0.9, hue.TEAL),
        (275, 245, 1.6, hue.GOLD),
        (140, 270, 2.4, hue.RED),
    ):
        glitter(c, x, y, colour, 50)
        walker(c, x, y, s, hue.NIGHT, colour)
    rain(c)


@FAMILY.work("Bistro with a Striped Awning", "red")
def paint_bistro_with_a_striped_awning(c: Canvas) -> None:
    room(c, hue.PINE, hue.GREY, 245)
    c.rect(30, 85, 230, 135, c.fade(hue.GOLD, hue.LEMON))
    window(c, (30, 85, 230, 135), hue.UMBER)
    c.rect(295, 90, 66, 148, hue.WINE)
    c.rect(305, 102, 46, 70, hue.LEMON)
    lights(c, (45, 115, 200, 16), 6, hue.WHITE)
    canopy(c, 200, 82, 400, 60, hue.RED, 0.9)
    chair(c, 65, 280, 0.85, hue.RUST)
    chair(c, 225, 280, 0.85, hue.RUST, True)
    table(c, 145, 282, 0.95)
    bottle(c, 135, 218, 0.35)
    goblet(c, 160, 219, 0.4)
    houseplant(c, 372, 280, 0.8)


@FAMILY.work("Skyscrapers at Dusk", "violet")
def paint_skyscrapers_at_dusk(c: Canvas) -> None:
    sky(c, hue.VIOLET, hue.ROSE, hue.GOLD, horizon=260)
    skyline(c, 300, mix(hue.ROSE, hue.VIOLET, 0.6), 190)
    c.path("M185 90V66h8V48h6l3-36 3 36h6v18h8v24Z", hue.NIGHT)
    for x, w, h, colour in (
        (10, 52, 170, hue.PLUM),
        (110, 50, 150, hue.PLUM),
        (290, 56, 190, hue.PLUM),
        (176, 54, 212, hue.NIGHT),
        (58, 56, 110, hue.INK),
        (236, 66, 125, hue.INK),
        (340, 62, 95, hue.NIGHT),
    ):
        facade(c, x, 300, w, h, colour, hue.LEMON)


@FAMILY.work("Gondola on the Canal", "teal")
def paint_gondola_on_the_canal(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM)
    dome(c, 200, 190, 0.8, hue.CREAM, hue.GREY)
    _street(c, hue.TEAL, hue.PINE, hue.CORAL, hue.OCHRE, hue.PINK, hue.RUST)
    ripples(c, (90, 205, 220, 95), hue.CREAM, 40)
    walker(c, 250, 256, 1.5, hue.WHITE)
    c.line("M248 205L290 285", hue.BROWN, 2)
    c.path("M95 222Q120 262 200 252T305 226Q290 274 200 272T95 222Z", hue.INK)
    c.rect(160, 241, 40, 13, hue.RED, r=5)
    c.line("M70 280V195M335 285V200", hue.COBALT, 5)


@FAMILY.work("The Old Stone Bridge", "earth")
def paint_old_stone_bridge(c: Canvas) -> None:
    sky(c, hue.SKY, hue.PEACH)
    terrace(c, 150, (hue.CREAM, hue.PEACH, hue.SAND), 46, 36, roof=hue.RUST)
    dome(c, 270, 140, 1.15, hue.SAND, hue.RUST)
    water(c, 150, hue.PINE, hue.AQUA)
    bridge(c, 158, 3, hue.OCHRE, 82)
    for x in (0, 133, 267, 400):
        glitter(c, x, 240, hue.OCHRE, 46)
    walker(c, 90, 157, 0.6)
    walker(c, 180, 157, 0.6, hue.NAVY)
    dinghy(c, 200, 262, 0.6, hue.WHITE)


@FAMILY.work("Washing Day in the Alley", "bright")
def paint_washing_day_in_the_alley(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.ICE)
    _street(c, hue.SAND, hue.TEAL, hue.GOLD, hue.CORAL, hue.CREAM, hue.ORANGE)
    for y, s in ((130, 0.55), (50, 1)):
        with c.at(200, y, s):
            c.line("M-170-8Q0 30 170-8", hue.UMBER, 1.2)
            for x, colour in ((-105, hue.WHITE), (-38, hue.RED), (32, hue.WHITE), (100, hue.NAVY)):
                with c.at(x, 10 - abs(x) / 17, turn=-x / 14):
                    c.path(
                        "M-24 0H24l2 54q-26 6-48 0Z"
                        if colour == hue.WHITE
                        else "M-16 0H16L32 16l-9 8-7-6V48H-16V18l-7 6-9-8Z",
                        colour,
                    )
    cat(c, 225, 280, 0.6)


@FAMILY.work("Red Rooftops", "orange")
def paint_red_rooftops(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM, horizon=110)
    hill(c, hue.SAGE, 95, 80, 100, 85)
    c.rect(0, 130, 400, 170, hue.BROWN)
    steeple(c, 265, 150, 1.25, hue.CREAM, hue.TEAL)
    for y, s in ((145, 0.9), (195, 1.2), (255, 1.6), (325, 2)):
        for x in range(0, 440, round(70 * s)):
            house(
                c,
                x + c.rand(-12, 12),
                y + c.rand(-7, 7),
                s,
                c.pick((hue.CREAM, hue.PEACH, hue.SAND)),
                c.pick((hue.RUST, hue.RED, hue.ORANGE)),
            )


@FAMILY.work("Lamplight in the Fog", "dark")
def paint_lamplight_in_the_fog(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.SLATE)
    _street(c, hue.NIGHT, hue.SLATE, hue.NAVY, hue.NIGHT)
    mist(c, 190, hue.SLATE, 90)
    lamp(c, 235, 215, 0.6)
    lamp(c, 280, 245, 1.1)
    lamp(c, 115, 290, 2.3)
    glitter(c, 280, 246, hue.GOLD, 50)
    walker(c, 195, 262, 1.5, hue.INK)


@FAMILY.work("The Clock Tower", "blue")
def paint_clock_tower(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.ICE)
    cloud(c, 320, 80)
    terrace(c, 265, (hue.PINK, hue.CREAM, hue.AQUA), 85, 50, roof=hue.SLATE)
    brushed(c, "M115 268V70h80V268Z", hue.SAND, (115, 70, 80, 200), 0)
    c.rect(180, 70, 15, 198, hue.INK, 0.15)
    c.path("M107 72Q145 50 155 6Q165 50 203 72Z", hue.TEAL)
    c.circle(153, 112, 30, hue.BROWN)
    c.circle(153, 112, 26, hue.WHITE)
    c.dots([polar(153, 112, 21, a) for a in range(0, 360, 30)], hue.INK, 2.4)
    c.line("M153 94v18l12 7", hue.INK, 2.6)
    arch(c, 153, 268, 36, 58, hue.BROWN)
    hill(c, hue.GREY, 266, 266, 266)
    walker(c, 260, 288, 0.9)
    flock(c, 250, 130, 4, hue.WHITE)


@FAMILY.work("The Blue Door and the Bicycle", "pink")
def paint_blue_door_and_the_bicycle(c: Canvas) -> None:
    room(c, hue.PINK, hue.SAND, 262)
    arch(c, 130, 256, 112, 210, hue.CREAM)
    arch(c, 130, 256, 92, 200, lit(c, hue.COBALT))
    c.line("M130 58V254M98 120h22v50H98ZM140 120h22v50h-22Z", hue.NAVY, 2)
    c.circle(140, 186, 4, hue.GOLD)
    houseplant(c, 42, 272, 0.9)
    for x, y, r in ((215, 25, 40), (290, 30, 48), (365, 45, 46)):
        foliage(c, x, y, r, hue.ROSE)
    c.ring(245, 242, 32, hue.INK, 3.5)
    c.ring(345, 242, 32, hue.INK, 3.5)
    c.line("M245 242L272 196H330L290 242ZM290 242L268 186M345 242L326 178h-14", hue.TEAL, 4)
    c.line("M258 185h20", hue.UMBER, 6)
    c.rect(332, 180, 28, 20, hue.OCHRE, r=4)
