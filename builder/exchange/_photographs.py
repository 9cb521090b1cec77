"""A camera's picture in, and a small square JPEG out that holds nothing but its pixels."""

import hashlib
import io
import threading
from contextlib import suppress
from typing import IO

from PIL import Image, ImageCms, ImageFilter, ImageOps, UnidentifiedImageError

from builder.exchange.reading import Unreadable
from builder.rules import limits

SIDE = 640
# A miniature stands, so cropping must spare its head: it takes a quarter at most, and more of that below.
_LEAST_HEIGHT_KEPT, _CENTRE = 0.75, (0.5, 0.3)
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
_NO_PICTURE = "That is not a picture that we can read. Use a JPEG, PNG, WebP, AVIF or GIF"
_TOO_MANY_PIXELS = f"That picture has more than {limits.PHOTO_PIXELS // 10**6} megapixels. Use a smaller one"
# Unless it is a JPEG, the largest picture takes hundreds of megabytes while it is read.
_one_at_a_time = threading.Lock()


def digest_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:32]


def _upright_middle(picture: Image.Image) -> Image.Image:
    picture.draft(None, (SIDE, SIDE))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":
        picture = picture.point(lambda level: level / 256).convert("L")
    elif picture.mode in ("1", "P") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    kept = max(min(picture.size), round(picture.height * _LEAST_HEIGHT_KEPT))
    side = min(SIDE, kept)
    width = max(1, min(side, picture.width * side // kept))
    return ImageOps.fit(picture, (width, side), Image.Resampling.LANCZOS, centering=_CENTRE)


def _square(picture: Image.Image) -> Image.Image:
    """A tall one stands before a blur of itself."""
    square = picture.resize((picture.height,) * 2).filter(ImageFilter.GaussianBlur(picture.height / 20))
    square.paste(picture, ((picture.height - picture.width) // 2, 0))
    return square


def _bare(picture: Image.Image) -> Image.Image:
    """In sRGB, since its own profile is left behind with the rest of its metadata."""
    bare = Image.new("RGB", picture.size, "white")
    bare.paste(coloured := picture.convert("RGBA"), mask=coloured)
    if picture.mode.startswith("RGB") and (profile := picture.info.get("icc_profile")):
        # A broken profile is no reason to refuse the picture.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(bare, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
        bare.info.clear()
    return bare


def _small_jpeg(picture: Image.Image) -> bytes:
    while True:
        for quality in (82, 70, 55):
            picture.save(buffer := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if buffer.tell() <= limits.STORED_PHOTO_BYTES:
                return buffer.getvalue()
        picture = picture.resize((picture.width * 3 // 4,) * 2)


def prepare(file: IO[bytes]) -> bytes:
    """Its size is refused from its header, before any pixel is read."""
    try:
        picture = Image.open(file, formats=_FORMATS)
        if picture.width * picture.height > limits.PHOTO_PIXELS:
            raise Unreadable(_TOO_MANY_PIXELS)
        with _one_at_a_time:
            return _small_jpeg(_square(_bare(_upright_middle(picture))))
    except Image.DecompressionBombError as error:
        raise Unreadable(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise Unreadable(_NO_PICTURE) from error
    except (OSError, SyntaxError, ValueError, RuntimeError) as error:
        raise Unreadable("That picture is damaged or cut short. Take or save it again") from error


def is_prepared(digest: str, jpeg: bytes) -> bool:
    """For one that comes in an archive. An id must never stand for another picture than its own."""
    if digest != digest_of(jpeg) or len(jpeg) > limits.STORED_PHOTO_BYTES:
        return False
    try:
        picture = Image.open(io.BytesIO(jpeg), formats=("JPEG",))
        return picture.width == picture.height <= SIDE and bool(picture.load())
    except (OSError, Image.DecompressionBombError):
        return False
