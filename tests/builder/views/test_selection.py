"""Acting on several things of a hangar at once, and the tags that one of those actions gives."""

from html import unescape

import pytest
from django.core.cache import cache
from django.urls import reverse
from django.utils.http import urlencode

from builder.exchange.spreadsheets.armies import read_sheet
from builder.models import ArmyList, Hangar, Item, Refused, Tag
from builder.models._tag import TAGS_AN_ITEM, copy_tags, set_tags, tag_names
from builder.models.roster import Line
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules._table import RULES
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from builder.rules.table import GAMES
from builder.views._selection import selected
from tests.builder.views.test_importing import bring
from tests.page_forms import buttons_of
from tests.pages import stored

ACTIONS = ("tags", "enlist", "print", "export", "delete")


def at(action, items, **more):
    query = urlencode({"id": [item.id for item in items], **more}, doseq=True)
    return f"{reverse(f'selection-{action}')}?{query}"


@pytest.fixture
def mechs(hangar):
    return [stow(hangar, design.but(name=f"Mk {n}")) for n, design in zip((2, 10, 11), DESIGNS, strict=False)]


@pytest.fixture
def card(hangar):
    return stow(hangar, RULES[GAMES["delayed-damage"]].sample_designs[0])


def test_tags_are_added_to_all_in_the_spelling_in_use_and_taken_off(owner, mechs):
    set_tags(mechs[2], ["Élite"])
    reply = owner.post(at("tags", mechs[:2], next="/hangar/?q=mk"), {"tags": " elite,, Box  10, box 9"})
    assert reply.url == "/hangar/?q=mk"
    assert tag_names(mechs[0]) == tag_names(mechs[1]) == ["box 9", "Box 10", "Élite"]
    owner.post(at("tags", mechs[1:]), {"remove": "ELITE"})
    assert ["Élite" in tag_names(mech) for mech in mechs] == [True, False, False]
    assert {stored(mech).revision for mech in mechs} == {1}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("ok, " + "x" * 31, "at most 30 characters"),
        ("ok, \x01", "control character"),
        ("\u200b", "invisible"),
        (" , ", "Type a tag"),
        ("one, two", "“Mk 10” would have 13 tags, and the most is 12"),
    ],
)
def test_a_refused_tag_says_why_keeps_the_typing_and_tags_nothing(owner, mechs, typed, said):
    set_tags(mechs[1], map(str, range(TAGS_AN_ITEM - 1)))
    reply = owner.post(at("tags", mechs), {"tags": typed})
    assert reply.status_code == 400 and said in reply.text and f'value="{typed}"' in reply.text
    assert Tag.objects.count() == TAGS_AN_ITEM - 1


def test_tags_count_towards_the_quota(mechs, settings):
    mech, bare = mechs[0], mechs[0].stored_bytes
    set_tags(mech, ["a", "b"])
    assert stored(mech).stored_bytes > bare
    set_tags(mech, [])
    assert stored(mech).stored_bytes == bare
    settings.HANGAR_BYTES = 1
    cache.clear()
    with pytest.raises(Refused, match="full"):
        set_tags(mech, ["a"])


def test_tags_go_with_a_clone_and_into_a_merged_hangar(client_of, hangar, mechs):
    set_tags(mechs[0], ["red"])
    copy_tags(mechs[0], mechs[1])
    (other := Hangar.objects.create()).absorb(hangar)
    assert len(client_of(other).get(reverse("hangar"), {"tag": "red"}).context["items"]) == 2


def test_an_items_page_lists_its_tags_and_leads_to_their_form(owner, mechs):
    set_tags(mechs[0], ["b 10", "b 9"])
    html = owner.get(here := mechs[0].get_absolute_url()).text
    assert html.index("?tag=b%209") < html.index("?tag=b%2010")
    assert at("tags", mechs[:1], next=here) in unescape(html)


def test_undo_brings_back_just_what_was_deleted_together(owner, mechs):
    mechs[2].set_deleted(True)
    page = owner.post(at("delete", mechs), follow=True)
    assert "2 mechs are in the bin" in page.text and not Item.objects.filter(deleted=None).exists()
    (undo,) = (each for each in buttons_of(page.text, "/hangar/") if each.name == "Undo")
    assert "2 things came back" in owner.post(undo.address, follow=True).text
    assert [stored(mech).deleted is None for mech in mechs] == [True, True, False]
    for address in (undo.address, reverse("selection-undelete") + "?at=0001-01-01T00:00%2B23:00"):
        assert "no longer in the bin" in owner.post(address, follow=True).text


def test_deleting_says_that_armies_keep_their_designs(owner, army, mech):
    assert "Armies keep" in owner.get(at("delete", [mech])).text
    assert "Armies keep" not in owner.get(at("delete", [mech, army])).text


def test_a_selection_joins_an_army_as_one_step(owner, hangar, mechs):
    army = stow(hangar, ARMIES[0].but(units=[]))
    owner.post(at("enlist", mechs[1:2]), {"army": army.id})
    assert owner.post(at("enlist", mechs), {"army": army.id}).url == army.get_absolute_url()
    units = stored(army).to_record().units
    assert [(unit.name, unit.count) for unit in units] == [("Mk 10", 2), ("Mk 2", 1), ("Mk 11", 1)]
    assert stored(army).revision == 3


def test_a_selection_makes_a_new_army(owner, card):
    owner.post(at("enlist", [card]))
    army = ArmyList.objects.get().to_record()
    assert (army.game, army.points_limit, army.units[0].name) == ("delayed-damage", 500, card.name)


def test_an_army_that_is_full_or_gone_or_of_another_game_takes_nothing(owner, hangar, mechs, card):
    army = stow(hangar, ARMIES[0].but(units=[]))
    army.commit(army.content.but(lines=[Line(design=mechs[0].id, count=limits.UNITS_AN_ARMY - 2)]), 1)
    assert "has room for 2 more" in owner.post(at("enlist", mechs), {"army": army.id}).text
    for wanted in (army.id, "gone", "\0"):
        assert owner.post(at("enlist", [card]), {"army": wanted}).status_code == 409
    assert ArmyList.objects.get().revision == 2


def test_a_selection_prints_in_order_of_name(owner, mechs):
    text = owner.get(at("print", [mechs[1], mechs[0]], output="page", summary="no")).text
    assert text.index("Mk 2") < text.index("Mk 10") and "Mk 11" not in text


def test_what_cannot_be_mixed_is_said_and_offered_apart(owner, hangar, mechs, card):
    squad = stow(hangar, RULES[GAMES["epishell"]].sample_armies[0])
    everything = [*mechs, card, squad]
    printing = unescape(owner.get(at("print", everything)).text)
    assert (
        "print apart" in printing and "Full Mech: 3 mechs" in printing and f"squad “{squad.name}”" in printing
    )
    assert owner.get(at("print", [squad])).url == squad.get_absolute_url() + "print/"
    assert "cannot all join one army" in owner.post(at("enlist", everything)).text
    assert "only the mechs or cards of one game" in owner.get(at("export", everything, **{"as": "csv"})).text
    assert ArmyList.objects.count() == 1


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_selections_spreadsheet_reads_back(owner, mechs, kind):
    content = owner.get(at("export", mechs[:2], **{"as": kind})).getvalue()
    assert [unit.name for unit in read_sheet(content, None, "x").units] == ["Mk 2", "Mk 10"]


def test_a_selections_archive_holds_just_those_with_their_tags(owner, stranger, mechs, card):
    set_tags(card, ["red"])
    content = owner.get(at("export", [mechs[0], card], **{"as": "zip"})).getvalue()
    bring(stranger, content, confirm=bring(stranger, content).context["fingerprint"])
    arrived = {item.name: tag_names(item) for item in stranger.hangar.items.all()}
    assert arrived == {"Mk 2": [], card.name: ["red"]}


def test_a_selection_too_large_for_one_archive_comes_in_parts(owner, mechs, monkeypatch):
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", 2)
    address = at("export", mechs, **{"as": "zip"})
    plan = owner.get(address).context["plan"]
    assert owner.get(f"{address}&part=2&plan={plan}")["Content-Type"] == "application/zip"
    assert "has changed" in owner.get(f"{address}&part=2&plan=other").text


@pytest.mark.parametrize("action", ACTIONS)
def test_nobody_else_can_act_on_them(stranger, client, mechs, action):
    for visitor in (stranger, client):
        assert "no longer in your hangar" in visitor.get(at(action, mechs), follow=True).text
        visitor.post(at(action, mechs), {"tags": "theirs"})
    assert (Item.objects.filter(deleted=None).count(), Tag.objects.count()) == (3, 0)


def test_a_selection_has_a_limit_and_leads_back_only_to_this_site(owner, mechs, monkeypatch):
    monkeypatch.setattr(selected, "MOST_SELECTED", 2)
    reply = owner.post(at("delete", mechs, next="//elsewhere.test/"), follow=True)
    assert "3 are selected, and the most at once is 2" in reply.text
    assert reply.redirect_chain == [("/hangar/", 302)] and len(reply.context["items"]) == 3
    found = owner.get(reverse("selection-matching"), {"q": "mk", "sort": "name-desc"}).json()
    assert found == {"ids": [mechs[2].id, mechs[1].id]}
