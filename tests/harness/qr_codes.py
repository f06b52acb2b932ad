"""Reads QR codes with a scanner that shares no code with what wrote them."""

import zxingcpp
from PIL import Image, ImageOps


def picture_of(rows):
    shades = bytes(0 if module == "1" else 255 for module in "".join(rows))
    code = Image.frombytes("L", (len(rows), len(rows)), shades)
    return ImageOps.scale(ImageOps.expand(code, 4, 255), 4, Image.Resampling.NEAREST)


def scan(picture):
    (found,) = zxingcpp.read_barcodes(picture.convert("L"))
    return found.text
