"""Familiar things, broken into facets."""

from itertools import pairwise

from decks.salon import pigments as hue
from decks.salon.family import Family
from decks.salon.motifs.creatures import eye
from decks.salon.motifs.plants import frond
from decks.salon.motifs.things import lit
from decks.svg import Canvas, polar, polygon, shade, tint

FAMILY = Family("cubist")


def _facets(c: Canvas, *colours: str) -> None:
    """A ground of tilted planes."""
    mesh = [
        [
            (i * 100 + c.rand(-34, 34) * (0 < i < 4), j * 100 + c.rand(-34, 34) * (0 < j < 3))
            for i in range(5)
        ]
        for j in range(4)
    ]
    c.wash(colours[0])
    for upper, lower in pairwise(mesh):
        for (a, b), (d, e) in zip(pairwise(upper), pairwise(lower), strict=True):
            for plane in ((a, b, e), (a, d, e)) if c.rand() < 0.5 else ((a, b, d), (b, d, e)):
                colour = c.pick(colours)
                c.path(polygon(plane), c.fade(colour, shade(colour, 0.16), across=c.rand() < 0.5))


def _plane(c: Canvas, data: str, colour: str) -> None:
    c.path(data, c.fade(tint(colour, 0.14), shade(colour, 0.12), across=True))
    c.line(data, hue.INK, 2, 0.8)


def _fracture(c: Canvas) -> None:
    """Shards of light and shade that cut through the subject and its ground alike."""
    for i in range(6):
        x, y = c.rand(70, 330), c.rand(50, 250)
        turn = c.rand(0, 360)
        tone = hue.INK if i % 2 else hue.WHITE
        with c.at(x, y, turn=turn):
            c.path("M-130 0H130L20 80Z", c.fade(tone + "38", tone + "00"))
            c.line("M-90 0H70", hue.INK, 0.8, 0.4)


def _almond(c: Canvas, x: float, y: float, s: float) -> None:
    with c.at(x, y, s):
        _plane(c, "M-20 0Q0-18 20 0Q0 16-20 0Z", hue.WHITE)
        c.circle(0, -1, 7, hue.INK)


@FAMILY.pair(("Guitar in Ochre Facets", "earth"), ("Guitar in Blue Facets", "blue"))
def paint_guitar_in_ochre_facets(c: Canvas, twin: bool) -> None:
    _facets(
        c,
        *(
            (hue.NAVY, hue.SKY, hue.SLATE, hue.COBALT)
            if twin
            else (hue.BROWN, hue.SAND, hue.OLIVE, hue.OCHRE)
        ),
    )
    with c.at(175, 180, turn=42):
        _plane(c, "M0-80C-70-84-52-30-40-16C-96 30-66 92 0 88Z", hue.ICE if twin else hue.GOLD)
        _plane(c, "M0-68H50L38-8L72 40L52 100H0Z", hue.TEAL if twin else hue.RUST)
        _plane(c, "M-11-170h22V-30H-11Z", hue.UMBER)
        _plane(c, "M-17-205h34l-4 36H-13Z", hue.CREAM)
        c.circle(0, -8, 23, hue.INK)
        c.rect(-26, 48, 52, 10, hue.INK)
        c.line("M-6-180V52M0-180V52M6-180V52", hue.CREAM, 1)
    _fracture(c)


@FAMILY.work("A Face Seen Two Ways", "bright")
def paint_face_seen_two_ways(c: Canvas) -> None:
    _facets(c, hue.TEAL, hue.AQUA, hue.NAVY)
    _plane(c, "M100 300L170 215H230L305 300Z", hue.RED)
    _plane(c, "M200 22L120 50L92 210L160 190L270 200L292 80Z", hue.PLUM)
    _plane(c, "M205 48Q130 56 134 140Q140 215 205 232Z", hue.LEMON)
    _plane(c, "M205 48L270 80L268 180L205 232V168L176 156Z", hue.PINK)
    _almond(c, 162, 112, 1.1)
    _almond(c, 238, 126, 1.2)
    _plane(c, "M182 192l22-12 26 12-26 14Z", hue.RED)
    c.circle(246, 166, 13, hue.CORAL)
    _fracture(c)


@FAMILY.work("Fractured Hill Town", "orange")
def paint_fractured_hill_town(c: Canvas) -> None:
    _facets(c, hue.SAGE, hue.OLIVE, hue.GREEN, hue.SAND)
    for x, y, s in (
        (200, 95, 0.9),
        (130, 140, 1),
        (275, 145, 1.05),
        (200, 190, 1.2),
        (80, 235, 1.2),
        (315, 245, 1.25),
        (190, 285, 1.2),
    ):
        with c.at(x, y, s, c.rand(-9, 9)):
            _plane(c, "M-40 0V-48L-18-72L4-44V8Z", hue.SAND)
            _plane(c, "M4 8V-44L44-52V-6Z", hue.OCHRE)
            _plane(c, "M-18-72L24-80L44-52L4-44Z", hue.ORANGE)
            c.path("M-24-34l12 2v20l-12-2Z", hue.UMBER)
    _fracture(c)


@FAMILY.work("Bottle and Glass in Pieces", "green")
def paint_bottle_and_glass_in_pieces(c: Canvas) -> None:
    _facets(c, hue.GREY, hue.CREAM, hue.SLATE)
    _plane(c, "M40 190L320 150L375 260L90 295Z", hue.BROWN)
    _plane(c, "M190 190L310 176L335 250L205 272Z", hue.WHITE)
    c.line("M222 232l86-14M225 244l88-14M228 256l50-8", hue.INK, 3)
    _plane(c, "M150 25H136V85L108 118V245L150 252Z", hue.LEAF)
    _plane(c, "M150 38h16V98L196 124L190 232L150 240Z", hue.PINE)
    _plane(c, "M118 150l62-10v52l-62 12Z", hue.CREAM)
    _plane(c, "M232 95H305L272 160V196l22 12H244l20-12V160Z", hue.ICE)
    _plane(c, "M244 118L296 112L268 158Z", hue.WINE)
    _fracture(c)


@FAMILY.work("The Angular Bull", "red")
def paint_angular_bull(c: Canvas) -> None:
    _facets(c, hue.RED, hue.ORANGE, hue.WINE)
    _plane(
        c,
        ("M70 120L210 82L275 120L255 200L245 268H222L212 205L130 198L100 225L98 268H76L66 195Z"),
        hue.INK,
    )
    _plane(c, "M130 104L210 82L212 205Z", hue.SLATE)
    _plane(c, "M70 120L130 198L66 195Z", hue.BROWN)
    _plane(c, "M262 112Q222 90 240 48Q248 88 280 98H305Q340 86 346 48Q364 96 322 114Z", hue.CREAM)
    _plane(c, "M255 104H328L310 192H276Z", hue.UMBER)
    _plane(c, "M292 104h36L310 192H292Z", hue.GREY)
    _almond(c, 274, 130, 0.6)
    _almond(c, 310, 138, 0.6)
    c.line("M70 122L42 100L34 160", hue.INK, 4)
    _fracture(c)


@FAMILY.work("Sails in Prisms", "blue")
def paint_sails_in_prisms(c: Canvas) -> None:
    _facets(c, hue.ICE, hue.SKY, hue.CREAM)
    c.path("M0 225L400 212V300H0Z", hue.NAVY, 0.8)
    for x, s, colour in ((85, 0.7, hue.GOLD), (320, 0.8, hue.CORAL), (200, 1.15, hue.WHITE)):
        with c.at(x, 235, s):
            _plane(c, "M0-185L-66-12H0Z", colour)
            _plane(c, "M4-160L60-22L4-8Z", hue.COBALT)
            _plane(c, "M-64-4H68L40 16H-44Z", hue.UMBER)
            c.path("M-50 20H44L0 80Z", colour, 0.35)
    _fracture(c)


@FAMILY.work("Dove in Shards", "pale")
def paint_dove_in_shards(c: Canvas) -> None:
    _facets(c, hue.VIOLET, hue.LILAC, hue.COBALT)
    _plane(c, "M205 150L225 28L275 70L250 150Z", hue.ICE)
    _plane(c, "M140 190L40 195L78 255L165 212Z", hue.ICE)
    _plane(c, "M130 190L250 130L285 102L315 120L298 175L225 226Z", hue.WHITE)
    _plane(c, "M245 160L165 50L75 36L120 125L180 185Z", hue.WHITE)
    _plane(c, "M245 160L75 36L150 130Z", hue.SAND)
    _plane(c, "M313 116l28 16-32 6Z", hue.ORANGE)
    eye(c, 294, 124, 4)
    frond(c, 338, 132, 0.7, 150, hue.LIME)
    _fracture(c)


@FAMILY.work("The Jazz Trumpeter", "dark")
def paint_jazz_trumpeter(c: Canvas) -> None:
    _facets(c, hue.INK, hue.PLUM, hue.NAVY)
    _plane(c, "M45 300L75 165L150 150L200 200L190 300Z", hue.RED)
    _plane(c, "M115 158L150 150L140 245Z", hue.WHITE)
    _plane(c, "M100 78H165L180 118L160 158L108 146Z", hue.RUST)
    _plane(c, "M72 88L100 70L104 32L160 28L166 62L196 66Z", hue.TEAL)
    _almond(c, 146, 100, 0.7)
    _plane(c, "M170 128L290 102L352 48L368 150L294 116L172 136Z", hue.GOLD)
    c.line("M215 126l4 24 58-12-3-22M230 112l-2-12M244 109l-2-12M258 106l-2-12", hue.GOLD, 5)
    _plane(c, "M150 225L228 160L246 178L180 260Z", hue.WINE)
    _plane(c, "M222 160l8-26 24 2-6 42Z", hue.RUST)
    _fracture(c)


@FAMILY.work("Tilted Table with Fruit", "gold")
def paint_tilted_table_with_fruit(c: Canvas) -> None:
    _facets(c, hue.GOLD, hue.OCHRE, hue.LEMON)
    _plane(c, "M70 70L345 95L320 270L45 235Z", hue.TEAL)
    _plane(c, "M150 200H240L225 225L260 255H130L170 225Z", hue.CREAM)
    for x, y, colour in ((195, 92, hue.LEAF), (145, 130, hue.RED), (245, 128, hue.ORANGE)):
        _plane(c, f"M{x} {y - 38}a38 38 0 0 0 0 76Z", colour)
        _plane(c, f"M{x} {y - 32}l34 12 4 36-38 26Z", shade(colour, 0.22))
    _plane(c, "M85 150L310 142L250 205H140Z", hue.WHITE)
    _plane(c, "M200 146L310 142L250 205H190Z", hue.SKY)
    _fracture(c)


@FAMILY.work("The Geometric Cat", "pink")
def paint_geometric_cat(c: Canvas) -> None:
    _facets(c, hue.PINK, hue.PEACH, hue.ROSE)
    _plane(c, "M255 275L335 240L318 140L298 148L310 226L250 248Z", hue.NAVY)
    _plane(c, "M160 150H220L275 278H125Z", hue.SLATE)
    _plane(c, "M160 150H220L180 250Z", hue.WHITE)
    _plane(c, "M190 68H160L122 26L118 125L190 178Z", hue.GOLD)
    _plane(c, "M190 68H222L262 30L260 125L190 178Z", hue.NAVY)
    _almond(c, 154, 106, 1)
    _almond(c, 226, 112, 1)
    _plane(c, "M178 132h24l-12 16Z", hue.RED)
    c.line("M160 140l-66-4m68 12-60 16M220 140l66-4m-68 12 60 16", hue.INK, 1.5)
    _fracture(c)


@FAMILY.work("Grey Machinery", "grey")
def paint_grey_machinery(c: Canvas) -> None:
    _facets(c, hue.SLATE, hue.GREY, hue.ICE)
    c.rect(290, 20, 44, 260, lit(c, hue.RED))
    c.rect(20, 225, 360, 30, lit(c, hue.ICE))
    for x, y, r, colour in (
        (135, 125, 88, hue.GREY),
        (262, 195, 58, hue.GOLD),
        (255, 65, 38, hue.CREAM),
    ):
        _plane(
            c,
            polygon([polar(x, y, r * (1 if i % 4 < 2 else 0.8), i * 9) for i in range(40)]),
            colour,
        )
        c.ring(x, y, r * 0.48, hue.INK, r / 14)
        c.circle(x, y, r * 0.2, hue.INK)
    c.line("M135 125L262 195", hue.WHITE, 7)
    _fracture(c)
