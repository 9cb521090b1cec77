from itertools import pairwise
from random import Random

import pytest
import shapely

from games.tabletop._generated import generated
from games.tabletop._paths import followed
from games.tabletop._places import Place, distance, on_the_tape
from games.tabletop._reach import Reach
from games.tabletop._surface import Surface
from games.tabletop._terrain import Table

OPEN = Surface(Table())
START = Place(20, 10, 0)


def with_block(*points):
    return Surface(Table(terrain=[{"kind": "block", "points": points}]))


def spelled(route):
    return [step.as_json() for step in route.steps]


def test_the_tape_rounds_up_but_not_past_a_limit():
    assert [on_the_tape(inches) for inches in (0, 12, 12.0000009, 12.0001, 2.3)] == [0, 12, 12, 12.1, 2.3]


def test_a_path_takes_the_facings_on_either_side_of_the_line():
    route = Reach(OPEN, START, 8, 8).route_to((21, 14), facing=2)
    assert spelled(route) == [{"forward": 2.27}, {"turn": 1}, {"forward": 2}, {"turn": 1}]


def test_turn_points_have_their_own_limit():
    assert Reach(OPEN, START, 12, 2).route_to((24, 10)) is None
    assert spelled(Reach(OPEN, START, 12, 3).route_to((24, 10))) == [{"turn": 3}, {"forward": 4}]


def test_a_finger_near_a_straight_line_or_out_of_reach_means_the_line():
    reach = Reach(OPEN, START, 6, 6)
    assert spelled(reach.route_near((20.2, 14))) == [{"forward": 4}]
    assert spelled(reach.route_near((20.5, 30))) == [{"forward": 6}]
    assert spelled(reach.route_near((20.5, 30), facing=10)) == [{"forward": 4}, {"turn": -2}]


def test_a_path_stops_short_of_another():
    route = Reach(OPEN, START, 6, 6, [(20, 14)], gap=1).route_near((20, 13.8))
    assert 1 <= distance(route.end.point, (20, 14)) < 1.1


def test_a_path_leads_out_of_a_bay_and_round_it():
    bay = with_block((18, 9), (19, 9), (19, 11), (21, 11), (21, 9), (22, 9), (22, 12), (18, 12))
    assert Reach(bay, START, 12, 12).route_to((20, 13)) is None
    assert distance(Reach(bay, START, 26, 26).route_to((20, 13)).end.point, (20, 13)) < 0.02


@pytest.mark.parametrize("seed", range(6))
def test_all_that_is_drawn_can_be_reached_and_every_path_is_sound(seed):
    chance, surface = Random(seed), Surface(Table(terrain=generated(seed, 48, 36, 6)))
    beside_a_block = chance.choice(shapely.get_coordinates(surface.blocks.buffer(1)).tolist())
    start, other = Place(*beside_a_block, chance.randrange(12)), (24, 18)
    most, most_turns = chance.choice([(6, 6), (10, 10), (12, 3)])
    reach = Reach(surface, start, most, most_turns, [other], gap=1)
    area, inside = reach.area().buffer(-0.15), 0
    for _ in range(25):
        point = start.x + chance.uniform(-most, most) * 0.7, start.y + chance.uniform(-most, most) * 0.7
        if area.contains(shapely.Point(point)):
            inside += 1
            assert distance(reach.route_to(point).end.point, point) < 0.02
        route = followed(start, reach.route_near(point).steps)
        assert route.cost <= most and route.turns <= most_turns
        assert all(surface.is_clear(*leg) for leg in pairwise(route.corners))
        assert not route.inches or distance(route.end.point, other) >= 1
    assert inside
