"""The moon, the stars and what passes among them."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import crescent, lights, moon, sky, star, stars, sun
from decks.salon.motifs.built import arch, house, skyline, walker
from decks.salon.motifs.creatures import cat
from decks.salon.motifs.land import fence, glitter, hill, peak, water
from decks.salon.motifs.plants import bare_tree, cypress, treeline
from decks.salon.motifs.things import backdrop, lit
from decks.svg import Canvas, curve, mix, polar, shade, tint

FAMILY = Family("night-sky")


@FAMILY.pair(("Green Aurora", "green"), ("Rose Aurora over a Cabin", "pink"))
def paint_green_aurora(c: Canvas, twin: bool) -> None:
    colour = hue.ROSE if twin else mix(hue.AQUA, "#50e890", 0.6)
    sky(c, hue.INK, hue.NAVY)
    stars(c)
    for y in (95, 165):
        hem = [(x, polar(0, y - x / 9, 24, x * 1.1 + y * 2)[1]) for x in range(-8, 404, 9)]
        for x, py in hem:
            height = round(c.rand(60, 115))
            c.rect(
                x,
                round(py) - height,
                15,
                height + 8,
                c.fade(
                    colour + "00",
                    colour + "20",
                    colour + "48",
                    colour + "90",
                    colour + "d0",
                    colour + "00",
                ),
            )
    peak(c, 80, 185, 130, hue.SLATE, hue.ICE)
    peak(c, 310, 172, 150, hue.SLATE, hue.ICE)
    water(c, 248, shade(colour), hue.INK)
    treeline(c, 250, hue.INK, 18)
    if twin:
        house(c, 195, 254, 1, hue.RUST, hue.WHITE, hue.LEMON)
        glitter(c, 200, 256, hue.GOLD, 40)


@FAMILY.work("The Harvest Moon", "orange")
def paint_harvest_moon(c: Canvas) -> None:
    sky(c, hue.INK, hue.PLUM)
    stars(c, count=30)
    sun(c, 200, 150, 96, hue.ORANGE)
    c.circle(200, 150, 96, c.fade(hue.LEMON, hue.ORANGE))
    for x, y, r in ((165, 110, 22), (235, 140, 28), (180, 175, 14)):
        c.blob(x, y, r, r * 0.8, hue.ORANGE, 0.3)
    hill(c, hue.INK, 250, 225, 240, 255)
    bare_tree(c, 290, 246, 1.5, hue.INK)
    fence(c, 50, 246, 6, hue.INK)


@FAMILY.work("The Comet", "blue")
def paint_comet(c: Canvas) -> None:
    sky(c, hue.INK, hue.COBALT)
    stars(c)
    for spread in (50, 28, 10):
        c.path(
            f"M105 150Q220 {80 - spread} 400 {40 - spread}v{spread * 2}Q230 {85 + spread} 110 158Z",
            c.fade(hue.WHITE, hue.SKY + "00", across=True),
            0.5,
        )
    star(c, 108, 154, 22)
    hill(c, hue.NIGHT, 230, 255, 235, 215)
    house(c, 290, 255, 0.9, hue.NAVY, hue.INK, hue.GOLD)
    cypress(c, 240, 258, 0.8, hue.INK)


@FAMILY.work("The Milky Way", "violet")
def paint_milky_way(c: Canvas) -> None:
    sky(c, hue.INK, hue.PLUM, horizon=300)
    for i in range(9):
        x, y = 30 + i * 44, 250 - i * 30
        c.glow(x, y, 85, (hue.ROSE, hue.LILAC, hue.SKY)[i % 3], 0.55)
        c.dots(c.scatter(34, (x - 35, y - 35, 70, 70)), hue.WHITE, 1.4, 0.9)
    stars(c, 260)
    treeline(c, 285, hue.INK, 44)
    c.rect(0, 284, 400, 16, hue.INK)
    c.glow(290, 270, 60, hue.GOLD)
    c.path("M255 288L290 242L330 288Z", hue.GOLD)
    c.path("M278 288L290 250L300 288Z", hue.RUST)


@FAMILY.work("The Ringed Planet", "gold")
def paint_ringed_planet(c: Canvas) -> None:
    backdrop(c, hue.INK)
    stars(c, 300, 90)
    with c.at(200, 150, turn=-18):
        with c.at(0, 0, squash=0.25):
            c.ring(0, 0, 140, hue.SAND, 34, 0.8)
            c.ring(0, 0, 168, hue.OCHRE, 8)
        c.circle(
            0,
            0,
            78,
            c.fade(hue.OCHRE, hue.LEMON, hue.ORANGE, hue.SAND, hue.GOLD, hue.RUST, hue.PLUM),
        )
        with c.at(0, 0, squash=0.25):
            c.line("M-140 0a140 140 0 0 0 280 0", hue.SAND, 34, 0.9)
    moon(c, 55, 55, 12)
    c.circle(345, 245, 16, lit(c, hue.TEAL))


@FAMILY.work("The Eclipse", "dark")
def paint_eclipse(c: Canvas) -> None:
    sky(c, hue.INK, hue.NIGHT, hue.RUST, horizon=290)
    c.glow(200, 120, 150, hue.CREAM)
    for turn in range(0, 360, 15):
        c.line(
            curve([(200, 120), (200, 120), polar(200, 120, c.rand(70, 104), turn)]),
            hue.CREAM,
            3,
            0.25,
        )
    c.circle(200, 120, 59, hue.WHITE)
    c.circle(199, 121, 56, hue.INK)
    star(c, 241, 80, 22, hue.WHITE)
    hill(c, hue.INK, 275, 260, 272, 268)
    for x in (90, 112, 300):
        walker(c, x, 274, 0.8, hue.INK)


@FAMILY.work("The Plough over the Observatory", "blue")
def paint_plough_over_the_observatory(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.TEAL, horizon=280)
    stars(c)
    plough = [(35, 75), (85, 52), (125, 66), (172, 82), (185, 125), (250, 122), (262, 68)]
    c.line("M35 75L85 52L125 66L172 82L185 125L250 122L262 68L172 82", hue.ICE, 1, 0.6)
    for x, y in plough:
        star(c, x, y, 9)
    hill(c, hue.INK, 290, 275, 235, 250)
    c.line("M305 195L272 160", hue.GREY, 11)
    arch(c, 315, 256, 84, 88, lit(c, hue.ICE))
    c.rect(270, 215, 90, 42, lit(c, hue.SLATE))
    c.path("M290 215q0-30 14-45l12-2q-12 20-10 47Z", hue.NIGHT)
    arch(c, 322, 257, 15, 26, hue.GOLD)


@FAMILY.work("Cat under the Crescent Moon", "violet")
def paint_cat_under_the_crescent_moon(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.VIOLET, hue.ROSE, horizon=290)
    stars(c)
    crescent(c, 285, 90, 56)
    skyline(c, 300, hue.PLUM, 90)
    c.path("M0 222H215L275 300H0Z", hue.INK)
    c.rect(30, 175, 32, 50, hue.INK)
    cat(c, 150, 224, 1.3)
    lights(c, (280, 255, 115, 40), 8)


@FAMILY.work("Paper Lanterns Rising", "gold")
def paint_paper_lanterns_rising(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.PLUM, hue.WINE, horizon=260)
    water(c, 255, hue.WINE, hue.INK)
    lights(c, (0, 60, 400, 180), 26, hue.GOLD)
    for x, y, s in (
        (50, 170, 0.7),
        (345, 180, 0.6),
        (200, 200, 0.55),
        (310, 70, 1.2),
        (45, 50, 0.8),
        (225, 115, 0.9),
        (130, 105, 1.7),
    ):
        with c.at(x, y, s):
            c.glow(0, 4, 48, hue.ORANGE, 0.7)
            c.path("M-12 22C-28-14-16-26 0-26S28-14 12 22Z", c.fade(hue.RED, hue.ORANGE, hue.LEMON))
            c.ellipse(0, 22, 12, 3, hue.WHITE)
        glitter(c, x, 258, hue.GOLD, 40 * s)


@FAMILY.work("Fireworks over the Bay", "bright")
def paint_fireworks_over_the_bay(c: Canvas) -> None:
    sky(c, hue.INK, hue.NAVY)
    for x, y, r, colour in (
        (305, 80, 62, hue.AQUA),
        (65, 150, 42, hue.LEMON),
        (255, 170, 36, hue.WHITE),
        (160, 90, 78, hue.CORAL),
    ):
        c.glow(x, y, r * 1.3, colour, 0.45)
        c.line(
            "".join(
                curve(
                    [
                        polar(x, y, r * 0.2, a),
                        polar(x, y - 7, r * 0.6, a),
                        polar(x, y, r * c.rand(0.7, 0.92), a),
                    ]
                )
                for a in range(0, 360, 15)
            ),
            colour,
            1.8,
        )
        c.dots([polar(x, y + 2, r, a) for a in range(0, 360, 15)], tint(colour), 3)
    skyline(c, 250, hue.INK, 34)
    water(c, 250, hue.NAVY, hue.INK)
    glitter(c, 160, 252, hue.CORAL, 46)
    glitter(c, 305, 252, hue.AQUA, 46)


@FAMILY.work("Earthrise", "grey")
def paint_earthrise(c: Canvas) -> None:
    c.wash(hue.INK)
    stars(c, 220, 40)
    c.glow(250, 100, 100, hue.COBALT)
    c.circle(250, 100, 56, lit(c, hue.COBALT))
    c.path(
        (
            "M215 70q20-18 34-8l-8 20-12 6 14 14 12 10-10 32-14-26-18-20ZM275 72"
            "q22 12 24 36l-14 14-8-22-12-10Z"
        ),
        hue.LEAF,
    )
    c.line("M206 108q14 10 28 4M250 88q14-8 30 0M256 134l20-5", hue.WHITE, 4, 0.8)
    hill(c, hue.GREY, 215, 195, 205, 225)
    for x, y, r in ((210, 222, 20), (330, 255, 36), (95, 258, 56)):
        c.ellipse(x, y, r, r * 0.28, hue.ICE)
        c.ellipse(x, y + 1, r * 0.88, r * 0.21, hue.SLATE)
