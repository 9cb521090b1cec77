"""The designer gives its advice in one box, which leads with one thing to do."""

import re

import pytest

from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from tests.pages import Tab

SOUND = Mech(name="Mule", mass=100, body=16, armor=32, engine=4)


def offered(html):
    """What the box leads with, and what is folded under that."""
    lead, _, rest = html.split('id="advice"')[1].split("</section>")[0].partition("<details")
    return [re.findall('(?:value|href)="((?:fix|suggest|#fire)[^"]+)"', part) for part in (lead, rest)]


@pytest.mark.parametrize(
    ("changes", "lead", "rest"),
    [
        ({}, ["#firepower"], []),
        ({"engine": 12, "fcs": 1, "body": 15, "armor": 26}, [], []),
        ({"armor": 33}, ["fix:armor:32"], ["suggest:17:34"]),
        ({"body": 12, "armor": 33}, ["suggest:17:34"], ["fix:body:15", "fix:armor:24", "fix:armor:32"]),
        ({"engine": 0, "armor": 33}, ["fix:engine:1"], ["fix:armor:32", "suggest:17:34"]),
    ],
    ids=["tons to spare", "none to spare", "one fault", "several", "no engine"],
)
def test_it_leads_with_the_most_useful_and_keeps_the_rest(owner, changes, lead, rest):
    html = Tab(owner, stow(owner.hangar, SOUND.but(**changes))).html
    assert offered(html) == [lead, rest]
    assert len(re.findall('class="note (?!error)', html)) == len(lead)


def test_a_new_mass_leads_with_a_body_and_armor_for_it(owner):
    html = Tab(owner, stow(owner.hangar, SOUND)).send(mass="105")
    assert offered(html) == [["suggest:18:36"], ["fix:armor:33"]]
