"""Twenty-four famous works, each shown by a stylised homage in `homages/`.

A homage's file holds only its drawing. The filters that all of them share, the canvas grain,
the title and the caption are added here.
"""

import re
from html import escape
from pathlib import Path

from decks.shelf import SVG, Picture, Shelf
from games.model import Deck, Painting

# Id, title, artist, year, then the subject, main colour and shape that make its looks.
_CATALOGUE = """\
arnolfini-portrait | The Arnolfini Portrait | Jan van Eyck | 1434 | interior brown tall
birth-of-venus | The Birth of Venus | Sandro Botticelli | c. 1485 | figures green wide
last-supper | The Last Supper | Leonardo da Vinci | c. 1495–1498 | figures brown wide
mona-lisa | Mona Lisa | Leonardo da Vinci | c. 1503–1519 | portrait brown tall
creation-of-adam | The Creation of Adam | Michelangelo | c. 1511 | figures grey wide
tower-of-babel | The Tower of Babel | Pieter Bruegel the Elder | 1563 | landscape brown wide
hunters-in-the-snow | Hunters in the Snow | Pieter Bruegel the Elder | 1565 | landscape grey wide
goldfinch | The Goldfinch | Carel Fabritius | 1654 | animal white tall
milkmaid | The Milkmaid | Johannes Vermeer | c. 1660 | interior yellow tall
pearl-earring | Girl with a Pearl Earring | Johannes Vermeer | c. 1665 | portrait black tall
wanderer | Wanderer above the Sea of Fog | Caspar David Friedrich | c. 1818 | landscape grey tall
great-wave | The Great Wave off Kanagawa | Katsushika Hokusai | c. 1831 | sea blue wide
fighting-temeraire | The Fighting Temeraire | J. M. W. Turner | 1839 | sea yellow wide
whistlers-mother | Whistler’s Mother | James McNeill Whistler | 1871 | portrait grey wide
impression-sunrise | Impression, Sunrise | Claude Monet | 1872 | sea blue wide
grande-jatte | A Sunday on La Grande Jatte | Georges Seurat | 1884–1886 | figures green wide
sunflowers | Sunflowers | Vincent van Gogh | 1888 | flowers yellow tall
starry-night | The Starry Night | Vincent van Gogh | 1889 | landscape blue wide
scream | The Scream | Edvard Munch | 1893 | portrait orange tall
sleeping-gypsy | The Sleeping Gypsy | Henri Rousseau | 1897 | animal blue wide
water-lily-pond | The Water-Lily Pond | Claude Monet | 1899 | flowers green square
kiss | The Kiss | Gustav Klimt | 1907–1908 | figures yellow square
blue-horse | Blue Horse I | Franz Marc | 1911 | animal blue tall
composition | Composition with Large Red Plane, Yellow, Black, Grey and Blue \
| Piet Mondrian | 1921 | abstract red square
"""


def _painting(line: str) -> Painting:
    id, title, artist, year, looks = line.split(" | ")
    return Painting(id, title, artist, year, (artist, *looks.split()))


PAINTINGS = tuple(_painting(line) for line in _CATALOGUE.splitlines())
_BY_ID = {painting.id: painting for painting in PAINTINGS}
_HOMAGES = Path(__file__).with_name("homages")
_DRAWING = re.compile(r'<svg [^>]*viewBox="0 0 (\d+) (\d+)">(.*)</svg>', re.DOTALL)


def _blur(name: str, radius: float) -> str:
    return (
        f'<filter id="{name}" x="-50%" y="-50%" width="200%" height="200%">'
        f'<feGaussianBlur stdDeviation="{radius}"/></filter>'
    )


def _wobble(name: str, frequency: str, reach: int, blur: float) -> str:
    return (
        f'<filter id="{name}" x="-20%" y="-20%" width="140%" height="140%">'
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="3"/>'
        f'<feDisplacementMap in="SourceGraphic" scale="{reach}" xChannelSelector="R" '
        f'yChannelSelector="G"/><feGaussianBlur stdDeviation="{blur}"/></filter>'
    )


_FILTERS = "".join(
    [
        _blur("soft", 2),
        _blur("haze", 6),
        _blur("mist", 18),
        _wobble("brush", ".035", 8, 0.45),
        _wobble("leaves", ".09", 28, 0.45),
        _wobble("ripple", ".012 .13", 36, 0.6),
        _wobble("cloud", ".011 .028", 70, 2),
        '<filter id="grain" x="0" y="0" width="1" height="1">'
        '<feTurbulence type="fractalNoise" baseFrequency=".45 .6" numOctaves="2"/>'
        '<feColorMatrix values="2 0 0 0 -.5 2 0 0 0 -.55 2 0 0 0 -.65 0 0 0 0 .07"/></filter>',
    ]
)


def _caption(text: str, right: int, bottom: int) -> str:
    length = round(len(text) * 5.6)  # Set, not measured, so the plate fits whatever the font.
    return (
        f'<g transform="translate({right - length - 24} {bottom - 26})">'
        f'<rect width="{length + 16}" height="18" rx="2" fill="#1c160e" opacity=".55"/>'
        f'<text x="8" y="13" textLength="{length}" lengthAdjust="spacingAndGlyphs" fill="#f6efe0" '
        f'font-family="Georgia, serif" font-style="italic" font-size="12">{escape(text)}</text></g>'
    )


def _homage(painting_id: str) -> Picture:
    painting = _BY_ID[painting_id]
    source = (_HOMAGES / f"{painting_id}.svg").read_text(encoding="utf-8")
    [(width, height, drawing)] = _DRAWING.findall(source)
    size = f'width="{width}" height="{height}"'
    title = f"A homage to {painting.title}, by {painting.artist} ({painting.year})"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img" '
        'color-interpolation-filters="sRGB" stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(title)}</title><defs>{_FILTERS}</defs>"
        # The inner svg crops the strokes that run off the canvas, whatever box shows the picture.
        f'<svg {size}>{drawing}<rect {size} filter="url(#grain)"/></svg>'
        f"{_caption(f'homage to {painting.artist}', int(width), int(height))}</svg>"
    )
    return Picture.of(svg.encode(), SVG)


MASTERWORKS = Shelf(Deck("masterworks", PAINTINGS), _homage)
