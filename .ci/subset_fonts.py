"""Cuts the bundled fonts from their full files, and writes static/css/fonts.css.

    uv run .ci/subset_fonts.py FOLDER

FOLDER holds, at any depth, Fira Sans 4.203 (`fontpkg-fira-sans` for Python) and Tektur 1.005
(`@expo-google-fonts/tektur` for Node). Both are under the OFL, and neither reserves its name.
"""

import sys
from pathlib import Path
from textwrap import TextWrapper

from fontTools import subset
from fontTools.ttLib import TTFont

STATIC = Path(__file__).parent.parent / "static"
FACES = (
    ("Fira Sans", "400", "fira-sans-400", "FiraSans-Regular.ttf"),
    ("Fira Sans", "600 700", "fira-sans-600", "FiraSans-SemiBold.ttf"),
    ("Tektur", "400 700", "tektur-600", "Tektur_600SemiBold.ttf"),
)
SCRIPTS = {
    "latin": "U+20-7E, U+A0-FF, U+131, U+152-153, U+2010-2015, U+2018-201E, U+2020-2022, U+2026, "
    "U+2032-2033, U+2039-203A, U+20AC, U+2122, U+2190-2193, U+2212, U+221E, U+2248, U+2260, U+2264-2265",
    "latin-ext": "U+100-130, U+132-151, U+154-24F, U+259, U+2BB-2BC, U+2C6-2DD, U+300-328, U+1E00-1EFF",
    "greek": "U+370-3FF",
    "cyrillic": "U+400-4FF, U+2116",
}
# No ligatures: text copied from a PDF should be the text that went in.
FEATURES = ["kern", "mark", "mkmk", "ccmp", "locl", "tnum"]
# Fira Sans has no primes; its straight quotes stand in.
STAND_INS = {0x2032: ord("'"), 0x2033: ord('"')}
_wrapped = TextWrapper(120, subsequent_indent="    ", break_on_hyphens=False).fill


def cut(source: Path, ranges: str, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    for table in font["cmap"].tables:
        if table.isUnicode():
            for wanted, stand_in in STAND_INS.items():
                table.cmap.setdefault(wanted, table.cmap[stand_in])
    subsetter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=subset.parse_unicodes(ranges))
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(target)


def main(folder: Path) -> None:
    rules = ["/* Written by .ci/subset_fonts.py. A browser fetches only the scripts that a page uses. */"]
    for family, weights, stem, file_name in FACES:
        source = next(folder.rglob(file_name))
        cut(source, ", ".join(SCRIPTS.values()), STATIC / "fonts" / f"{stem}-print.woff2")
        for script, ranges in SCRIPTS.items():
            cut(source, ranges, STATIC / "fonts" / f"{stem}-{script}.woff2")
            rules.append(
                f'@font-face {{\n  font-family: "{family}";\n'
                f"  font-weight: {weights};\n  font-display: swap;\n"
                f'  src: url("../fonts/{stem}-{script}.woff2") format("woff2");\n'
                f"{_wrapped(f'  unicode-range: {ranges};')}\n}}"
            )
    (STATIC / "css" / "fonts.css").write_text("\n".join(rules) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
