"""Quiet rooms."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, crescent, sky
from decks.salon.motifs.built import arch, sailboat
from decks.salon.motifs.creatures import cat
from decks.salon.motifs.land import brushed, hill, shadow, water
from decks.salon.motifs.plants import tree
from decks.salon.motifs.things import (
    backdrop,
    books,
    candle,
    chair,
    curtain,
    gingham,
    houseplant,
    lit,
    picture,
    pot,
    room,
    rug,
    stripes,
    table,
    tabletop,
    window,
)
from decks.svg import Canvas, shade, tint

FAMILY = Family("interior")


def _armchair(c: Canvas, x: float, y: float, s: float, colour: str) -> None:
    with c.at(x, y, s):
        shadow(c, 0, 0, 58)
        c.line("M-36-14l-3 14M36-14l3 14", hue.UMBER, 5)
        c.rect(-38, -112, 76, 90, lit(c, colour), r=24)
        c.rect(-42, -46, 84, 34, tint(colour, 0.15), r=8)
        c.line("M-44-56V-22M44-56V-22", shade(colour, 0.18), 19)
        c.dots([(-16, -88), (0, -76), (16, -88)], shade(colour), 3.5)


@FAMILY.pair(("Window on the Sea", "blue"), ("Window on the Hills", "green"))
def paint_window_on_the_sea(c: Canvas, twin: bool) -> None:
    sky(c, hue.SKY, hue.CREAM)
    cloud(c, 235, 85, 0.6)
    if twin:
        hill(c, hue.LEAF, 150, 160, 110, 150)
        hill(c, hue.LIME, 170, 150, 185, 170)
        tree(c, 160, 175, 0.7)
    else:
        water(c, 135, hue.COBALT, hue.AQUA)
        sailboat(c, 160, 172, 0.7)
    c.path("M0 0H400V300H0ZM105 35V200H295V35Z", c.fade(hue.PEACH, hue.CORAL))
    window(c, (105, 35, 190, 165))
    curtain(c, 62, 20, 1.1, hue.CREAM)
    curtain(c, 338, 20, 1.1, hue.CREAM, True)
    c.line("M50 20H350", hue.BROWN, 5)
    houseplant(c, 255, 201, 0.5)
    brushed(c, "M0 268H400V300H0Z", hue.BROWN, (0, 268, 400, 32), 0)


@FAMILY.work("The Reading Chair", "green")
def paint_reading_chair(c: Canvas) -> None:
    room(c, hue.PINE, hue.BROWN)
    stripes(c, 217, hue.GREEN)
    rug(c, 200, 268, 150)
    c.glow(290, 100, 150, hue.LEMON, 0.7)
    _armchair(c, 170, 265, 1.5, hue.GOLD)
    c.line("M295 100V258m-18 2h36", hue.UMBER, 4)
    c.path("M258 108L274 55H316L332 108Z", c.fade(hue.CREAM, hue.LEMON))
    picture(c, 35, 40, 70)
    with c.at(60, 270, 0.5):
        books(c, 0, 0, hue.RED, hue.NAVY, hue.OCHRE)


@FAMILY.work("Cat by the Fire", "red")
def paint_cat_by_the_fire(c: Canvas) -> None:
    room(c, hue.WINE, hue.UMBER)
    c.rect(105, 95, 190, 135, lit(c, hue.SAND))
    c.rect(92, 86, 216, 13, hue.CREAM)
    arch(c, 200, 230, 120, 108, hue.INK)
    c.glow(200, 205, 130, hue.ORANGE, 0.85)
    c.path(
        (
            "M165 225Q150 195 178 172Q178 190 188 186Q186 160 206 146Q204 176 218 184"
            "L226 168Q252 200 234 225Z"
        ),
        c.fade(hue.RED, hue.GOLD),
    )
    c.path("M186 225Q178 206 202 186Q222 210 214 225Z", hue.CREAM)
    c.line("M165 226h70", hue.UMBER, 8)
    picture(c, 165, 20, 72)
    candle(c, 120, 86, 0.55)
    candle(c, 280, 86, 0.55)
    rug(c, 200, 272, 140, hue.TEAL)
    cat(c, 275, 275, 1.1)


@FAMILY.work("The Grand Piano", "teal")
def paint_grand_piano(c: Canvas) -> None:
    room(c, hue.AQUA, hue.OCHRE)
    arch(c, 70, 190, 74, 160, hue.WHITE)
    arch(c, 70, 184, 62, 148, hue.ICE)
    c.line("M70 38V184M40 100h60", hue.WHITE, 3)
    shadow(c, 225, 268, 120)
    c.path("M165 160L335 62Q360 85 322 108L215 160Z", hue.NIGHT)
    c.line("M300 118l10 44M150 200v66M240 200v72M335 195v62", hue.INK, 6)
    c.path("M120 186H150V158H325Q350 160 348 198L240 208H120Z", hue.INK)
    c.rect(120, 181, 100, 10, hue.WHITE)
    c.line("".join(f"M{x} 182v4" for x in range(126, 218, 7)), hue.INK, 2.6)
    c.path("M160 174l6-32h40l-4 32Z", hue.CREAM)
    c.line("M80 232v38M120 232v38", hue.INK, 4)
    c.rect(70, 220, 60, 14, hue.RED, r=6)


@FAMILY.work("The Patchwork Quilt", "violet")
def paint_patchwork_quilt(c: Canvas) -> None:
    room(c, hue.LILAC, hue.BROWN, 215)
    c.rect(290, 35, 80, 90, hue.NIGHT)
    crescent(c, 315, 58, 10)
    window(c, (290, 35, 80, 90))
    c.rect(90, 78, 160, 110, hue.RUST, r=34)
    c.rect(102, 125, 64, 36, hue.WHITE, r=14)
    c.rect(174, 125, 64, 36, hue.WHITE, r=14)
    c.line("M55 260v30M285 260v30", hue.UMBER, 9)
    with c.clip("M88 156H252L298 235V274H42V235Z"):
        for row in range(5):
            w = 24 + row * 3.4
            for i in range(-4, 4):
                c.rect(
                    170 + i * w,
                    156 + row * 24,
                    w,
                    24,
                    (hue.RED, hue.CREAM, hue.TEAL, hue.GOLD, hue.PINK)[(i + row * 2) % 5],
                )
        c.rect(0, 240, 400, 40, hue.INK, 0.18)
    c.rect(86, 152, 168, 12, hue.CREAM, r=5)
    table(c, 340, 255, 0.7)
    candle(c, 340, 208, 0.45)


@FAMILY.work("The Library Wall", "earth")
def paint_library_wall(c: Canvas) -> None:
    backdrop(c, hue.UMBER)
    for y in (72, 146, 220, 294):
        x = 8.0
        spines: dict[str, str] = {}
        while x < 385:
            w, h, colour = (
                round(c.rand(9, 17)),
                round(c.rand(42, 62)),
                c.pick((hue.WINE, hue.OCHRE, hue.TEAL, hue.RUST, hue.SAND, hue.NAVY, hue.OLIVE)),
            )
            spines[colour] = spines.get(colour, "") + f"M{x:.0f} {y}v{-h}h{w}V{y}Z"
            x += w + 1
        for colour, data in spines.items():
            c.path(data, colour)
        c.line(f"M8 {y - 12}H392M8 {y - 35}H392", hue.GOLD, 1.2, 0.4)
        c.rect(0, y, 400, 7, hue.BROWN)
    c.line(
        "M270 0L225 300M325 0L280 300"
        + "".join(f"M{270 - y * 0.15:.0f} {y}h55" for y in range(25, 300, 42)),
        hue.CREAM,
        6,
    )
    c.glow(100, 100, 190, hue.GOLD, 0.25)


@FAMILY.work("Easel in the Studio", "pale")
def paint_easel_in_the_studio(c: Canvas) -> None:
    room(c, hue.CREAM, hue.SAND)
    c.path("M0 0H110L330 300H120Z", hue.WHITE, 0.35)
    c.line("M185 25L130 282M185 25L240 282M185 25V255M115 188H255", hue.BROWN, 6)
    picture(c, 105, 62, 160, hue.PEACH)
    table(c, 330, 272, 0.9, hue.TEAL)
    c.line("M330 190l-12-44M334 190l2-50M338 190l14-42", hue.RUST, 2.5)
    pot(c, 334, 212, 0.6, hue.WHITE)
    c.blob(62, 268, 44, 16, hue.OCHRE)
    for i, colour in enumerate((hue.RED, hue.COBALT, hue.WHITE, hue.GREEN)):
        c.circle(38 + i * 16, 265 + i % 2 * 4, 5, colour)


@FAMILY.work("The Claw-Foot Bath", "teal")
def paint_claw_foot_bath(c: Canvas) -> None:
    tabletop(c, hue.AQUA, hue.WHITE, 235)
    gingham(c, 235, hue.NAVY)
    c.line(
        "".join(
            f"M{i * 34} 0V235M0 {i * 19.5}H400" if i % 2 == 0 else f"M{i * 34} 0V235"
            for i in range(12)
        ),
        hue.WHITE,
        1,
        0.5,
    )
    c.line("M320 165V70q0-24-26-24t-26 22", hue.GOLD, 5)
    c.path("M252 80q16-24 32 0Z", hue.GOLD)
    for x in range(100, 300, 26):
        c.circle(x, c.rand(148, 160), c.rand(14, 24), hue.WHITE)
    for bubble in c.scatter(7, (90, 50, 150, 70)):
        c.ring(*bubble, c.rand(4, 10), hue.WHITE, 1.4)
    c.line("M120 240l-10 24M280 240l10 24", hue.GOLD, 9)
    c.path("M65 165H335Q325 248 270 248H130Q75 248 65 165Z", lit(c, hue.CORAL))
    c.line("M62 165H338", hue.CREAM, 10)
    c.rect(225, 158, 44, 56, hue.NAVY, r=4)


@FAMILY.work("The Staircase", "gold")
def paint_staircase(c: Canvas) -> None:
    room(c, hue.GOLD, hue.BROWN, 270)
    picture(c, 50, 40, 62)
    picture(c, 130, 20, 44, hue.PINK)
    steps = "M60 272" + "v-22h34" * 10
    c.path(steps + "V272Z", hue.CREAM)
    c.line(steps, hue.RED, 6)
    c.line("".join(f"M{77 + i * 34} {247 - i * 22}v-56" for i in range(10)), hue.UMBER, 3)
    c.line("M62 268V200L400-18", hue.UMBER, 7)
    c.circle(62, 192, 9, hue.UMBER)
    arch(c, 330, 272, 56, 104, hue.TEAL)
    c.circle(346, 225, 3, hue.GOLD)
    houseplant(c, 250, 282, 0.8, hue.COBALT)


@FAMILY.work("A Chair in a Patch of Sun", "grey")
def paint_chair_in_a_patch_of_sun(c: Canvas) -> None:
    room(c, hue.GREY, hue.SLATE, 215)
    c.rect(40, 30, 90, 130, hue.CREAM)
    window(c, (40, 30, 90, 130))
    c.path("M130 30L390 250L300 290L40 160Z", hue.CREAM, 0.2)
    c.path(
        (
            "M130 232h76l40 24h-82ZM214 232h70l52 24h-82ZM172 262h84l48 30h-90ZM264 262"
            "h84l56 30h-92Z"
        ),
        hue.LEMON,
        0.8,
    )
    chair(c, 265, 262, 1.55, hue.UMBER, True)


@FAMILY.work("The Pink Sofa", "pink")
def paint_pink_sofa(c: Canvas) -> None:
    room(c, hue.NAVY, hue.SAND)
    rug(c, 200, 274, 165, hue.TEAL)
    picture(c, 150, 28, 100, hue.PEACH)
    c.line("M95 240v22M305 240v22", hue.UMBER, 6)
    c.path("M85 220V150Q100 118 150 132Q200 108 250 132Q300 118 315 150V220Z", lit(c, hue.PINK))
    c.rect(80, 198, 240, 46, hue.ROSE, r=12)
    c.line("M78 182v46M322 182v46", hue.PINK, 28)
    c.blob(125, 180, 24, 22, hue.GOLD)
    c.blob(275, 180, 24, 22, hue.CREAM)
    houseplant(c, 30, 255, 1, hue.WHITE)
