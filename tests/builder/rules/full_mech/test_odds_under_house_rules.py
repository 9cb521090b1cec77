from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from icepool import Die

from builder.rules.full_mech import combat
from builder.rules.full_mech._figures import STANDARD
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.firepower import mean_damage
from builder.rules.full_mech.loadout import STYLES, Request, suggest
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import Question, answer, attack_odds
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.full_mech.weapons import ARCS, Weapon
from tests.house_rules import CLUB_RULES, LANCER, RESTATED


def line(kind, **keys):
    return {"type": kind, "size": "small", "title": kind.title(), "mass": 1, "points_per_ton": 1, **keys}


def with_spare(tons, house_rules, weapons=()):
    mech = Mech(name="Mule", mass=200, body=1, armor=0, engine=0, house_rules=house_rules, weapons=weapons)
    return mech.but(mass=build(mech).mass_used + tons)


def small_request(chance):
    """Low figures, so that ties are common."""
    lines = [
        {"type": kind, "size": size, "mass": 200} for kind, size in chance.sample(list(STANDARD.lines), 7)
    ]
    for number in range(chance.randint(1, 6)):
        figures = [chance.randint(0, 3) for _ in range(chance.randint(2, 4))]
        keys = chance.choice([{"dice": figures}, {"bands": chance.randint(1, 3), "damage": figures}])
        keys |= chance.choice([{}, {"shots": chance.randint(1, 2), "shots_per_ton": chance.randint(1, 2)}])
        keys |= {"mass": chance.randint(1, 4), "points_per_ton": chance.choice([0, 1, 2, 3, 5, 7, 11])}
        lines.append(line(f"gun-{number}", free_arcs=chance.random() < 0.3, **keys))
    own = [
        {"type": each["type"], "size": "small"} for each in chance.choices(lines[7:], k=chance.randint(0, 2))
    ]
    mech = with_spare(chance.randint(1, 13), FullMechHouseRules(name="Club", weapons=lines), own)
    return Request(
        mech=mech,
        distances=chance.choices([0, 6, 9, 15, 24, 27, 36, 40], k=chance.randint(1, 7)),
        points_limit=chance.choice([None, *[build(mech).points + chance.randint(0, 30)] * 4]),
        max_each=chance.choice([None, None, 1, 2]),
        arcs=chance.choice([("front",), ("front",), ("left", "front"), ("right",)]),
        top_up=chance.random() < 0.6,
    )


def worth(weapon, request):
    turns = sorted((mean_damage(weapon, distance) for distance in request.distances), reverse=True)
    return sum(turns[: weapon.shots], Fraction(0)) * (request._target_arc in weapon.arcs)


def brute_force(request):
    """The best damage, points and count. Each copy in turn tries every load, after every outcome so far."""
    before = build(request.mech)
    tons, points = before.spare_mass, (request.points_limit or 10**6) - before.points

    def loads(weapon, may_load):
        return [weapon.but(ammo_mass=ammo) for ammo in range(tons + 1 if may_load and weapon.shots else 1)]

    slots = [
        [(w.mass - own.mass, w.points - own.points, worth(w, request), 0) for w in loads(own, request.top_up)]
        for own in request.mech.weapons
    ]
    for each in request.mech.figures.lines.values():
        bare = Weapon.of(each, arcs=ARCS if each.free_arcs else request.arcs)
        if copies := min(tons // bare.mass, request.max_each or tons):
            slots += [
                [(0, 0, 0, 0), *((w.mass, w.points, worth(w, request), 1) for w in loads(bare, True))]
            ] * copies
    best = {(0, 0): (Fraction(0), 0)}
    for slot in slots:
        earlier, best = best, {}
        for (used, spent), (damage, fewer) in earlier.items():
            for mass, cost, more, count in slot:
                if used + mass <= tons and spent + cost <= points:
                    key, found = (used + mass, spent + cost), (damage + more, fewer - count)
                    best[key] = max(found, best.get(key, found))
    damage, saved, fewer = max((damage, -spent, fewer) for (_, spent), (damage, fewer) in best.items())
    return float(damage), before.points - saved, -fewer


def test_no_loadout_does_more_or_as_much_for_less():
    for seed in range(60):
        request = small_request(Random(seed))
        found = suggest(request)
        assert (found.expected_damage, found.after.points, len(found.added)) == brute_force(request), seed
        assert found.after.legal and bool(found.added or found.topped_up) != bool(found.reason)
        assert max(Counter(w.type + w.size for w in found.added).values(), default=0) <= (
            request.max_each or 13
        )


@pytest.mark.parametrize("mech", DESIGNS, ids=lambda mech: mech.name)
def test_restating_the_standard_figures_changes_no_answer(mech):
    restated = {"house_rules": RESTATED["full-mech"]}
    shot = {"attacker": mech, "target": DESIGNS[0], "distance": 9}
    assert answer(Question(**shot, **restated)) == answer(Question(**shot))
    fill = {"mech": mech.but(weapons=mech.weapons[:1]), "distances": STYLES["close-in"], "top_up": True}
    fill |= {"points_limit": build(mech).points - 5, "max_each": 2}
    assert suggest(Request(**fill, **restated)).as_json() == suggest(Request(**fill)).as_json()


def test_the_reason_tells_the_lightest_weapon_from_the_cheapest():
    house_rules = FullMechHouseRules(name="Club", weapons=[line("pike", mass=2, dice=[1])])
    mech = with_spare(2, house_rules)
    found = suggest(Request(mech=mech, distances=[6], points_limit=build(mech).points + 1))
    assert found.reason == "The cheapest weapon that reaches, “Pike”, costs 2 points, and the cap leaves 1."


def test_missing_weapons_stay_and_cannot_take_a_mech_past_the_limit_on_weapons():
    bereft = LANCER.under(None)
    assert (
        suggest(Request(mech=bereft, distances=[6], top_up=True)).after.mech.weapons[:2] == bereft.weapons[:2]
    )
    crowded = bereft.but(weapons=bereft.weapons[:1] * 200)
    assert "more than 200 weapons" in suggest(Request(mech=crowded, distances=[6])).reason


def test_a_house_gun_agrees_with_icepool():
    gun = Weapon.of(CLUB_RULES._figures.lines["rail-gun", "large"])
    expected = 3 @ Die([Die(gun.line.damage), 0], times=[7 - combat.number_to_hit(15), 2])
    odds = attack_odds([gun] * 3, 15, 0, (3, 2), (4,))
    assert odds.distribution == pytest.approx([float(expected.probability(n)) for n in range(19)])
    assert odds.destroy == pytest.approx(float(expected.probability(">=", 9)))


@pytest.mark.parametrize("fires", [{"dice": [6]}, {"bands": 1, "damage": [*range(11), 20]}])
def test_the_heaviest_volleys_lose_no_chance_on_the_way(fires):
    gun = Weapon.of(FullMechHouseRules(name="Club", weapons=[line("gun", **fires)]).weapons[0].line)
    odds = attack_odds([gun] * 200, 9, 0, (50,) * 4, (200,))
    assert (sum(odds.distribution), odds.destroy, odds.mean_body_damage) == pytest.approx((1, 1, 200))
    assert sum(n * chance for n, chance in enumerate(odds.distribution)) == pytest.approx(odds.mean)
