"""Creatures that turn up in more than one family."""

from decks.salon import pigments as hue
from decks.svg import Canvas, mix, shade, tint


def eye(c: Canvas, x: float, y: float, r: float) -> None:
    c.circle(x, y, r, hue.INK)
    c.circle(x + r * 0.3, y - r * 0.3, r * 0.32, hue.WHITE)


def cat(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.INK) -> None:
    fur = c.fade(tint(colour, 0.12), colour, shade(colour, 0.15), across=True)
    with c.at(x, y, s):
        c.line("M18-4Q50-2 44-28Q40-40 48-46", shade(colour, 0.12), 7)
        c.path("M-18 0Q-26-2-18-8Q-26-34-14-54H9Q14-42 24-32Q38-12 24 0Z", fur)
        c.path("M-13-50H7Q8-28-4-18Q-16-30-13-50Z", hue.CREAM)
        c.line(
            "M-5-16V-1M8-22Q4-10 6-1M24-24q-12 0-12 14M14-40l-5 4M20-33l-6 3", shade(colour, 0.3), 1
        )
        c.line("M-17-2h7M-2-2h5", hue.CREAM, 5)
        with c.at(-2, -62, turn=-8):
            c.path(
                (
                    "M-19-4Q-22-18-18-26Q-11-22-7-15Q0-17 7-15Q11-22 18-26Q22-18 19-4"
                    "C26 20-26 20-19-4Z"
                ),
                fur,
            )
            c.path("M-17-21l7 7-7 4ZM17-21l-7 7 7 4Z", hue.PINK)
            c.dots([(-3, 9), (3, 9)], hue.CREAM, 8)
            c.line("M-4 10q4 1 4-3 0 4 4 3", hue.UMBER, 0.6)
            c.path("M-14-2q5-6 10 1-6 4-10-1M14-2q-5-6-10 1 6 4 10-1", hue.LIME)
            c.line("M-9-3v2M9-3v2", hue.INK, 2.2)
            c.path("M-3 4h6l-3 3Z", hue.ROSE)
            c.line("M-8 7l-16-2m16 4-15 3M8 7l16-2M8 9l15 3", hue.CREAM, 0.5)


def songbird(
    c: Canvas,
    x: float,
    y: float,
    s: float = 1,
    colour: str = hue.BROWN,
    breast: str = hue.ORANGE,
    flip: bool = False,
    beak: float = 9,
) -> None:
    with c.at(x, y, s, flip=flip):
        c.line("M-2-12L0 0M7-12L8 0", hue.UMBER, 1.4)
        c.path(f"M25-50l{beak} 4L25-43Z", hue.UMBER)
        c.path("M-50-12L-20-34Q-8-42 0-50C8-64 28-58 27-42C32-12 0-2-20-19L-46-6Z", colour)
        c.path(
            "M27-45C32-14 4-4-14-16Q6-22 8-36Q14-46 27-45Z",
            c.fade(breast, breast, tint(breast, 0.6)),
        )
        c.path("M4-38Q6-16-32-18Q-14-40 4-38Z", shade(colour, 0.25))
        c.line("M-4-31l-14 8M-2-26l-12 5", tint(colour), 1)
        eye(c, 18, -49, 2.2)


def swan(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.WHITE, flip: bool = False
) -> None:
    with c.at(x, y, s, flip=flip):
        c.line("M-36 5h70M-22 11h48M-8 17h26", colour, 2.4, 0.4)
        c.line("M30-12C48-28 14-46 22-64Q30-76 38-63", colour, 9)
        c.path("M39-67L52-53L36-59Z", hue.ORANGE)
        c.path("M-52-30Q-30-18 0-22H34Q44 0 22 1H-26Q-46-6-52-30Z", colour)
        c.path(
            "M18-12Q8-46-38-42L-30-34L-40-31L-28-24L-33-19Q-8 0 18-12Z",
            c.fade(colour, mix(colour, hue.LILAC, 0.4)),
        )
        c.circle(35, -66, 1.3, hue.INK)


def fish(
    c: Canvas,
    x: float,
    y: float,
    s: float = 1,
    colour: str = hue.ORANGE,
    turn: float = 0,
    flip: bool = False,
    bars: str = "",
) -> None:
    with c.at(x, y, s, turn, flip):
        c.path(
            ("M-22 0Q-34-16-48-17Q-40 0-48 17Q-34 14-22 0M-12-10Q-6-28 14-15ZM-4 12L-10 24L10 14Z"),
            shade(colour, 0.12),
        )
        c.path(
            "M-28 0C-6-22 24-22 36 0C24 20-6 20-28 0Z", c.fade(colour, colour, tint(colour, 0.5))
        )
        if bars:
            c.line("M14-13q-6 13 0 25M-6-11q-4 11 0 21", bars, 5)
        eye(c, 25, -3, 2.4)


def butterfly(
    c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.ORANGE, turn: float = 0
) -> None:
    with c.at(x, y, s, turn):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.path("M0 0C8-30 44-38 36-12Q32 0 18 2C40 18 10 42 0 6Z", shade(colour, 0.6))
                c.path("M2-1C10-26 36-30 31-13Q26-1 2-1M2 3C32 8 14 34 2 3", colour)
                c.line("M0-8q2-10 8-13", hue.INK, 0.8)
                c.dots([(33, -22), (34, -14), (22, 17)], hue.WHITE, 2)
        c.line("M0-8V12", hue.INK, 3.4)


def deer(c: Canvas, x: float, y: float, s: float = 1, colour: str = hue.RUST) -> None:
    with c.at(x, y, s):
        c.line("M-26-44l-6 22L-30 0M-19-42l1 20L-22 0M14-42V0M21-46l4 24L24 0", colour, 3.6)
        c.path(
            (
                "M-32-46Q-36-62-16-62H10Q18-68 20-84L10-93L23-90Q30-93 35-87L47-79"
                "Q44-73 33-75Q32-46 18-38Q0-34-16-39Q-26-28-32-46Z"
            ),
            colour,
        )
        c.line(
            (
                "M25-90Q12-104 16-122M18-102l-11-6M16-110l7-8M29-90Q40-104 36-122M35-102l10-6"
                "M37-112l-7-6"
            ),
            shade(colour, 0.4),
            2,
        )
        c.line("M-33-57l-3 7", hue.WHITE, 4)
        c.circle(33, -84, 1.2, hue.INK)
