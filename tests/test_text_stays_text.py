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
from tests.games.leagues.pages import league_pages
from tests.games.leagues.rights import RIGHTS
from tests.games.leagues.scenes import Scene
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


def shown_as_text(replies):
    """Fails if it is ever anything else. Gives the routes whose pages show it."""
    showing = set()
    for name, url, reply in replies:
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
    return showing


@pytest.mark.parametrize("game", GAMES)
def test_in_pages_files_and_headers(owner, hangar, game):
    assert shown_as_text(pages(furnish(hangar, [game], baited), owner)) >= {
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


def test_in_a_league(db):
    """Its name and notes, its players, organisers and lists, and the note of a ruling."""
    scene = Scene(reword=baited)
    pages_that_show_it = {name for name, right in RIGHTS.items() if right.reads}
    pages_that_show_it -= {"league-new", "league-setup", "league-csv", "league-file", "seat-league"}
    assert shown_as_text(league_pages(scene)) == pages_that_show_it

    # A message names whoever it is about.
    url = RIGHTS["league-drop"].address(scene, "league-drop")
    reply = scene.phones["Red"].post(url, follow=True)
    assert f"{baited('Red')} is out of later rounds" in Tags(reply.text).text
    assert shown_as_text([("league-drop", url, reply)])


@pytest.mark.parametrize("game", GAMES)
def test_in_pdfs(owner, hangar, game, tmp_path, pango):
    army = furnish(hangar, [game], baited).items[0]
    (tmp_path / "army.json").write_bytes(owner.get(f"{army.get_absolute_url()}json/").content)
    assert main(["sheets", str(tmp_path / "army.json"), "-o", str(tmp_path / "army.pdf")]) == 0
    for page in PdfReader(tmp_path / "army.pdf").pages:
        assert "".join(BAIT.split()).lower() in "".join(page.extract_text().split()).lower()
