import pytest

from builder.exchange.reading import Unreadable, read_army
from builder.rules.mechstorm.samples import ARMIES

COUNTS = {"pup": 3, "dog": 3, "wolf": 1, "titan": 3, "fighter": 3, "bomber": 1}


def army(**keys):
    units = [{"name": kind.title(), "type": kind, "count": count} for kind, count in COUNTS.items()]
    header = {"format": "mechwright/army", "version": 1, "game": "mechstorm", "name": "Test force"}
    return read_army({**header, "points_limit": 121, "units": units, **keys})


def test_a_cost_buys_a_unit():
    report = army().check()
    assert (report.legal, report.points) == (True, 121)
    assert [unit.points for unit in report.units] == [3, 5, 6, 22, 6, 7]


def test_a_ruling_makes_it_buy_a_figure():
    report = army(rulings={"cost_per": "figure"}).check()
    assert (report.legal, report.points) == (False, 187)
    assert [unit.points for unit in report.units] == [15, 15, 6, 22, 6, 7]
    assert [problem.code for problem in report.problems] == ["over-points"]


def test_an_unknown_type_is_named():
    with pytest.raises(Unreadable, match=r'units\[0\]\.type: must be .*, not "cat"'):
        army(units=[{"name": "Cat", "type": "cat"}])


@pytest.mark.parametrize("sample", ARMIES, ids=lambda sample: sample.name)
def test_samples_spend_their_limit_exactly(sample):
    assert sample.check().points == sample.points_limit
