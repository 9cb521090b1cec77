"""Markup and formulas in every text field, through every route's output."""

import csv
import io
import zipfile
from html.parser import HTMLParser

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from builder.rules.table import GAMES
from builder.site.command import main
from tests.world import furnish, pages

BAIT = """=1+1"'></textarea></title><zz zz=1>{{7}}&lt;"""


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.text += data


def baited(text):
    return f"{BAIT} {text}"[:70].strip()


def _cells(reply):
    if "csv" in reply["Content-Type"]:
        return [cell for row in csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))) for cell in row]
    return [
        cell.value
        for row in load_workbook(io.BytesIO(reply.content)).active
        for cell in row
        if cell.data_type == "f"
    ]


@pytest.mark.parametrize("game", GAMES)
def test_in_pages_files_and_headers(owner, hangar, game):
    showing = set()
    for name, url, reply in pages(furnish(hangar, [game], baited), owner):
        kind = reply["Content-Type"]
        assert not any("<zz" in value or "\n" in value for value in reply.headers.values()), url
        if "html" in kind or "svg" in kind:
            page = Tags(reply.text)
            assert not {tag for tag in page.names if "zz" in tag or "<" in tag or '"' in tag}, url
            showing |= {name} if BAIT in page.text else set()
        elif "csv" in kind or "spreadsheet" in kind:
            assert not [cell for cell in _cells(reply) if cell.startswith("=")], url
        elif "zip" in kind:
            assert not any(
                "zz zz" in member for member in zipfile.ZipFile(io.BytesIO(reply.content)).namelist()
            )
    assert showing >= {
        "hangar",
        "item",
        "item-history",
        "item-print",
        "item-live",
        "live-games",
        "follow",
        "shared",
        "seat",
        "seat-report",
        "matches",
    }


@pytest.mark.parametrize("game", GAMES)
def test_in_pdfs(owner, hangar, game, tmp_path, pango):
    army = furnish(hangar, [game], baited).items[0]
    (tmp_path / "army.json").write_bytes(owner.get(f"{army.get_absolute_url()}json/").content)
    assert main(["sheets", str(tmp_path / "army.json"), "-o", str(tmp_path / "army.pdf")]) == 0
    for page in PdfReader(tmp_path / "army.pdf").pages:
        assert "".join(BAIT.split()).lower() in "".join(page.extract_text().split()).lower()
