"""Bytes to text. A CSV file does not say how it is encoded, and spreadsheets still save old code pages."""

import codecs
import re
import unicodedata
from itertools import pairwise

from charset_normalizer import from_bytes

from builder.exchange.reading import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# In order of preference, where several make equal sense.
_CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "mac_roman": "Macintosh",
    "cp850": "DOS",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
}
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]{0,40}+[\x80-\xff][\x40-\x7e\x80-\xff]{0,80}")
_SAMPLE_WORDS = 200


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "?").split()[0]
    return "CJK" if name in ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA") else name


def _oddness(word: str) -> int:
    """Counts what real words seldom have: signs among letters, mixed scripts, nothing but accents."""
    odd = sum(not (sign.isascii() or sign.isalpha() or sign in "‘’“”–—×\xa0°…«»€£") for sign in word)
    for first, second in pairwise(word):
        if first.isalpha() and second.isalpha() and not (first + second).isascii():
            odd += _script(first) != _script(second) or (first.islower() and second.isupper())
    odd += len(re.findall(r"[^\W\d][‘“”\xa0°…«»€£][^\W\d]", word))
    letters = [sign for sign in word if sign.isalpha()]
    accented = sum(not letter.isascii() and _script(letter) in ("LATIN", "HALFWIDTH") for letter in letters)
    return odd + (accented if accented == len(letters) > 1 else 0)


def _likeliest(content: bytes) -> str:
    """charset-normalizer alone goes wrong on a few short names, so it only breaks ties."""
    found = zip(range(_SAMPLE_WORDS), _FOREIGN_WORD.finditer(content), strict=False)
    words = [match[0] for _, match in found]
    scores = {}
    for code_page in _CODE_PAGES:
        try:
            content.decode(code_page)
        except UnicodeDecodeError:
            continue
        scores[code_page] = sum(_oddness(word.decode(code_page, "ignore")) for word in words)
    best = [code_page for code_page, score in scores.items() if score == min(scores.values())]
    if len(best) == 1 or best[0] in ("cp1252", "cp1250"):
        return best[0]
    match = from_bytes(b" ".join(words), cp_isolation=best).best()
    return match.encoding if match and match.coherence and match.encoding in best else best[0]


def _declared(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:400]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def decoded(content: bytes) -> tuple[str, str | None]:
    """The text, and the name of its code page if that had to be guessed."""
    declared = _declared(content)
    try:
        return content.decode(declared or "utf-8"), None
    except UnicodeDecodeError as error:
        # Letters that were good UTF-8 before the fault show that it is no code page either.
        if declared or not content[: error.start].isascii():
            cause = f"byte {error.start + 1} does not fit the file's encoding; save it again as CSV UTF-8"
            raise Unreadable(cause) from error
    code_page = _likeliest(content)
    return content.decode(code_page), _CODE_PAGES[code_page]
