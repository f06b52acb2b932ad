"""Small folders of pictures for the tests."""

import io

from PIL import Image

from decks import Library


def encoded(image, format="JPEG", **options):
    saved = io.BytesIO()
    image.save(saved, format, **options)
    return saved.getvalue()


def swatch(colour="red", size=(40, 30), format="JPEG", **options):
    return encoded(Image.new("RGB", size, colour), format, **options)


FILLERS = {f"filler-{n:02}.png": swatch((n, n, n), (4, 4), "PNG") for n in range(24)}


def make_folder(folder, files=None, fillers=24):
    folder.mkdir(parents=True)
    for name, content in (dict(list(FILLERS.items())[:fillers]) | (files or {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def own(library):
    """The paintings of the deck `art`, fillers aside."""
    return [p for p in library.deck("art").paintings if not p.title.startswith("Filler")]


def load(tmp_path, files):
    return Library([make_folder(tmp_path / "art", files)])


def titles(library):
    return [painting.title for painting in own(library)]


def warned(library, *words):
    return any(all(word in warning for word in words) for warning in library.warnings)
