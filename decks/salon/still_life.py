"""Things on a table."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.creatures import fish
from decks.salon.motifs.land import shadow
from decks.salon.motifs.plants import frond, leaf
from decks.salon.motifs.things import (
    backdrop,
    books,
    bottle,
    bowl,
    candle,
    cloth,
    cup,
    fruit,
    gingham,
    goblet,
    jug,
    lit,
    pot,
    stripes,
    tabletop,
    teapot,
    vase,
    vessel,
)
from decks.svg import Canvas, mix, polar, shade

FAMILY = Family("still-life")


@FAMILY.pair(("Blue Jug with Lemons", "blue"), ("Blue Jug with Red Apples", "blue"))
def paint_blue_jug_with_lemons(c: Canvas, twin: bool) -> None:
    tabletop(c, mix(hue.SAND, hue.SAGE, 0.5), hue.BROWN)
    stripes(c, 200, hue.CREAM)
    cloth(c, 205, 212)
    jug(c, 150, 240, 2, hue.COBALT)
    for x, y in ((275, 215), (235, 248), (305, 252)):
        fruit(
            c,
            x,
            y,
            1.35,
            *((hue.RED, "apple") if twin else (mix(hue.LEMON, "#ffcc00", 0.6), "lemon")),
        )


@FAMILY.pair(("Red Teapot and Cup", "red"), ("Green Teapot and Two Cups", "green"))
def paint_red_teapot_and_cup(c: Canvas, twin: bool) -> None:
    tabletop(c, hue.CREAM, hue.WHITE, 190)
    stripes(c, 188, hue.SKY)
    gingham(c, 190, hue.COBALT)
    teapot(c, 215, 235, 1.9, hue.GREEN if twin else hue.RED)
    cup(c, 70, 262, 1.4, hue.GOLD)
    if twin:
        cup(c, 330, 280, 1.4, hue.GOLD)


@FAMILY.work("A Bowl of Oranges", "orange")
def paint_bowl_of_oranges(c: Canvas) -> None:
    tabletop(c, hue.TEAL, hue.NAVY, 220)
    leaf(c, 215, 95, 70, -35, hue.LEAF)
    leaf(c, 190, 95, 60, -150, hue.GREEN)
    for x, y in ((200, 108), (165, 140), (238, 138), (125, 172), (200, 175), (275, 172)):
        fruit(c, x, y, 1.75, hue.ORANGE, "round")
    bowl(c, 200, 262, 2.1)


@FAMILY.work("Three Pears", "green")
def paint_three_pears(c: Canvas) -> None:
    tabletop(c, hue.WINE, hue.SAND, 215)
    for x, s, colour in ((95, 2.7, hue.LIME), (305, 2.6, hue.LEAF), (200, 3.2, hue.GOLD)):
        fruit(c, x, 200, s, colour, "pear")
    leaf(c, 208, 72, 56, -20)


@FAMILY.work("Wine and Grapes", "dark")
def paint_wine_and_grapes(c: Canvas) -> None:
    tabletop(c, hue.UMBER, hue.BROWN, 220)
    cloth(c, 220, 224, hue.CREAM)
    bottle(c, 130, 245, 1.7, hue.PINE, hue.SAND)
    goblet(c, 205, 245, 1.6)
    leaf(c, 280, 205, 56, -60, hue.LEAF, 1.5)
    for row in range(5):
        for i in range(5 - row):
            x, y = 262 + row * 17 + c.rand(-2, 2), 205 + i * 15 + row * 9
            c.circle(x, y, 10.5, lit(c, hue.VIOLET))
            c.circle(x - 3, y - 4, 2, hue.WHITE, 0.5)


@FAMILY.work("Candle and Old Books", "dark")
def paint_candle_and_old_books(c: Canvas) -> None:
    tabletop(c, hue.INK, hue.UMBER, 230)
    with c.at(155, 258, 1.6):
        books(c, 0, 0, hue.WINE, hue.TEAL, hue.OCHRE, hue.NAVY)
    fruit(c, 150, 108, 1.2)
    candle(c, 310, 258, 1.8)


@FAMILY.work("Slices of Watermelon", "pink")
def paint_slices_of_watermelon(c: Canvas) -> None:
    tabletop(c, hue.AQUA, hue.LEMON, 190)
    c.ellipse(285, 155, 92, 70, lit(c, hue.GREEN))
    c.line(
        "M198 150Q285 70 372 150M198 156Q285 125 374 156M200 164Q285 200 370 164", hue.PINE, 8, 0.6
    )
    for x, y, s, turn in ((135, 158, 1.2, 12), (265, 222, 0.75, -10)):
        with c.at(x, y, s, turn):
            shadow(c, 0, 76, 60)
            for r, colour in ((84, hue.GREEN), (78, hue.CREAM), (71, c.fade(hue.RED, hue.CORAL))):
                c.path(f"M{-r} 0a{r} {r} 0 0 0 {r * 2} 0Z", colour)
            c.dabs(
                [polar(0, 0, 30 + a % 40 * 0.8, a) for a in range(20, 170, 20)],
                hue.INK,
                5,
                4,
                90,
                sway=30,
            )


@FAMILY.work("Quiet Bottles", "pale")
def paint_quiet_bottles(c: Canvas) -> None:
    tabletop(c, mix(hue.SAND, hue.GREY, 0.5), hue.SAND, 220)
    bottle(c, 160, 232, 1.55, hue.WHITE)
    bottle(c, 235, 230, 1.2, hue.SLATE)
    jug(c, 295, 242, 1.3, mix(hue.CORAL, hue.SAND, 0.5))
    vase(c, 105, 245, 1.15, hue.SAGE, hue.SAGE)
    pot(c, 200, 258, 1.1, hue.CREAM)


@FAMILY.work("Mackerel on a Plate", "blue")
def paint_mackerel_on_a_plate(c: Canvas) -> None:
    backdrop(c, hue.COBALT)
    stripes(c, 300, hue.WHITE)
    c.ellipse(207, 160, 166, 112, hue.INK, 0.25)
    c.ellipse(200, 150, 166, 112, hue.WHITE)
    c.ellipse(200, 150, 138, 88, hue.ICE)
    for y, flip in ((112, False), (168, True)):
        with c.at(200 + (-14 if flip else 14), y, turn=-6, squash=0.5):
            fish(c, 0, 0, 3.1, mix(hue.SLATE, hue.TEAL, 0.5), 0, flip)
            c.line("".join(f"M{x} -36q-8 10 0 16t-2 16" for x in range(-36, 40, 12)), hue.NIGHT, 3)
    fruit(c, 255, 218, 1.2, hue.LEMON, "lemon")
    frond(c, 110, 215, 0.8, 80)


@FAMILY.work("Cherry Cake", "pink")
def paint_cherry_cake(c: Canvas) -> None:
    tabletop(c, hue.ROSE, hue.CREAM, 235)
    vessel(c, 200, 268, 2, "M-24 0Q-4-6-5-24L-62-28v-4H62v4L5-24Q4-6 24 0Z", hue.AQUA)
    c.rect(105, 110, 190, 95, lit(c, hue.OCHRE), r=8)
    c.rect(105, 168, 190, 9, hue.CREAM)
    c.path(
        "M102 112Q200 84 298 112V138" + "q-7 22-16 4t-16 0q-8 14-17-4" * 4 + "Z", lit(c, hue.WHITE)
    )
    for x in range(125, 290, 37):
        fruit(c, x, 94 + abs(x - 200) / 10, 0.58, hue.RED)


@FAMILY.work("Pumpkin and Copper Pot", "earth")
def paint_pumpkin_and_copper_pot(c: Canvas) -> None:
    tabletop(c, hue.OLIVE, hue.UMBER, 215)
    c.line("M235 130C235 30 355 30 355 130", hue.INK, 4)
    vessel(
        c,
        295,
        235,
        1.7,
        "M-30 0Q-50-30-36-58L-42-66H42L36-58Q50-30 30 0Z",
        mix(hue.RUST, hue.CORAL, 0.4),
    )
    c.line("M226 123H364", hue.PEACH, 4)
    c.line("M246 150q-10 30 2 60", hue.PEACH, 5, 0.6)
    shadow(c, 150, 262, 100)
    c.line("M145 142q-2-20 14-28", hue.PINE, 11)
    for dx, tone in ((-52, 0.15), (52, 0.3), (-28, 0.05), (28, 0.15), (0, 0)):
        c.ellipse(
            145 + dx, 200, 40 - abs(dx) / 14, 64 - abs(dx) / 7, lit(c, shade(hue.ORANGE, tone))
        )
    fruit(c, 285, 258, 1, hue.WINE)


@FAMILY.work("Breakfast with a Boiled Egg", "gold")
def paint_breakfast_with_a_boiled_egg(c: Canvas) -> None:
    tabletop(c, hue.LEMON, hue.SKY, 170)
    gingham(c, 170, hue.WHITE)
    jug(c, 315, 200, 1.4)
    c.ellipse(215, 255, 90, 22, hue.WHITE)
    for dx, y, r in ((-52, 248, 15), (52, 248, 15), (-30, 236, 22), (30, 236, 22), (0, 230, 27)):
        c.ellipse(215 + dx, y, r * 0.85, r, lit(c, hue.OCHRE))
    cup(c, 185, 190, 1.4, hue.TEAL)
    c.ellipse(70, 182, 24, 32, lit(c, hue.PEACH))
    vessel(c, 70, 245, 1, "M-20 0L-6-16Q-28-26-27-58H27Q28-26 6-16L20 0Z", hue.RED)
