"""Life under the water."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import beams, sky
from decks.salon.motifs.creatures import eye, fish
from decks.salon.motifs.land import hill
from decks.salon.motifs.plants import bare_tree, bloom, foliage, leaf, lily_pad
from decks.salon.motifs.things import backdrop, lit
from decks.svg import Canvas, curve, polar, shade, tint

FAMILY = Family("underwater")


def _depths(c: Canvas, top: str = hue.AQUA, bottom: str = hue.NAVY) -> None:
    sky(c, top, bottom, horizon=300)
    beams(c, 140, -110, hue.ICE, 80)
    for x, y in c.scatter(10, (10, 10, 380, 220)):
        c.ring(x, y, c.rand(1.5, 4.5), hue.ICE, 0.9, 0.6)


def _weed(c: Canvas, x: float, height: float, colour: str = hue.GREEN) -> None:
    for dx in (-12, 0, 13):
        stem = [
            (
                x + dx + (9 if i % 2 else -9) + dx * i * 0.2,
                305 - height * i / 6 * (1 - abs(dx) / 50),
            )
            for i in range(7)
        ]
        c.path(
            curve(
                [*stem, *((px + 13 - i * 2, py) for i, (px, py) in reversed(list(enumerate(stem))))]
            ),
            shade(colour, abs(dx) / 60),
        )


def _starfish(c: Canvas, x: float, y: float, r: float, colour: str) -> None:
    c.path(
        curve(
            [polar(x, y, r * (0.2 if i % 2 else 1.6), i * 36 - 80) for i in range(10)], closed=True
        ),
        colour,
    )
    c.dots(
        [polar(x, y, r * k, a - 80) for a in range(0, 360, 72) for k in (0.25, 0.5, 0.75)],
        hue.CREAM,
        r / 12,
    )


def _koi(c: Canvas, x: float, y: float, turn: float, colour: str, patches: str) -> None:
    body = "M62 0C60-24 10-24-20-10Q-44 2-62 24Q-30 14 0 16C30 22 62 18 62 0Z"
    with c.at(x + 6, y + 12, 1.3, turn):
        c.path(body, hue.INK, 0.2)
    with c.at(x, y, 1.3, turn):
        c.path(
            (
                "M-56 20Q-78 10-94 24Q-74 28-70 50Q-56 38-56 20M32-14Q26-42 6-38Q10-22 20-14"
                "M34 14Q28 42 8 38Q12 22 20 14"
            ),
            tint(colour, 0.5),
            0.8,
        )
        c.path(body, colour)
        with c.clip(body):
            for px, py, r in ((42, -3, 11), (8, 6, 16), (-26, -3, 13)):
                c.blob(px, py, r, r * 0.8, patches)
        c.line("M18-2Q-8-2-30 7", shade(colour), 1.4, 0.6)
        c.dots([(51, -9), (52, 9)], hue.INK, 3.4)


@FAMILY.pair(("Two Koi", "teal"), ("Three Koi", "teal"))
def paint_two_koi(c: Canvas, twin: bool) -> None:
    backdrop(c, hue.TEAL)
    for r in (50, 90, 135):
        c.ring(200, 150, r, hue.AQUA, 1.5, 0.35)
    _koi(c, 170, 85, -5, hue.ORANGE, hue.WHITE)
    _koi(c, 205, 220, 175, hue.WHITE, hue.RED)
    if twin:
        _koi(c, 335, 135, 95, hue.GOLD, hue.UMBER)
    for x, y, r in ((40, 245, 46), (100, 292, 30), (20, 30, 30)):
        with c.at(x, y, squash=2.6):
            lily_pad(c, 0, 0, r)
    bloom(c, 48, 240, 24, hue.PINK)


@FAMILY.work("The Blue Whale", "blue")
def paint_blue_whale(c: Canvas) -> None:
    _depths(c, hue.SKY, hue.NIGHT)
    c.path(
        (
            "M365 150C360 90 240 90 170 130Q110 160 80 120Q92 90 78 72Q66 92 62 104"
            "Q40 92 18 102Q40 124 60 128C80 220 340 250 365 150Z"
        ),
        c.fade(hue.COBALT, hue.NAVY),
    )
    c.path("M364 158Q300 182 240 172Q190 176 160 198Q330 236 364 158Z", hue.ICE)
    c.line("M345 178Q290 200 220 186M322 195Q270 208 205 196", hue.SKY, 1.4)
    leaf(c, 240, 178, 76, 130, hue.NAVY, 0.9)
    eye(c, 290, 158, 4)
    c.dots(c.scatter(14, (210, 118, 110, 24)), hue.SKY, 3, 0.6)
    hill(c, hue.INK, 285, 270, 295, 275)


@FAMILY.work("Jellyfish", "violet")
def paint_jellyfish(c: Canvas) -> None:
    _depths(c, hue.PLUM, hue.INK)
    for x, y, s, colour in (
        (315, 80, 0.9, hue.AQUA),
        (60, 180, 0.65, hue.LILAC),
        (180, 100, 1.6, hue.PINK),
    ):
        with c.at(x, y, s, c.rand(-18, 18)):
            c.glow(0, 0, 80, colour, 0.5)
            c.line(
                "".join(
                    f"M{px} 8q{c.rand(-14, 14):.0f} 24 0 46t0 {c.rand(30, 60):.0f}"
                    for px in range(-30, 31, 10)
                ),
                colour,
                1.2,
                0.8,
            )
            c.line("M-7 6q-12 16 0 32t0 34M8 6q12 16 0 32t0 26", tint(colour), 5, 0.7)
            c.path(
                "M-40 6C-42-52 42-52 40 6" + "q-8 9-16 0" * 5,
                c.fade(tint(colour, 0.6), colour),
                0.9,
            )


@FAMILY.work("The Red Octopus", "red")
def paint_red_octopus(c: Canvas) -> None:
    _depths(c, hue.AQUA, hue.TEAL)
    hill(c, hue.SAND, 275, 260, 280, 265)
    _weed(c, 25, 170)
    for flip in (False, True):
        with c.at(205, 150, flip=flip):
            for data in (
                "M25 0C80 30 130 0 122-40q-10-22-26-4",
                "M20 10C60 70 130 30 150 70q4 24-20 18",
                "M14 16C30 80 60 118 92 104q12-14-4-20",
                "M4 16C20 70 0 100 28 122",
            ):
                c.line(data, hue.RED, 15)
                c.line(data, hue.CORAL, 4, 0.7)
    c.path("M165 165C120 20 290 20 245 165Q205 185 165 165Z", lit(c, hue.RED))
    for x in (186, 224):
        c.circle(x, 138, 11, hue.CREAM)
        eye(c, x, 139, 6)
    c.dots(c.scatter(9, (180, 72, 50, 40)), hue.PEACH, 5, 0.7)


@FAMILY.work("The Sea Turtle", "green")
def paint_sea_turtle(c: Canvas) -> None:
    _depths(c, hue.ICE, hue.TEAL)
    _weed(c, 370, 130)
    _weed(c, 30, 90)
    with c.at(195, 150, 1.15, -22):
        for side in (-1, 1):
            leaf(c, 40, side * 30, 100, side * 112, hue.LEAF, 0.9)
            leaf(c, -52, side * 24, 52, side * 145, hue.LEAF, 1.2)
        c.ellipse(92, 0, 30, 19, hue.LEAF)
        c.ellipse(0, 0, 76, 56, hue.OCHRE)
        c.ellipse(0, 0, 68, 48, lit(c, hue.OLIVE))
        c.line(
            (
                "M-22 0l11-19h24L24 0L13 19H-11ZM-22 0H-68M24 0H68M-11-19L-28-43M13-19L30-42"
                "M-11 19L-28 43M13 19L30 42"
            ),
            hue.SAND,
            2.5,
        )
        c.dots([(104, -10), (104, 10)], hue.INK, 5)


@FAMILY.work("The Coral Reef", "bright")
def paint_coral_reef(c: Canvas) -> None:
    _depths(c, hue.AQUA, hue.COBALT)
    bare_tree(c, 80, 285, 1.7, hue.CORAL)
    bare_tree(c, 330, 290, 1.3, hue.PINK)
    hill(c, hue.VIOLET, 275, 255, 285, 260)
    for x, colour in ((160, hue.GOLD), (250, hue.ROSE), (385, hue.LIME), (15, hue.ORANGE)):
        foliage(c, x, 282, 34, colour)
    fish(c, 235, 115, 1.7, hue.ORANGE, bars=hue.WHITE)
    fish(c, 220, 205, 0.8, hue.LEMON, flip=True, bars=hue.NAVY)
    fish(c, 340, 55, 0.7, hue.LEMON, bars=hue.NAVY)


@FAMILY.work("A Shoal of Silver Fish", "blue")
def paint_shoal_of_silver_fish(c: Canvas) -> None:
    _depths(c, hue.COBALT, hue.INK)
    c.glow(200, 150, 120, hue.AQUA, 0.6)
    for r, step in ((52, 45), (88, 30), (124, 22), (164, 20)):
        for a in range(0, 350, step):
            with c.at(*polar(200, 150, r + c.rand(-9, 9), a + r), 0.5 + r / 260, a + r + 95):
                c.path(
                    "M18 0Q4-9-12-1L-20-6V6L-12 1Q4 9 18 0Z", c.pick((hue.ICE, hue.SKY, hue.WHITE))
                )
    fish(c, 202, 150, 0.55, hue.RED)


@FAMILY.work("The Seahorse", "gold")
def paint_seahorse(c: Canvas) -> None:
    _depths(c, hue.TEAL, hue.PINE)
    _weed(c, 70, 280, hue.LEAF)
    _weed(c, 335, 240, hue.LEAF)
    c.path("M180 130L138 118Q128 150 142 176L182 166Z", hue.CORAL)
    c.line("M192 190Q172 240 196 262C226 280 240 240 214 238q-10 4-4 12", hue.GOLD, 12)
    c.path(
        (
            "M186 54L180 32L196 42L204 26L212 44Q232 50 236 68L270 80L266 96L218 92"
            "Q206 100 220 116C254 160 214 190 196 222L180 216Q184 180 172 140"
            "Q160 80 186 54Z"
        ),
        lit(c, hue.GOLD),
    )
    c.line("M200 124l22-2M200 140l28 2M200 156l26 5M196 172l20 7M192 188l13 6", hue.RUST, 2, 0.7)
    eye(c, 214, 66, 5)


@FAMILY.work("The Sunken Ship", "dark")
def paint_sunken_ship(c: Canvas) -> None:
    _depths(c, hue.TEAL, hue.INK)
    with c.at(205, 245, turn=-14):
        c.line("M-30-50V-190M-70-150H10M60-50V-130l14-14", hue.UMBER, 6)
        c.path("M-66-148H6L0-100L-14-116L-28-92L-44-114L-62-104Z", hue.SAGE, 0.6)
        c.path("M-135-85h55v26H100L150-80Q130 10 80 14H-110Z", hue.UMBER)
        c.line("M-120-44H122M-114-18H108", hue.BROWN, 2)
        c.dots([(x, -32) for x in range(-80, 100, 40)], hue.AQUA, 11)
    hill(c, hue.NAVY, 255, 270, 240, 260)
    _weed(c, 365, 150)
    c.glow(85, 268, 50, hue.GOLD)
    c.rect(62, 258, 46, 26, hue.RUST, r=4)
    c.dots(c.scatter(12, (66, 252, 38, 8)), hue.LEMON, 6)


@FAMILY.work("Crab and Starfish", "earth")
def paint_crab_and_starfish(c: Canvas) -> None:
    backdrop(c, hue.SAND)
    c.line("M0 40Q100 80 200 36T400 44", hue.WHITE, 12, 0.8)
    c.path("M0 0V40Q100 80 200 36T400 44V0Z", hue.AQUA)
    _starfish(c, 335, 235, 48, hue.VIOLET)
    c.dots(c.scatter(40, (0, 80, 400, 220)), hue.BROWN, 2.4, 0.4)
    for flip in (False, True):
        with c.at(160, 195, flip=flip):
            c.line(
                ("M45 0l42-4 20 26M45 12l36 10 12 30M36 22l26 20 2 26M40-16l36-24-2-20M14-30v-20"),
                hue.RUST,
                7,
            )
            c.path("M74-52C40-66 52-100 68-106L72-78L90-102C104-84 100-58 74-52Z", hue.RED)
            c.circle(14, -52, 7, hue.WHITE)
            eye(c, 14, -52, 4)
    c.ellipse(160, 195, 60, 40, lit(c, hue.RED))


@FAMILY.work("The Diving Bell", "gold")
def paint_diving_bell(c: Canvas) -> None:
    _depths(c, hue.NAVY, hue.INK)
    c.path("M200 140L400 120V290Z", c.fade(hue.LEMON + "b0", hue.LEMON + "00", across=True))
    c.line("M140 0V80", hue.GREY, 3)
    c.ring(140, 76, 10, hue.OCHRE, 5)
    c.path("M70 215C66 40 214 40 210 215Z", lit(c, hue.GOLD))
    c.rect(62, 208, 156, 16, hue.RUST, r=6)
    c.circle(140, 148, 33, hue.RUST)
    c.circle(140, 148, 25, c.fade(hue.ICE, hue.AQUA))
    c.dots([polar(140, 148, 29, a) for a in range(0, 360, 40)], hue.LEMON, 3)
    fish(c, 310, 185, 0.9, hue.ROSE, flip=True)
    hill(c, hue.INK, 285, 275, 290, 270)
    _weed(c, 360, 90, hue.TEAL)
