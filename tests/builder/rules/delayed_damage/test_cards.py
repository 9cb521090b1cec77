import pytest

from builder.exchange.reading import Unreadable, read_army
from builder.rules.delayed_damage.army import report_on
from builder.rules.delayed_damage.card import DAMAGE_TYPES, KINDS
from builder.rules.delayed_damage.samples import ARMIES, DESIGNS, KILNWARDEN

CLICK = {"attack": 9, "defense": 20, "damage": 2, "speed": 8}
CARD = {"name": "Plain", "kind": "mech", "points": 260, "damage_type": "energy", "dial": [CLICK]}


def army(card=CARD, **more):
    header = {"format": "mechwright/army", "version": 1, "game": "delayed-damage", "name": "Test"}
    return read_army({**header, "units": [card], **more})


def test_what_a_file_may_leave_out():
    plain = army()
    card = plain.units[0]
    assert (plain.points_limit, plain.orders, plain.rulings.sequence) == (500, 7, "short")
    assert (card.heat_limit, card.vent, card.armor, card.command) == (5, 2, 0, False)


def test_copies_count_against_the_limit():
    report = army({**CARD, "count": 2}).check()
    assert (report.points, report.legal) == (520, False)
    assert [problem.message for problem in report.problems] == ["20 points over the limit of 500."]
    assert army({**CARD, "count": 2}, points_limit=520).check().legal


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"dial": []}, "units[0].dial: needs at least 1"),
        ({"dial": [CLICK] * 41}, "units[0].dial: has more than 40"),
        ({"dial": [{**CLICK, "damage": -1}]}, "units[0].dial[0].damage: must be at least 0"),
        ({"vent": 0}, "units[0].vent: must be at least 1"),
        ({"kind": "boat"}, "units[0].kind: must be"),
        ({"command": 1}, "units[0].command: must be true or false"),
        ({"heat_dial": [{"armor": 1}]}, "units[0].heat_dial[0].armor: is not a known key"),
    ],
)
def test_a_bad_card_is_refused_by_its_key(change, place):
    with pytest.raises(Unreadable) as refusal:
        army({**CARD, **change})
    assert str(refusal.value).startswith(place)


def test_heat_levels_out_of_reach_only_warn():
    report = report_on(KILNWARDEN.but(heat_limit=4))
    assert report.legal
    assert [problem.code for problem in report.problems] == ["spare-heat-levels"]


def test_the_samples_cover_every_kind_and_make_two_full_armies():
    assert len({card.name for card in DESIGNS}) >= 10
    assert {card.kind for card in DESIGNS} == set(KINDS)
    assert {card.damage_type for card in DESIGNS} == set(DAMAGE_TYPES)
    assert not any(report_on(card).problems for card in DESIGNS)
    assert [(sample.check().points, sample.check().legal) for sample in ARMIES] == [(500, True)] * 2
