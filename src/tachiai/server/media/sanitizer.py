"""An uploaded picture, made again from its pixels alone, so that no place, time or script is passed on."""

from io import BytesIO

from msgspec import Struct
from PIL import Image, ImageOps

from tachiai.server.errors import HttpError
from tachiai.text import Message

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MEDIA_TYPE = "image/webp"
MOST_BYTES = 15_000_000
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 2000


class CleanPicture(Struct, frozen=True):
    content: bytes
    width: int
    height: int


def cleaned(upload: bytes) -> CleanPicture:
    """The picture as WebP: upright, no larger than a screen needs, and of an animation only the first frame."""
    if len(upload) > MOST_BYTES:
        raise _too_large()
    try:
        with Image.open(BytesIO(upload), formats=FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise _too_large()
            image = _pixels_of(opened)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):
        message = Message("This is not a PNG, JPEG, WebP or GIF picture, or it is damaged.")
        raise HttpError(422, "bad_picture", message) from None
    output = BytesIO()
    image.save(output, "WEBP", quality=85, method=2)
    return CleanPicture(output.getvalue(), image.width, image.height)


def _pixels_of(image: Image.Image) -> Image.Image:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        # Converting would clip a 16-bit scan to white.
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()
    return image


def _too_large() -> HttpError:
    message = Message(
        "This picture is too large. The limits are {megabytes} MB and {megapixels} megapixels.",
        megabytes=MOST_BYTES // 1_000_000,
        megapixels=MOST_PIXELS // 1_000_000,
    )
    return HttpError(413, "too_large", message)
