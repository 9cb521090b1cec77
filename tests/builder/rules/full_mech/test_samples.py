from collections import Counter

import pytest

from builder.rules.full_mech.construction import build
from builder.rules.full_mech.frame import CLASSES
from builder.rules.full_mech.samples import ARMIES, BLURBS, DESIGNS


@pytest.mark.parametrize("mech", DESIGNS, ids=lambda mech: mech.name)
def test_a_stock_mech_has_no_problem_and_no_spare_mass(mech):
    assert (build(mech).problems, build(mech).spare_mass) == ((), 0)
    assert BLURBS[mech.name]


def test_there_are_two_stock_mechs_of_each_class():
    assert Counter(build(mech).weight_class for mech in DESIGNS) == dict.fromkeys(CLASSES, 2)


def test_the_sample_armies_are_legal_and_evenly_matched():
    assert [(army.check().legal, army.check().points) for army in ARMIES] == [(True, 998), (True, 990)]
