"""Fairs, circuses and days out."""

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.air import cloud, lights, sky, sun
from decks.salon.motifs.built import arch, bridge, bunting, canopy, walker
from decks.salon.motifs.land import hill, shadow, water
from decks.salon.motifs.things import backdrop, curtain, lit
from decks.svg import Canvas, polar

FAMILY = Family("fairground")


def _balloon(c: Canvas, x: float, y: float, s: float, colour: str, band: str = hue.CREAM) -> None:
    with c.at(x, y, s):
        c.line("M-12 52L-7 70M12 52L7 70", hue.UMBER, 1)
        c.rect(-9, 68, 18, 13, hue.BROWN, r=3)
        for w, tone in ((1, colour), (0.68, band), (0.28, colour)):
            c.path(
                (
                    f"M{-12 * w:.0f} 54C{-90 * w:.0f}-10 {-46 * w:.0f}-56 0-56"
                    f"S{90 * w:.0f}-10 {12 * w:.0f} 54Z"
                ),
                lit(c, tone),
            )


@FAMILY.pair(("The Red Big Top", "red"), ("The Blue Big Top", "blue"))
def paint_red_big_top(c: Canvas, twin: bool) -> None:
    sky(c, hue.GOLD, hue.CREAM)
    hill(c, hue.LEAF, 235, 225, 235)
    colour = hue.COBALT if twin else hue.RED
    canopy(c, 200, 252, 290, 100, colour, 0.9)
    c.rect(62, 158, 276, 24, hue.INK, 0.25)
    c.path("M160 262Q192 220 200 170Q208 220 240 262Z", hue.INK)
    c.glow(200, 245, 36, hue.GOLD)
    canopy(c, 200, 158, 310, 100, colour, 0)
    c.line("M200 60V24", hue.UMBER, 2)
    c.path("M200 24l36 10-36 10Z", colour)
    walker(c, 110, 288, 0.9, hue.NAVY)
    walker(c, 130, 289, 0.6, hue.GOLD)


@FAMILY.work("The Ferris Wheel", "violet")
def paint_ferris_wheel(c: Canvas) -> None:
    sky(c, hue.NAVY, hue.VIOLET, hue.CORAL, horizon=280)
    rim = [polar(215, 132, 108, a) for a in range(0, 360, 30)]
    c.glow(215, 132, 150, hue.PINK, 0.4)
    c.line("".join(f"M215 132L{x:.0f} {y:.0f}" for x, y in rim), hue.CREAM, 1.4)
    c.ring(215, 132, 108, hue.CREAM, 3)
    c.ring(215, 132, 66, hue.LEMON, 1.6)
    c.line("M165 285L215 132L265 285", hue.INK, 6)
    sun(c, 215, 132, 9, hue.LEMON)
    for i, (x, y) in enumerate(rim):
        c.path(
            f"M{x - 13:.0f} {y + 6:.0f}q13-14 26 0q0 18-13 18t-13-18Z",
            (hue.GOLD, hue.AQUA, hue.RED)[i % 3],
        )
    hill(c, hue.INK, 278, 275, 280)
    canopy(c, 60, 272, 110, 50, hue.RED, 0)
    lights(c, (0, 280, 400, 12), 14)


@FAMILY.work("The Carousel", "gold")
def paint_carousel(c: Canvas) -> None:
    sky(c, hue.NIGHT, hue.TEAL)
    c.glow(200, 180, 210, hue.GOLD, 0.8)
    c.rect(0, 262, 400, 38, hue.PLUM)
    c.rect(180, 100, 40, 160, lit(c, hue.ROSE))
    c.rect(45, 252, 310, 20, lit(c, hue.RED), r=8)
    for x, y, colour in ((98, 200, hue.WHITE), (200, 215, hue.CREAM), (302, 190, hue.WHITE)):
        c.line(f"M{x} 100V254", hue.GOLD, 4)
        with c.at(x, y):
            c.path(
                (
                    "M-28-4Q-28-16-10-14H10L20-40L26-36L42-22L37-16L27-21Q28 10 12 10H-18"
                    "Q-28 8-28-4Z"
                ),
                colour,
            )
            c.line("M-20 6l-8 12-12 4M-14 8l-2 20M18 4l16 2 2 14M12 8l10 10-4 10", colour, 4.5)
            c.line("M-28-8q-14-2-14 16M19-38L9-16", hue.RUST, 4.5)
            c.path("M-12-15H8V0H-12Z", hue.TEAL)
    canopy(c, 200, 98, 340, 78, hue.ROSE, 0)
    c.dots([(x, 98) for x in range(40, 370, 20)], hue.LEMON, 5)


@FAMILY.work("Hot-Air Balloons", "bright")
def paint_hot_air_balloons(c: Canvas) -> None:
    sky(c, hue.SKY, hue.PEACH, horizon=260)
    cloud(c, 320, 205)
    hill(c, hue.SAGE, 255, 235, 265, 245)
    hill(c, hue.GREEN, 285, 270, 275, 290)
    _balloon(c, 50, 190, 0.5, hue.VIOLET)
    _balloon(c, 315, 80, 0.85, hue.TEAL, hue.LEMON)
    _balloon(c, 165, 112, 1.65, hue.RED, hue.GOLD)


@FAMILY.work("Kites on a Windy Day", "blue")
def paint_kites_on_a_windy_day(c: Canvas) -> None:
    sky(c, hue.COBALT, hue.ICE, horizon=280)
    cloud(c, 80, 190, 1.2)
    hill(c, hue.LEAF, 285, 255, 275, 290)
    c.line("M125 235Q210 200 270 85M125 235Q130 150 95 70", hue.WHITE, 0.8)
    walker(c, 118, 270, 1.1, hue.GOLD)
    for x, y, s, colour in ((270, 85, 1.4, hue.RED), (95, 65, 0.8, hue.GOLD)):
        with c.at(x, y, s, 20):
            c.path("M0-44L32-8L0 50L-32-8Z", hue.WHITE)
            c.path("M0-44L32-8H-32L0 50Z", colour)
            c.line("M0 50q24 16 12 34t24 34", hue.INK, 0.8)
            c.dabs([(12, 62), (13, 82), (14, 102), (34, 117)], colour, 12, 5, sway=40)


@FAMILY.work("The Tightrope Walker", "dark")
def paint_tightrope_walker(c: Canvas) -> None:
    backdrop(c, hue.PLUM)
    c.path("M0 0H40L300 110L180 230Z", hue.CREAM, 0.15)
    c.circle(215, 125, 95, hue.LEMON, 0.85)
    c.line("M0 195L215 208L400 192", hue.CREAM, 2)
    c.line("M212 150l3 56M216 150l28 20 22-8", hue.WHITE, 7)
    c.line("M170 104l40 8h10l34-16", hue.RUST, 5)
    c.line("M214 114v26", hue.TEAL, 17)
    c.path("M214 134L182 152Q214 166 246 152Z", hue.ROSE)
    c.circle(214, 94, 10, hue.RUST)
    c.dots([(212, 84), (209, 78)], hue.INK, 11)
    c.line("M255 96V56", hue.INK, 1.4)
    canopy(c, 255, 60, 64, 20, hue.RED, 0)
    for y, colour in ((255, hue.NIGHT), (280, hue.INK)):
        heads = [(x + y % 40, y + c.rand(-5, 5)) for x in range(-30, 400, 34)]
        c.dots(heads, colour, 17)
        c.dots([(x, py + 25) for x, py in heads], colour, 38)


@FAMILY.work("A Bunch of Balloons", "pale")
def paint_bunch_of_balloons(c: Canvas) -> None:
    backdrop(c, hue.ICE)
    cloud(c, 70, 255, 1.3)
    cloud(c, 340, 225)
    spots = [
        polar(200, 108, r, a) for r, step in ((70, 45), (30, 120)) for a in range(0, 360, step)
    ]
    c.line(
        "".join(f"M{x:.0f} {y + 28:.0f}L205 275" for x, y in spots) + "q-12 12 0 25", hue.SLATE, 0.8
    )
    for i, (x, y) in enumerate(spots):
        c.ellipse(
            x,
            y,
            28,
            33,
            lit(c, (hue.RED, hue.GOLD, hue.TEAL, hue.PINK, hue.COBALT, hue.ORANGE)[i % 6]),
            0.93,
        )
        c.line(f"M{x - 16:.0f} {y - 8:.0f}q2-10 9-14", hue.WHITE, 3, 0.7)


@FAMILY.work("The Ice-Cream Cart", "pink")
def paint_ice_cream_cart(c: Canvas) -> None:
    sky(c, hue.AQUA, hue.CREAM)
    water(c, 175)
    hill(c, hue.SAND, 220, 220, 220)
    shadow(c, 195, 274, 105)
    c.line("M125 90v90M275 90v90M290 190l40-14", hue.BROWN, 4)
    canopy(c, 200, 88, 210, 46, hue.ROSE, 0.6)
    c.rect(110, 172, 180, 78, lit(c, hue.PINK), r=10)
    c.rect(104, 166, 192, 10, hue.WHITE, r=5)
    for x, colour in ((160, hue.LIME), (200, hue.BROWN), (240, hue.WHITE)):
        c.path(f"M{x - 12} 134h24l-12 34Z", hue.OCHRE)
        c.circle(x, 126, 14, lit(c, colour))
    for x in (148, 252):
        c.circle(x, 250, 25, hue.CREAM)
        c.ring(x, 250, 25, hue.TEAL, 5)
        c.circle(x, 250, 6, hue.TEAL)


@FAMILY.work("The Helter-Skelter", "teal")
def paint_helter_skelter(c: Canvas) -> None:
    sky(c, hue.TEAL, hue.ICE, horizon=280)
    hill(c, hue.SAND, 270, 265, 272)
    tower = "M150 278L178 70H232L260 278Z"
    c.path(tower, lit(c, hue.CREAM))
    c.line("M170 122L238 92M160 186L248 146M150 254L258 204", hue.RED, 17)
    c.line("M168 112L240 82M158 176L250 136M148 244L260 194", hue.GOLD, 3)
    canopy(c, 205, 66, 84, 44, hue.RED, 0)
    arch(c, 215, 278, 24, 36, hue.NAVY)
    bunting(c, 18, 0, hue.GOLD, hue.WHITE, hue.CORAL)
    canopy(c, 335, 262, 96, 50, hue.COBALT, 0)
    walker(c, 90, 285, 1)


@FAMILY.work("The Puppet Theatre", "red")
def paint_puppet_theatre(c: Canvas) -> None:
    backdrop(c, hue.NIGHT)
    c.glow(200, 160, 170, hue.LEMON, 0.8)
    for x, colour, turn in ((155, hue.TEAL, -8), (250, hue.GOLD, 10)):
        with c.at(x, 165, turn=turn):
            c.line("M0-50V-170M-36-14V-170M34-30V-170", hue.CREAM, 0.7)
            c.line(
                "M-8 24l-10 22 4 22M8 24l16 16-4 24M-10-18l-14 16-12-12M10-18l16 4 8-16",
                hue.SAND,
                6,
            )
            c.path("M-12-26H12L24 28H-24Z", colour)
            c.circle(0, -40, 14, hue.PEACH)
            c.path("M-15-46L0-80L15-46Z", colour)
            c.dots([(-5, -40), (5, -40)], hue.INK, 3)
    c.rect(0, 245, 400, 55, lit(c, hue.OCHRE))
    curtain(c, 0, 0, 1.4)
    curtain(c, 400, 0, 1.4, flip=True)
    canopy(c, 200, 34, 420, 36, hue.WINE, 1)


@FAMILY.work("The Little Steam Train", "green")
def paint_little_steam_train(c: Canvas) -> None:
    sky(c, hue.SKY, hue.CREAM)
    hill(c, hue.SAGE, 170, 130, 190, 150)
    hill(c, hue.LEAF, 250, 270, 260, 240)
    bridge(c, 205, 4, hue.RUST, 95)
    for i in range(5):
        c.blob(296 - i * 42, 100 - i * 13, 13 + i * 5, 10 + i * 3, hue.WHITE, 0.9)
    c.path("M215 192V135h38v24h42l-4-36h20l-4 36q20 14 8 33Z", hue.PINE)
    c.rect(210, 130, 48, 7, hue.INK)
    c.rect(224, 143, 20, 16, hue.LEMON)
    for x, colour in ((35, hue.GOLD), (125, hue.RED)):
        c.rect(x, 150, 82, 42, colour, r=6)
        c.path("".join(f"M{x + 9 + i * 24} 158h16v15h-16Z" for i in range(3)), hue.CREAM)
    wheels = [(x, 194) for x in (52, 100, 142, 190, 234, 270, 300)]
    c.dots(wheels, hue.INK, 19)
    c.dots(wheels, hue.CREAM, 5)
