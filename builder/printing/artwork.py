"""Draws plain line art straight into a PDF. WeasyPrint's own SVG engine spends a third of a sheet on it.

An SVG marked by `parts.artwork` is laid out empty, and painted over the finished page. Any text at its end
stays for WeasyPrint, and so does the whole of one with more than groups and paths of flat colours.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

import pydyf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

_MARKED = re.compile(r"(<svg data-artwork [^>]*)>(.*?)</svg>", re.DOTALL)
_TEXTS = re.compile(r"(?:<text[ >][^<]*</text>)*")
# These mean nothing on paper, and attributes are the slowest thing for the HTML parser.
_UNUSED = re.compile(r' (?:data-artwork|(?:xmlns|role|aria-[a-z]+)="[^"]*")')
_POLYGON = re.compile(r"M(-?\d+)([ -]\d+)l([-\d ]+)z")
_STYLE = {"fill": "#000", "stroke": "none", "stroke-width": "1", "stroke-linejoin": "miter"}
_UNDERSTOOD = {
    *_STYLE,
    "class",
    "d",
    "viewBox",
    "role",
    "aria-label",
    "aria-hidden",
    "width",
    "height",
    "font-size",
}
_JOINS = ("miter", "round", "bevel")
_POINTS_A_PIXEL = 0.75


@dataclass(frozen=True)
class Artwork:
    view_box: tuple[float, ...]
    operators: str


class _PdfPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(f"{round(point[0], 3):g} {round(point[1], 3):g} m")

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(f"{round(point[0], 3):g} {round(point[1], 3):g} l")

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.steps.append(" ".join(f"{x:.3f} {y:.3f}" for x, y in points) + " c")

    def _closePath(self) -> None:
        self.steps.append("h")


def _rgb(colour: str) -> str:
    if not re.fullmatch(r"#([0-9a-f]{3}){1,2}", colour):
        raise ValueError(colour)
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return " ".join(f"{level / 255:.3f}" for level in bytes.fromhex(digits))


def _outline(path: str) -> list[str]:
    pen = _PdfPen()
    if _POLYGON.sub("", path):
        parse_path(path, pen)
        return pen.steps
    # A mech is thousands of corners, all in this one form, which is much quicker to read by itself.
    for x, y, rest in _POLYGON.findall(path):
        steps = [int(step) for step in rest.replace("-", " -").split()]
        corners = zip(
            accumulate(steps[::2], initial=int(x)), accumulate(steps[1::2], initial=int(y)), strict=True
        )
        pen.steps.append(" l ".join(f"{x} {y}" for x, y in corners).replace(" l ", " m ", 1) + " l h")
    return pen.steps


def _operators(element: Element, inherited: dict[str, str]) -> Iterator[str]:
    tag = element.tag.rpartition("}")[2]
    if tag not in ("svg", "g", "path") or not element.attrib.keys() <= _UNDERSTOOD:
        raise ValueError(tag)
    style = {**inherited, **element.attrib}
    filled, stroked = style["fill"] != "none", style["stroke"] != "none"
    if element.get("d") and (filled or stroked):
        if filled:
            yield f"{_rgb(style['fill'])} rg"
        if stroked:
            join = _JOINS.index(style["stroke-linejoin"])
            yield f"{_rgb(style['stroke'])} RG {float(style['stroke-width']):g} w {join} j"
        yield from _outline(style["d"])
        yield "B" if filled and stroked else "f" if filled else "S"
    for child in element:
        yield from _operators(child, style)


@lru_cache(maxsize=64)
def _translate(svg: str) -> Artwork | None:
    try:
        root = fromstring(svg.replace(" data-artwork", "", 1))
        view_box = tuple(map(float, root.attrib["viewBox"].split()))
        return Artwork(view_box, " ".join(_operators(root, _STYLE)))
    except (ParseError, KeyError, ValueError):
        return None


def lift(html: str) -> tuple[str, dict[str, Artwork]]:
    """The HTML with its artwork emptied, and that artwork by the id of its place."""
    lifted: dict[str, Artwork] = {}

    def empty(found: re.Match[str]) -> str:
        paths, text, rest = found[2].partition("<text")
        artwork = _translate(f"{found[1]}>{paths}</svg>")
        if artwork is None or not _TEXTS.fullmatch(text + rest):
            return found[0]
        name = f"artwork-{len(lifted)}"
        lifted[name] = artwork
        return f'{_UNUSED.sub("", found[1])} id="{name}">{text}{rest}</svg>'

    return _MARKED.sub(empty, html), lifted


def _placed(artwork: Artwork, box: tuple[float, ...], page_height: float) -> str:
    """Centred in its box, as large as fits."""
    left, top, right, bottom = (edge * _POINTS_A_PIXEL for edge in box)
    x, y, width, height = artwork.view_box
    scale = min((right - left) / width, (bottom - top) / height)
    across = (left + right) / 2 - scale * (x + width / 2)
    up = page_height * _POINTS_A_PIXEL - (top + bottom) / 2 + scale * (y + height / 2)
    return f"q {scale:f} 0 0 {-scale:f} {across:f} {up:f} cm 4 M {artwork.operators} Q"


def paint(lifted: dict[str, Artwork], document: Any, pdf: Any) -> None:
    """A WeasyPrint finisher."""
    # Each reference among the kids is three items: its number, a generation and "R".
    for page, number in zip(document.pages, pdf.pages["Kids"][::3], strict=True):
        placed = [
            _placed(lifted[name], box, page.height) for name, box in page.anchors.items() if name in lifted
        ]
        if placed:
            # pydyf's own level of compression takes several times as long, to save a few bytes.
            packed = zlib.compress(" ".join(["Q", *placed]).encode(), 4)
            before, after = pydyf.Stream(["q"]), pydyf.Stream([packed], {"Filter": "/FlateDecode"})
            pdf.add_object(before)
            pdf.add_object(after)
            entry = pdf.objects[number]
            entry["Contents"] = pydyf.Array([before.reference, entry["Contents"], after.reference])
