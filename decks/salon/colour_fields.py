"""Abstracts made of a few broad areas of colour."""

from itertools import pairwise

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.land import brushed, hill
from decks.salon.motifs.things import backdrop, lit
from decks.svg import Box, Canvas, curve, tint

FAMILY = Family("colour-fields")


def _field(c: Canvas, box: Box, colour: str) -> None:
    """A rectangle with the soft edges of thin paint, laid on in several coats."""
    x, y, w, h = box
    for spread in (4, 0, -4):
        corners = [
            (x - spread, y - spread),
            (x + w + spread, y - spread),
            (x + w + spread, y + h + spread),
            (x - spread, y + h + spread),
        ]
        edge = [
            (round(ax + (bx - ax) * t + c.rand(-2, 2)), round(ay + (by - ay) * t + c.rand(-2, 2)))
            for (ax, ay), (bx, by) in pairwise([*corners, corners[0]])
            for t in (0, 0.08, 0.35, 0.65, 0.92)
        ]
        c.path(curve(edge, closed=True), colour, 0.6)
    c.sweeps(
        c.scatter(1 + round(w * h / 1500), (x + w * 0.25, y + h * 0.1, w * 0.5, h * 0.8)),
        tint(colour),
        w * 0.5,
        10,
        0,
        0.16,
    )


@FAMILY.pair(("Gold over Crimson", "red"), ("Crimson over Gold", "red"))
def paint_gold_over_crimson(c: Canvas, twin: bool) -> None:
    backdrop(c, hue.ORANGE)
    top, bottom = (hue.WINE, hue.GOLD) if twin else (hue.GOLD, hue.WINE)
    _field(c, (30, 24, 340, 132), top)
    _field(c, (30, 176, 340, 100), bottom)


@FAMILY.work("Deep Blue with a White Line", "blue")
def paint_deep_blue_with_a_white_line(c: Canvas) -> None:
    backdrop(c, hue.NIGHT)
    _field(c, (20, 20, 235, 260), hue.COBALT)
    _field(c, (290, 20, 90, 260), hue.NAVY)
    _field(c, (269, 8, 6, 284), hue.WHITE)


@FAMILY.work("Yellow Square within Greens", "green")
def paint_yellow_square_within_greens(c: Canvas) -> None:
    backdrop(c, hue.PINE)
    for i, colour in enumerate((hue.GREEN, hue.LEAF, hue.LIME, hue.LEMON)):
        size = 260 - i * 60
        _field(c, (200 - size / 2, 20 + i * 42, size, size), colour)


@FAMILY.work("Rings of Colour", "bright")
def paint_rings_of_colour(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    for r, colour in (
        (142, hue.COBALT),
        (116, hue.AQUA),
        (94, hue.CREAM),
        (76, hue.GOLD),
        (52, hue.CORAL),
        (26, hue.WINE),
    ):
        for _ in range(2):
            c.circle(200 + c.rand(-3, 3), 150 + c.rand(-3, 3), r, colour, 0.75)


@FAMILY.work("Seven Upright Stripes", "bright")
def paint_seven_upright_stripes(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    for i, colour in enumerate(
        (hue.TEAL, hue.GOLD, hue.ROSE, hue.NAVY, hue.ORANGE, hue.SAGE, hue.RED)
    ):
        _field(c, (16 + i * 54, 18, 44, 264), colour)


@FAMILY.work("Red Disc on a Black Horizon", "pale")
def paint_red_disc_on_a_black_horizon(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    _field(c, (20, 215, 360, 62), hue.INK)
    c.glow(255, 112, 110, hue.CORAL, 0.6)
    c.circle(255, 112, 72, hue.RED, 0.7)
    c.circle(253, 114, 70, hue.RED, 0.8)


@FAMILY.work("Poured Veils", "violet")
def paint_poured_veils(c: Canvas) -> None:
    backdrop(c, hue.WHITE)
    for i, colour in enumerate((hue.COBALT, hue.VIOLET, hue.ROSE, hue.CORAL, hue.GOLD, hue.AQUA)):
        x = 5 + i * 58
        c.path(
            (
                f"M{x} 0"
                f"C{x - 10} 120 {x + 10} {c.rand(250, 310):.0f} {x + 50} {c.rand(240, 290):.0f}"
                f"S{x + 110} 110 {x + 100} 0Z"
            ),
            c.fade(tint(colour), colour),
            0.62,
        )


@FAMILY.work("Twelve Earth Colours", "earth")
def paint_twelve_earth_colours(c: Canvas) -> None:
    backdrop(c, hue.UMBER)
    for i, colour in enumerate(
        (
            hue.OCHRE,
            hue.SAGE,
            hue.RUST,
            hue.SAND,
            hue.WINE,
            hue.CREAM,
            hue.OLIVE,
            hue.ORANGE,
            hue.PEACH,
            hue.BROWN,
            hue.GOLD,
            hue.SLATE,
        )
    ):
        _field(c, (16 + i % 4 * 95, 16 + i // 4 * 93, 83, 81), colour)


@FAMILY.work("Pink and Orange Chevrons", "pink")
def paint_pink_and_orange_chevrons(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    for i, colour in enumerate((hue.PLUM, hue.ROSE, hue.PINK, hue.ORANGE, hue.LEMON)):
        w = 250 - i * 48
        brushed(
            c, f"M{200 - w} 0L200 {w * 1.15:.0f}L{200 + w} 0Z", colour, (200 - w, 0, w * 2, w), 48
        )


@FAMILY.work("Balancing Stones", "grey")
def paint_balancing_stones(c: Canvas) -> None:
    backdrop(c, hue.ICE)
    _field(c, (0, 268, 400, 40), hue.GREY)
    for x, y, rx, ry, colour in (
        (200, 236, 118, 38, hue.INK),
        (186, 172, 84, 31, hue.RUST),
        (210, 118, 60, 27, hue.SLATE),
        (196, 74, 40, 20, hue.OCHRE),
        (203, 42, 20, 14, hue.WHITE),
    ):
        c.blob(x, y, rx, ry, lit(c, colour))


@FAMILY.work("Turquoise Currents", "teal")
def paint_turquoise_currents(c: Canvas) -> None:
    backdrop(c, hue.CREAM)
    for i, colour in enumerate(
        (hue.ICE, hue.AQUA, hue.TEAL, hue.GOLD, hue.NAVY, hue.TEAL, hue.NIGHT)
    ):
        y = 10 + i * 42
        hill(c, colour, y + 30, y - 50, y + 60, y - 40, y + 10)
