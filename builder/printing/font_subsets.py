"""Keeps sheets quick on a machine without HarfBuzz-Subset, as most fresh ones are.

There WeasyPrint cuts every font down for every sheet with fontTools, which takes three times as long as the
sheet itself. Nearly all sheets use the same letters, so one cut with all of those can serve them.
"""

from functools import cache
from io import BytesIO
from typing import Any

from cachetools import LRUCache
from fontTools.ttLib import TTFont
from weasyprint.pdf import fonts

_USUAL = [*range(0x20, 0x7F), *map(ord, "\xa0×−–—·″“”‘’→≤°†‡☐☒■○●")]
_MOST_CUTS = 64


@cache
def reuse_cuts() -> None:
    cut = fonts.Font._fonttools_subset
    usual: dict[str, frozenset[int]] = {}
    cuts = LRUCache[tuple[str, frozenset[int], bool], bytes](_MOST_CUTS)

    def cut_once(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
        face = f"{font.hash} {font.index} {len(font.file_content)}"
        if face not in usual:
            parsed = TTFont(BytesIO(font.file_content), fontNumber=font.index, lazy=True)
            names = parsed.getBestCmap() or {}
            usual[face] = frozenset(parsed.getGlyphID(names[code]) for code in _USUAL if code in names)
        key = face, usual[face].union(glyphs), bool(font.missing)
        if key not in cuts:
            cut(font, key[1], hinting)
            cuts[key] = font.file_content
        font.file_content = cuts[key]

    fonts.Font._fonttools_subset = cut_once
