"""Sitters, all imaginary."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import sky
from decks.salon.motifs.built import sailboat
from decks.salon.motifs.creatures import butterfly
from decks.salon.motifs.land import water
from decks.salon.motifs.plants import bloom, frond, leaf, rose
from decks.salon.motifs.things import backdrop, cup, curtain, lit, picture, stripes, table
from decks.svg import Canvas, mix, polar, shade, tint

FAMILY = Family("portrait")
FAIR = mix(hue.PEACH, hue.PINK, 0.2)
TAN = mix(hue.PEACH, hue.RUST, 0.4)
DEEP = mix(hue.BROWN, hue.RUST, 0.3)


def _bust(c: Canvas, colour: str, coat: str = hue.NAVY) -> None:
    """Shoulders and a neck of this colour, under a head at (200, 130)."""
    c.path("M88 300Q92 232 140 220L180 204H220L260 220Q308 232 312 300Z", lit(c, coat))
    c.line("M132 268l-2 32M268 268l2 32", shade(coat), 2, 0.6)
    c.path("M182 165V204L174 209Q200 242 226 209L218 204V165Z", shade(colour, 0.08))
    c.path("M182 175Q200 206 218 196V170Z", shade(colour, 0.24))


def _face(
    c: Canvas, colour: str, look: float = 0, asleep: bool = False, lips: str = hue.ROSE
) -> None:
    """A face, turned `look` to the right."""
    c.dots([(157, 136), (243, 136)], shade(colour, 0.1), 15)
    c.path(
        "M157 120C155 62 245 62 243 120C244 160 224 186 200 186S156 160 157 120Z",
        c.fade(tint(colour, 0.1), colour, shade(colour, 0.14), across=True),
    )
    with c.at(200 + look, 130):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.glow(24, 20, 17, hue.RED, 0.3)
                c.line("M10-13q9-6 19-1", shade(colour, 0.6), 2.2)
                if asleep:
                    c.line("M10 0q9 7 18 0", hue.UMBER, 1.8)
                else:
                    c.path("M10 0q8-9 18 0-9 6-18 0", hue.WHITE)
                    c.circle(19 + (look if flip else -look) * 0.25, -1, 3.8, hue.UMBER)
                    c.line("M10 0q8-9 19 0", hue.UMBER, 1.7)
        c.line("M3 2q1 10 4 16-3 5-10 3", shade(colour, 0.32), 1.6)
        c.path("M-12 33q7-5 12-2 5-3 12 2-12 12-24 0", mix(lips, colour, 0.2))
        c.line("M-12 33q12 4 24 0", shade(lips), 1)


def _parting(c: Canvas, colour: str) -> None:
    c.path("M153 134C138 48 262 48 247 134Q238 104 208 88Q188 114 160 116Z", colour)
    c.line("M200 80Q184 100 164 104M216 80q18 10 24 28", tint(colour, 0.25), 1.5)


def _tresses(c: Canvas, colour: str) -> None:
    c.path(
        (
            "M200 62C130 62 142 140 130 180Q116 230 160 238H240Q284 230 270 180"
            "C258 140 270 62 200 62Z"
        ),
        colour,
    )


def _beard(c: Canvas, colour: str) -> None:
    c.path(
        (
            "M156 132Q162 158 182 154Q200 146 218 154Q238 158 244 132Q250 200 200 216"
            "Q150 200 156 132Z"
        ),
        colour,
    )
    c.line("M191 166q9 4 18 0", hue.WINE, 3)
    c.dabs(c.scatter(14, (175, 176, 50, 22)), shade(colour, 0.2), 9, 1.2, 90, sway=20)


def _necklace(c: Canvas, colour: str) -> None:
    c.dots([polar(200, 200, 40, a) for a in range(25, 160, 13)], colour, 8)


@FAMILY.pair(("Woman in a Red Hat", "red"), ("Woman in a Blue Hat", "blue"))
def paint_woman_in_a_red_hat(c: Canvas, twin: bool) -> None:
    backdrop(c, hue.SAND)
    hat = hue.COBALT if twin else hue.RED
    _tresses(c, hue.UMBER)
    _bust(c, FAIR, hue.PINE)
    _face(c, FAIR, -4, lips=hue.RED)
    _parting(c, hue.UMBER)
    _necklace(c, hue.CREAM)
    with c.at(200, 86, turn=-10):
        c.ellipse(0, 0, 108, 22, shade(hat, 0.15))
        c.path("M-50-4C-54-66 54-66 50-4Q0 8-50-4Z", lit(c, hat))
        c.line("M-46-10Q0 2 46-10", hue.INK, 9)
        rose(c, 40, -14, 16, hue.CREAM)


@FAMILY.work("The Old Sea Captain", "blue")
def paint_old_sea_captain(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM)
    water(c, 200)
    sailboat(c, 50, 215, 0.5)
    with c.at(-10, -35, 1.25):
        _bust(c, TAN, hue.NIGHT)
        _face(c, TAN, 3)
        _beard(c, hue.WHITE)
        c.path("M154 98L142 68Q200 38 258 68L246 98Z", hue.WHITE)
        c.path("M153 88H247V102Q200 122 153 102Z", hue.INK)
        c.circle(200, 76, 8, hue.GOLD)
        c.line("M208 167l34 16", hue.UMBER, 4)
        c.rect(238, 168, 17, 22, hue.BROWN, r=6)
        c.line("M248 160q14-12 4-24t8-24", hue.WHITE, 3, 0.8)
        c.dots([(180, 255), (220, 255), (180, 282), (220, 282)], hue.GOLD, 9)


@FAMILY.work("Woman in a Golden Headwrap", "gold")
def paint_woman_in_a_golden_headwrap(c: Canvas) -> None:
    backdrop(c, hue.TEAL)
    for x, turn in ((30, 10), (370, -10)):
        frond(c, x, 300, 2.4, turn, hue.PINE)
    _bust(c, DEEP, hue.ORANGE)
    _face(c, DEEP, 4, lips=hue.WINE)
    c.path(
        ("M154 124C120 70 150 22 205 24C270 10 282 76 246 124Q236 96 200 92Q166 98 154 124Z"),
        lit(c, hue.GOLD),
    )
    c.line("M152 98Q190 50 254 48M150 70Q180 38 220 32M204 88Q236 72 256 86", hue.RED, 4)
    c.ring(154, 158, 13, hue.GOLD, 3)
    c.ring(246, 158, 13, hue.GOLD, 3)
    _necklace(c, hue.CREAM)


@FAMILY.work("Girl with a Crown of Flowers", "green")
def paint_girl_with_a_crown_of_flowers(c: Canvas) -> None:
    backdrop(c, hue.LIME)
    for x, y in c.scatter(8, (290, 150, 100, 140)):
        bloom(c, x, y, 15, hue.WHITE)
    with c.at(-105, -38, 1.35):
        _tresses(c, hue.RUST)
        _bust(c, FAIR, hue.WHITE)
        _face(c, FAIR, asleep=True)
        _parting(c, hue.RUST)
        for i, a in enumerate(range(195, 350, 25)):
            x, y = polar(200, 118, 54, a)
            leaf(c, x, y, 30, a + 20)
            bloom(c, x, y, 15, (hue.WHITE, hue.ROSE, hue.LEMON)[i % 3], hue.GOLD, 6)
    butterfly(c, 325, 90, 0.8, hue.COBALT, 20)


@FAMILY.work("Gentleman in a Top Hat", "grey")
def paint_gentleman_in_a_top_hat(c: Canvas) -> None:
    backdrop(c, hue.GREY)
    stripes(c, 300, hue.ICE)
    picture(c, 275, 60, 96, hue.PEACH)
    with c.at(-50, 0):
        _bust(c, FAIR, hue.INK)
        c.path("M176 204L200 290L224 204L200 218Z", hue.WHITE)
        c.path("M178 212l44 22v-22l-44 22Z", hue.WINE)
        _face(c, FAIR, lips=hue.RUST)
        c.path(
            (
                "M200 154Q180 146 166 156L160 150Q166 172 200 160Q234 172 240 150L234 156"
                "Q220 146 200 154Z"
            ),
            hue.UMBER,
        )
        c.ring(219, 130, 13, hue.GOLD, 2)
        c.line("M231 136q18 50 6 100", hue.GOLD, 1)
        c.path("M158 94L150 14H250L242 94Z", lit(c, hue.INK))
        c.rect(157, 74, 86, 14, hue.WINE)
        c.line("M134 88Q200 108 266 88", hue.INK, 10)
        rose(c, 258, 250, 11, hue.RED)


@FAMILY.work("The Queen in Her Ruff", "dark")
def paint_queen_in_her_ruff(c: Canvas) -> None:
    backdrop(c, hue.UMBER)
    curtain(c, 0, 0, 1.5, hue.PINE)
    curtain(c, 400, 0, 1.5, hue.PINE, True)
    c.blob(200, 108, 62, 52, hue.RUST)
    _bust(c, FAIR, hue.WINE)
    with c.at(200, 194, squash=0.45):
        bloom(c, 0, 0, 92, hue.WHITE, hue.WHITE, 26)
    _face(c, tint(FAIR), -3, lips=hue.RED)
    c.path("M164 84L154 34L180 58L200 24L220 58L246 34L236 84Q200 74 164 84Z", lit(c, hue.GOLD))
    c.dots([(178, 70), (200, 64), (222, 70)], hue.TEAL, 8)
    c.dots([polar(200, 215, 62, a) for a in range(30, 155, 10)], hue.GOLD, 7)


@FAMILY.work("Boy in a Striped Jersey", "orange")
def paint_boy_in_a_striped_jersey(c: Canvas) -> None:
    backdrop(c, hue.ORANGE)
    c.rect(0, 0, 130, 300, hue.GOLD)
    sailboat(c, 62, 230, 1.2, hue.WHITE, hue.NAVY)
    c.rect(0, 232, 130, 68, hue.RUST)
    with c.at(35, -42, 1.14):
        _bust(c, TAN, hue.WHITE)
        c.line(
            "M137 226H172M228 226H263M112 243H288M101 260H299M95 277H305M93 294H307", hue.NAVY, 7
        )
        _face(c, TAN, -5, lips=hue.RUST)
        for a in range(180, 365, 20):
            c.blob(*polar(200, 116, 42, a), 17, 16, hue.INK)


@FAMILY.work("The Harlequin", "bright")
def paint_harlequin(c: Canvas) -> None:
    backdrop(c, hue.PLUM)
    _bust(c, FAIR, hue.CREAM)
    with c.clip("M88 300Q92 232 140 220H260Q308 232 312 300Z"):
        for row in range(3):
            for i in range(7):
                c.path(
                    f"M{95 + i * 36} {196 + row * 46}l18 23-18 23-18-23Z",
                    (hue.RED, hue.TEAL, hue.GOLD)[(i + row) % 3],
                )
    with c.at(200, 205, squash=0.35):
        bloom(c, 0, 0, 66, hue.WHITE, hue.WHITE, 16)
    _face(c, tint(FAIR), 3, lips=hue.RED)
    c.path(
        (
            "M158 116Q200 122 244 116Q246 150 203 138Q158 150 158 116M173 130"
            "q10 7 20 0-10-9-20 0M213 130q10 7 20 0-10-9-20 0"
        ),
        hue.TEAL,
    )
    c.dots([(184, 130), (222, 130)], hue.INK, 6)
    c.path("M200 96L154 108Q140 74 104 96Q130 24 200 70Z", hue.RED)
    c.path("M200 96L246 108Q260 74 296 96Q270 24 200 70Z", hue.GOLD)
    c.dots([(104, 102), (296, 102)], hue.CREAM, 15)


@FAMILY.work("The Reader in Spectacles", "teal")
def paint_reader_in_spectacles(c: Canvas) -> None:
    backdrop(c, hue.PINK)
    table(c, 70, 310, 1.1)
    cup(c, 70, 238, 1.1, hue.GOLD)
    picture(c, 28, 44, 84)
    with c.at(50, 0):
        c.circle(200, 58, 24, hue.GREY)
        _bust(c, TAN, hue.TEAL)
        _face(c, TAN, asleep=True)
        _parting(c, hue.ICE)
        c.ring(181, 132, 15, hue.UMBER, 2.2)
        c.ring(219, 132, 15, hue.UMBER, 2.2)
        c.line("M196 130h8", hue.UMBER, 2)
        c.path("M132 214Q170 208 200 226Q230 208 268 214V230H132Z", hue.WHITE)
        c.path("M126 220L200 234L274 220V288L200 302L126 288Z", lit(c, hue.RED))
        c.line("M200 235v65", hue.WINE, 3)
        c.blob(126, 264, 12, 17, TAN)
        c.blob(274, 264, 12, 17, TAN)


@FAMILY.work("The Painter in a Beret", "earth")
def paint_painter_in_a_beret(c: Canvas) -> None:
    backdrop(c, hue.OLIVE)
    _bust(c, FAIR, hue.SKY)
    _face(c, FAIR, 5)
    _beard(c, hue.RUST)
    c.path("M152 112Q120 74 190 58Q270 48 268 88Q256 100 244 102Q200 86 152 112Z", hue.INK)
    c.line("M204 58l2-10", hue.INK, 4)
    c.line("M80 290L62 160", hue.BROWN, 5)
    c.line("M62 162l-2-16", hue.RED, 8)
    c.blob(76, 258, 15, 18, FAIR)
    c.blob(305, 265, 66, 36, hue.SAND)
    for i, colour in enumerate((hue.RED, hue.GOLD, hue.GREEN, hue.COBALT)):
        c.blob(268 + i * 25, 258 - i % 3 * 5, 9, 8, colour)


@FAMILY.work("Profile with a Silver Earring", "violet")
def paint_profile_with_a_silver_earring(c: Canvas) -> None:
    backdrop(c, hue.LILAC)
    c.circle(200, 140, 118, hue.CREAM, 0.6)
    c.path("M110 300Q120 240 178 222L226 226Q270 250 276 300Z", lit(c, hue.PLUM))
    c.path(
        (
            "M170 90Q220 50 244 92Q250 108 247 118L262 144L249 150L253 159L247 163"
            "L251 168Q244 172 246 182Q240 196 216 188Q212 210 228 232Q200 246 172 224"
            "Q186 190 170 160Z"
        ),
        c.fade(shade(TAN, 0.15), TAN, across=True),
    )
    c.path(
        ("M244 94C230 40 140 56 146 126Q150 166 176 174Q194 160 192 132Q222 124 244 94Z"), hue.INK
    )
    c.blob(132, 100, 30, 30, hue.INK)
    c.line("M100 62l56 62", hue.RED, 3)
    c.line("M226 126q7 5 14 0M224 115q9-4 18 0", hue.UMBER, 2)
    c.path("M253 159l-12 4 10 5-3-5Z", hue.RED)
    c.glow(222, 152, 18, hue.RED, 0.3)
    c.ring(194, 164, 10, hue.WHITE, 3)
