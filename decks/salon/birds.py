"""Birds, seen close."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, mist, moon, sky, snowfall, stars, sun
from decks.salon.motifs.creatures import eye, songbird, swan
from decks.salon.motifs.land import fence, hill, water
from decks.salon.motifs.plants import leaf, lily_pad, reeds, treeline
from decks.salon.motifs.things import backdrop, lit
from decks.svg import Canvas, mix, polar, shade

FAMILY = Family("birds")


def _wader(
    c: Canvas, x: float, y: float, s: float, colour: str, bill: str = hue.INK, flip: bool = False
) -> None:
    with c.at(x, y, s, flip=flip):
        c.line("M0-56V0M-4-56L-22-34L0-30", shade(colour, 0.25), 2)
        c.line("M16-72C44-84 6-108 16-126Q24-136 30-126", colour, 7.5)
        c.path(
            "M31-131Q44-124 38-110Q36-120 28-122Z" if bill == hue.INK else "M30-131L60-122L29-123Z",
            bill,
        )
        c.path("M-42-56Q-24-92 8-86Q30-80 20-64Q4-48-24-58Z", colour)
        c.path("M-38-58Q-14-86 10-76Q0-56-38-58Z", shade(colour, 0.17))
        c.circle(26, -129, 1.2, hue.INK)
        c.line("M-16 2h32M-9 7h20", hue.WHITE, 1, 0.6)


@FAMILY.pair(("The White Swan", "teal"), ("The Black Swan", "teal"))
def paint_white_swan(c: Canvas, twin: bool) -> None:
    water(c, 0, hue.AQUA, hue.PINE)
    lily_pad(c, 350, 40, 30)
    lily_pad(c, 55, 265, 40)
    lily_pad(c, 350, 270, 28)
    reeds(c, 45, 120, hue.PINE, 12)
    swan(c, 195, 222, 2.4, hue.INK if twin else hue.WHITE)


@FAMILY.work("Robin and Winter Berries", "pale")
def paint_robin_and_winter_berries(c: Canvas) -> None:
    backdrop(c, hue.ICE)
    c.line("M0 250Q200 215 400 235M290 228Q320 170 365 140M70 240Q50 190 25 170", hue.UMBER, 7)
    c.line("M0 244Q200 209 400 229", hue.WHITE, 5)
    for x, y in ((355, 150), (320, 185), (35, 180), (330, 250)):
        leaf(c, x, y, 40, c.rand(-140, -40), hue.PINE)
        c.dots(c.scatter(6, (x - 14, y - 10, 28, 26)), hue.RED, 11)
    songbird(c, 190, 226, 2.9)
    snowfall(c, 40)


@FAMILY.work("The Kingfisher", "blue")
def paint_kingfisher(c: Canvas) -> None:
    sky(c, hue.LIME, hue.SAGE)
    water(c, 215, hue.SAGE, hue.PINE)
    reeds(c, 50, 260, hue.GREEN, 12)
    reeds(c, 365, 240, hue.GREEN)
    c.line("M400 255Q280 205 150 208", hue.BROWN, 9)
    songbird(c, 225, 208, 2.6, mix(hue.COBALT, hue.TEAL, 0.3), hue.ORANGE, True, 28)
    c.line("M196 92l12 6", hue.WHITE, 7)


@FAMILY.work("Two Flamingos", "pink")
def paint_two_flamingos(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM)
    sun(c, 200, 150, 34, hue.WHITE)
    water(c, 215, hue.ICE, hue.AQUA)
    _wader(c, 115, 275, 1.85, hue.CORAL)
    _wader(c, 290, 270, 1.7, hue.PINK, flip=True)


@FAMILY.work("Heron in the Reeds", "grey")
def paint_heron_in_the_reeds(c: Canvas) -> None:
    sky(c, hue.SAND, hue.CREAM)
    treeline(c, 195, hue.SAGE, 30)
    water(c, 198, hue.CREAM, hue.SAGE)
    mist(c, 195, hue.CREAM)
    _wader(c, 235, 272, 1.85, mix(hue.SLATE, hue.GREY, 0.4), hue.GOLD, True)
    with c.at(0, 305, 1.9):
        reeds(c, 25, 0)
        reeds(c, 195, 0)


@FAMILY.work("The Owl at Midnight", "dark")
def paint_owl_at_midnight(c: Canvas) -> None:
    sky(c, hue.INK, hue.NAVY, horizon=300)
    stars(c, 280)
    moon(c, 275, 105, 72)
    c.line("M0 262Q200 232 330 252l70-22", hue.UMBER, 13)
    c.path(
        (
            "M112 52L145 70H195L228 52Q236 100 230 120C252 200 205 246 170 270"
            "C135 246 88 200 110 120Q104 100 112 52Z"
        ),
        lit(c, hue.BROWN),
    )
    c.ellipse(170, 188, 38, 54, hue.SAND)
    c.dabs(c.scatter(22, (146, 152, 48, 70)), hue.BROWN, 6, 2.4, 90)
    for x in (144, 196):
        c.circle(x, 108, 28, hue.CREAM)
        c.circle(x, 108, 16, hue.GOLD)
        eye(c, x, 108, 10)
        c.line(f"M{x - 1} 240v11m7-11v11", hue.GOLD, 4)
    c.path("M162 120h16l-8 22Z", hue.ORANGE)


@FAMILY.work("The Peacock", "green")
def paint_peacock(c: Canvas) -> None:
    backdrop(c, hue.SAND)
    c.path("M200 265L15 250A185 200 0 0 1 385 250Z", c.fade(hue.GREEN, hue.PINE))
    for r, step in ((168, 14), (125, 18), (84, 26)):
        spots = [polar(200, 240, r, a) for a in range(186, 357, step)]
        c.line("".join(f"M200 250L{x:.0f} {y:.0f}" for x, y in spots), hue.LIME, 1, 0.5)
        for colour, size in ((hue.LEAF, 36), (hue.GOLD, 22), (hue.AQUA, 15), (hue.NAVY, 9)):
            c.dots(spots, colour, size * (0.5 + r / 336))
    c.line("M192 265v26M208 265v26M200 140l-8-18m8 18v-20m0 20 8-18", hue.INK, 2)
    c.path(
        (
            "M190 150C186 132 212 130 212 146L226 152L210 156Q206 180 222 208"
            "C246 286 154 286 178 208Q194 180 190 150Z"
        ),
        lit(c, hue.COBALT),
    )
    c.circle(204, 146, 2.4, hue.WHITE)


@FAMILY.work("The Toucan", "bright")
def paint_toucan(c: Canvas) -> None:
    backdrop(c, hue.LEAF)
    for x, y, turn in (
        (0, 40, 20),
        (400, 10, 150),
        (400, 290, -140),
        (0, 300, -40),
        (410, 170, 175),
    ):
        leaf(c, x, y, 150, turn, c.pick((hue.GREEN, hue.PINE)))
    c.line("M0 240Q200 215 400 250", hue.BROWN, 12)
    c.path(
        ("M110 290L122 215C92 160 116 56 172 58Q205 60 204 100C220 170 190 215 156 226L146 294Z"),
        hue.INK,
    )
    c.path("M160 76Q196 62 202 100Q212 140 196 160Q150 150 160 76Z", hue.LEMON)
    c.path(
        "M194 68C260 48 322 76 326 124Q270 100 200 110Z",
        c.fade(hue.GOLD, hue.ORANGE, hue.RED, across=True),
    )
    c.line("M200 92Q270 82 324 120", hue.WINE, 1.6)
    c.circle(178, 88, 9, hue.SKY)
    eye(c, 178, 88, 5)
    c.line("M160 220v14M174 214v18", hue.SKY, 4)


@FAMILY.work("Cockerel at Sunrise", "orange")
def paint_cockerel_at_sunrise(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.LEMON)
    sun(c, 330, 195, 36, hue.ORANGE)
    hill(c, hue.LEAF, 225, 210, 230, 215)
    with c.at(0, 305, 2.4):
        fence(c, 4, 0, 9)
    for i, colour in enumerate((hue.PINE, hue.TEAL, hue.INK, hue.GREEN)):
        c.line(f"M165 170Q{115 - i * 6} {40 + i * 26} {66 + i * 6} {130 + i * 22}", colour, 14)
    c.line("M192 210v38h12M212 208v40h12", hue.GOLD, 4)
    c.path(
        "M145 145Q190 160 212 120L250 120C275 190 230 222 198 220Q150 212 145 145Z",
        lit(c, hue.RUST),
    )
    c.dots([(226, 62), (238, 56), (250, 62), (254, 104)], hue.RED, 17)
    c.path("M204 140Q214 66 240 66Q262 70 254 104L262 150l-14-8-6 14-12-14-12 10Z", hue.GOLD)
    c.path("M254 78l20 8-19 7Z", hue.ORANGE)
    leaf(c, 222, 172, 64, 170, hue.WINE, 1.4)
    eye(c, 244, 82, 3)


@FAMILY.work("Swallows on the Wire", "blue")
def paint_swallows_on_the_wire(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE, horizon=300)
    cloud(c, 110, 270, 1.8)
    cloud(c, 320, 60)
    c.line("M0 110Q200 150 400 120M0 195Q200 235 400 205", hue.INK, 1.3)
    for x, y, flip in (
        (75, 122, False),
        (160, 131, True),
        (300, 130, False),
        (125, 213, False),
        (255, 216, False),
        (335, 212, True),
    ):
        with c.at(x, y, flip=flip):
            c.path("M-28-20L-66 6L-42-6L-54 16L-20-16Z", hue.NAVY)
            songbird(c, 0, 0, 1, hue.NAVY, hue.WHITE)
            c.circle(23, -42, 4, hue.RUST)


@FAMILY.work("Geese at Sunset", "orange")
def paint_geese_at_sunset(c: Canvas) -> None:
    sky(c, hue.PLUM, hue.CORAL, hue.GOLD, horizon=270)
    water(c, 262, hue.GOLD, hue.WINE)
    treeline(c, 260, hue.PLUM, 16)
    for i, (x, y) in enumerate(
        ((310, 130), (225, 85), (220, 180), (140, 55), (125, 205), (55, 40))
    ):
        with c.at(x, y, 1.1 - i * 0.07, -6):
            c.path("M-34 2Q-10-10 12-3L36-6Q44-9 52-3L14 4Q-10 14-34 2Z", hue.INK)
            c.path(
                "M8-2Q4-30-26-40Q-12-20-14 0Z"
                if i % 2
                else "M8 0Q6 26-20 36Q-10 18-14 0ZM6-2Q0-18-18-22L-10 0Z",
                hue.INK,
            )
