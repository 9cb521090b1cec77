"""Bytes to text. A CSV file does not say how it is encoded, and spreadsheets still save old code pages."""

import codecs
from contextlib import suppress

import chardet

from builder.exchange.reading import Unreadable, shown

# What a player can choose from, by Python's names.
_TITLES = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")))
_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "mac-roman", "cp850", "cp932", "cp949", "gb18030")
# A few names are little to go by: on even terms "Señor" becomes "Seńor". So the commonest has a head start.
_WEIGHTS = {"cp1252": 1.7}
# Python counts these as text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("charmap", "idna", "punycode", "raw-unicode-escape", "unicode-escape")


def _guess(content: bytes) -> str:
    # chardet overrules the mark of a file with one bad byte, which would garble every good letter in it.
    if content.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    # The end mark of DOS would make a short file look binary, for which chardet names no encoding.
    found = chardet.detect_all(
        content.removesuffix(b"\x1a"),
        ignore_threshold=True,
        max_bytes=len(content) + 1,
        compat_names=False,
        include_encodings=_UNICODE + _CODE_PAGES,
    )
    best = max(found, key=lambda each: each["confidence"] * _WEIGHTS.get(each["encoding"] or "", 1))
    return best["encoding"] or "utf-8"


def _codec_named(name: str) -> str:
    with suppress(LookupError, ValueError):
        "".encode(name)  # Refuses the likes of base64.
        if (codec := codecs.lookup(name).name) not in _NOT_FOR_FILES:
            return codec
    raise Unreadable(f"--encoding: {shown(name)} is not a text encoding, such as utf-8 or windows-1250")


def decoded(content: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the name of its code page if that had to be guessed."""
    codec = _guess(content) if encoding is None else _codec_named(encoding)
    try:
        text = content.decode(codec)
    except UnicodeDecodeError as error:
        # Some codecs count from after the byte-order mark.
        byte = len(content) - len(error.object) + error.start + 1
        title = _TITLES.get(codec.removesuffix("-sig"), codec.upper())
        advice = "choose another encoding, or save it again as CSV UTF-8"
        raise Unreadable(f"byte {byte} does not fit {title}; {advice}") from error
    except UnicodeError as error:
        raise Unreadable(f"it is not {codec.upper()} text; choose another encoding") from error
    return text, _TITLES[codec] if encoding is None and codec in _CODE_PAGES else None
