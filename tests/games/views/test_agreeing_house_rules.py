"""Two sides come to one set of house rules, on one device and by invitation."""

import re

import pytest

from builder.models._house_rules import MechRulesDesign
from builder.models.stowing import stow
from games.models import Invitation, Match
from tests.games.seats import url_of
from tests.games.views.test_starting import FIRST, NEW, SECOND, acceptance, start
from tests.games.views.test_terms import answer
from tests.house_rules import CLUB_LANCE, CLUB_RULES
from tests.pages import fields_of

CHEAP = CLUB_RULES.but(name="<i>Cheap</i>", prices={"armor": 1}, weapons=[])
CHEAP_ARMY = FIRST.under(CHEAP)


def options(reply):
    """By name: the fields that choose it."""
    found = re.findall(r'name="terms-house_rules" value="(\w+)".*?<b>(.*?)</b>', reply.text, re.DOTALL)
    return {re.sub("&lt;/?i&gt;", "", name): {"terms-house_rules": key} for key, name in found}


def edit_set(army, **changes):
    design = MechRulesDesign.loaded().get(pk=army.content.house_rules)
    design.commit(design.content.but(**changes), design.revision)


def test_with_no_set_nothing_is_said_of_house_rules(owner):
    pages = [owner.get(NEW), owner.get(start(owner, b="invite").url), owner.get(start(owner).url)]
    assert not any(re.search("(?i)house.rules", page.text.partition("<main")[2]) for page in pages)


def test_a_set_that_both_have_is_named_everywhere_and_not_asked_about(owner, hangar):
    army = stow(hangar, CHEAP_ARMY)
    pages = [owner.get(f"{NEW}&totals&a-army={army.id}&b-army={army.id}")]
    start(owner, army.id, army.id)
    edit_set(army, name="Renamed")
    match = Match.objects.get()
    pages += [owner.get(url_of(match, "watch", page)) for page in ("", "log/", "report/", "moments/0/")]
    pages += [owner.get("/matches/"), owner.get(match.get_absolute_url())]
    assert all(
        "House rules: <b>&lt;i&gt;Cheap" in page.text and "<i>Cheap" not in page.text for page in pages
    )
    assert match.opening.house_rules == CHEAP


def test_a_sample_plays_under_the_opponents_set_once_its_cost_is_shown_and_accepted(owner, hangar):
    army = stow(hangar, CLUB_LANCE).id
    asked = start(owner, army)
    assert f"990 → <b>{SECOND.under(CLUB_RULES).check().points}</b>" in asked.text
    assert "over the limit" in asked.text and list(options(asked)) == ["Club rules", "Standard game"]
    start(owner, army, **acceptance(asked))
    start(owner, army, **options(asked)["Club rules"])
    refused = start(owner, army, **options(asked)["Standard game"], **acceptance(asked))
    assert "the standard game lacks: Arc lance, Rail gun" in refused.text
    assert not Match.objects.exists()
    start(owner, army, **options(asked)["Club rules"], **acceptance(asked))
    assert Match.objects.get().opening.armies["B"] == SECOND.under(CLUB_RULES)


def test_a_choice_does_not_cover_a_set_that_was_edited_since(owner, hangar):
    army = stow(hangar, CHEAP_ARMY)
    chosen = options(start(owner, army.id))["Cheap"]
    edit_set(army, prices={"armor": 0})
    assert "on offer have changed" in start(owner, army.id, **chosen).text and not Match.objects.exists()


def test_armies_that_no_set_can_hold_are_told_so(owner, hangar):
    gun = CLUB_RULES.weapons[-1].but(type="gun").as_json()
    units = [CLUB_LANCE.units[0].as_json() | {"weapons": [{"type": "gun", "size": "large"}]}]
    gunners = CLUB_LANCE.but(house_rules={"name": "Guns", "weapons": [gun]}, units=units)
    lance = stow(hangar, CLUB_LANCE)
    page = start(owner, lance.id, stow(hangar, gunners).id).text
    assert "No set has all that both armies use" in page and "differ from side A" in page
    edit_set(lance, weapons=[])
    assert "has to be mended first" in start(owner, lance.id, "invite").text


@pytest.fixture
def proposed(owner, stranger, hangar):
    """The address, and the options, once a guest with a sample has proposed the standard game."""
    army = stow(hangar, CHEAP_ARMY)
    address = start(owner, army.id, "invite").url
    edit_set(army, prices={"armor": 9})
    assert "House rules: <b>&lt;i&gt;Cheap" in stranger.get(address).text
    offered = options(answer(stranger, address, **{"b-army": "sample-1"}))
    answer(stranger, address, **{"b-army": "sample-1"}, **offered["Standard game"])
    return address, offered


def test_an_invitation_begins_under_the_set_that_both_chose_as_it_was_sent(owner, stranger, proposed):
    address, offered = proposed
    assert fields_of(owner.get(address).text)["terms-house_rules"] == ["standard"]
    answer(owner, address, **offered["Cheap"])
    assert not Match.objects.exists()
    answer(stranger, address)
    assert Match.objects.get().opening.house_rules == CHEAP


def test_the_standard_game_can_be_agreed(owner, proposed):
    answer(owner, proposed[0])
    assert Match.objects.get().opening.armies["A"] == FIRST


@pytest.mark.parametrize(("army", "key"), [(SECOND, "standard"), (CLUB_LANCE, ""), (CHEAP_ARMY, "")])
def test_a_change_of_army_keeps_the_choice_only_while_it_is_open(owner, stranger, proposed, army, key):
    answer(stranger, proposed[0], do="army", **{"own-army": stow(stranger.hangar, army).id})
    assert Invitation.objects.get().set_key == key
    answer(owner, proposed[0])
    answer(stranger, proposed[0])
    played = [match.opening.house_rules for match in Match.objects.all()]
    assert played == {SECOND: [None], CLUB_LANCE: [], CHEAP_ARMY: [CHEAP]}[army]


def test_a_guest_who_declines_takes_their_choice_with_them(stranger, proposed):
    answer(stranger, proposed[0], do="decline")
    assert not Invitation.objects.get().set_key
