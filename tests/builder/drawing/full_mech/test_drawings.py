import re
from xml.etree import ElementTree

import pytest

from builder.drawing.full_mech.arcs import WEDGES, arc_diagram
from builder.drawing.full_mech.damage import BOX, damage_diagram, lay_out
from builder.drawing.full_mech.schematic import schematic
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.full_mech.weapons import SIZES, TYPES


def path(svg, name):
    return "".join(e.get("d") for e in ElementTree.fromstring(svg).iter() if e.get("class") == name)


def corners(svg, name):
    return [(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", path(svg, name))]


def texts(svg, name):
    return [e.text for e in ElementTree.fromstring(svg).iter() if e.get("class") == name]


def test_class_engine_armor_and_each_weapon_change_the_schematic():
    bare = DESIGNS[3].but(weapons=[])
    mechs = [
        *(bare.but(mass=mass) for mass in (50, 100, 150, 200)),
        bare.but(engine=9),
        bare.but(armor=0),
        *(bare.but(weapons=[{"type": kind, "size": size}]) for kind in TYPES for size in SIZES),
    ]
    assert len({schematic(mech) for mech in mechs}) == len(mechs)


@pytest.mark.parametrize("mech", DESIGNS, ids=lambda mech: mech.name)
def test_a_stock_mech_shows_every_weapon_and_no_text(mech):
    svg = schematic(mech.but(name="<script>"))
    assert not texts(svg, "fm-figure")
    assert "script" not in svg and "style" not in svg


def test_weapons_beyond_the_hardpoints_are_counted():
    svg = schematic(DESIGNS[2].but(weapons=[{"type": "autocannon", "size": "large"}] * 200))
    assert texts(svg, "fm-figure") == ["+189 more"]


@pytest.mark.parametrize("width", [160, 340, 700])
@pytest.mark.parametrize(
    ("armor", "body"),
    [((0,), (1,)), ((200,), (50,) * 4), ((50, 50, 50, 49), (4,) * 50), ((1, 0), (5, 5, 5, 2))],
)
def test_every_box_is_drawn_once_and_inside_the_diagram(armor, body, width):
    diagram = lay_out(armor, body, width=width)
    plates, boxes = corners(diagram.svg, "fm-armor"), corners(diagram.svg, "fm-body")
    assert (len(plates), len(boxes)) == (sum(armor), sum(body))
    assert len({*plates, *boxes}) == sum(armor) + sum(body)
    assert all(x + BOX <= width and y + BOX - 3 <= diagram.height for x, y in plates + boxes)


def test_old_and_fresh_damage_are_told_apart():
    svg = damage_diagram((6, 6), (2, 2, 2, 2), left=((0, 4), (1, 2, 2, 2)), before=((2, 6), (2, 2, 2, 2)))
    counts = [len(corners(svg, f"fm-{name}")) for name in ("gone", "fresh", "cross", "armor", "body")]
    assert counts == [4, 5, 9, 4, 7]
    assert texts(svg, "fm-check") == ["6+", "5+", "4+", "Out"]
    assert "Armor 0 of 6, 4 of 6. Body 1 of 2, 2, 2, 2." in svg


def test_covered_arcs_are_filled():
    svg = arc_diagram(("front", "left"))
    assert (path(svg, "fm-arc-on"), path(svg, "fm-arc-off")) == (
        WEDGES["left"] + WEDGES["front"],
        WEDGES["right"],
    )


def test_the_threshold_goes_by_how_many_rows_are_gone_and_not_by_which():
    def check_marked(left):
        svg = damage_diagram((), (4, 4, 4, 1), left=((), left))
        cells = sorted(corners(svg, "fm-stage") + corners(svg, "fm-now"))
        assert texts(svg, "fm-count") == ["1:", "2:", "3:", "4:"]
        assert len({y for _, y in cells}) == 1, "No number stands at the end of its own row."
        return [texts(svg, "fm-check")[cells.index(cell)] for cell in corners(svg, "fm-now")]

    assert check_marked((4, 4, 4, 1)) == []
    assert check_marked((1, 0, 4, 1)) == check_marked((4, 4, 4, 0)) == ["6+"]
    assert check_marked((1, 0, 4, 0)) == ["5+"]
    assert check_marked((0, 0, 0, 0)) == ["Out"]


@pytest.mark.parametrize(
    ("rows", "track"), [(1, "1: Out"), (2, "1: 6+ 2: Out"), (50, "1: 6+ 2: 5+ 3–49: 4+ 50: Out")]
)
def test_only_the_loss_of_every_row_is_out(rows, track):
    svg = damage_diagram((), (1,) * rows)
    pairs = zip(texts(svg, "fm-count"), texts(svg, "fm-check"), strict=True)
    assert " ".join(map(" ".join, pairs)) == track


def test_a_layer_that_wraps_is_bracketed_as_one():
    svg = damage_diagram((30, 16), (4,), width=280)
    assert len(corners(svg, "fm-brace")) == 1 and "30 boxes" in texts(svg, "fm-label")
