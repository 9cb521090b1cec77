"""Sets the parts that many sheets share once, and copies them onto each sheet that has them.

A template wraps such a part in `<boiler-plate>`, which to a browser is a plain block. For WeasyPrint it
becomes an image of the same size, whose drawing is the PDF text and lines that WeasyPrint made of it before.
A plate is known by its HTML, its ancestors and the stylesheets, so it cannot be stale.

A plate holds text, borders and flat backgrounds, in Mechwright's own words. It has no picture and no other
plate, its own element takes no padding or border, and no selector ties it to its siblings.
"""

import re
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from copy import copy
from html import escape
from typing import Any
from xml.etree.ElementTree import Element

_MARKED = re.compile(r"<boiler-plate([^>]*)>.*?</boiler-plate>", re.DOTALL)
_SCHEME = "plate:"
MOST_PLATES = 512


class Plate:
    """One part, as laid out on a page of its own. It is painted when first needed, and then remembered."""

    def __init__(self, page: Any, box: tuple[float, ...], blank_fonts: dict[Hashable, Any]) -> None:
        self._page = page
        self._left, self._top, right, bottom = box
        self.size = right - self._left, bottom - self._top
        self._blank_fonts = blank_fonts
        self._operators = b""
        self._states: dict[str, Any] = {}
        self._glyphs: dict[Hashable, tuple[dict[int, int], dict[int, str]]] = {}

    def _record(self, stream: Any) -> None:
        fonts: dict[Hashable, Any] = {}
        recording = stream.clone(fonts=fonts, resources={"ExtGState": self._states})
        recording.transform(e=-self._left, f=-self._top)
        self._page.paint(recording)
        self._operators = b"\n".join(
            step if isinstance(step, bytes) else str(step).encode() for step in recording.stream
        )
        for key, font in fonts.items():
            self._glyphs[key] = font.widths, font.to_unicode
            self._blank_fonts.setdefault(key, font)
        self._page = None

    def paint(self, stream: Any) -> None:
        if self._page:
            self._record(stream)
        stream.stream.append(self._operators)
        stream._resources["ExtGState"].update(self._states)
        # The sheet's own fonts must embed the plate's letters too.
        for key, (widths, letters) in self._glyphs.items():
            if key not in stream._fonts:
                font = stream._fonts[key] = copy(self._blank_fonts[key])
                font.widths, font.to_unicode, font.missing = {}, {}, {}
            font = stream._fonts[key]
            font.widths, font.to_unicode = widths | font.widths, letters | font.to_unicode


class PlateImage:
    """A plate on one sheet, with the methods that WeasyPrint asks of an image."""

    def __init__(self, plate: Plate) -> None:
        self._plate = plate
        self.drawn = False

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, None]:
        return *self._plate.size, None

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        self._plate.paint(stream)
        self.drawn = True


def lift(html: str) -> tuple[str, dict[str, str]]:
    """The HTML with an image in place of each plate, and each plate's HTML by that image's address."""
    lifted: dict[str, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        address = f"{_SCHEME}{len(lifted)}"
        lifted[address] = found[0]
        return f'<img data-plate src="{address}"{found[1]}>'

    return _MARKED.sub(stand_in, html), lifted


def _stand_ins(parent: Element, opening: str = "", closing: str = "") -> Iterator[tuple[str, str, str]]:
    """Each stand-in's address, with the tags that open and close its ancestors."""
    for child in parent:
        if "data-plate" in child.attrib:
            yield child.attrib["src"], opening, closing
        elif len(child):
            attributes = "".join(f' {name}="{escape(value)}"' for name, value in child.items())
            yield from _stand_ins(child, f"{opening}<{child.tag}{attributes}>", f"</{child.tag}>{closing}")


class Plates:
    """The plates of one typesetter. The least recently used goes first."""

    def __init__(self) -> None:
        self._plates: OrderedDict[tuple[Hashable, str], Plate] = OrderedDict()
        self._blank_fonts: dict[Hashable, Any] = {}

    def images(
        self, body: Element, lifted: dict[str, str], style_key: Hashable, lay_out: Callable[[str], Any]
    ) -> dict[str, PlateImage]:
        """An image for each stand-in under `body`. `lay_out` makes a WeasyPrint document of some HTML."""
        keys = {
            address: (style_key, opening + lifted[address] + closing)
            for address, opening, closing in _stand_ins(body)
        }
        new = {f"plate-{index}": key for index, key in enumerate(dict.fromkeys(keys.values()))}
        new = {name: key for name, key in new.items() if key not in self._plates}
        if new:
            for page in lay_out("".join(_alone(name, html) for name, (_, html) in new.items())).pages:
                for name in page.anchors.keys() & new.keys():
                    self._plates[new[name]] = Plate(page, page.anchors[name], self._blank_fonts)
        images = {address: PlateImage(self._plates[key]) for address, key in keys.items()}
        for key in keys.values():
            self._plates.move_to_end(key)
        while len(self._plates) > MOST_PLATES:
            self._plates.popitem(last=False)
        return images


def _alone(name: str, html: str) -> str:
    """On a page of its own, where its ancestors give it their style and width but paint nothing."""
    shown = html.replace("<boiler-plate", f'<boiler-plate id="{name}" style="visibility: visible"', 1)
    return f'<div style="visibility: hidden; break-after: page">{shown}</div>'
