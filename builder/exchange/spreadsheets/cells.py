"""One cell's text to a value and back. A cell that cannot be read raises `ValueError` with the cause."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal

from builder.exchange.reading import shown
from builder.exchange.spreadsheets.grid import MOST_CELL_LENGTH
from builder.rules.records import _visible

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d{1,12}(?:\.\d{0,20})?(?:e[+-]?\d{1,2})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*")
_UNIT = re.compile(r"(?<=\d) ?(?:t|tons?|tonnes?|pts?|points?|x|×|in|inch|inches|\"|′′)$")
_LONGEST_NUMBER_LIST = 400
_BLANKS = frozenset({"", "-", "–", "—", "none"})
_LISTED = re.compile(r'\s*(?:"((?:[^"]|"")*+)"\s*|([^,;\n]*+))(?:[,;\n]|\Z)')
_MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]?\\.?"
_DAY = r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}"
_DAY_IN_WORDS = rf"\d\d?(?:[-/]|\. ?){_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}-\d\d"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: [ap]m)?"
_DATE = re.compile(rf"(?:{_DAY}|{_DAY_IN_WORDS})(?:[ t]{_TIME})?|{_TIME}")
_TURNED_DATE = "has been turned into a date or a time, {}; format the cell as text and type it again"
# Text may be any of these on purpose, and a CSV file cannot show whether it is.
_LOOKALIKES = {
    "a date or a time": _DATE,
    "a date": re.compile(r"\d\d?([/.])\d\d?\1\d\d"),
    "a number": re.compile(r"\d(?:[.,]\d+)?e[+-]\d+"),
    "an error": re.compile(r"#(?:n/a|nv|name\?|div/0!|[^\W\d]{3,9}!|#{3,})|err:\d{3}"),
    "a formula": re.compile(r'=(?:"|[a-z.]+\(|\$?[a-z]{1,2}\$?\d).*'),
}


def unescaped(cell: str) -> str:
    """The text that a cell stands for: without padding, or the apostrophes that `escaped` adds."""
    cell = cell.strip()
    if len(cell) > 2 and cell[0] == cell[-1] == "'":
        inner = cell[1:-1]
        if inner != inner.strip() or inner.endswith("'"):
            return inner
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def escaped(text: str, guard_formulas: bool) -> str:
    """An apostrophe stops a spreadsheet running a formula. A pair keeps the spaces around a text."""
    is_formula = _FORMULA.match(text) is not None
    if unescaped(text) == text and not (is_formula and guard_formulas):
        return text
    return f"'{text}" if is_formula and unescaped(f"'{text}") == text else f"'{text}'"


def folded(text: str) -> str:
    """For comparing words: lower case, single spaces, and plain forms of digits and signs."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    return " ".join(re.sub("[\u200b-\u200f\u2060\ufeff]", "", plain).split())


def is_blank(text: str) -> bool:
    """Empty, or one of the ways in which people write "nothing"."""
    return folded(text) in _BLANKS


def _looks_like(cell: str) -> str | None:
    """What a spreadsheet may have made of some text."""
    plain = folded(cell[:100])
    return next((what for what, pattern in _LOOKALIKES.items() if pattern.fullmatch(plain)), None)


def _check_not_a_date(text: str) -> None:
    if _DATE.fullmatch(folded(text[:100])):
        raise ValueError(_TURNED_DATE.format(shown(text)))


def _bare(text: str) -> str:
    plain = folded(text)
    if forced := re.fullmatch(r"=\"(.*)\"|'(.*)", plain):
        plain = forced[1] or forced[2] or ""
    if plain.startswith("="):
        raise ValueError(f"holds the formula {shown(text)} but not its result; type the number")
    return _UNIT.sub("", plain)


def whole(text: str) -> int:
    """For figures under a thousand, where a point or a comma can only start a fraction."""
    plain = _bare(text).replace(",", ".")
    if not _NUMBER.fullmatch(plain) or Decimal(plain) != int(Decimal(plain)):
        _check_not_a_date(text)
        raise ValueError(f"must be a whole number, not {shown(text)}")
    return int(Decimal(plain))


def large_whole(text: str) -> int:
    plain = re.sub(r"[.,]0{1,2}$", "", _bare(text))
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", _bare(text)):
        raise ValueError(f"{shown(text)} could be {plain[:-4]} or {plain[:-4]}000; write only the digits")
    return whole(re.sub(r"\D", "", plain) if _THOUSANDS.fullmatch(plain) else text)


def wholes(text: str) -> list[int]:
    if len(text) > _LONGEST_NUMBER_LIST:
        raise ValueError("lists too many numbers")
    if re.fullmatch(r"[+-]?\d+,0+", text):
        raise ValueError(f"{shown(text)} could be one number or two; put spaces between numbers")
    _check_not_a_date(text)
    return [whole(word) for word in re.split(r"[\s,;/|]+", folded(text)) if word]


def one_of(values: Sequence[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if folded(text) not in values:
            raise ValueError(f"must be {', '.join(values[:-1])} or {values[-1]}, not {shown(text)}")
        return folded(text)

    return read


def yes_or_no(text: str) -> bool:
    word = folded(text)
    if word in ("yes", "y", "true", "t", "x", "✓", "✔", "on", "1", "1.0"):
        return True
    if word in ("no", "n", "false", "f", "off", "0", "0.0"):
        return False
    raise ValueError(f"must be yes or no, not {shown(text)}")


def labels(text: str) -> list[str]:
    """Names between commas. One in double quotes is taken as it stands."""
    found, start = [], 0
    while start < len(text) and (match := _LISTED.match(text, start)):
        found.append(match[2].strip() if match[1] is None else match[1].replace('""', '"'))
        start = match.end()
    return found


def _call_signs(text: str) -> list[str]:
    try:
        return [_visible(sign) for sign in labels(text)]
    except ValueError as error:
        raise ValueError(f"a call sign {error}") from error


def join_labels(names: Sequence[str]) -> str:
    def quoted(name: str) -> str:
        plain = name and name == name.strip() and not re.search('[,;"]', name)
        return name if plain else '"' + name.replace('"', '""') + '"'

    roomy = ", ".join(map(quoted, names))
    return roomy if len(roomy) < MOST_CELL_LENGTH - 2 else ",".join(map(quoted, names))
