"""A whole set of house rules in a few characters, so that an address can carry it."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from builder.exchange.reading import Unreadable, parse_json, validated
from builder.rules._house_rules import HouseRules

MOST_CHARACTERS = 4_000
"""Proxies commonly refuse an address of 8,000, and the mechs need room too."""
# More than the JSON of any set.
_MOST_BYTES = 100_000


def write_set(house_rules: HouseRules) -> str:
    """Without its notes. Empty if it would be too long."""
    packed = zlib.compress(house_rules.model_dump_json(exclude={"notes"}).encode(), 9)
    code = urlsafe_b64encode(packed).decode().rstrip("=")
    return code if len(code) <= MOST_CHARACTERS else ""


def read_set(code: str, record: type[HouseRules]) -> HouseRules:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{code[:MOST_CHARACTERS]}=="), _MOST_BYTES)
    except (ValueError, zlib.error):
        content = b""
    if not (content and unpacker.eof):
        raise Unreadable("they are cut short or mistyped")
    return validated(record, parse_json(content))
