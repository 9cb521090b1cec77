import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.exchange.reading import read_army
from builder.models import CatalogueDesign, Hangar
from builder.models.stowing import stow
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import RELAY_MARSH
from tests.pages import Tab, stored

pytestmark = pytest.mark.django_db

ODD = '<b>Gun: 50%, "big"</b>'
CUSTOM = {"name": "Club", "equipment": [{"name": ODD, "weight": 1, "damage": 2}]}


@pytest.fixture
def squad(hangar):
    return stow(hangar, ARMIES[0].but(catalogue=CUSTOM))


def catalogue_of(squad):
    return CatalogueDesign.objects.get(pk=squad.catalogue_id)


def test_saving_an_untouched_editor_changes_nothing(owner, squad):
    for item in (squad, catalogue_of(squad), stow(owner.hangar, RELAY_MARSH)):
        tab, before = Tab(owner, item), item.to_record()
        tab.send()
        assert (tab.state, stored(item).to_record()) == ("saved", before)


def test_a_piece_of_any_name_goes_on_and_comes_off(owner, squad):
    tab = Tab(owner, squad)
    op = tab.send("pick:0").split('value="equip:')[1].split('"')[0]
    assert "<b>Gun" not in tab.send(f"equip:{op}")
    assert stored(squad).to_record().units[0].equipment == (*ARMIES[0].units[0].equipment, ODD)
    tab.send(f"unequip:{op}")
    assert stored(squad).to_record().units == ARMIES[0].units


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"units__0__aim": "5"}, "2 too high: the most is 3."),
        ({"units__0__equipment": "\x00"}, "control character"),
        ({"units__0__equipment": ["Reflex sight"] * 31}, "more than 30"),
        ({"units__0__shell_class": "tank"}, "valid choice"),
        ({"squad_size": "0"}, "1 too low"),
    ],
)
def test_bad_typing_is_explained_and_not_stored(owner, squad, typed, message):
    tab = Tab(owner, squad)
    assert message in tab.send(**typed)
    assert (tab.state, stored(squad).revision) == ("invalid", squad.revision)


def test_a_squad_cannot_use_another_hangars_catalogue(owner, squad):
    theirs = stow(Hangar.objects.create(), starter_set())
    assert "no longer in your hangar" in Tab(owner, squad).send(catalogue=theirs.id)


def test_renaming_a_piece_breaks_its_squads_and_loses_nothing(owner, squad):
    catalogue, lost = catalogue_of(squad), ARMIES[0].units[0].equipment[0]
    key = list(catalogue.content.pieces()).index(lost)
    tab = Tab(owner, catalogue)
    assert "Makes 1 squad illegal" in tab.send(**{f"equipment__{key}__name": "Blunderbuss"})
    broken = stored(squad).to_record()
    assert (broken.check().legal, broken.units) == (False, ARMIES[0].units)
    assert "not in this catalogue" in Tab(owner, squad).html
    assert stow(owner.hangar, read_army(broken.as_json())).to_record() == broken
    tab.send("undo")
    assert stored(squad).to_record().check().legal


def test_two_pieces_cannot_share_a_name(owner, squad):
    tab = Tab(owner, catalogue_of(squad))
    tab.send("row:equipment:copy:1")
    assert tab.state == "saved"
    assert "repeats the name" in tab.send(equipment__2__name=ODD)


def test_the_catalogue_page_makes_the_same_queries_for_any_number_of_squads(owner, squad):
    def queries():
        with CaptureQueriesContext(connection) as made:
            owner.get(f"/catalogue/{squad.catalogue_id}/")
        return len(made)

    for_one = queries()
    for _ in range(3):
        stow(owner.hangar, squad.to_record(), reuse=True)
    assert queries() == for_one


def test_terrain_comes_back_when_a_shrunken_map_grows_again(owner):
    item = stow(owner.hangar, RELAY_MARSH.but(objectives=[]))
    tab = Tab(owner, item)
    assert "off the map, and not saved" in tab.send(columns="8")
    tab.send(columns="18")
    assert stored(item).content.plates == RELAY_MARSH.plates


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"columns": "8"}, "objectives-0-hex", "off this map of 8 by 12"),
        ({"start_b_edge": "west"}, "start_b_edge", "must differ"),
        ({"start_a_depth": "10"}, "start_a_depth", "half the map"),
        ({"plates__0__hexes": "01x1"}, "plates-0-hexes", "must be a hex"),
        ({"plates__0__types": []}, "plates-0-types", "at least one type"),
    ],
)
def test_a_maps_error_stands_beside_its_field(owner, typed, field, message):
    tab = Tab(owner, stow(owner.hangar, RELAY_MARSH))
    assert message in tab.send(**typed).split(f'id="id_{field}-notes"')[1].split("</div>")[0]
    assert tab.state == "invalid"


@pytest.mark.parametrize("frozen", [False, True])
def test_a_link_shows_each_kind_with_what_it_needs(owner, client, squad, frozen):
    items = {
        squad: "&lt;b&gt;Gun",
        catalogue_of(squad): "&lt;b&gt;Gun",
        stow(owner.hangar, RELAY_MARSH): "Live cable",
    }
    for item, words in items.items():
        share = item.shares.create(frozen=item.to_record().as_json() if frozen else None)
        assert words in client.get(share.get_absolute_url()).text
