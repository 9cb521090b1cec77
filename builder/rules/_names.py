"""How names sort and match: the same in Python and on either database, whatever its collation."""

import re
import unicodedata

from anyascii import anyascii
from natsort import natsort_keygen

# Latin letters, accents, punctuation and variation selectors.
_LATIN = re.compile("[\x80-\u036f\u1e00-\u1eff\u2000-\u206f\ufe00-\ufe0f]+")
# Marks inside a word, and the space before a number.
_JOINTS = re.compile(r"(?<=\w)['.-](?=\w)|(?<=[a-z])\.? (?=\d)")
_in_parts = natsort_keygen()


def folded(text: str) -> str:
    """Without case, accents or spare spaces. Other scripts stay, or 龍 would find every “long”."""
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(_LATIN.sub(lambda found: anyascii(found[0]), apart).lower().split())


def _in_ascii(text: str) -> str:
    return " ".join(anyascii(unicodedata.normalize("NFKC", text)).lower().split())


def spellings(text: str) -> set[str]:
    """What a folded word is looked for in: “медведь” and “medved” both find Медведь, and “mk2” Mk 2."""
    plain = _in_ascii(text)
    return {folded(text), plain, _JOINTS.sub("", plain)}


def _sortable(part: object) -> bytes:
    if isinstance(part, str):
        return part.encode() + b"\x01"
    return len(str(part)).to_bytes(2, "big") + str(part).encode()


def name_key(name: str) -> bytes:
    """Sorts Ærø, anvil, Écorcheur, Łoś, Mk 2, Mk 10. It is bytes, which no collation reorders."""
    return b"".join(map(_sortable, _in_parts(_in_ascii(name)))) + b"\x00" + name.casefold().encode()
