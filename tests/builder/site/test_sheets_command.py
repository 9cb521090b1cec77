from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.printing.messages import Pdf
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.site.command import main
from builder.site.commands import sheets
from tests.paper import pages_of
from tests.serving import Site

ARMY = FullMechArmy(name="Lance", units=[dict(DESIGNS[0])])


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "army.json"
    path.write_text(ARMY.model_dump_json())
    return path


def test_it_prints_and_stores_nothing(pango, file, tmp_path):
    site = Site(tmp_path)
    site.run("sheets", "army.json", "-o", "out.pdf", "--paper", "letter", "--reference")
    pages = PdfReader(BytesIO((tmp_path / "out.pdf").read_bytes())).pages
    assert len(pages) == 3 and pages[0].mediabox.width == 612 and not site.data.exists()


def test_an_illegal_army_prints_marked_and_missing_glyphs_are_told(pango, file, tmp_path, capsys):
    file.write_text(ARMY.but(points_limit=1, name="Odd \U0010fffd").model_dump_json(), "utf-8")
    assert main(["sheets", str(file), "-o", str(tmp_path / "out.pdf")]) == 1
    assert all("NOT LEGAL" in page for page in pages_of((tmp_path / "out.pdf").read_bytes()))
    assert "U+10FFFD" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        (["--layout", "cards"], ["Sandpiper #1 to Sandpiper #3"]),
        (["--layout", "cards", "--units", "2-3", "--summary"], ["Summary", "Sandpiper #2 to Sandpiper #3"]),
        (["--units", "2"], ["Sandpiper #2"]),
        (["--blank"], ["Blank record sheet"]),
    ],
)
def test_flags_choose_the_pages(file, tmp_path, monkeypatch, words, titles):
    printed = []
    monkeypatch.setattr(sheets, "_print", lambda document: printed.extend(document.sheets) or Pdf(b""))
    file.write_text(ARMY.but(units=[ARMY.units[0].but(count=3)]).model_dump_json())
    assert main(["sheets", str(file), "-o", str(tmp_path / "out.pdf"), *words]) == 0
    assert [sheet.title for sheet in printed] == titles


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-o", "out.pdf", "--layout", "nine"], "has one, two, cards, standees"),
        (["-o", "out.pdf", "--units", "2"], "no unit 2: the list has 1"),
        (["-o", "out.pdf", "--units", "first"], "such as 1-3,7"),
        (["-o", "out.pdf", "--blank", "--layout", "cards"], "takes no --layout"),
        (["-o", "army.json"], "overwrite the army"),
        (["-o", "nowhere/out.pdf"], "no folder nowhere"),
    ],
)
def test_a_refusal_is_one_line_and_harms_nothing(file, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["sheets", "army.json", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and list(tmp_path.iterdir()) == [file] and file.read_text() == ARMY.model_dump_json()
