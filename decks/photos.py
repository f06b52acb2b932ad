"""The pixels of a folder's pictures: a quick look at start-up, and the thumbnail that is served."""

import colorsys
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageCms
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from decks.png_chunks import lightened

LONGEST_SIDE = 1024
MOST_PIXELS = 80_000_000
MOST_PIXELS_OF_A_PLAIN_JPEG = 250_000_000  # It is shrunk while it is decoded, a strip at a time.
_GLANCE = 64
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)
_HUES = ((15, "red"), (40, "orange"), (70, "yellow"), (170, "green"), (260, "blue"), (335, "pink"))
_PREVIEW_START, _PREVIEW_LENGTH = ExifTags.Base.JpegIFOffset, ExifTags.Base.JpegIFByteCount


class BadPicture(Exception):
    """A file that cannot be shown. The text goes on from the file's name: "is empty"."""


def looks_of(data: bytes, *, decode: bool = True) -> tuple[str, ...]:
    """The picture's main colour and its shape when upright.

    With no `decode`, only the file's structure is checked, and the colour is known only if a
    camera left a preview.
    """
    with _opened(data) as image:
        width, height = image.size
        # With no end marker after its header a JPEG is cut short, and decoding will say so.
        cut_short = image.format == "JPEG" and data.rfind(b"\xff\xd9") < _header_length(image)
        glance = None if cut_short else _camera_preview(image)
        if glance is None and (decode or cut_short):
            glance = _shrunk(image, _GLANCE)
        else:
            image.verify()
        if _orientation(image) in _ON_ITS_SIDE:
            width, height = height, width
    shape = "wide" if width > height * 1.1 else "tall" if height > width * 1.1 else "square"
    return (_main_colour(glance), shape) if glance else (shape,)


def thumbnail(data: bytes) -> bytes:
    """An upright sRGB JPEG that holds nothing of the file but its pixels."""
    with _opened(data) as image:
        small = _shrunk(image, LONGEST_SIDE)
        if (turn := _UPRIGHT.get(_orientation(image))) is not None:
            small = small.transpose(turn)
    small.info.clear()
    saved = io.BytesIO()
    small.save(saved, "JPEG", quality=85, optimize=True)
    return saved.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile]:
    # Not Image.open: its one process-wide size limit would refuse a 200-megapixel phone photo.
    reader: type[ImageFile]
    large_profile = None
    if data.startswith(b"\xff\xd8\xff"):
        reader = JpegImageFile
    elif data.startswith(b"\x89PNG"):
        reader = PngImageFile
        data, large_profile = lightened(data)
    elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        reader = WebPImageFile
    else:
        raise BadPicture("is not a JPEG, PNG or WebP picture" if data else "is empty")
    try:
        with reader(io.BytesIO(data)) as image:
            plain_jpeg = reader is JpegImageFile and not image.info.get("progressive")
            most = MOST_PIXELS_OF_A_PLAIN_JPEG if plain_jpeg else MOST_PIXELS
            if image.width * image.height > most:
                size = f"{image.width} × {image.height} pixels"
                raise BadPicture(f"has {size}, more than the {most // 10**6} million allowed")
            if large_profile:
                image.info["icc_profile"] = large_profile
            yield image
    except BadPicture:
        raise
    except Exception as error:  # Decoders raise almost anything at a damaged file.
        raise BadPicture(f"is damaged ({error})") from error


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # Damaged metadata is no reason to lose a sound picture.
        # PNG's own `getexif` would decode the whole picture.
        return int(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    return 1


def _header_length(image: ImageFile) -> int:
    return image.fp.tell() if image.fp else 0


def _camera_preview(image: ImageFile) -> Image.Image | None:
    """The small copy that cameras put in a JPEG, which spares start-up decoding the large one."""
    if image.format != "JPEG":
        return None
    with suppress(Exception):  # Most often there is none.
        tags = image.getexif().get_ifd(ExifTags.IFD.IFD1)
        block = image.info["exif"].removeprefix(b"Exif\0\0")
        with _opened(block[tags[_PREVIEW_START] :][: tags[_PREVIEW_LENGTH]]) as preview:
            return _shrunk(preview, _GLANCE)
    return None


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    """An opaque sRGB copy that fits in a square."""
    scale = min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    elif image.mode in ("1", "P"):
        image = image.convert("RGB")
    small = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    if profile and side > _GLANCE:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            small = ImageCms.profileToProfile(small, source, srgb, outputMode="RGB") or small
    return small.convert("RGB")


def _main_colour(glance: Image.Image) -> str:
    # The middle only: edges are often a frame, a wall or a preview's black bars.
    width, height = glance.size
    middle = (width / 8, height / 8, width * 7 / 8, height * 7 / 8)
    levels = glance.resize((8, 8), Image.Resampling.BOX, middle).tobytes()
    colours = Counter(map(_colour_name, levels[0::3], levels[1::3], levels[2::3]))
    return colours.most_common(1)[0][0]


def _colour_name(red: int, green: int, blue: int) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.18:
        return "black"
    if saturation < 0.15:
        return "white" if value > 0.8 else "grey"
    name = next((name for below, name in _HUES if hue * 360 < below), "red")
    return "brown" if name in ("orange", "yellow") and value < 0.6 else name
