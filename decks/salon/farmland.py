"""Fields and farms."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, flock, mist, sky, sun
from decks.salon.motifs.built import arch, house, walker
from decks.salon.motifs.land import (
    brushed,
    fence,
    furrows,
    grass,
    hill,
    meadow,
    peak,
    shadow,
    trail,
)
from decks.salon.motifs.plants import bloom, cypress, palm, tree
from decks.svg import Canvas, curve, mix, shade

FAMILY = Family("farmland")


@FAMILY.pair(("Windmill and Red Tulips", "red"), ("Windmill and Yellow Tulips", "gold"))
def paint_windmill_and_red_tulips(c: Canvas, twin: bool) -> None:
    sky(c, hue.SKY, hue.CREAM)
    cloud(c, 90, 80, 1.1)
    c.rect(0, 195, 400, 105, hue.GREEN)
    furrows(c, 200, 195, hue.GOLD if twin else hue.RED, 36)
    meadow(c, 205, hue.LEMON if twin else hue.CORAL)
    house(c, 335, 197, 0.6)
    c.path("M238 198L252 105Q268 80 284 105L298 198Z", c.fade(hue.BROWN, hue.UMBER, across=True))
    arch(c, 268, 198, 13, 24, hue.CREAM)
    for turn in (25, 115, 205, 295):
        with c.at(268, 104, turn=turn):
            c.rect(16, 0, 66, 16, hue.CREAM)
            c.line("M0 0H84M30 0v16M46 0v16M62 0v16M16 8H82", hue.UMBER, 1.3)


@FAMILY.work("Lavender Rows", "violet")
def paint_lavender_rows(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM, horizon=130)
    hill(c, hue.LILAC, 100, 80, 120, 95, 110)
    c.rect(0, 135, 400, 165, hue.OLIVE)
    furrows(c, 150, 135, hue.VIOLET, 36)
    meadow(c, 145, hue.LILAC, hue.VIOLET)
    house(c, 270, 138, 1, hue.SAND)
    cypress(c, 325, 140, 0.9)
    cypress(c, 345, 140, 0.7)
    tree(c, 60, 138, 0.6, hue.OLIVE)


@FAMILY.work("Hay Bales at Evening", "gold")
def paint_hay_bales_at_evening(c: Canvas) -> None:
    sky(c, hue.LILAC, hue.PEACH, hue.LEMON, horizon=150)
    sun(c, 60, 120, 16)
    hill(c, mix(hue.LILAC, hue.OLIVE, 0.4), 145, 135, 120, 140)
    hill(c, hue.GOLD, 160, 150, 158, 150)
    grass(c, 190, hue.OCHRE, 80)
    for x, y, r in ((180, 172, 13), (345, 190, 21), (90, 215, 28), (245, 262, 46)):
        shadow(c, x + r, y, r * 1.7)
        c.rect(x - r, y - 2 * r, r * 2.7, 2 * r, mix(hue.OCHRE, hue.RUST, 0.4), r=r)
        c.circle(x, y - r, r, hue.LEMON)
        for share in (0.2, 0.5, 0.78):
            c.ring(x, y - r, r * share, hue.OCHRE, r / 18)


@FAMILY.work("The Poppy Field", "red")
def paint_poppy_field(c: Canvas) -> None:
    sky(c, hue.SKY, hue.WHITE, horizon=130)
    cloud(c, 290, 55)
    hill(c, hue.SAGE, 125, 110, 130, 115)
    tree(c, 60, 135, 0.8)
    tree(c, 110, 132, 0.5)
    hill(c, hue.LEAF, 135, 130, 150, 165)
    c.dabs(c.scatter(220, (0, 165, 400, 130)), hue.RED, 3, 6, sway=30)
    meadow(c, 150, hue.RED, hue.RED, hue.CORAL)
    walker(c, 270, 195, 1.4, hue.WHITE, hue.SKY)
    grass(c, 250, hue.GREEN)
    for x, y in c.scatter(6, (10, 255, 380, 40)):
        bloom(c, x, y, 16, hue.RED, hue.INK, 4)


@FAMILY.work("Cypress Road", "earth")
def paint_cypress_road(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM, horizon=130)
    hill(c, hue.SAGE, 120, 90, 130, 100)
    hill(c, hue.OCHRE, 160, 130, 95, 150)
    house(c, 245, 122, 0.7, hue.PEACH)
    hill(c, hue.OLIVE, 160, 175, 210, 180)
    hill(c, hue.GOLD, 250, 215, 230, 260)
    trail(c, 230, 122, hue.CREAM, 40, 90)
    for x, y, s in (
        (205, 126, 0.45),
        (290, 155, 0.55),
        (160, 190, 0.75),
        (122, 222, 1),
        (305, 255, 1.3),
        (355, 290, 1.8),
    ):
        cypress(c, x, y, s)


@FAMILY.work("The Red Barn", "red")
def paint_red_barn(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.ICE)
    cloud(c, 70, 90)
    hill(c, hue.LEAF, 210, 190, 205, 200)
    arch(c, 305, 228, 46, 150, hue.GREY)
    c.line("M283 110h44M283 145h44M283 180h44", hue.SLATE, 1.2)
    brushed(c, "M120 232V150L145 105L200 80L255 105L280 150V232Z", hue.RED, (120, 90, 160, 140), 90)
    c.line("M114 156L143 103L200 77L257 103L286 156", hue.UMBER, 7)
    c.line("M170 230V168h60v62L170 168M170 230l60-62M190 116h20v24h-20Z", hue.WHITE, 3.5)
    hill(c, hue.LIME, 236, 226, 234, 230)
    fence(c, 10, 268, 8, hue.WHITE)
    tree(c, 50, 222, 0.9)
    grass(c, 268, hue.LEAF)


@FAMILY.work("Patchwork Fields", "green")
def paint_patchwork_fields(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM, horizon=70)
    for row, y in enumerate((60, 92, 135, 190, 250)):
        crest = curve(
            [(-10, y + 10), (110, y - 26 + row % 2 * 46), (280, y + 24 - row % 2 * 46), (410, y)]
        )
        with c.clip(crest + "V305H-10Z"):
            for x in range(-70, 400, 95):
                edge = x + round(c.rand(-20, 20))
                c.path(
                    f"M{edge} {y - 30}h200v130H{edge + 70}Z",
                    c.pick((hue.LEAF, hue.LIME, hue.GOLD, hue.SAND, hue.GREEN, hue.OLIVE)),
                )
                c.line(f"M{edge} {y - 30}l70 130", hue.PINE, 2 + row * 0.5)
        c.line(crest, hue.PINE, 2.5 + row * 0.6)
    for x, y, s in ((200, 98, 0.3), (60, 190, 0.5), (345, 210, 0.5), (170, 270, 0.7)):
        tree(c, x, y, s)
    house(c, 300, 205, 0.7)


@FAMILY.work("The Apple Orchard", "green")
def paint_apple_orchard(c: Canvas) -> None:
    sky(c, hue.ICE, hue.CREAM)
    hill(c, hue.LIME, 170, 160, 175, 165)
    for x, y, s in ((45, 185, 1), (215, 178, 0.8), (355, 190, 1.1), (140, 262, 2.2)):
        tree(c, x, y, s, hue.LEAF, hue.RED)
    c.line(
        ("M215 265L180 140M235 262L198 138M211 245h18M204 222h19M198 199h18M191 176h19M185 155h18"),
        hue.SAND,
        3.5,
    )
    c.dots(c.scatter(12, (272, 240, 40, 10)), hue.RED, 11)
    c.path("M264 250h56l-8 28h-40Z", hue.OCHRE)
    grass(c, 265, hue.LEAF)


@FAMILY.work("Rainbow over the Farm", "grey")
def paint_rainbow_over_the_farm(c: Canvas) -> None:
    sky(c, hue.SLATE, hue.GREY, hue.CREAM)
    for i, colour in enumerate((hue.RED, hue.ORANGE, hue.LEMON, hue.LEAF, hue.SKY, hue.VIOLET)):
        c.ring(210, 240, 190 - i * 9, colour, 9.5, 0.7)
    cloud(c, 50, 110, 1.3, hue.ICE)
    hill(c, hue.GREEN, 200, 185, 225, 195)
    hill(c, hue.LIME, 250, 225, 215, 245)
    house(c, 210, 230, 1, hue.WHITE)
    tree(c, 275, 234, 0.7)
    fence(c, 20, 285, 7)


@FAMILY.work("The Scarecrow", "gold")
def paint_scarecrow(c: Canvas) -> None:
    sky(c, hue.TEAL, hue.AQUA, hue.CREAM)
    hill(c, hue.GOLD, 200, 190, 200, 195)
    c.line("M190 290V100M105 132H275", hue.BROWN, 5)
    c.line(
        ("M122 128l-18-8m18 14-20 8M258 128l18-8m-18 14 20 8M178 200l-5 22M202 200l6 22"),
        hue.LEMON,
        4,
    )
    c.path(
        ("M120 120L190 114L260 120V146L216 148L224 208L190 198L156 208L164 148L120 146Z"),
        hue.COBALT,
    )
    c.rect(196, 165, 15, 16, hue.RED)
    c.circle(190, 96, 21, hue.SAND)
    c.path("M150 88L172 76L180 50L206 54L210 76L232 86Z", hue.BROWN)
    c.dots([(182, 96), (198, 96)], hue.INK, 4)
    c.line("M181 106q9 6 18 0", hue.INK, 1.3)
    c.line("M176 118h28l8 16", hue.RED, 6)
    grass(c, 200, hue.OCHRE, 130)
    grass(c, 230, hue.LEMON, 90)
    flock(c, 320, 70, 5)


@FAMILY.work("Rice Terraces", "teal")
def paint_rice_terraces(c: Canvas) -> None:
    sky(c, hue.PEACH, hue.CREAM, horizon=90)
    peak(c, 300, 40, 170, hue.SAGE, base=190)
    mist(c, 170, hue.CREAM)
    hill(c, hue.GREEN, 170, 190, 200, 175)
    for i in range(8):
        r = 400 - i * 44
        level = 290 - i * 25
        x = 110 - i * 3
        c.ellipse(x, level + 13, r, r * 0.24, shade(hue.OLIVE, 0.25))
        c.ellipse(x, level, r, r * 0.24, hue.LEAF)
        c.ellipse(
            x,
            level - 1,
            r - 7,
            r * 0.24 - 4,
            c.fade(*((hue.CREAM, hue.AQUA), (hue.LIME, hue.LEAF))[i % 2], across=True),
        )
    house(c, 100, 118, 0.9, hue.OCHRE, hue.BROWN)
    palm(c, 45, 122, 0.8)
    walker(c, 270, 240, 0.8)
