"""Whatever was imported and whatever is typed, an editor answers, and changes only what it was asked to."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.exchange.documents import as_bytes, document_of
from builder.exchange.reading import parse_json, read_army
from builder.models import CatalogueDesign, Hangar, MechDesign
from builder.models.kinds import load_items
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.epishell.army import EpishellArmy
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.table import GAMES
from builder.views.access import COOKIE
from tests.pages import BULWARK, Tab, stored
from tests.strategies import ARMIES

ODD = ["", [], "a\x00b", "-" + "9" * 4300, "²", "1e3", "x" * 5000, "\u2028", "-1", "200"]


def items_of(hangar):
    return load_items(hangar.items.order_by("created").values_list("id", "kind"))


def what_matters(value, key=""):
    """Not how lines end, nor blank call signs or pilots after the last."""
    if isinstance(value, dict):
        kept = {key: what_matters(each, key) for key, each in value.items()}
        return {key: each for key, each in kept.items() if each != {}}
    if key in ("call_signs", "pilots"):
        return {place: sign for place, sign in enumerate(value) if sign.strip()}
    if isinstance(value, list):
        return [what_matters(each) for each in value]
    return value.replace("\r\n", "\n").replace("\r", "\n") if isinstance(value, str) else value


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=6)
@given(data=st.data())
def test_an_imported_army_and_its_designs_saved_untouched_stay_as_they_were(client_of, key, data):
    record, hangar = data.draw(ARMIES[key]), Hangar.objects.create()
    army = stow(hangar, record)
    for item in items_of(hangar):
        tab = Tab(client_of(hangar), item)
        tab.send()
        assert tab.state == "saved"
    assert what_matters(stored(army).to_record().as_json()) == what_matters(record.as_json())


def test_editing_a_catalogue_leaves_squads_the_pieces_that_have_spaces_in_their_names(owner):
    pieces = [{"name": "Lance ", "weight": 1}, {"name": "Lance", "weight": 2}]
    shell = {"name": "One", "class": "scout", "equipment": ["Lance "]}
    squad = stow(owner.hangar, EpishellArmy(name="x", catalogue={"equipment": pieces}, units=[shell]))
    Tab(owner, CatalogueDesign.objects.get()).send(name=" Typed ")
    record = stored(squad).to_record()
    assert (record.catalogue.name, record.missing_equipment) == ("Typed", ())


@pytest.mark.parametrize("key", GAMES)
def test_odd_values_in_any_field_get_an_answer_and_leave_the_item_whole(owner, key):
    samples = GAMES[key].part("builder.rules.{}.samples")
    for record in (samples.ARMIES[0].but(units=samples.ARMIES[0].units[:1]), *samples.DESIGNS[:1]):
        item = stow(owner.hangar, record)
        tab = Tab(owner, item)
        opened = {name: value for name, value in tab.fields.items() if name != "csrfmiddlewaretoken"}
        # The lists of rows stay, so that each row's own fields are read.
        fields = [name for name in opened if not any(other.startswith(f"{name}-") for other in opened)]
        for value in ODD:
            tab.fields = opened | dict.fromkeys(fields, value)
            tab.send("overwrite")
        assert Tab(owner, item).state == "saved"


def test_a_huge_number_gets_a_short_answer(owner, mech):
    assert "Enter a whole number from 1 to 200." in Tab(owner, mech).send(mass="-" + "9" * 4300)


def test_a_row_that_breaks_a_rule_beside_a_field_that_cannot_be_read(owner, mech):
    tab = Tab(owner, mech)
    tab.send(mass="", weapons__0__ammo_mass="1")
    assert tab.state == "invalid"


def test_undo_pressed_before_the_save_went_out_takes_back_only_what_was_typed(owner, mech):
    tab = Tab(owner, mech)
    tab.send(armor="30")
    tab.send("undo", name="Hasty")
    assert (stored(mech).name, stored(mech).armor) == ("Bulwark", 30)
    tab.send("redo")
    assert stored(mech).name == "Hasty"


def test_undo_and_redo_pass_a_version_with_imported_line_ends(owner):
    army = stow(owner.hangar, FullMechArmy(name="First", notes="a\r\nb"))
    tab = Tab(owner, army)
    tab.send(name="Second")
    tab.send("undo")
    tab.send("redo")
    assert stored(army).name == "Second"


def test_a_stock_mech_that_finds_no_room_is_not_left_in_the_hangar(owner):
    army = stow(owner.hangar, FullMechArmy(name="Full", units=[BULWARK] * limits.UNITS_AN_ARMY))
    rows = {f"units-{n}-{key}": value for n in range(200) for key, value in (("count", 1), ("design", "x"))}
    typed = {"name": "Full", "units": range(200), **rows, "op": "stock:0"}
    assert "room for at most 200" in owner.post(army.get_absolute_url(), typed).text
    assert MechDesign.objects.count() == 1


def test_a_squad_stored_without_its_optional_keys_opens(owner):
    squad = stow(owner.hangar, EpishellArmy(name="x"))
    squad.commit(squad.content.but(options={}, lines=[{"details": {"name": "One", "class": "scout"}}]), 1)
    tab = Tab(owner, squad)
    tab.send(name="Renamed")
    assert stored(squad).name == "Renamed"


def test_the_largest_army_fits_its_file():
    wide = "𐐀" * limits.NAME_LENGTH
    weapon = {"type": "autocannon", "size": "medium", "arcs": ["left", "front", "right"], "ammo_mass": 200}
    signs = [wide] * (limits.CALL_SIGNS_AN_ARMY // limits.UNITS_AN_ARMY)
    unit = {**BULWARK, "name": wide, "call_signs": signs, "weapons": [weapon] * limits.WEAPONS_A_MECH}
    army = FullMechArmy(name=wide, notes=wide * 50, units=[unit] * limits.UNITS_AN_ARMY)
    content = as_bytes(document_of(army), indent=1)
    assert read_army(parse_json(content)) == army


def test_a_visit_to_the_hangar_renews_its_cookie(owner):
    assert owner.get("/hangar/").cookies[COOKIE].value == owner.hangar.key
