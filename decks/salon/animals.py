"""Animals, wild and tame."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, moon, sky, stars, sun
from decks.salon.motifs.creatures import butterfly, cat, eye
from decks.salon.motifs.land import grass, hill, meadow, shadow, water
from decks.salon.motifs.plants import frond, leaf, lily_pad, lotus, trunks
from decks.salon.motifs.things import backdrop, lit, room
from decks.svg import Canvas, mix, polar, shade

FAMILY = Family("animals")


@FAMILY.pair(("Ginger Cat on a Cushion", "orange"), ("Black Cat on a Cushion", "teal"))
def paint_ginger_cat_on_a_cushion(c: Canvas, twin: bool) -> None:
    room(c, hue.AQUA, hue.BROWN, 240)
    c.dots(
        [(x + y % 80 / 2, y) for x in range(10, 400, 40) for y in range(20, 230, 40)],
        hue.CREAM,
        7,
        0.6,
    )
    c.rect(95, 238, 210, 44, lit(c, hue.WINE), r=22)
    cat(c, 195, 250, 2.5, hue.INK if twin else hue.ORANGE)
    c.circle(55, 270, 17, lit(c, hue.GOLD))
    c.line("M60 284q30 14 60 6", hue.GOLD, 1.6)


@FAMILY.work("Fox in the Ferns", "orange")
def paint_fox_in_the_ferns(c: Canvas) -> None:
    sky(c, hue.PINE, hue.GREEN)
    trunks(c, 250, 7, hue.PINE, 14)
    hill(c, hue.OLIVE, 255, 245, 255)
    frond(c, 60, 290, 1.7, -6, hue.LEAF)
    frond(c, 365, 300, 1.5, -20, hue.LEAF)
    c.path("M200 268C290 290 345 230 322 160C290 180 290 230 220 232Z", hue.ORANGE)
    c.path("M322 160Q334 198 324 218L312 204L294 208Q304 172 322 160Z", hue.WHITE)
    c.path("M150 270Q140 190 158 140H205Q260 210 236 270Z", lit(c, hue.ORANGE))
    c.path("M156 150H202Q196 200 176 216Q158 196 156 150Z", hue.CREAM)
    c.line("M164 236v32M190 236v32", hue.UMBER, 10)
    c.path("M128 124L134 50L164 82H192L222 50L228 124L178 162Z", hue.ORANGE)
    c.path("M140 66l16 20-16 10ZM216 66l-16 20 16 10Z", hue.UMBER)
    c.path("M126 122Q160 116 178 156Q196 116 230 122Q210 158 178 165Q146 158 126 122Z", hue.WHITE)
    c.dots([(158, 116), (198, 116), (178, 158)], hue.INK, 9)


@FAMILY.work("The Elephant", "grey")
def paint_elephant(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.LEMON)
    sun(c, 60, 70, 24, hue.WHITE)
    hill(c, hue.OCHRE, 235, 225, 240, 230)
    shadow(c, 190, 268, 120)
    c.line("M130 200v58M225 200v58", hue.SLATE, 28)
    c.path(
        "M75 268V160Q80 85 170 88L250 96V268H216V212Q160 226 112 208V268Z",
        c.fade(hue.GREY, hue.SLATE),
    )
    c.line("M76 150q-16 20-12 52", hue.SLATE, 4)
    c.circle(270, 126, 48, hue.GREY)
    c.line("M300 130Q325 190 310 222q0 22 24 12", hue.GREY, 21)
    c.path("M252 88C180 60 178 150 226 182Q264 170 252 88Z", mix(hue.SLATE, hue.LILAC, 0.4))
    c.path("M284 160Q306 186 340 172Q310 200 276 170Z", hue.WHITE)
    eye(c, 286, 120, 4)
    grass(c, 262, hue.OLIVE)


@FAMILY.work("Sheep on the Hill", "green")
def paint_sheep_on_the_hill(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE, horizon=140)
    cloud(c, 300, 55)
    hill(c, hue.GREEN, 130, 90, 140, 120)
    hill(c, hue.LEAF, 150, 170, 130, 150)
    for x, y, s, flip in (
        (210, 165, 0.55, False),
        (60, 185, 0.7, False),
        (320, 220, 1.05, True),
        (150, 270, 1.8, False),
    ):
        with c.at(x, y, s, flip=flip):
            shadow(c, 0, 0, 34)
            c.line("M-18-20V0M-10-20V0M12-20V0M20-20V0", hue.INK, 3.5)
            c.ellipse(0, -34, 30, 18, hue.WHITE)
            c.dots(
                [(polar(0, 0, 28, a)[0], polar(0, -34, 14, a)[1]) for a in range(0, 360, 36)],
                hue.WHITE,
                17,
            )
            c.path("M26-52Q44-56 48-34Q44-26 34-34L28-44L18-44Z", hue.INK)
            c.circle(38, -45, 1.3, hue.WHITE)
            c.line("M-18-36q3 5 7 1M0-28q3 5 7 1M2-44q3 5 7 1", hue.SAND, 1.2)


@FAMILY.work("Hare in the Moonlight", "violet")
def paint_hare_in_the_moonlight(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.VIOLET)
    stars(c)
    moon(c, 200, 135, 92)
    hill(c, hue.PLUM, 270, 235, 235, 270)
    c.path(
        (
            "M140 245C122 190 170 164 204 164L210 140Q170 100 176 62Q206 84 222 128"
            "Q210 84 226 56Q244 96 234 130Q258 136 266 158Q258 170 240 172"
            "Q244 200 232 216L236 238L248 245Z"
        ),
        lit(c, hue.BROWN),
    )
    c.circle(134, 230, 11, hue.CREAM)
    c.line("M160 208q34-10 36 30h14", hue.UMBER, 2)
    eye(c, 242, 148, 3.4)
    grass(c, 245, hue.INK, 70)


@FAMILY.work("Tiger among the Leaves", "gold")
def paint_tiger_among_the_leaves(c: Canvas) -> None:
    backdrop(c, hue.PINE)
    c.ellipse(200, 300, 105, 90, shade(hue.ORANGE, 0.15))
    for flip in (False, True):
        with c.at(200, 145, flip=flip):
            c.circle(66, -72, 25, hue.INK)
            c.circle(66, -70, 13, hue.CREAM)
            c.path("M0 92Q80 86 108 30L94 28L100 4L70-30H0Z", hue.CREAM)
            c.path("M-1-84C70-90 96-30 86 20Q66 60-1 70Z", c.fade(hue.ORANGE, hue.GOLD))
            c.ellipse(20, 52, 27, 22, hue.WHITE)
            c.path("M20-10Q36-36 60-22Q52 2 20-10Z", hue.WHITE)
            c.circle(40, -16, 9, hue.LIME)
            eye(c, 40, -16, 5)
            c.path(
                (
                    "M-1-74L40-68L-1-62ZM-1-52L30-48L-1-42ZM78-46L50-44L84-30ZM88-8L58 6L87 6Z"
                    "M84 20L54 28L74 38ZM96 110L50 120L102 128Z"
                ),
                hue.INK,
            )
            c.path("M-1 26H18L-1 46Z", hue.ROSE)
            c.line("M0 46q2 22 24 18M20-10Q36-34 60-22", hue.INK, 2.4)
            c.line("M32 50l60 4M32 56l52 16", hue.WHITE, 1)
            for turn in (-70, -100, -125):
                leaf(c, 170, 170, 170 if turn > -110 else 110, turn, hue.GREEN, 0.6)


@FAMILY.work("Polar Bear on the Ice", "blue")
def paint_polar_bear_on_the_ice(c: Canvas) -> None:
    sky(c, hue.NAVY, hue.SKY, hue.PINK)
    water(c, 205, hue.SKY, hue.NAVY)
    c.path("M20 252L70 228H340L385 256L300 282H80Z", hue.ICE)
    c.line("M135 200l10 48M235 200l-6 48", mix(hue.CREAM, hue.LILAC, 0.4), 26)
    c.path(
        (
            "M80 258C66 180 80 124 150 122Q200 112 240 128L290 132Q312 134 322 150"
            "L344 162Q340 180 308 178L266 192L272 246L282 258H242L226 208Q170 220 126 204"
            "L112 246L122 258Z"
        ),
        c.fade(hue.WHITE, hue.CREAM),
    )
    c.circle(288, 132, 9, hue.WHITE)
    c.circle(341, 164, 5, hue.INK)
    eye(c, 312, 152, 2.8)


@FAMILY.work("The Spotted Cow", "green")
def paint_spotted_cow(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM)
    hill(c, hue.LIME, 200, 185, 205, 190)
    meadow(c, 220, hue.WHITE, hue.GOLD)
    shadow(c, 185, 266, 105)
    c.line("M105 190v66M130 190v62M225 190v62M250 190v66M88 125q-20 20-16 70", hue.CREAM, 12)
    c.dots([(105, 260), (130, 256), (225, 256), (250, 260), (72, 198)], hue.UMBER, 14)
    c.ellipse(150, 208, 18, 13, hue.PINK)
    hide = "M88 130Q90 108 120 110H262V190Q250 210 200 208H110Q84 200 88 130Z"
    c.path(hide, hue.WHITE)
    with c.clip(hide):
        for x, y, r in ((115, 130, 30), (190, 185, 28), (215, 112, 26), (100, 200, 16)):
            c.blob(x, y, r, r * 0.9, hue.UMBER)
    c.line("M266 84q-14-6-10-20M298 84q14-6 10-20", hue.SAND, 6)
    leaf(c, 260, 98, 34, 185, hue.UMBER, 1.4)
    leaf(c, 304, 98, 34, -5, hue.UMBER, 1.4)
    c.rect(254, 78, 56, 84, hue.CREAM, r=24)
    c.blob(296, 106, 14, 19, hue.BROWN)
    c.rect(253, 136, 58, 34, hue.PINK, r=16)
    c.dots([(269, 112), (296, 112), (272, 151), (292, 151)], hue.INK, 6)
    c.path("M274 172h16l5 18h-26Z", hue.GOLD)


@FAMILY.work("Frog on a Lily Pad", "teal")
def paint_frog_on_a_lily_pad(c: Canvas) -> None:
    water(c, 0, hue.TEAL, hue.NIGHT)
    lily_pad(c, 195, 235, 140, hue.GREEN)
    lily_pad(c, 50, 80, 48, hue.GREEN)
    lily_pad(c, 335, 100, 52, hue.GREEN)
    lotus(c, 335, 98, 44)
    for flip in (False, True):
        with c.at(190, 240, flip=flip):
            c.path("M30-10C50-80 108-60 70-6L96 2H30Z", hue.LEAF)
            c.path("M-1-124Q62-124 56-84Q64-10-1-4Z", hue.LIME)
            c.path("M-1-74Q40-76 36-40Q28-6-1-6Z", hue.CREAM)
            c.line("M42-56L32 2l-12 6m12-6 2 10m-2-10 14 6", hue.LEAF, 8)
            c.circle(30, -124, 19, hue.LIME)
            c.circle(30, -126, 12, hue.GOLD)
            eye(c, 30, -126, 7)
            c.line("M0-86Q28-86 44-98", hue.PINE, 2.5)


@FAMILY.work("Butterflies", "bright")
def paint_butterflies(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    grass(c, 270, hue.LEAF)
    frond(c, 30, 310, 1.3, 10, hue.SAGE)
    butterfly(c, 150, 140, 2.7, hue.ORANGE, -16)
    butterfly(c, 315, 80, 1.4, hue.SKY, 22)
    butterfly(c, 305, 215, 1.5, hue.LEMON, -8)


@FAMILY.work("Dachshund in a Red Coat", "red")
def paint_dachshund_in_a_red_coat(c: Canvas) -> None:
    room(c, hue.LEMON, hue.SAGE, 215)
    shadow(c, 190, 252, 135)
    c.line("M85 185Q52 170 50 135", hue.BROWN, 8)
    c.line("M92 205l-6 40h12M112 205v38h10M252 205v38h10M272 205l4 40h12", hue.BROWN, 13)
    c.rect(75, 160, 215, 62, hue.BROWN, r=30)
    c.path("M255 170L272 116Q292 96 316 114L366 134Q364 152 312 154L288 200Z", hue.BROWN)
    c.path("M284 112C256 124 262 176 286 170Q304 150 284 112Z", hue.UMBER)
    c.rect(125, 157, 125, 66, hue.RED, r=10)
    c.line("M140 160v60M235 160v60", hue.CREAM, 4)
    c.dots([(x, 190) for x in range(158, 225, 20)], hue.CREAM, 8)
    eye(c, 312, 124, 3.6)
    c.circle(364, 136, 6, hue.INK)
