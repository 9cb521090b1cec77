"""Joins sheets into one PDF.

Binding waits for the last sheet and has one core, so it copies each object's bytes and changes only its
references. It reads what the typesetter writes, with a plain table of objects, and no other PDF.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise, product
from string import ascii_uppercase

import pydyf

from builder.printing.messages import Bind, Pdf

SHEET_VERSION = "1.4"
"""The last without object streams, in which the objects of a sheet would be packed out of reach."""

_STREAM = b"\nstream\n"
_STRING_REFERENCE_OR_TAG = re.compile(rb"\((?:\\.|[^\\)])*\)|\b(\d+) 0 R\b|/([A-Z]{6})\+", re.DOTALL)


class _Copy(pydyf.Object):  # type: ignore[misc]
    data = b""
    compressible = False


class _Sheet:
    def __init__(self, content: bytes) -> None:
        table = int(content.rsplit(b"startxref", 1)[1].split()[0])
        starts = sorted(map(int, re.findall(rb"(\d{10}) 00000 n", content[table:])))
        self._objects: dict[int, bytes] = {}
        for start, end in pairwise([*starts, table]):
            number, _, body = content[start:end].partition(b" 0 obj\n")
            self._objects[int(number)] = body.removesuffix(b"\nendobj\n")
        catalogue = self._objects[int(_entry(rb"/Root (\d+)", content[table:]))]
        self._tree = int(_entry(rb"/Pages (\d+)", catalogue))

    def copy_into(self, pdf: pydyf.PDF, unused_tags: Iterator[bytes]) -> list[_Copy]:
        """Adds its pages to `pdf`, with all that they refer to, and returns them."""
        kids = _entry(rb"/Kids \[(.*?)\]", self._objects[self._tree]).split()[::3]
        pages = {int(number): _Copy() for number in kids}
        for page in pages.values():
            pdf.add_page(page)
        copies, waiting = {self._tree: pdf.pages, **pages}, list(pages)
        # WeasyPrint tags every subset of a font alike, and a reader may take one sheet's for another's.
        tags: dict[bytes, bytes] = defaultdict(lambda: next(unused_tags))

        def renumbered(found: re.Match[bytes]) -> bytes:
            if found[2]:
                return b"/%b+" % tags[found[2]]
            if not found[1]:
                return found[0]
            number = int(found[1])
            if number not in copies:
                copies[number] = _Copy()
                pdf.add_object(copies[number])
                waiting.append(number)
            return bytes(copies[number].reference)

        while waiting:
            number = waiting.pop()
            entries, mark, stream = self._objects[number].partition(_STREAM)
            copies[number].data = _STRING_REFERENCE_OR_TAG.sub(renumbered, entries) + mark + stream
            copies[number].compressible = not mark
        return list(pages.values())


def _entry(pattern: bytes, dictionary: bytes) -> bytes:
    found = re.search(pattern, dictionary)
    if not found:
        raise ValueError(f"a sheet's PDF has no {pattern!r}")
    return found[1]


def _add_bookmarks(pdf: pydyf.PDF, bookmarks: list[tuple[str, _Copy]]) -> None:
    outline = pydyf.Dictionary({"Count": len(bookmarks)})
    pdf.add_object(outline)
    items = []
    for title, page in bookmarks:
        place = pydyf.Array([page.reference, "/Fit"])
        items.append(
            pydyf.Dictionary({"Title": pydyf.String(title), "Dest": place, "Parent": outline.reference})
        )
        pdf.add_object(items[-1])
    for before, after in pairwise(items):
        before["Next"], after["Prev"] = after.reference, before.reference
    outline["First"], outline["Last"] = items[0].reference, items[-1].reference
    pdf.catalog["Outlines"] = outline.reference


def bind(task: Bind) -> Pdf:
    pdf = pydyf.PDF()
    tags = map(bytes, product(ascii_uppercase.encode(), repeat=6))
    firsts = [(title, _Sheet(sheet.content).copy_into(pdf, tags)[0]) for title, sheet in task.sheets]
    _add_bookmarks(pdf, firsts)
    pdf.catalog["Lang"] = pydyf.String("en")
    pdf.info.update(Title=pydyf.String(task.title), Creator=pydyf.String("Mechwright"))
    pdf.info["Producer"] = pydyf.String("WeasyPrint")
    # Maps are drawn to scale, and every sheet already has its margins.
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
    output = BytesIO()
    pdf.write(output, compress=True)
    missing = {character for _, sheet in task.sheets for character in sheet.missing}
    return Pdf(output.getvalue(), "".join(sorted(missing)))
