import re

import pytest
from PIL import Image

from builder.drawing.full_mech.schematic import schematic
from builder.rules._personal import Colours
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import SHAPES
from builder.rules.full_mech.samples import DESIGNS

MECH = DESIGNS[0]


def test_each_shape_is_its_own_drawing_and_moves_no_figure():
    shaped = [MECH.but(shape=shape) for shape in SHAPES]
    assert len(set(map(schematic, shaped))) == len(SHAPES)
    assert schematic(MECH) == schematic(MECH.but(shape="runner"))
    assert {build(mech).bill for mech in shaped} == {build(MECH).bill}


def test_colours_hold_on_a_screen_too():
    drawn = schematic(MECH, Colours(main="#3388cc", trim="#eecc00"))
    assert '<path fill="#3388cc"' in drawn and '<path fill="#eecc00"' in drawn
    assert "fm-mid" not in drawn and "fm-gun" not in drawn


@pytest.mark.parametrize("colour", ["#000000", "#0000ff", "#300000"])
def test_black_lines_show_on_the_darkest_paint_in_grey(colour):
    fills = re.findall('<path fill="(#[0-9a-f]{6})"', schematic(MECH, Colours(main=colour, trim=colour)))
    assert min(Image.new("RGB", (1, 1), fill).convert("L").getpixel((0, 0)) for fill in fills) >= 50
