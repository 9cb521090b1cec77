from collections import Counter
from functools import cache, partial
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.rules import limits
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.loadout import STYLES, Request, suggest
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import attack_odds
from builder.rules.full_mech.weapons import ARCS, SIZES, TYPES, Weapon, has_free_arcs


def with_spare(tons, *weapons):
    mass = 1 + tons + sum(weapon.mass for weapon in weapons)
    return Mech(name="Mule", mass=mass, body=1, armor=0, engine=0, weapons=weapons)


def worth(weapon, distances):
    means = sorted(
        (attack_odds([weapon], distance, 0, (), (1,)).mean for distance in distances), reverse=True
    )
    return sum(means[: weapon.shots])


def brute_force(request, tons, points):
    """Tries every set of weapons, each with every amount of ammunition."""
    options = [
        Weapon(type=kind, size=size, ammo_mass=ammo, arcs=ARCS if has_free_arcs(kind, size) else request.arcs)
        for kind, size in product(TYPES, SIZES)
        for ammo in range(1 if kind == "laser" else tons)
    ]
    options = [(w.name, w.mass, w.points, worth(w, request.distances)) for w in options if w.mass <= tons]

    def best(start, tons, points, taken):
        return max(
            (
                damage + best(index, tons - mass, points - cost, [*taken, name])
                for index, (name, mass, cost, damage) in enumerate(options[start:], start)
                if mass <= tons and cost <= points and taken.count(name) != request.max_each
            ),
            default=0,
        )

    return best(0, tons, points, [])


@given(
    tons=st.integers(1, 17),
    distances=st.lists(st.sampled_from([3, 6, 9, 15, 24, 27, 36, 40]), min_size=1, max_size=9),
    points=st.none() | st.integers(0, 60),
    max_each=st.sampled_from([1, 1, 2, None]),
    arcs=st.sampled_from([("front",), ("front",), ("left", "front"), ARCS, ("right",)]),
)
def test_no_loadout_does_better(tons, distances, points, max_each, arcs):
    mech = with_spare(tons)
    cap = None if points is None else build(mech).points + points
    request = Request(mech=mech, distances=distances, points_limit=cap, max_each=max_each, arcs=arcs)
    found = suggest(request)
    assert found.expected_damage == pytest.approx(brute_force(request, tons, 999 if cap is None else points))
    assert found.expected_damage == pytest.approx(sum(worth(weapon, distances) for weapon in found.added))
    assert found.after.legal and found.after.points <= (cap or limits.POINTS)
    assert all(set(arcs) <= set(weapon.arcs) for weapon in found.added)
    assert all(count <= (max_each or tons) for count in Counter(w.name for w in found.added).values())
    assert bool(found.added) != bool(found.reason)


GUNS = st.builds(
    Weapon,
    type=st.sampled_from(TYPES[1:]),
    size=st.sampled_from(SIZES),
    arcs=st.sampled_from([("front",), ("front",), ("left",), ARCS]),
    ammo_mass=st.integers(0, 2),
)


@given(
    tons=st.integers(1, 7),
    guns=st.lists(GUNS, min_size=1, max_size=3),
    distances=st.lists(st.sampled_from([3, 6, 9, 15, 24, 27, 36]), min_size=5, max_size=12),
    points=st.none() | st.integers(0, 25),
    max_each=st.sampled_from([0, 1, None]),
    arc=st.sampled_from(["front", "front", "left"]),
)
def test_no_loadout_with_top_ups_does_better(tons, guns, distances, points, max_each, arc):
    mech = with_spare(tons, Weapon(type="laser", size="small"), *guns)
    cap = None if points is None else build(mech).points + points
    request = Request(
        mech=mech, distances=distances, points_limit=cap, max_each=max_each, arcs=[arc], top_up=True
    )
    of_additions, of_weapon = cache(partial(brute_force, request)), cache(partial(worth, distances=distances))

    def best_with(extras):
        topped = [gun.but(ammo_mass=gun.ammo_mass + extra) for gun, extra in zip(guns, extras, strict=True)]
        weapons = [mech.weapons[0], *topped]
        left = (cap or 999) - build(mech.but(weapons=weapons)).points
        own = sum(of_weapon(weapon) for weapon in weapons if arc in weapon.arcs)
        return own + of_additions(tons - sum(extras), left) if left >= 0 else 0

    splits = (extras for extras in product(range(tons + 1), repeat=len(guns)) if sum(extras) <= tons)
    found = suggest(request)
    assert found.expected_damage == pytest.approx(max(map(best_with, splits)))
    assert found.after.legal and found.after.points <= (cap or limits.POINTS)
    assert found.after.mass_used - found.before.mass_used == sum(
        [*(each.tons for each in found.topped_up), *(weapon.mass for weapon in found.added)]
    )
    assert bool(found.added or found.topped_up) != bool(found.reason)


def test_a_mounted_weapon_is_topped_up_only_if_asked():
    cannon = Weapon(type="autocannon", size="large")
    mech = Mech(name="Mule", mass=60, body=11, armor=30, engine=4, weapons=[cannon])
    request = Request(mech=mech, distances=STYLES["close-in"])
    assert suggest(request).expected_damage == pytest.approx(12.85)
    found = suggest(request.but(top_up=True))
    assert (found.expected_damage, found.after.mech.weapons) == (13.5, (cannon.but(ammo_mass=1),))


def test_the_weapons_there_stay_and_count_only_if_they_bear():
    ahead, aside = Weapon(type="missile", size="small"), Weapon(type="laser", size="large", arcs=("left",))
    found = suggest(Request(mech=with_spare(1, ahead, aside), distances=[6] * 5))
    assert found.after.mech.weapons == (ahead, aside, Weapon(type="laser", size="small"))
    assert (found.damage_before, found.gain) == pytest.approx((4 * 2.5, 5 * 0.8))


def test_it_buys_the_ammunition_that_the_fight_needs_and_no_more():
    found = suggest(Request(mech=with_spare(199), distances=[6] * 7, max_each=1))
    assert {(weapon.type, weapon.shots) for weapon in found.added} == {
        ("laser", None),
        ("missile", 8),
        ("autocannon", 7),
    }


@pytest.mark.parametrize("distances", STYLES.values())
def test_the_emptiest_chassis_stays_within_the_limit_on_weapons(distances):
    lasers = [Weapon(type="laser", size="small")] * 198
    assert len(suggest(Request(mech=with_spare(1, *lasers), distances=distances[-1:])).added) <= 1
    found = suggest(Request(mech=with_spare(199), distances=distances))
    assert found.after.legal and found.after.spare_mass <= 1
    assert len(found.added) <= limits.WEAPONS_A_MECH


@pytest.mark.parametrize(
    ("mech", "settings", "reason"),
    [
        (with_spare(0), {}, "Every ton is used"),
        (with_spare(5).but(armor=8), {}, "already 3 t over"),
        (with_spare(5), {"points_limit": 6}, "already 2 over the cap of 6"),
        (with_spare(5), {"points_limit": 10}, "costs 3 points, and the cap leaves 2"),
        (with_spare(5), {"max_each": 0}, "set to 0"),
        (with_spare(5), {"distances": [50, 36.5]}, 'as far as 36.5"'),
        (with_spare(2), {"distances": [30]}, "a large laser, weighs 3 t, and 2 t is spare"),
    ],
)
def test_it_says_why_nothing_fits(mech, settings, reason):
    found = suggest(Request(mech=mech, **{"distances": [6], **settings}))
    assert found.after.mech == mech
    assert reason in found.reason
