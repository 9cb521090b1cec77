"""Kept apart, so that reading a JSON file never loads the spreadsheet libraries."""

from pathlib import PurePath

SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")


def is_spreadsheet(content: bytes, file_name: str = "") -> bool:
    """Tells a spreadsheet from JSON, by its first character if its name does not say."""
    suffix = PurePath(file_name).suffix.lower()
    if suffix == ".json" or suffix in SUFFIXES:
        return suffix != ".json"
    return not content.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith((b"{", b"["))
