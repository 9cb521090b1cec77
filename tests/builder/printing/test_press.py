from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.printing import press as press_module
from builder.printing.assets import STATIC
from builder.printing.cache import PdfCache, content_key
from builder.printing.document import A4, LETTER, Document, Sheet
from builder.printing.messages import Pdf, Typeset
from builder.printing.parts import Head
from builder.printing.pool import Broken, NoPango, TooSlow
from builder.printing.press import Busy, Press, Progress, missing_glyphs_advice
from tests.paper import pages_of


def document(*names, **changes):
    sheets = tuple(
        Sheet(name, "builder/printing/head.html", {"head": Head("Tab", name, name)}) for name in names
    )
    return replace(Document("Title", "Game", A4, sheets), **changes)


@pytest.fixture(scope="module")
def press(pango):
    with closing(Press(1, most_jobs=2)) as press:
        yield press


@pytest.fixture
def typeset(press, monkeypatch):
    """The HTML of each sheet that reaches a worker."""
    seen, submit = [], press.pool.submit

    def watched(task):
        if isinstance(task, Typeset):
            seen.append(task.html)
        return submit(task)

    press.cache.clear()
    monkeypatch.setattr(press.pool, "submit", watched)
    return seen


def fonts_in(content):
    fonts = PdfReader(BytesIO(content)).pages[0]["/Resources"]["/Font"]
    return {font.get_object()["/BaseFont"].split("+")[1].split("-")[0] for font in fonts.values()}


def test_sheets_are_bound_in_order_with_bookmarks(press):
    reader = PdfReader(BytesIO(press.pdf(document("One", "Two", "One")).content))
    assert [page.extract_text().split()[1][:3] for page in reader.pages] == ["One", "Two", "One"]
    assert [item.title for item in reader.outline] == ["One", "Two", "One"]
    assert reader.metadata.title == "Title"


@pytest.mark.parametrize(("paper", "points"), [(A4, (595, 842)), (LETTER, (612, 792))])
def test_paper_sizes(press, paper, points):
    (page,) = PdfReader(BytesIO(press.pdf(document("One", paper=paper)).content)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points


def test_progress_counts_up_to_the_pdf(press):
    *steps, last = press.run(document("A", "B", "C"))
    assert steps[0] == Progress(0, 3) and steps[-1] == Progress(3, 3) and isinstance(last, Pdf)


def test_only_what_changed_is_set_again(press, typeset):
    first = press.pdf(document("One", "Two"))
    assert press.pdf(document("One", "Two")) == first and len(typeset) == 2
    assert "Three" in pages_of(press.pdf(document("One", "Three")).content)[1] and len(typeset) == 3


@pytest.mark.parametrize(
    "change", [{"title": "New"}, {"paper": LETTER}, {"warning": "Draft"}, {"rulings": (("A", "b"),)}]
)
def test_no_change_gives_a_stale_sheet(press, typeset, change):
    press.pdf(document("One"))
    press.pdf(document("One", **change))
    assert len(typeset) == 2


def test_a_changed_stylesheet_gives_no_stale_sheet(press, tmp_path):
    extra = tmp_path / "extra.css"
    for word in ("before", "after"):
        extra.write_text(f".name::after {{ content: ' {word}' }}")
        assert word in pages_of(press.pdf(document("One", stylesheets=(str(extra),))).content)[0]


def test_the_cache_drops_the_least_recently_used():
    cache = PdfCache(100)
    for key in "abc":
        cache.put(key, Pdf(b"x" * 40))
        cache.get("a")
    cache.put("too big", Pdf(b"x" * 90))
    assert [key for key in ("a", "b", "c", "too big") if cache.get(key)] == ["a", "c"] and cache.size == 80
    assert content_key("ab", "c") != content_key("a", "bc")


def test_a_full_queue_refuses_at_once_and_an_abandoned_job_frees_its_place(press):
    known = press.pdf(document("Known"))
    jobs = [press.run(document(*(f"{job} {sheet}" for sheet in range(9)))) for job in range(2)]
    for job in jobs:
        next(job)
    with pytest.raises(Busy):
        press.pdf(document("Late"))
    assert press.pdf(document("Known")) == known
    for job in jobs:
        job.close()
    assert "Late" in pages_of(press.pdf(document("Late")).content)[0]


def test_a_slow_sheet_is_stopped_and_the_next_prints(press, monkeypatch):
    press.pdf(document("Warm"))
    process = press.pool.workers[0].process
    with monkeypatch.context() as patch, pytest.raises(TooSlow):
        patch.setattr(press.pool, "seconds_a_task", 0.05)
        press.pdf(document("word " * 50_000))
    assert process.poll() is not None
    assert "Next" in pages_of(press.pdf(document("Next")).content)[0]


def test_a_job_has_a_time_limit_too(press, monkeypatch):
    monkeypatch.setattr(press_module, "SECONDS_A_JOB", -1)
    with pytest.raises(TooSlow):
        press.pdf(document("Slow 1", "Slow 2", "Slow 3"))


def test_a_worker_that_died_while_idle_is_replaced(press):
    press.pdf(document("Before"))
    press.pool.workers[0].process.kill()
    assert "After" in pages_of(press.pdf(document("After")).content)[0]


def test_a_task_that_fails_leaves_its_worker_working(press, caplog):
    with pytest.raises(Broken):
        press.pool.submit(Typeset(None, ())).result()
    assert "Traceback" in caplog.text and press.pdf(document("Still here")).content


def test_without_pango_it_says_how_to_get_it(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library pango')")
    monkeypatch.syspath_prepend(tmp_path)
    with closing(Press(1)) as press:
        for _ in range(2):
            with pytest.raises(NoPango, match="To get them"):
                press.pdf(document("One"))
        assert press.pool.has_pango is False


def test_latin_greek_and_cyrillic_print_from_the_bundled_fonts(press):
    name = "Żółć Șerban Nguyễn Ωμέγα Жук Їжак"
    pdf = press.pdf(document(name))
    assert name in pages_of(pdf.content)[0] and not pdf.missing
    assert fonts_in(pdf.content) == {"Tektur", "Fira"}


def test_another_script_prints_from_the_system_or_is_reported(press):
    pdf = press.pdf(document("鋼鉄"))
    assert set(pdf.missing) == set("鋼鉄") or fonts_in(pdf.content) > {"Tektur", "Fira"}


def test_a_missing_glyph_is_told_on_the_paper_and_also_from_the_cache(press):
    for names in (["Odd \U0010fffd"], ["Odd \U0010fffd", "Plain"]):
        pdf = press.pdf(document(*names))
        assert "U+10FFFD" in missing_glyphs_advice(pdf.missing) and "U+10FFFD" in pages_of(pdf.content)[0]
    assert not press.pdf(document("Plain")).missing


def test_a_sheet_cannot_take_in_a_file_from_outside_the_package(press, tmp_path):
    outside = tmp_path / "outside.css"
    outside.write_text("p::after { content: ' leaked' }")
    roundabout = f"{STATIC.as_uri()}{'/..' * len(STATIC.parts)}{outside}"
    links = "".join(f'<link rel="stylesheet" href="{url}">' for url in (outside.as_uri(), roundabout))
    assert pages_of(press.pool.submit(Typeset(f"{links}<p>Text</p>", ())).result().content) == ["Text"]
