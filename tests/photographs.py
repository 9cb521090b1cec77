"""Pictures as cameras write them."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from builder.exchange._photographs import digest_of, prepare
from builder.models._photo_keeping import keep_photo


def saved(picture, kind="JPEG", **options):
    picture.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def snapshot(colour="teal", size=(800, 600)):
    return saved(Image.new("RGB", size, colour))


def upload(client, item, content):
    address = reverse("item-photo", args=[item.kind, item.id])
    return client.post(address, {"photo": SimpleUploadedFile("IMG_0001.jpg", content)})


def kept(item, colour="teal"):
    """The id of a photograph that the item now holds, but does not show yet."""
    jpeg = prepare(io.BytesIO(snapshot(colour, (64, 48))))
    keep_photo(item, digest_of(jpeg), jpeg)
    return digest_of(jpeg)


def photograph(item, colour="teal"):
    """Gives a design, or an army's first unit, a photograph, and returns its id."""
    digest, content = kept(item, colour), item.content
    if item.kind == "army":
        first = content.lines[0]
        lines = [first.but(personal=first.personal.but(photo=digest)), *content.lines[1:]]
        item.commit(content.but(lines=lines), item.revision)
    else:
        item.commit(content.but(photo=digest), item.revision)
    return digest
