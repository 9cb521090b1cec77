import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.models import Share
from builder.models.stowing import stow
from builder.printing._ahead import PrintAhead
from builder.printing.pool import TooSlow
from builder.printing.press import Press
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.views.printing import delivery
from tests.paper import pages_of, squeezed

OUTPUTS = ("", "preview", "page", "pdf", "progress")
FROM_A_SCRIPT = {"Sec-Fetch-Dest": "empty"}
HTMX = {"HX-Request": "true"}


def lance(size=1, name="Lance"):
    return FullMechArmy(name=name, units=[dict(design) for design in DESIGNS[:size]])


@pytest.fixture
def army(hangar):
    return stow(hangar, lance())


@pytest.fixture
def url(army):
    return f"{army.get_absolute_url()}print/"


def body_of(response):
    return b"".join(response) if response.streaming else response.content


def test_the_pdf_follows_the_options(pango, owner, url):
    response = owner.get(url, {"output": "pdf", "reference": "yes", "paper": "letter", "layout": "two"})
    assert response["Content-Disposition"] == 'attachment; filename="Lance.pdf"'
    summary, sheet, reference = pages_of(response.content)
    assert "ARMY SUMMARY" in summary and DESIGNS[0].name in sheet and "Quick reference" in reference
    assert len(pages_of(owner.get(url, {"output": "pdf", "summary": "no"}).content)) == 1


def test_a_lone_mech_has_no_summary(pango, owner, hangar):
    url = f"{stow(hangar, DESIGNS[0]).get_absolute_url()}print/"
    assert "Summary page" not in owner.get(url).text
    (page,) = pages_of(owner.get(url, {"output": "pdf"}).content)
    assert DESIGNS[0].name in page


@pytest.mark.parametrize("output", OUTPUTS)
def test_owner_and_link_holder_may_print_and_nothing_is_stored(
    pango, owner, stranger, client, army, url, output
):
    link = f"{Share.objects.create(item=army).get_absolute_url()}print/"
    with CaptureQueriesContext(connection) as queries:
        for visitor, address in ((owner, url), (client, link)):
            response = visitor.get(address, {"output": output})
            assert response.status_code == 200 and "noindex" in response["X-Robots-Tag"]
            assert owner.hangar.key.encode() not in body_of(response)
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert stranger.get(url, {"output": output}).status_code == 404


def test_the_qr_code_appears_once_shared_and_names_the_public_address(pango, owner, army, url, settings):
    settings.PUBLIC_URL = "https://club.example"
    assert "QR code" not in owner.get(url, {"output": "page"}).text and not Share.objects.exists()
    share = Share.objects.create(item=army)
    assert "QR code" in owner.get(url, {"output": "page"}).text
    summary = pages_of(owner.get(url, {"output": "pdf"}).content)[0]
    assert f"https://club.example{share.get_absolute_url()}" in squeezed(summary)


def test_a_qr_code_that_reaches_only_this_computer_says_so(owner, army, url):
    assert "works only" not in owner.get(url, HTTP_HOST="localhost").text
    Share.objects.create(item=army)
    assert "works only on this computer" in owner.get(url, HTTP_HOST="localhost").text


def test_markup_in_names_stays_text(pango, owner, hangar):
    name = '<svg data-artwork ><img src=x>"{{ 7 }}'
    unit = {**dict(DESIGNS[0]), "name": name, "call_signs": [name]}
    url = f"{stow(hangar, FullMechArmy(name=name, notes=name, units=[unit])).get_absolute_url()}print/"
    assert all("<img src=x" not in owner.get(url, {"output": output}).text for output in OUTPUTS[:3])
    summary, sheet = pages_of(owner.get(url, {"output": "pdf"}).content)
    assert (squeezed(summary).count(squeezed(name)), squeezed(sheet).count(squeezed(name))) == (5, 3)


def test_the_printable_page_has_nothing_inline_and_only_the_preview_may_be_framed(owner, url):
    page, preview = (owner.get(url, {"output": output}) for output in ("page", "preview"))
    assert not re.search(r"<style|style=|<script>", page.text)
    assert "frame-ancestors 'none'" in page["Content-Security-Policy"]
    assert "frame-ancestors 'self'" in preview["Content-Security-Policy"]


def test_the_preview_shows_the_first_pages_and_counts_the_rest(owner, hangar):
    preview = owner.get(f"{stow(hangar, lance(8)).get_absolute_url()}print/", {"output": "preview"}).text
    assert preview.count('class="sheet"') == 6 and "3 more pages" in preview


@pytest.mark.parametrize("output", ["", "page"])
def test_queries_do_not_grow_with_the_army(owner, hangar, output):
    counts = []
    for size in (1, 8):
        url = f"{stow(hangar, lance(size)).get_absolute_url()}print/"
        with CaptureQueriesContext(connection) as queries:
            owner.get(url, {"output": output})
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_an_unknown_option_is_named(owner, url):
    response = owner.get(url, {"output": "pdf", "paper": "a3"})
    assert response.status_code == 400 and "Choose one of: a4, letter." in response.text


def test_an_empty_army_without_its_summary_has_nothing_to_print(owner, hangar):
    url = f"{stow(hangar, lance(0)).get_absolute_url()}print/"
    for output, status in (("preview", 200), ("pdf", 400)):
        response = owner.get(url, {"output": output, "summary": "no"})
        assert response.status_code == status and "nothing to print" in response.text


def test_progress_comes_as_lines_before_the_pdf(pango, owner, hangar):
    url = f"{stow(hangar, lance(name='Odd ' + chr(0x10FFFD))).get_absolute_url()}print/"
    *lines, content = owner.get(url, {"output": "progress"})
    *steps, last = map(json.loads, lines)
    assert (steps[0], steps[-1]) == ({"done": 0, "total": 2}, {"done": 2, "total": 2})
    assert last["bytes"] == len(content) and "U+10FFFD" in last["advice"] and len(pages_of(content)) == 2


def test_a_job_that_fails_midway_says_so(owner, url, monkeypatch):
    def run(self, document):
        yield delivery.Progress(0, 2)
        raise TooSlow

    monkeypatch.setattr(Press, "run", run)
    assert "took too long" in json.loads(list(owner.get(url, {"output": "progress"}))[-1])["error"]


@pytest.mark.parametrize("output", ["pdf", "progress"])
def test_overload_gets_a_time_to_retry(pango, owner, url, output, monkeypatch, settings):
    monkeypatch.setattr(delivery, "_press", Press(1, most_jobs=0))
    settings.RATE_LIMITS = {"pdf": (1, 60)}
    responses = [owner.get(url, {"output": output}) for _ in range(2)]
    assert [each.status_code for each in responses] == [503, 429]
    assert all(int(each["Retry-After"]) > 0 for each in responses)


def test_without_pango_the_printable_page_is_offered(owner, url, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library pango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(delivery, "_press", Press(1))
    for _ in ("found out by this job", "already known"):
        assert b"To get them" in body_of(owner.get(url, {"output": "progress"}, headers=FROM_A_SCRIPT))
    for output in ("pdf", ""):
        page = owner.get(url, {"output": output}).text
        assert "To get them" in page and "Printable page" in page and "Download PDF" not in page
    assert DESIGNS[0].name in owner.get(url, {"output": "page"}).text


@pytest.fixture
def started(monkeypatch):
    """The documents that are printed ahead."""
    documents = []
    monkeypatch.setattr(PrintAhead, "start", lambda self, browser, document: documents.append(document))
    return documents


def test_the_pages_script_starts_the_pdf_under_its_options(owner, url, started):
    reply = owner.get(url, {"output": "ahead", "paper": "letter", "summary": "no"}, headers=HTMX)
    assert reply.status_code == 202
    assert [(each.paper.key, len(each.sheets)) for each in started] == [("letter", 1)]


@pytest.mark.parametrize(
    "agent",
    [
        "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
        "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)",
        "Mozilla/5.0 (compatible; Baiduspider-render/2.0)",
    ],
)
def test_a_crawler_starts_no_pdf_and_no_worker_even_if_it_runs_scripts(
    client, army, started, agent, monkeypatch
):
    monkeypatch.setattr(delivery, "_press", press := Press(1))
    link = f"{Share.objects.create(item=army).get_absolute_url()}print/"
    for output in ("", "preview", "ahead"):
        assert client.get(link, {"output": output}, headers={"User-Agent": agent, **HTMX}).status_code == 200
    assert not started and not press._warming


def test_following_links_starts_no_pdf(owner, url, started):
    for output in ("", "preview", "ahead"):
        owner.get(url, {"output": output})
    assert not started


def test_printing_ahead_uses_up_no_pdf_and_no_preview(pango, owner, url, started, settings):
    settings.RATE_LIMITS = dict.fromkeys(("ahead", "pdf", "export"), (1, 600))
    outputs = ("ahead", "ahead", "preview", "pdf")
    statuses = [owner.get(url, {"output": each}, headers=HTMX).status_code for each in outputs]
    assert statuses == [202, 429, 200, 200] and len(started) == 1


def test_only_a_pdf_comes_without_the_pages_policy(pango, owner, url):
    bare = [each for each in OUTPUTS[:4] if "Content-Security-Policy" not in owner.get(url, {"output": each})]
    assert bare == ["pdf"]
