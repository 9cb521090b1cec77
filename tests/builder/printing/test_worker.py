"""A worker on a machine that cleans its temporary folder, fills its disk, or keeps Pango out of the way."""

import runpy
import shutil
import sys
from contextlib import closing
from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.printing import pool
from builder.printing.army import army_document
from builder.printing.document import A4, Document, Sheet
from builder.printing.order import Order
from builder.printing.parts import Head
from builder.printing.press import Press
from builder.rules.full_mech.samples import ARMIES
from tests.paper import pages_of

ARMY = army_document(Order(ARMIES[0].model_copy(update={"units": ARMIES[0].units[:1]}), A4), summary=False)
# Stands in for WeasyPrint on a Mac, where cffi looks for a library with this very function.
FINDS_PANGO = """
from ctypes.macholib.dyld import dyld_find
raise OSError("found " + dyld_find("libpango-1.0.dylib"))
"""
APPLE_SILICON = """
import ctypes.util, platform, sys, tempfile, urllib.request
sys.platform, platform.machine = "darwin", lambda: "arm64"
"""


def document(name):
    sheet = Sheet(name, "builder/printing/head.html", {"head": Head("Tab", name, name)})
    return Document("Title", "Game", A4, (sheet,))


@pytest.fixture
def press(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    with closing(Press(1)) as press:
        yield press


def remove_folders(temp):
    for folder in temp.iterdir():
        shutil.rmtree(folder)


def remove_fonts(temp):
    fonts = list(temp.glob("*/weasyprint-*/*"))
    assert fonts
    for font in fonts:
        font.unlink()


def assert_prints_an_army(press, expected):
    pdf = press.pdf(ARMY)
    assert (pdf.missing, pages_of(pdf.content)) == ("", pages_of(expected.content))
    assert fonts_in(pdf) == fonts_in(expected)


def fonts_in(pdf):
    pages = PdfReader(BytesIO(pdf.content)).pages
    return {
        font.get_object()["/BaseFont"][8:] for page in pages for font in page["/Resources"]["/Font"].values()
    }


@pytest.fixture(scope="module")
def expected(pango):
    with closing(Press(1)) as press:
        return press.pdf(ARMY)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete a font that is in use")
@pytest.mark.parametrize("clean", [remove_folders, remove_fonts])
def test_a_cleaned_temporary_folder_spoils_no_sheet(expected, press, tmp_path, clean):
    press.warm(patience=pool.START_SECONDS)
    clean(tmp_path / "temp")
    assert_prints_an_army(press, expected)


def test_a_worker_that_has_yet_to_print_outlives_a_cleaning(pango, press, tmp_path):
    press.pool.workers[0].start()
    remove_folders(tmp_path / "temp")
    assert "After" in pages_of(press.pdf(document("After")).content)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process")
def test_fonts_cut_short_by_a_full_disk_are_never_printed_with(expected, press):
    import resource

    [worker] = press.pool.workers
    worker.start()
    resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, (1000, 1000))
    with pytest.raises(pool.Broken):
        press.pdf(document("Full"))
    assert_prints_an_army(press, expected)


@pytest.mark.parametrize("variable", ["HOMEBREW_PREFIX", "DYLD_FALLBACK_LIBRARY_PATH"])
def test_on_apple_silicon_it_looks_in_homebrew_and_where_the_player_says(
    press, tmp_path, monkeypatch, caplog, variable
):
    pytest.importorskip("ctypes.macholib", reason="Debian's Python lacks macOS's search for libraries")
    library = tmp_path / "lib/libpango-1.0.dylib"
    library.parent.mkdir()
    library.touch()
    (tmp_path / "weasyprint.py").write_text(FINDS_PANGO)
    (tmp_path / "sitecustomize.py").write_text(APPLE_SILICON)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv(variable, str(tmp_path if variable == "HOMEBREW_PREFIX" else library.parent))
    with caplog.at_level("INFO"), pytest.raises(pool.NoPango):
        press.pdf(document("One"))
    assert f"found {library}" in caplog.text


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_on_windows_it_names_the_ucrt_package(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "mingw-w64-ucrt-x86_64-pango" in str(runpy.run_module(pool.__name__)["NoPango"]())
