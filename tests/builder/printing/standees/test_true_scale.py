"""Sizes and angles, as they are in the PDF."""

import subprocess
from io import BytesIO
from itertools import combinations
from math import atan2, degrees, dist

import pytest
from PIL import Image, ImageChops
from pytest import approx

from builder.printing.document import A4, LETTER
from builder.rules.table import GAMES
from builder.views.printing.delivery import site_press
from tests.table_kit import kit, longest_named, measured, one_line, pieces

pytestmark = pytest.mark.usefixtures("pango")
INCH = 25.4
MARGINS = {A4: 10, LETTER: 12.9}
papers = pytest.mark.parametrize("paper", MARGINS, ids=lambda paper: paper.key)


def near(value):
    return approx(value, abs=0.06)


def cut_of(pages, width, height):
    return next((page, cut) for page in pages for cut in page.cuts if cut.size == near((width, height)))


def bearing(centre, point):
    return degrees(atan2(point[0] - centre[0], centre[1] - point[1]))


def folds(page, standee):
    """How far down the page each dashed line is."""
    dashes = [line.points[0][1] for line in page.within(standee, 0.2) if line.size[1] < 0.01]
    return sorted({round(y, 2) for y in dashes})


def base_of(page, standee):
    """Its corners once both flaps lie flat, from its middle."""
    rear, _, front = folds(page, standee)
    x = standee.middle[0]
    return [
        (a - x, b - (rear if b < rear else front))
        for a, b in standee.points
        if not rear - 0.1 < b < front + 0.1
    ]


def grey(document, page=1):
    """At ten pixels a millimetre."""
    command = ["pdftoppm", "-gray", "-r", "254", "-f", str(page), "-l", str(page)]
    made = subprocess.run(command, input=site_press().pdf(document).content, capture_output=True, check=True)
    return Image.open(BytesIO(made.stdout))


def inked(picture):
    return picture.point(lambda level: 255 * (level < 128))


def test_full_mech_has_its_base_arcs_turn_points_and_inches():
    pages = measured(kit(one_line("full-mech", count=1), LETTER))
    corners = base_of(pages[0], pages[0].cuts[0])
    assert sorted(bearing((0, 0), corner) for corner in corners) == approx(range(-165, 180, 30), abs=0.1)
    assert 2 * max(y for _, y in corners) == near(INCH)

    page, template = cut_of(pages, 5 * INCH, 2.5 * INCH)
    centre = template.middle[0], template.box[3]
    edges = [bearing(centre, point) for line in page.within(template, 0.6) for point in line.points]
    assert edges == approx([-30, -30, 30, 30], abs=0.1)
    assert min(dist(centre, point) for point in template.points) == near(INCH / 2)

    page, dial = cut_of(pages, 2.25 * INCH, 2.25 * INCH)
    turns = {round(bearing(dial.middle, line.points[1])) % 360 for line in page.within(dial, 0.4)}
    assert turns == set(range(0, 360, 30))

    page, last_length = cut_of(pages, 6 * INCH, 11)
    ticks = [line.points[0][0] - last_length.box[0] for line in page.within(last_length, 0.2)]
    assert ticks == near([n * INCH / 4 for n in range(24)])
    tabbed = [cut for cut in page.cuts if cut.size == near((6 * INCH + 16, 11))]
    assert [dist(*cut.points[:2]) for cut in tabbed] == near([6 * INCH] * 5)


def test_an_epishell_fits_a_hex_of_the_arc_template_and_so_of_the_map():
    pages = measured(kit(one_line("epishell"), LETTER))
    page, template = next((page, cut) for page in pages for cut in page.cuts if cut.size[1] == near(5 * INCH))
    hexes = [line for line in page.within(template, 0.15) if len(line.points) == 6]
    assert [each.size for each in hexes] == [near((29.33, INCH))] * 19
    assert sum(dist(each.middle, template.middle) == near(INCH) for each in hexes) == 6
    standee = pages[0].cuts[0]
    assert 27 < standee.size[0] < 29.33
    assert sorted(y for _, y in base_of(pages[0], standee)) == near([-12, -12, 12, 12])


def test_mechstorm_has_a_one_inch_gauge_and_a_standee_for_each_pup():
    pages = measured(kit(one_line("mechstorm", type="pup", count=1)))
    assert cut_of(pages, INCH, INCH)
    assert sum(cut.size[0] == near(16.5) for cut in pages[0].cuts) == 5


@papers
def test_every_page_has_a_line_of_one_inch(poppler, paper):
    document = kit(one_line("full-mech", count=1), paper)
    right = round(10 * (MARGINS[paper] + 190))
    for number, page in enumerate(measured(document), 1):
        assert any("This line is 1 inch" in text for text, *_ in page.words)
        left, _, end, _ = inked(grey(document, number).crop((right - 264, 100, right + 20, 130))).getbbox()
        assert end - left == approx(254, abs=2)


def test_once_folded_the_rear_picture_stands_as_the_front_does(poppler):
    document = kit(one_line("epishell", count=1))
    (page, *_), picture = measured(document), grey(document)
    standee = page.cuts[0]
    left, _, right, _ = (round(10 * edge) for edge in standee.box)
    fold = round(10 * folds(page, standee)[1])
    front = inked(picture.crop((left + 10, fold + 55, right - 10, fold + 300)))
    rear = inked(picture.crop((left + 10, fold - 300, right - 10, fold - 55)).rotate(180))
    outside_the_shadow = ImageChops.subtract(front, rear).histogram()[255]
    assert outside_the_shadow < front.histogram()[255] / 8 < rear.histogram()[255] / 10


@pytest.mark.parametrize("key", GAMES)
def test_the_longest_names_are_whole_on_both_faces_and_no_piece_meets_another(key):
    document = kit(longest_named(key), LETTER)
    pages, standees = measured(document), 0
    for page in pages:
        for left, top, right, bottom in (cut.box for cut in page.cuts):
            assert left > 12.9 and right < 12.9 + 190 and top > 10 and bottom < 10 + LETTER.height
        for (a, b, c, d), (e, f, g, h) in combinations((cut.box for cut in page.cuts), 2):
            assert min(c, g) - max(a, e) < 0.05 or min(d, h) - max(b, f) < 0.05
        for cut in page.cuts:
            words = [word for word in page.words if cut.holds(word[1])]
            if not words:
                continue
            standees += 1
            rear, fold, front = folds(page, cut)
            assert fold - rear == near(front - fold)
            for upright, start, end in ((True, fold, front - 0.4), (False, rear + 0.4, fold)):
                face = "".join(text for text, (_, y), way in words if way == upright and start < y < end)
                assert sum(map(face.count, "WÆ")) == sum(map(face.count, "ЖЩ")) == 80
    assert standees == len(pieces(document, "Standees")) >= 4
