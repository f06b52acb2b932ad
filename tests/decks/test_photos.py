import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from decks.photos import BadPicture, looks_of, thumbnail
from tests.decks.folders import encoded, load, own, swatch


def served(data):
    return Image.open(io.BytesIO(thumbnail(data)))


def tagged(**tags):
    exif = Image.Exif()
    exif.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return exif


def from_a_camera(colour, preview_colour):
    """A JPEG whose EXIF block has an empty first directory, and a preview in its second."""
    preview = swatch(preview_colour)
    block = b"Exif\0\0II*\0" + struct.pack("<IHIH", 8, 0, 14, 2)
    block += struct.pack("<HHIIHHIII", 513, 4, 1, 44, 514, 4, 1, len(preview), 0)
    return swatch(colour, (400, 300), exif=block + preview)


def test_a_large_photo_is_served_small_and_with_no_metadata(tmp_path):
    private = {"exif": tagged(Artist="private"), "comment": "private", "xmp": b"private"}
    library = load(tmp_path, {"a.jpg": swatch(size=(3000, 2000), **private) + b"private"})

    picture = library.picture("art", own(library)[0].id)

    assert picture.media_type == "image/jpeg"
    assert Image.open(io.BytesIO(picture.body)).size == (1024, 683)
    assert b"private" not in picture.body


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_served_upright(orientation, format):
    image = Image.new("RGB", (64, 32), "black")
    image.paste("white", (0, 0, 32, 16))
    data = encoded(image, format, exif=tagged(Orientation=orientation))
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))

    def corners(picture):
        return [level > 128 for level in picture.convert("L").reduce(16).tobytes()]

    assert (served(data).size, corners(served(data))) == (upright.size, corners(upright))
    shape = "wide" if orientation < 5 else "tall"
    assert looks_of(data)[1:] == looks_of(data, decode=False) == (shape,)


@pytest.mark.parametrize(
    ("mode", "stored", "format", "options", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("I;16", 0x8000, "PNG", {}, (128, 128, 128)),
        ("I;16", 0x8000, "PNG", {"transparency": 5}, (128, 128, 128)),
        ("1", 1, "PNG", {}, (255, 255, 255)),
        ("RGBA", (255, 0, 0, 128), "WEBP", {"lossless": True}, (255, 127, 127)),
        ("LA", (0, 0), "PNG", {}, (255, 255, 255)),
        ("P", 0, "PNG", {"transparency": 0}, (255, 255, 255)),
        ("RGB", (0, 0, 255), "JPEG", {"icc_profile": b"junk"}, (0, 0, 255)),
        ("RGB", (0, 0, 255), "JPEG", {"exif": b"Exif\0\0junk"}, (0, 0, 255)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(mode, stored, format, options, seen):
    data = encoded(Image.new(mode, (16, 16), stored), format, **options)

    assert served(data).getpixel((8, 8)) == pytest.approx(seen, abs=3)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")

    picture = served(swatch("red", icc_profile=swapped))

    assert picture.getpixel((8, 8)) == pytest.approx((0, 0, 255), abs=3)
    assert "icc_profile" not in picture.info


def test_a_sliver_keeps_at_least_one_pixel():
    assert served(swatch(size=(5000, 1), format="PNG")).size == (1024, 1)


def test_a_decompression_bomb_is_refused_by_its_header():
    png = swatch(format="PNG")
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]

    with pytest.raises(BadPicture, match="30000 × 30000 pixels"):
        looks_of(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def test_start_up_reads_a_cameras_preview_but_the_photo_itself_is_served():
    photo = from_a_camera("red", preview_colour="blue")

    assert looks_of(photo) == ("blue", "wide")
    assert served(photo).getpixel((8, 8)) == pytest.approx((255, 0, 0), abs=3)


def test_a_sound_preview_does_not_hide_that_a_photo_is_cut_short():
    with pytest.raises(BadPicture, match="is damaged"):
        looks_of(from_a_camera("red", "red")[:-500])


@pytest.mark.parametrize(
    "colour", ["black", "white", "grey", "red", "orange", "yellow", "green", "blue"]
)
def test_the_main_colour_has_its_everyday_name(colour):
    assert looks_of(swatch(colour, (30, 30))) == (colour, "square")


def with_chunk(png, kind, body, last=False):
    chunk = struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
    at = len(png) - 12 if last else 33
    return png[:at] + chunk + png[at:]


@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize(
    ("kind", "start", "size", "count"),
    [
        (b"zTXt", b"Comment\0\0", 2**21, 1),
        (b"iTXt", b"XML:com.adobe.xmp\0\1\0en\0\0", 2**21, 1),
        (b"iCCP", b"Profile\0\0", 2**21, 1),
        (b"zTXt", b"Comment\0\0", 10**6, 70),
    ],
)
def test_a_png_with_much_text_or_a_large_profile_is_sound(kind, start, size, count, last):
    png, body = swatch("red", (30, 30), format="PNG"), start + zlib.compress(b"a" * size)
    for _ in range(count):
        png = with_chunk(png, kind, body, last)

    assert looks_of(png) == ("red", "square") and looks_of(png, decode=False) == ("square",)
    assert served(png).getpixel((8, 8)) == pytest.approx((255, 0, 0), abs=3)
    with pytest.raises(BadPicture, match="is damaged"):
        looks_of(png[: png.index(b"IDAT") + 10])


def test_a_profile_too_large_for_pillow_is_still_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")

    picture = served(swatch("red", format="PNG", icc_profile=swapped + bytes(2**21)))

    assert picture.getpixel((8, 8)) == pytest.approx((0, 0, 255), abs=3)
