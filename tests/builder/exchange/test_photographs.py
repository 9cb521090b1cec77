import io
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from builder.exchange._photographs import SIDE, digest_of, is_prepared, prepare
from builder.exchange.reading import Unreadable
from builder.rules import limits
from tests.photographs import saved, snapshot

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def prepared(content):
    return Image.open(io.BytesIO(prepare(io.BytesIO(content))))


def is_near(pixel, colour):
    return all(abs(a - b) < 20 for a, b in zip(pixel, colour, strict=True))


def red_above_blue(size):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("orientation", "turn"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_it_is_turned_upright(kind, orientation, turn):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    as_the_sensor_saw_it = red_above_blue((90, 120)).rotate(turn, expand=True)
    picture = prepared(saved(as_the_sensor_saw_it, kind, exif=exif))
    assert picture.size == (90, 90)
    assert all(is_near(picture.getpixel((x, 5)), RED) for x in (5, 85))
    assert is_near(picture.getpixel((45, 85)), BLUE)


def test_the_middle_is_kept_and_made_small():
    wide = Image.new("RGB", (4000, 2000), BLUE)
    wide.paste(RED, (990, 0, 3010, 2000))
    picture = prepared(saved(wide))
    assert picture.size == (SIDE, SIDE)
    assert all(is_near(picture.getpixel((x, 300)), RED) for x in (2, SIDE - 3))


def test_a_tall_miniature_keeps_its_head():
    tall = Image.new("RGB", (900, 1600), BLUE)
    tall.paste(RED, (350, 130, 550, 230))
    picture = prepared(saved(tall))
    assert picture.size == (SIDE, SIDE)
    assert is_near(picture.getpixel((SIDE // 2, 30)), RED) and is_near(picture.getpixel((5, 600)), BLUE)


def test_nothing_but_pixels_is_left():
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "Secret camera"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    content = saved(red_above_blue((80, 80)), exif=exif, comment="Secret", xmp=b"Secret", icc_profile=profile)
    jpeg = prepare(io.BytesIO(content + b"Secret trailer"))
    assert b"Secret" not in jpeg
    assert [marker for marker, _ in Image.open(io.BytesIO(jpeg)).applist] == ["APP0"]


def test_the_noisiest_picture_is_small_too():
    noise = Image.frombytes("RGB", (SIDE, SIDE), Random(1).randbytes(3 * SIDE**2))
    jpeg = prepare(io.BytesIO(saved(noise, "PNG")))
    assert len(jpeg) <= limits.STORED_PHOTO_BYTES
    assert is_prepared(digest_of(jpeg), jpeg) and not is_prepared(digest_of(b"another"), jpeg)


@pytest.mark.parametrize(
    ("picture", "kind", "options", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", {}, WHITE),
        (Image.new("LA", (9, 9), (0, 0)), "PNG", {}, WHITE),
        (Image.new("RGB", (9, 9), RED), "PNG", {"transparency": RED}, WHITE),
        (Image.new("RGB", (9, 9), RED), "GIF", {}, RED),
        (Image.new("RGB", (9, 9), RED), "AVIF", {}, RED),
        (
            Image.new("RGB", (9, 9), RED),
            "MPO",
            {"append_images": [Image.new("RGB", (9, 9))], "save_all": True},
            RED,
        ),
        (Image.new("RGB", (9, 9), RED), "JPEG", {"icc_profile": b"broken"}, RED),
        (Image.new("RGB", (9, 9), RED), "JPEG", {"exif": b"Exif\0\0broken"}, RED),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", {}, RED),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", {}, (128, 128, 128)),
        (Image.new("1", (1, 900), 1), "PNG", {}, WHITE),
    ],
)
def test_every_way_of_saving_reads(picture, kind, options, colour):
    assert is_near(prepared(saved(picture, kind, **options)).getpixel((0, 0)), colour)


@pytest.mark.parametrize("size", [(10_000, 5_001), (20_000, 20_000)])
def test_too_many_pixels_are_refused_unread(size):
    header = saved(Image.new("1", size), "PNG")[:60]
    with pytest.raises(Unreadable, match="more than 50 megapixels"):
        prepared(header)


@pytest.mark.parametrize(
    "content",
    [
        b"Bulwark, 100 t",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        b"%!PS-Adobe-3.0 EPSF-3.0\n",
        b"%PDF-1.7",
    ],
)
def test_what_is_no_picture_is_refused(content):
    with pytest.raises(Unreadable, match="not a picture"):
        prepared(content)


def test_half_a_picture_is_refused(monkeypatch):
    # WeasyPrint turns this on. Other tests load it, but the server leaves that to its workers.
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", False)
    with pytest.raises(Unreadable, match="cut short"):
        prepared(snapshot()[:2000])
