"""What a squad's pages say of its catalogue."""

import pytest

from builder.models import Item, Share
from builder.models.stowing import stow
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.samples import ARMIES
from tests.pages import Tab

STARTER = starter_set()


def with_piece(**changes):
    """The starter set, with a change to the first piece that the first sample Epishell carries."""
    name = ARMIES[0].units[0].equipment[0]
    return STARTER.but(
        equipment=[each.but(**changes) if each.name == name else each for each in STARTER.equipment]
    )


def test_an_equipment_note_reaches_the_editor_and_the_shared_squad(owner, client, hangar):
    squad = stow(hangar, ARMIES[0].but(catalogue=with_piece(notes="Jams on <b>three</b> ones")))
    link = Share.objects.create(item=squad).get_absolute_url()
    note = "Jams on &lt;b&gt;three&lt;/b&gt; ones"
    assert note in owner.get(squad.get_absolute_url()).text
    assert note in client.get(link).text.partition("</details>")[2]
    assert note in client.get(f"{link}print/?output=page").text


def test_an_edited_starter_set_is_called_edited_wherever_a_squad_names_it(owner, client, hangar):
    catalogue = stow(hangar, STARTER)
    squad = stow(hangar, ARMIES[0])
    squad.commit(squad.content.but(catalogue=catalogue.id), 1)
    link = Share.objects.create(item=squad).get_absolute_url()
    pages = (squad.get_absolute_url(), link, f"{link}export/", catalogue.get_absolute_url())
    assert not any("(edited)" in owner.get(page).text for page in pages)
    Tab(owner, catalogue).send(scout_defense="30")
    assert all("Starter set (edited)" in owner.get(page).text for page in pages)
    assert "Edited from the starter set" in owner.get("/hangar/").text
    assert Item.objects.get(pk=catalogue.id).name == "Starter set"


@pytest.mark.parametrize(
    ("catalogue", "title"),
    [
        (STARTER.but(equipment=STARTER.equipment[::-1], notes="Sorted"), "Starter set"),
        (with_piece(notes="Only a note"), "Starter set"),
        (with_piece(weight=50).but(name="starter  SET (copy)"), "starter  SET (copy) (edited)"),
        (with_piece(weight=50).but(name="Club rules"), "Club rules"),
    ],
)
def test_only_other_figures_under_its_name_make_it_edited(catalogue, title):
    assert catalogue.title == title
