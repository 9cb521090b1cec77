import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.models.stowing import stow
from builder.rules.mechstorm.army import MechstormArmy, Unit
from tests.pages import Tab, stored


@pytest.fixture
def army(hangar):
    return stow(hangar, MechstormArmy(name="Pack", points_limit=10, units=[Unit(name="Strays", type="dog")]))


def units(army):
    return [(unit.name, unit.type, unit.count) for unit in stored(army).to_record().units]


def test_a_card_adds_a_line_or_one_more_to_it(owner, army):
    Tab(owner, army).send("add:pup")
    html = Tab(owner, army).send("add:dog")
    assert units(army) == [("Strays", "dog", 2), ("Pups", "pup", 1)]
    assert "3 points over the limit of 10." in html


def test_the_cards_follow_the_ruling_on_costs(owner, army):
    assert "Pups</span> · 15 pts" in Tab(owner, army).send(ruling_cost_per="figure")


@pytest.mark.parametrize(
    ("op", "changes", "cause"),
    [
        ("add:cat", {}, "no such type"),
        ("", {"units-0-type": "cat"}, "cat is not one of"),
        ("", {"units-0-name": " "}, "Give it a name."),
        ("add:dog", {"units-0-count": "200"}, "the most is 200"),
    ],
)
def test_what_is_wrong_is_named_and_not_stored(owner, army, op, changes, cause):
    assert cause in Tab(owner, army).send(op, **changes)
    assert units(army) == [("Strays", "dog", 1)]


def test_a_long_army_takes_no_more_queries(owner, hangar, army):
    horde = stow(hangar, MechstormArmy(name="Horde", units=[Unit(name="Pups", type="pup")] * 200))
    counts = []
    for each in (army, horde):
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(each.get_absolute_url()).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_default_name_follows_the_type_and_a_typed_one_stays(owner, army):
    tab = Tab(owner, army)
    tab.send("add:pup")
    pups = f"units-{tab.fields['units'][1]}"
    tab.send(redraw="yes", **{"units-0-type": "wolf", f"{pups}-type": "titan"})
    assert units(army) == [("Strays", "wolf", 1), ("Titan", "titan", 1)]
    assert tab.fields[f"{pups}-name"] == ["Titan"]
    tab.send(**{f"{pups}-name": "Pups"})
    tab.send(redraw="yes", **{f"{pups}-type": "dog"})
    assert units(army)[1] == ("Pups", "dog", 1)
