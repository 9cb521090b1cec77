"""Nothing that we send needs a newer browser than those in support.js."""

import re
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.compatibility import allowed, gaps
from tests.games.leagues.pages import league_pages
from tests.games.leagues.scenes import Scene
from tests.world import furnish, pages

pytestmark = pytest.mark.browser
ROOT = Path(__file__).parents[2]
HTMX = "django_htmx/htmx-2.min.js"
# Stand-ins for later work: a source, and the feature that must be found in it.
TOO_NEW = [
    ("css", "a { color: light-dark(red, blue) }", "light-dark"),
    ("css", "a { --tint: color-mix(in srgb, red, blue) }", "color-mix"),
    ("css", "a { color: rgb(from red r g b) }", "relative_syntax"),
    ("css", "a { & b { top: 0 } }", "nesting"),
    ("css", "a { .b { top: 0 } }", "syntax|nesting"),
    ("css", "@container (min-width: 1px) { a { top: 0 } }", "container"),
    ("css", "a { width: 1cqi }", "container_query_length_units"),
    ("css", "a { height: 1lh }", "lh"),
    ("css", "@media (width < 30rem) { a { top: 0 } }", "range_syntax"),
    ("css", "a { grid-template-rows: subgrid }", "subgrid"),
    ("css", "a { user-select: none }", "user-select"),
    ("css", "a { text-decoration: underline 2px }", "text-decoration"),
    ("css", "a:user-invalid { top: 0 }", "user-invalid"),
    ("js", "/(?<=a)b/.test(name)", "syntax"),
    ("js", "class Die { static { roll() } }", "syntax"),
    ("js", "(rows) => rows.toSorted()", "toSorted"),
    ("js", "(row) => row.checkVisibility()", "checkVisibility"),
    ("js", "Object.groupBy([], String)", "groupBy"),
    ("js", "AbortSignal.any([])", "any_static"),
    ("js", "new URLSearchParams().size", "URLSearchParams.size"),
    ("js", "new Map().keys().map(String)", "Iterator.map"),
    ("js", "new FormData(form, button)", "submitter"),
    ("js", "requestIdleCallback(print)", "requestIdleCallback"),
    ("js", "addEventListener('scrollend', print)", "scrollend"),
    ("js", "document.querySelector(':popover-open')", "popover-open"),
    ("js", "crypto.randomUUID()", "randomUUID"),
    ("js", "navigator.share({})", "share"),
    ("html", "<search></search>", "search"),
    ("html", "<p {% if menu %}popover{% endif %}>", "popover"),
    ("html", '<details name="one">', "details.name"),
    ("html", '<script type="importmap"></script>', "importmap"),
    ("svg", "<svg><style>a { fill: light-dark(red, blue) }</style></svg>", "light-dark"),
    ("svg", '<path style="fill: light-dark(red, blue)"/>', "light-dark"),
]


@pytest.fixture(scope="module")
def _data(needs):
    needs(gaps.is_installed(), gaps.HOW_TO_INSTALL)


@pytest.fixture(scope="module")
def gaps_in_files(_data):
    paths = [path for folder in ("static", "templates") for path in (ROOT / folder).rglob("*")]
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for path in paths
        if path.suffix in (".css", ".js", ".html", ".svg")
    }
    return gaps.gaps_in({**sources, HTMX: Path(finders.find(HTMX)).read_text("utf-8")})


def excuses_for(gap):
    """The entries of allowed.py that cover a gap, each as its file, if it has one, and its pattern."""
    entries = [(None, pattern) for pattern in allowed.ANYWHERE]
    entries += [(gap["name"], pattern) for pattern in allowed.IN_FILES.get(gap["name"], ())]
    return {(name, pattern) for name, pattern in entries if fnmatchcase(gap["feature"], pattern)}


def assert_allowed(found):
    faults = [
        f"{gap['name']}:{gap['line']}: {gap['feature']} ({', '.join(gap['browsers'])})"
        for gap in found
        if not excuses_for(gap)
    ]
    assert not faults, "\n".join(["Not in every browser that we support. See docs/browsers.md.", *faults])


def test_styles_scripts_and_templates(gaps_in_files):
    assert_allowed(gaps_in_files)


def test_the_markup_that_python_writes_and_that_no_allowance_is_left_over(gaps_in_files, owner, hangar):
    # One address stands for all that draw the same templates.
    distinct = {
        frozenset(each.name for each in reply.templates) or url: (f"{url} ({name})", reply.text)
        for name, url, reply in chain(pages(furnish(hangar), owner), league_pages(Scene()))
        if re.search("text/html|svg", reply["Content-Type"])
    }
    sources = dict(distinct.values())
    assert len(sources) > 100
    gaps_in_pages = gaps.gaps_in(sources)
    assert_allowed(gaps_in_pages)

    entries = {(None, pattern) for pattern in allowed.ANYWHERE}
    entries |= {(name, pattern) for name, patterns in allowed.IN_FILES.items() for pattern in patterns}
    unused = entries.difference(*map(excuses_for, gaps_in_files + gaps_in_pages))
    assert not unused, "Remove these from allowed.py"


@pytest.mark.usefixtures("_data")
def test_what_is_too_new_is_found():
    found = gaps.gaps_in({f"{number}.{kind}": text for number, (kind, text, _) in enumerate(TOO_NEW)})
    missed = [
        text
        for number, (kind, text, feature) in enumerate(TOO_NEW)
        if not any(
            gap["name"] == f"{number}.{kind}" and re.search(feature, gap["feature"]) and not excuses_for(gap)
            for gap in found
        )
    ]
    assert not missed


def test_a_colour_for_one_theme_has_its_twin():
    for path in (ROOT / "static").rglob("*.css"):
        alone = re.sub(r"var\(--light, [^()]+\) var\(--dark, [^()]+\)", "", path.read_text("utf-8"))
        assert not re.findall(r"var\(--(?:light|dark)\b.*", alone), path
