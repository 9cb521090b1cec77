"""The editor of a set of house rules, as a page posts to it."""

import re
from collections import Counter
from html import unescape

import pytest
from django.conf import settings as site
from django.test import Client
from hypothesis import given, settings

from builder.forms._house_rules import effects
from builder.forms.editor import editors_of
from builder.models import Share
from builder.models.designs import design_for
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.mechstorm._house_rules import MechstormHouseRules
from builder.rules.mechstorm.odds import volley
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.table import GAMES
from builder.templatetags._set_damage import _volley_mean
from tests.house_rules import ARC_LANCE, CLUB_LANCE, CLUB_RULES, RESTATED, SETS, STORM_RULES, TANK_COLUMN
from tests.pages import Tab, stored

BLANK = FullMechHouseRules(name="Ours")
LARGE_LASER, MEDIUM_CANNON, FIRST_NEW = "2", "7", "9"
# Its parts weigh exactly what it carries.
FULL = Mech(name="Ox", mass=20, body=8, armor=9, engine=0, weapons=[{"type": "laser", "size": "large"}])


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def opened(owner, record, key=""):
    item = stow(owner.hangar, record)
    tab = Tab(owner, item)
    tab.send(f"open:{key}")
    return item, tab


def typing(tab, key, **fields):
    return tab.send(**{f"entries__{key}__{name}": value for name, value in fields.items()})


def listed(item):
    data = stored(item).content.as_json()
    return data.get("weapons") or data.get("types", [])


def sent_twice(tab, op, **typed):
    """As after a lost reply."""
    fields = dict(tab.fields)
    tab.send(op, **typed)
    tab.fields = fields
    tab.send(op, **typed)
    assert tab.state == "saved"


@pytest.mark.parametrize("key", SETS)
def test_any_set_comes_through_the_form_with_its_figures_and_keys(key):
    @settings(max_examples=40)
    @given(SETS[key])
    def check(house_rules):
        model = design_for(house_rules)
        editor = editors_of(GAMES[key])[model.KIND]
        typed = editor(model(data=house_rules.as_json())).typed
        other = model(data=house_rules.standard().as_json())
        assert editor(other, typed).content.described() == house_rules.described()

    check()


@pytest.mark.parametrize("key", RESTATED)
def test_looking_makes_no_version_and_an_edit_keeps_only_what_differs(owner, key):
    item, tab = opened(owner, RESTATED[key], "0")
    assert stored(item).revision == 1
    tab.send(name="Ours")
    assert stored(item).content.as_json() == {"name": "Ours"}


def test_a_changed_figure_shows_the_standard_one_and_goes_back(owner):
    item, tab = opened(owner, BLANK, MEDIUM_CANNON)
    tab.send(armor="3")
    shown = words(typing(tab, MEDIUM_CANNON, mass="5", sides="4", face_4="9", supply="unlimited", shots="x"))
    cannon = {"type": "autocannon", "size": "medium"}
    assert listed(item) == [{**cannon, "mass": 5, "damage": [4, 4, 2, 9], "shots": None}]
    assert stored(item).content.as_json()["prices"] == {"armor": 3}
    assert "4 t → 5 t" in shown and "Put “Damage die” back to Standard 4/4/2/2/2/2" in shown
    assert "Put “Armor” back to Standard 2" in shown and shown.count("back to") == 4

    tab.send(f"reset:{MEDIUM_CANNON}:damage")
    assert listed(item) == [{**cannon, "mass": 5, "shots": None}]
    tab.send(f"reset:{MEDIUM_CANNON}:")
    tab.send("fix:armor:2")
    assert stored(item).content == BLANK


def test_an_error_stands_beside_its_field_and_outlasts_folding(owner):
    item, tab = opened(owner, BLANK, LARGE_LASER)
    html = typing(tab, LARGE_LASER, dice_2="7", mass="")
    assert re.search(r'id="id_entries-2-dice_2-notes".{0,300}1 too high: the most is 6', html, re.DOTALL)
    assert "Mass, tons: Enter a whole number from 1 to 200." in words(tab.send("open:0"))
    assert (tab.state, tab.fields["entries-2-dice_2"], stored(item).revision) == ("invalid", ["7"], 1)


def test_a_new_weapon_is_added_once_and_keeps_its_key(owner):
    item, tab = opened(owner, BLANK)
    sent_twice(tab, "add:", new_title="Arc lance", source=LARGE_LASER)
    (key,) = tab.fields["open"]
    typing(tab, key, title="Zapper", size="small", dice_bands="4")
    figures = {"mass": 3, "points_per_ton": 3, "dice": [3, 2, 1, 1]}
    assert listed(item) == [{"type": "arc-lance", "size": "small", "title": "Zapper", **figures}]
    tab.send("undo")
    assert (listed(item)[0]["title"], tab.fields["open"]) == ("Arc lance", [key])

    tab.send(f"row:entries:remove:{key}")
    sent_twice(tab, "add:", new_title="Arc lance")
    tab.send("add:", new_title="Laser")
    tab.send("add:", new_title="!?")
    assert [each["type"] for each in listed(item)] == ["arc-lance-2", "laser-2", "weapon"]


def test_a_new_type_copies_figures_and_is_like_the_originals_kind(owner):
    item, tab = opened(owner, STORM_RULES)
    tab.send("add:3")
    typing(tab, tab.fields["open"][0], needs_pup="3")
    giant = {"type": "titan-2", "like": "titan", "title": "Titan 2", "needs": {"pup": 3}, "cost": 18}
    assert listed(item)[-1] == giant


def test_two_lines_cannot_share_a_type_and_a_size(owner):
    _, tab = opened(owner, BLANK.but(weapons=[ARC_LANCE, ARC_LANCE | {"size": "small"}]), FIRST_NEW)
    assert "Another weapon of the type “arc-lance” has this." in words(typing(tab, FIRST_NEW, size="small"))
    assert tab.state == "invalid"


def test_a_full_set_fits_a_post_and_refuses_one_more(owner):
    lines = [ARC_LANCE | {"type": f"gun-{n}"} for n in range(limits.NEW_IN_HOUSE_RULES)]
    item, tab = opened(owner, BLANK.but(weapons=lines), FIRST_NEW)
    assert sum(map(len, tab.fields.values())) < site.DATA_UPLOAD_MAX_NUMBER_FIELDS / 4
    assert "A set has room for 40 new weapons." in tab.send("add:0")
    assert len(listed(item)) == 40


@pytest.mark.parametrize(
    ("army", "key", "lost"), [(CLUB_LANCE, "9", "arc-lance-large"), (TANK_COLUMN, "6", "tank")]
)
def test_what_is_in_use_says_so_and_can_be_brought_back(owner, army, key, lost):
    army = stow(owner.hangar, army)
    item = army.designs([army.house_rules_id])[army.house_rules_id]
    tab = Tab(owner, item)
    assert "It is in 1 of your" in words(tab.send(f"open:{key}"))
    assert "illegal" not in tab.html
    shown = words(tab.send(f"row:entries:remove:{key}"))
    assert re.search("Makes [12] illegal", shown) and "is marked as missing in 1 of your" in shown
    sent_twice(tab, f"add:lost-{lost}")
    assert stored(item).content.described() == item.content.described()
    assert "No list misses that any more" in tab.send(f"add:lost-{lost}")


def test_it_says_what_changes_price_or_becomes_illegal_and_why(owner):
    under = FullMechArmy(name="Herd", house_rules=BLANK, units=[{**dict(FULL), "count": 2}])
    army = stow(owner.hangar, under)
    stow(owner.hangar, FULL.but(name="Stray"))
    stow(owner.hangar, FULL.but(name="Unarmed", weapons=[]))
    tab = Tab(owner, army.designs([army.house_rules_id])[army.house_rules_id])
    tab.send(f"open:{LARGE_LASER}")
    mine, others = words(typing(tab, LARGE_LASER, mass="4")).split("If they were put under it")
    assert "Herd army Not legal 126 → 132 pts Large laser +6 Ox: 1 t over" in mine
    assert "Stray mech Not legal 63 → 66 pts" in others and "1 more is as in the standard game" in others
    assert "Makes 2 illegal" in others


def test_it_looks_at_only_so_many_and_says_so(owner, monkeypatch):
    monkeypatch.setattr(effects, "MOST_OTHERS", 2)
    for name, copies in (("Old", 1), ("Light", 1), ("Bristling", 51)):
        stow(owner.hangar, FULL.but(name=name, weapons=FULL.weapons * copies))
    shown = words(opened(owner, CLUB_RULES)[1].html)
    assert "Light mech" in shown and "Old" not in shown and "Bristling" not in shown
    assert "This looks at 1 of 3" in shown


def test_damage_stands_beside_the_nearest_standard_line(owner):
    _, tab = opened(owner, CLUB_RULES, FIRST_NEW)
    assert "12–18 2.40 (1.60) 0.120 (0.178) 0.48 (0.53)" in words(tab.html)
    assert "42–48 0.80 (0)" in words(tab.html) and "Standard large laser" in tab.html
    assert "0–6 2.40 free (0.267)" in words(typing(tab, FIRST_NEW, points_per_ton="0"))


def test_a_types_damage_is_that_of_the_exact_odds():
    for shooter in (*PROFILES.values(), STORM_RULES.types[-1].profile):
        for target in PROFILES.values():
            assert _volley_mean(shooter, target) == pytest.approx(volley(shooter, target).mean)


@pytest.mark.parametrize(
    "record",
    [
        BLANK.but(notes="For Tuesdays", weapons=[ARC_LANCE | {"type": "<i>", "title": "<b>R&D</b>"}]),
        MechstormHouseRules(
            name="Ours", notes="For Tuesdays", types=[{"type": "<i>", "like": "pup", "title": "<b>R&D</b>"}]
        ),
    ],
)
def test_a_link_shows_the_notes_and_the_damage_and_titles_stay_text(owner, record):
    item, tab = opened(owner, record)
    tab.send(f"open:{tab.fields['entries'][-1]}")
    view = Client().get(Share.objects.create(item=item).get_absolute_url()).text
    for html in (view, tab.html):
        assert "For Tuesdays" in html and "Mean damage of one" in html and "&lt;b&gt;R&amp;D" in html
        assert "<b>R&" not in html and "<i>" not in html


@pytest.mark.parametrize(("record", "key"), [(CLUB_RULES, "2"), (CLUB_RULES, "10"), (STORM_RULES, "6")])
def test_each_live_part_has_one_place_on_the_page(owner, record, key):
    _, tab = opened(owner, record, key)
    ids = Counter(re.findall(r'\bid="([^"]+)"', tab.html))
    assert max(ids.values()) == 1
    assert set(re.findall('id="([^"]+)" hx-swap-oob', tab.send())) <= set(ids)


@pytest.mark.parametrize(
    ("name", "text"), [("type", " "), ("type", "x" * 81), ("fires", "dice"), ("size", "")]
)
def test_a_spoilt_hidden_input_saves_nothing(owner, name, text):
    item, tab = opened(owner, BLANK, MEDIUM_CANNON)
    typing(tab, MEDIUM_CANNON, **{name: text})
    tab.send(f"reset:{MEDIUM_CANNON}:dice")
    assert (tab.state, stored(item).revision) == ("invalid", 1)
