import hashlib
import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from builder.rules.mechstorm.battlefield import MOST_FEET, MOST_SEED, Battlefield

feet = st.integers(1, MOST_FEET)
battlefields = st.builds(Battlefield, width=feet, depth=feet, seed=st.integers(0, MOST_SEED))


@given(battlefields)
def test_every_battlefield_is_legal(field):
    squares = field.squares
    assert {(s.column, s.row) for s in squares} == set(
        itertools.product(range(field.width), range(field.depth))
    )
    assert len({s.name for s in squares}) == len(squares)
    for square in squares:
        west, north = square.column * 12, square.row * 12
        (x, y), terrain = square.objective, square.terrain
        assert west < x < west + 12 and north < y < north + 12
        across, down = terrain.centre
        assert west <= across - terrain.width / 2 and across + terrain.width / 2 <= west + 12
        assert north <= down - terrain.depth / 2 and down + terrain.depth / 2 <= north + 12
        assert abs(across - x) >= terrain.width / 2 + 1 or abs(down - y) >= terrain.depth / 2 + 1
    for first, second in itertools.combinations(squares, 2):
        assert math.dist(first.objective, second.objective) >= 9 + 1


def test_a_seed_gives_the_same_layout_for_ever():
    """Printed pages and links name these. If this fails, undo the change; do not update the digest."""
    places = [
        (s.name, s.objective, s.terrain.kind, s.terrain.centre, s.terrain.width, s.terrain.depth)
        for width, depth, seed in ((1, 1, 0), (4, 3, 1), (6, 4, 271828), (12, 12, MOST_SEED))
        for s in Battlefield(width=width, depth=depth, seed=seed).squares
    ]
    assert hashlib.sha256(repr(places).encode()).hexdigest()[:16] == "836a723d9ec22b3d"


def test_seeds_differ():
    assert len({Battlefield(seed=seed).squares for seed in range(20)}) == 20


def test_one_objective_has_no_neighbour():
    assert Battlefield(width=1, depth=1, seed=5).closest_objectives is None


@pytest.mark.parametrize("wrong", [{"width": 0}, {"depth": 13}, {"width": 3.5}, {"seed": -1}])
def test_a_size_out_of_range_is_refused(wrong):
    with pytest.raises(ValidationError):
        Battlefield(**{"seed": 1, **wrong})
