"""The open sea and its shores."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, flock, moon, rain, sky, stars, sun
from decks.salon.motifs.built import canopy, dinghy, house, lighthouse, sailboat
from decks.salon.motifs.land import (
    brushed,
    fence,
    glitter,
    grass,
    hill,
    ripples,
    rock,
    shadow,
    swell,
    trail,
    water,
)
from decks.salon.motifs.plants import foliage, palm
from decks.svg import Canvas, mix, polar, shade, tint

FAMILY = Family("seascape")


@FAMILY.pair(("The Lighthouse at Noon", "blue"), ("The Lighthouse at Midnight", "dark"))
def paint_lighthouse_at_noon(c: Canvas, twin: bool) -> None:
    sky(c, *((hue.INK, hue.NAVY) if twin else (hue.SKY, hue.CREAM)))
    water(c, 195, hue.NAVY if twin else hue.COBALT, hue.NIGHT)
    brushed(
        c, "M170 300L205 250L215 205Q300 170 400 190V300Z", hue.SLATE, (170, 190, 230, 110), 100
    )
    c.path("M212 210Q280 165 400 180V205Q300 195 212 210Z", hue.PINE if twin else hue.LEAF)
    house(c, 345, 192, 0.8, pane=hue.GOLD)
    lighthouse(c, 275, 196, 1.4)
    rock(c, 160, 292, 1.1)
    ripples(c, (110, 275, 100, 22))
    if twin:
        stars(c, 40, 25)
        c.path("M270 55L0 20V125Z", c.fade(hue.LEMON + "10", hue.LEMON + "c0", across=True))
    else:
        cloud(c, 100, 100, 1.2)


@FAMILY.work("The Breaking Wave", "teal")
def paint_breaking_wave(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM)
    sun(c, 70, 80, 20, hue.CORAL)
    water(c, 200, hue.AQUA, hue.TEAL)
    c.path(
        ("M400 300V150C350 30 200 30 150 130C200 100 240 130 230 180C215 240 110 250 0 262V300Z"),
        c.fade(hue.AQUA, hue.TEAL, hue.NAVY),
    )
    c.line(
        ("M200 96C290 70 310 230 150 268M250 84C350 100 340 250 230 285M320 110Q385 190 335 280"),
        hue.ICE,
        3,
        0.5,
    )
    for size in (17, 9, 4):
        c.dots(
            [
                (px + c.rand(-9, 9), py + c.rand(-9, 9))
                for px, py in (polar(262, 172, 112, a) for a in range(196, 312, 3))
            ],
            hue.WHITE,
            size,
            0.9,
        )
    c.dots(c.scatter(30, (125, 120, 60, 70)), hue.WHITE, 3)
    swell(c, 285, hue.NAVY, 80)


@FAMILY.work("White Cliffs", "green")
def paint_white_cliffs(c: Canvas) -> None:
    sky(c, hue.SKY, hue.ICE, horizon=140)
    cloud(c, 320, 60)
    water(c, 135, hue.AQUA, hue.TEAL)
    for x, y, s in ((260, 116, 0.24), (160, 108, 0.48), (20, 100, 0.95)):
        with c.at(x, y, s):
            c.blob(40, 160, 190, 26, hue.ICE, 0.7)
            brushed(
                c,
                "M-200 0H60L160 22L158 56L172 84L170 120L190 152Q90 172-200 170Z",
                hue.WHITE,
                (0, 20, 190, 150),
                85,
            )
            c.path(
                (
                    "M118 24l4 46 12 24-4 66 24-3-12-50 4-30-14-53ZM56 14"
                    "l10 60-6 34 12 56 16-2-10-60 6-30ZM-8 10l8 70-6 84h22L8 90Z"
                ),
                hue.LILAC,
                0.5,
            )
            c.path("M-200-40Q-60-50 20-26T162 22Q120 38 80 22T-200 30Z", c.fade(hue.LIME, hue.LEAF))
    house(c, 50, 90, 0.5)
    sailboat(c, 320, 235, 0.8, hue.RED)
    flock(c, 200, 55, 3, hue.WHITE)


@FAMILY.work("Striped Beach Huts", "bright")
def paint_striped_beach_huts(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM)
    water(c, 140, hue.COBALT, hue.AQUA)
    hill(c, hue.SAND, 190, 180, 195, 185)
    flock(c, 290, 50, 4, hue.WHITE)
    for x, colour in ((62, hue.RED), (154, hue.COBALT), (246, hue.GOLD), (338, hue.TEAL)):
        with c.at(x, 245):
            shadow(c, 6, 2, 46)
            c.path("M-35 0V-90L0-120L35-90V0Z", hue.WHITE)
            c.path("M-35-90h10V0h-10ZM-15-106h10V0h-10ZM5-112l10 6V0H5ZM25-94h10V0H25Z", colour)
            c.line("M-39-88L0-122L39-88", shade(colour), 6)
            c.rect(-13, -62, 26, 62, shade(colour))
            c.circle(0, -84, 7, hue.CREAM)
    grass(c, 280, hue.OLIVE, 30)


@FAMILY.work("A Sail in the Storm", "grey")
def paint_sail_in_the_storm(c: Canvas) -> None:
    sky(c, hue.INK, hue.SLATE, hue.SAGE)
    cloud(c, 90, 70, 2, hue.SLATE)
    c.line("M320 30L296 80l20-2-28 66", hue.LEMON, 3)
    cloud(c, 320, 46, 1.7, hue.SLATE)
    swell(c, 185, hue.SLATE, 60)
    sailboat(c, 175, 212, 1.4, hue.CREAM, hue.RUST, -20)
    swell(c, 225, hue.TEAL, 100)
    swell(c, 280, hue.PINE, 150)
    rain(c)


@FAMILY.work("The Sea Arch", "orange")
def paint_sea_arch(c: Canvas) -> None:
    sky(c, hue.VIOLET, hue.CORAL, hue.PEACH)
    sun(c, 205, 178, 15)
    water(c, 195, hue.PEACH, hue.VIOLET)
    glitter(c, 205, 196)
    brushed(
        c,
        (
            "M400 50L250 62L178 72L150 100L146 130L126 160L128 196L108 235H162L168 180"
            "Q180 128 215 124Q250 130 256 180L270 205L264 240L400 255Z"
        ),
        hue.RUST,
        (110, 60, 290, 190),
        0,
    )
    c.path(
        (
            "M215 124Q250 130 256 180L270 205L264 240l50 6-12-60-26-24-10-40ZM340 72"
            "l-10 60 22 40-4 78 52 5V70Z"
        ),
        hue.WINE,
        0.55,
    )
    c.line("M176 78L153 102L149 131L130 161", hue.PEACH, 3, 0.7)
    c.path("M400 44L250 56Q200 58 176 76L400 70Z", hue.OLIVE)
    c.path("M42 232l10-40 6-6 2-36 16-6 6 46 12 42Z", hue.WINE)
    ripples(c, (30, 232, 370, 24))


@FAMILY.work("Palm Island", "teal")
def paint_palm_island(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM)
    cloud(c, 70, 130, 0.9)
    cloud(c, 340, 70, 0.7)
    water(c, 175, hue.TEAL, hue.AQUA)
    c.ellipse(205, 228, 160, 32, hue.ICE, 0.5)
    c.path("M80 228Q200 170 330 228Q200 250 80 228Z", hue.LEMON)
    palm(c, 215, 214, 1.45, hue.GREEN)
    palm(c, 190, 216, 1.05, hue.GREEN, True)
    foliage(c, 240, 208, 16, hue.LEAF)
    dinghy(c, 110, 250, 0.6)


@FAMILY.work("Parasols on the Sand", "gold")
def paint_parasols_on_the_sand(c: Canvas) -> None:
    water(c, 0, hue.TEAL, hue.AQUA)
    hill(c, hue.WHITE, 70, 110, 60, 110, 80)
    hill(c, tint(hue.SAND), 80, 122, 72, 122, 90)
    for x, y, w, colour in (
        (305, 135, 84, hue.COBALT),
        (205, 112, 56, hue.GOLD),
        (115, 180, 150, hue.RED),
    ):
        shadow(c, x + 10, y + w * 0.52, w * 0.5)
        c.line(f"M{x} {y}v{w * 0.52:.0f}", hue.BROWN, 3)
        canopy(c, x, y, w, w * 0.25, colour, 0)
    c.path("M235 240l80-10 36 34-86 12Z", hue.TEAL)
    c.line("M250 240l28 32M302 234l31 30", hue.CREAM, 4)
    c.circle(205, 262, 10, hue.ORANGE)
    c.dots(c.scatter(40, (0, 130, 400, 170)), hue.OCHRE, 2, 0.5)


@FAMILY.work("The Regatta", "blue")
def paint_regatta(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE, horizon=160)
    water(c, 150, hue.SKY, hue.COBALT)
    for x, y, s, colour in (
        (40, 160, 0.6, hue.WHITE),
        (235, 165, 0.7, hue.CORAL),
        (360, 175, 0.8, hue.TEAL),
        (100, 215, 1.4, hue.GOLD),
        (300, 235, 1.6, hue.WHITE),
        (185, 275, 1.9, hue.ROSE),
    ):
        sailboat(c, x, y, s, colour, hue.NAVY, 9)
    swell(c, 290, hue.COBALT, 40)


@FAMILY.work("Moonlight on the Sea", "dark")
def paint_moonlight_on_the_sea(c: Canvas) -> None:
    sky(c, hue.INK, hue.TEAL, horizon=170)
    stars(c, 120, 30)
    moon(c, 200, 85, 34)
    cloud(c, 110, 122, 1, hue.NAVY)
    cloud(c, 320, 92, 0.8, hue.NAVY)
    water(c, 165, hue.NAVY, hue.INK)
    glitter(c, 195, 166, hue.CREAM, 130)
    glitter(c, 208, 180, hue.ICE, 120)
    rock(c, 40, 295, 2, hue.INK)
    rock(c, 375, 280, 1.2, hue.INK)


@FAMILY.work("A Path through the Dunes", "pale")
def paint_path_through_the_dunes(c: Canvas) -> None:
    sky(c, hue.ICE, hue.CREAM, horizon=130)
    cloud(c, 290, 60, 1.1)
    water(c, 120, hue.TEAL, hue.ICE)
    hill(c, hue.SAND, 110, 100, 200, 170, 120, 135)
    hill(c, tint(hue.SAND), 190, 170, 230, 210, 185)
    trail(c, 195, 176, hue.WHITE, 55, 40)
    fence(c, 275, 240, 7, hue.GREY)
    for x, y in ((30, 250), (85, 295), (70, 195), (370, 300), (330, 190)):
        c.line(
            "".join(
                f"M{x + dx / 4} {y}q0-30 {dx} {-c.rand(0.12, 0.24) * y:.0f}"
                for dx in range(-24, 44, 4)
            ),
            mix(hue.SAGE, hue.OLIVE, 0.5),
            1.5,
        )
