import pytest

from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from tests.pages import BULWARK


@pytest.fixture
def mech(hangar):
    return stow(hangar, Mech(**BULWARK))


@pytest.fixture
def army(hangar, mech):
    lance = FullMechArmy(name="First Lance", points_limit=1000, units=[{**BULWARK, "count": 2}])
    return stow(hangar, lance, reuse=True)
