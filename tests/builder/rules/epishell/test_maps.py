import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.exchange.reading import Unreadable, validated
from builder.rules.epishell.hexes import FACINGS, distance, hex_at, in_arc, neighbour, place_of, turned
from builder.rules.epishell.hexmap import HexMap, Plate
from builder.rules.epishell.scenarios import SCENARIOS

hexes = st.builds(hex_at, st.integers(2, 47), st.integers(2, 47))


def test_even_columns_sit_lower():
    assert [neighbour("0303", way) for way in FACINGS] == ["0302", "0402", "0403", "0304", "0203", "0202"]
    assert [neighbour("0403", way) for way in FACINGS] == ["0402", "0503", "0504", "0404", "0304", "0303"]


@given(hexes, hexes)
def test_distance_is_the_fewest_steps(start, end):
    nearest = min(distance(neighbour(start, way), end) for way in FACINGS)
    assert nearest == (distance(start, end) - 1 if start != end else 1)


@given(hexes, st.sampled_from(FACINGS))
def test_the_arc_is_the_front_three_hexsides(here, facing):
    ahead = {way for way in FACINGS if in_arc(here, facing, neighbour(here, way))}
    assert ahead == {turned(facing, -1), facing, turned(facing, 1)}


def test_a_type_counts_once_where_plates_overlap():
    plates = (
        Plate(types=("obscure",), hexes=("0101",)),
        Plate(types=("obscure", "resistant"), hexes=("0101",)),
    )
    assert HexMap(name="M", plates=plates).terrain() == {"0101": {"obscure", "resistant"}}


@pytest.mark.parametrize("hexmap", SCENARIOS, ids=lambda each: each.name)
def test_a_scenario_is_the_same_from_both_sides(hexmap):
    def opposite(name):
        column, row = place_of(name)
        return hex_at(hexmap.columns + 1 - column, hexmap.rows + 1 - row)

    assert {opposite(name): types for name, types in hexmap.terrain().items()} == hexmap.terrain()
    assert {opposite(goal.hex) for goal in hexmap.objectives} == {goal.hex for goal in hexmap.objectives}
    assert sorted(map(opposite, hexmap.starting_hexes("A"))) == sorted(hexmap.starting_hexes("B"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"plates": [{"types": ["obscure"], "hexes": ["0101", "1601"]}]},
            "plates[0].hexes[1]: names hex 1601",
        ),
        ({"objectives": [{"name": "O", "hex": "C4"}]}, "objectives[0].hex: must be a hex"),
        ({"start_b": {"edge": "south"}}, "start_b.edge: must differ"),
        ({"start_a": {"edge": "south", "depth": 9}}, "start_a.depth: must be at most 8"),
    ],
)
def test_a_bad_map_is_refused_with_the_place(keys, message):
    with pytest.raises(Unreadable) as refusal:
        validated(HexMap, {"name": "M", **keys})
    assert message in str(refusal.value)
