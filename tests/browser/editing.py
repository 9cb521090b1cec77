"""Small things to edit, and ways to watch their editors."""

import re

from playwright.sync_api import expect

from builder.rules.delayed_damage.card import Card
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.hexmap import HexMap
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.mechstorm.army import MechstormArmy

MECH = Mech(
    name="Mule",
    mass=60,
    body=10,
    armor=20,
    engine=4,
    weapons=[
        {"type": "autocannon", "size": "large"},
        {"type": "laser", "size": "medium"},
        {"type": "missile", "size": "small"},
    ],
)
LANCE = FullMechArmy(name="Lance", units=[dict(MECH)])
PACK = MechstormArmy(name="Pack", units=[{"name": kind, "type": kind} for kind in ("titan", "dog", "pup")])
SQUAD = EpishellArmy(name="Squad", units=[{"name": "Wick", "class": "scout", "equipment": ["Reflex sight"]}])
CARD = Card(
    name="Goat",
    kind="mech",
    points=50,
    damage_type="energy",
    range=10,
    armor=1,
    dial=[{"attack": attack, "defense": 20, "damage": 3, "speed": 8} for attack in (10, 7, 4)],
)
CATALOGUE = starter_set().but(name="Club", equipment=starter_set().equipment[:3])
MAP = HexMap(
    name="Marsh",
    plates=[{"types": ["obscure"], "hexes": ["0303"]}, {"types": ["resistant"], "hexes": ["0909"]}],
)


def saved(page):
    expect(page.locator("#save-status")).to_have_text("Saved")


def settled(page):
    """Waits until nothing is on its way, and gives the state that the editor is left in."""
    status = page.locator("#save-status")
    expect(status).to_have_attribute("data-state", re.compile("saved|invalid|conflict"))
    expect(page.locator("#editor > [inert]")).to_have_count(0)
    return status.get_attribute("data-state")


def button(page, name):
    return page.get_by_role("button", name=name)
