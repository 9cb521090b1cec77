"""House rules as records: the figures that result, what differs, and what is held under them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from builder.rules._causes import first_cause
from builder.rules._house_rules import are_the_same
from builder.rules._table import RULES
from builder.rules.full_mech._figures import STANDARD
from builder.rules.full_mech._house_rules import FullMechHouseRules, LineChanges
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.weapons import FAMILIES, Family
from builder.rules.mechstorm._house_rules import MechstormHouseRules, TypeChanges, profiles_of
from builder.rules.table import GAMES
from tests import strategies
from tests.house_rules import (
    CLUB_LANCE,
    CLUB_RULES,
    LANCER,
    RAIL_GUN,
    RESTATED,
    SETS,
    STORM_RULES,
    TANK,
    TANK_COLUMN,
    armies_under,
)

each_game = pytest.mark.parametrize("key", SETS)


def cause(record, **keys):
    with pytest.raises(ValidationError) as refused:
        record.but(**keys)
    return str(first_cause(refused.value))


def test_a_mech_is_priced_by_its_set():
    # Chassis 100, body 32, armor 3 × 32, engine 40; weapons 7 × 4, 7 × 5, 4 × 3 and 2 × 3.
    built = build(LANCER)
    assert (built.points, built.mass_used) == (349, 88)
    assert [weapon.shots for weapon in LANCER.weapons] == [4, None, None, 4]
    assert built.loadout == "Arc lance, Rail gun, large laser, small missile rack"


def test_the_released_families_are_the_standard_lines():
    assert list(FAMILIES.values()) == [
        Family("laser", (1, 2, 3), 3),
        Family("missile rack", (2, 3, 4), 3, 4, 2, "salvoes"),
        Family("autocannon", (2, 4, 6), 4, 3, 1, "bursts"),
    ]


@each_game
@given(data=st.data())
def test_restating_the_standard_figures_changes_no_result(key, data):
    army, rules = data.draw(strategies.ARMIES[key]), RULES[GAMES[key]]
    restated = army.under(RESTATED[key])
    assert restated.house_rules and not restated.house_rules.differences()
    assert restated.check() == army.check()
    assert replace(rules.strength_of(restated), basis="") == replace(rules.strength_of(army), basis="")
    for ours, theirs in zip(restated.units, army.units, strict=True):
        assert rules.live.plan_of(ours, restated) == rules.live.plan_of(theirs, army)


@each_game
@given(data=st.data())
def test_an_army_reads_back_under_its_own_set_and_under_any_other(key, data):
    army = data.draw(SETS[key].flatmap(armies_under))
    for each in (army, army.under(data.draw(SETS[key] | st.none()))):
        assert type(each).model_validate(each.as_json()) == each == each.but()
        assert not (each.missing and each.check().legal)


@given(SETS["full-mech"], SETS["mechstorm"])
def test_the_least_that_gives_a_line_or_a_type_gives_it(mechs, storm):
    assert all(LineChanges.between(each.line).line == each.line for each in mechs.weapons)
    assert all(TypeChanges.between(each.profile).profile == each.profile for each in storm.types)


def test_what_a_set_lacks_is_kept_and_marked_and_comes_back_with_it():
    for army, missing in ((CLUB_LANCE, ("large arc-lance", "large rail-gun")), (TANK_COLUMN, ("tank",))):
        standard = army.under(None)
        assert standard.missing == missing and not standard.check().legal
        assert standard.under(army.house_rules) == army


def test_shots_can_be_taken_away_and_given():
    changes = [
        {"type": "missile", "size": "small", "shots": None},
        {"type": "laser", "size": "small", "shots": 2, "shots_per_ton": 3},
        {"type": "missile", "size": "large", "shots": 1},
    ]
    rules = FullMechHouseRules(name="H", weapons=changes)
    assert rules.as_json()["weapons"] == changes
    lines = [rules._figures.lines[each["type"], each["size"]] for each in changes]
    assert [(line.shots, line.shots_per_ton) for line in lines] == [(None, 0), (2, 3), (1, 2)]


def test_sets_are_the_same_by_name_and_resulting_figures():
    restated = CLUB_RULES.but(weapons=CLUB_RULES.weapons[::-1], prices={"armor": 3, "body": 2}, notes="Ours")
    assert are_the_same(CLUB_RULES, restated) and are_the_same(None, None)
    others = (None, CLUB_RULES.but(name="Other"), CLUB_RULES.but(prices={}), CLUB_RULES.but(weapons=[]))
    assert not any(are_the_same(CLUB_RULES, other) for other in others)
    assert not are_the_same(FullMechHouseRules.standard(), None)


def test_differences_are_told_in_words():
    assert list(map(str, CLUB_RULES.differences()))[:2] == [
        "Points a ton: Armor 2 → 3",
        "Large laser: mass 3 t → 4 t",
    ]
    later = STORM_RULES.but(types=[{"type": "titan", "cost": 20}, {"type": "dog", "needs": {"titan": 5}}])
    told = [(each.title, each.state) for each in later.differences(STORM_RULES)]
    assert told == [("Titan", "changed"), ("Tank", "gone")]
    assert STORM_RULES.summary == "2 figures changed · 1 new"


def test_no_two_lines_or_types_read_alike():
    twins = [RAIL_GUN, {**RAIL_GUN, "size": "small"}, {**RAIL_GUN, "type": "x", "title": "large laser"}]
    twins.append({**RAIL_GUN, "size": "medium", "title": "Rail gun (small)"})
    titles = [line.title.casefold() for line in CLUB_RULES.but(weapons=twins)._figures.lines.values()]
    assert len(set(titles)) == len(STANDARD.lines) + 4 and "large laser" in titles
    profiles = profiles_of(MechstormHouseRules(name="H", types=[{**TANK, "title": "Wolf"}]))
    assert (profiles["wolf"].title, profiles["tank"].title) == ("Wolf", "Wolf (tank)")


def test_forty_may_be_new_and_the_refusal_names_the_key():
    guns, tanks = ([{**one, "type": f"new-{n}"} for n in range(41)] for one in (RAIL_GUN, TANK))
    assert len(CLUB_RULES.but(weapons=[*guns[:40], *RESTATED["full-mech"].weapons]).weapons) == 49
    assert cause(CLUB_LANCE, house_rules={"name": "H", "weapons": guns}) == (
        "house_rules.weapons: has 41 new lines; the most is 40"
    )
    assert cause(STORM_RULES, types=tanks) == "types: has 41 new types; the most is 40"


def test_no_file_can_say_what_a_holder_hands_down():
    unit = CLUB_LANCE.units[0].as_json()
    for own in ({"name": "Mine"}, "Club rules"):
        assert (
            cause(CLUB_LANCE, units=[{**unit, "house_rules": own}])
            == "units[0].house_rules: is not a known key"
        )
    weapon = {"type": "laser", "size": "small", "house_line": {"mass": 0}}
    assert cause(LANCER, weapons=[weapon]) == "weapons[0].house_line: is not a known key"
    for key in ("delayed-damage", "epishell"):
        army = RULES[GAMES[key]].sample_armies[0]
        assert cause(army, house_rules={"name": "H"}).startswith("house_rules: only Full Mech")
