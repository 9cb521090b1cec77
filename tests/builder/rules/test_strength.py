import pytest

from builder.rules.table import GAMES


def strength(key, units, **army):
    game = GAMES[key]
    return game.part("builder.rules.{}.strength").strength_of(game.army(name="Test", units=units, **army))


def test_full_mech_counts_every_copy_and_only_weapons_that_bear():
    weapons = [{"type": "laser", "size": "large"}, {"type": "laser", "size": "small"}]
    mech = {"name": "A", "count": 2, "mass": 50, "body": 8, "armor": 15, "engine": 1, "weapons": weapons}
    found = strength("full-mech", [mech])
    assert found.firepower == {
        "Front": pytest.approx((6.4, 6.4, 3.2, 3.2, 1.6, 1.6)),
        "Left and right": pytest.approx((1.6, 1.6, 0, 0, 0, 0)),
    }
    assert found.toughness == {"Armor": 30, "Body": 16, "All boxes": 46}


def test_mechstorm_units_drop_out_as_the_range_grows():
    found = strength("mechstorm", [{"name": "P", "type": "pup", "count": 2}, {"name": "T", "type": "titan"}])
    assert found.ranges == [12, 18, 24, 48]
    assert found.firepower["At titans"] == pytest.approx([10 / 6 + 3.5, 3.5, 3.5, 3.5])
    assert found.toughness == {"Shields": 24, "Figures": 11, "In all": 35}


def test_delayed_damage_gives_its_orders_to_the_best_attacks_in_range():
    def card(damage, reach):
        dial = [{"attack": 20, "defense": 18, "damage": damage, "speed": 6}] * 3
        return {
            "name": "C",
            "count": 2,
            "kind": "mech",
            "points": 1,
            "damage_type": "melee",
            "range": reach,
            "dial": dial,
        }

    found = strength("delayed-damage", [card(5, 0), card(2, 12)], orders=3)
    assert found.ranges == [0, 12]
    assert found.firepower["At defense 24"] == pytest.approx([12, 4])
    assert (found.toughness["Clicks"], found.toughness["Mean defense"]) == (12, 18)


def test_only_half_of_an_epishell_squad_fires():
    one, three, four = (
        strength("epishell", [{"name": "S", "class": "scout", "count": n}]) for n in (1, 3, 4)
    )
    assert three.firepower == four.firepower
    for name, means in one.firepower.items():
        assert means[0] > 0 and four.firepower[name] == pytest.approx([2 * mean for mean in means])
    assert four.toughness["Structure"] == 4 * one.toughness["Structure"]
