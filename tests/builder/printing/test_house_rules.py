import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.drawing.full_mech.schematic import schematic
from builder.models import Share
from builder.models.stowing import stow
from builder.printing._layouts import layouts_of
from builder.printing._standees import rulers
from builder.printing._standees._table import KITS
from builder.printing.army import army_document
from builder.printing.document import LETTER
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules._table import RULES
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.mech import Mech
from builder.rules.table import GAMES
from builder.views.printing.delivery import site_press
from tests.house_rules import (
    CLUB_LANCE,
    CLUB_RULES,
    LANCER,
    RESTATED,
    SETS,
    STORM_RULES,
    TANK_COLUMN,
    armies_under,
)
from tests.largest_house_rules import ARSENAL, MENAGERIE, SET_NAME
from tests.paper import pages_of, squeezed, text_of
from tests.pocket_cards import assert_within_cards

largest = pytest.mark.parametrize("army", [ARSENAL, MENAGERIE], ids=SETS)


def whole(army, layout="", **keys):
    return army_document(Order(army, LETTER, layout), **{"reference": True, "blank": True, **keys})


def units_of(army, layout="", **keys):
    return army_document(Order(army, LETTER, layout, **keys), summary=False, differences=False)


def words_of(document):
    """By the sheets' titles."""
    texts = (re.sub("<[^>]*>", " ", sheet_html(document, sheet)) for sheet in document.sheets)
    plain = (" ".join(text.replace("&quot;", '"').split()) for text in texts)
    return dict(zip((sheet.title for sheet in document.sheets), plain, strict=True))


def test_a_record_has_the_figures_of_its_set():
    pages = words_of(whole(CLUB_LANCE))
    record = pages["Lancer #1"]
    assert (
        '≤36" ≤48"' in record
        and "Arc lance 3 dice 3 dice 2 dice 1 die 4–5 → 1; 6 → 2 and reroll ☐☐☐☐ " in record
    )
    assert "Rail gun Auto 2+ 3+ 4+ 5+ 6+ d6: 1 → 0; 2 → 2; 3 → 3; 4 → 4; 5 → 5; 6 → 6 ☐ 3." in record
    assert "Large laser mass 3 t → 4 t" in pages["House rules"] and "not the author’s" in pages["House rules"]
    assert list(pages)[-2:] == ["House rules", "Quick reference"]
    assert all("House rules: Club rules" in text for text in pages.values())


def test_no_table_states_a_figure_that_the_set_has_changed():
    mechs, units = words_of(whole(ARSENAL)), words_of(whole(MENAGERIE))
    for title in ("Blank record sheet", "Quick reference"):
        assert 'to 48" Small 6 dice – 1 die 6 dice' in mechs[title]
        assert not re.search(r"\bd[234]\b|twice its size|1–2 → 4", mechs[title])
        assert 'Titans 20 40 120" 3D6 99' in units[title] and "Titans 2+ 2+ 2+ 2+ 2+ 2+" in units[title]
    assert 'Small autocannon: to 36", d12 by face: 20/19/' in mechs["Blank record sheet"]


@pytest.mark.parametrize(
    ("army", "said", "unsaid"),
    [(CLUB_LANCE, (48, "Band 4: dice only"), "large only"), (TANK_COLUMN, (30, "Tank range"), "tank")],
    ids=SETS,
)
def test_a_ruler_has_the_ranges_of_its_set(monkeypatch, army, said, unsaid):
    asked = []
    monkeypatch.setattr(rulers, "_lengths", lambda *arguments: asked.extend(arguments) or ())
    list(KITS[GAMES[army.game]].aids(army, army.units))
    inches, marks, name = asked
    assert (inches, name) == (48, army.house_rules.name) and said in marks and unsaid not in str(marks)


@largest
def test_the_largest_sets_fit_their_pages(pango, army):
    switches = {each.key: each.options[-1].value for each in army.rulings.switches()}
    pages = text_of(whole(army.but(name="W" * 80, rulings=switches)))
    assert all(SET_NAME in squeezed(page) for page in pages)
    listed = squeezed("".join(page for page in pages if "Players made" in page))
    assert all(squeezed(each.title) in listed for each in army.house_rules.differences())


@largest
def test_every_pocket_card_names_the_set_and_keeps_its_boxes(pango, poppler, army):
    document = units_of(army, "cards")
    content = site_press().pdf(document).content
    (text,) = pages_of(content)
    assert squeezed(text).count(SET_NAME) == len(document.sheets[0].context["cards"]) + 1
    assert text.count("☐") == "".join(words_of(units_of(army)).values()).count("☐")
    assert_within_cards(content, LETTER)


def test_every_standee_names_the_set():
    text = "".join(words_of(units_of(TANK_COLUMN, "standees")).values())
    assert text.count("House rules Storm club Tracks #1 Tank") == 2
    assert text.count("House rules Storm club") == 8 + 1


def test_long_tracks_are_crossed_off_and_endless_ammunition_is_counted():
    giant = MENAGERIE.but(units=MENAGERIE.units[3:4])
    ammo = [weapon.shots and weapon.shots - 1 for weapon in ARSENAL.units[0].weapons]
    for layout in ("", "cards"):
        (text,) = words_of(units_of(giant, layout, damage=({"shields": 0, "figures": 3},))).values()
        assert (text.count("☒"), text.count("☐")) == (57, 3)
        assert "2,078 of 2,079 shots left" in str(
            words_of(units_of(ARSENAL, layout, damage=({"ammo": ammo},)))
        )


@largest
def test_what_has_gone_from_the_set_prints_marked(army):
    for layout in (None, "cards"):
        text = "".join(words_of(units_of(army.under(None), layout)).values())
        assert "Not legal" in text and "These rules lack" in text and "House rules" not in text


@pytest.mark.parametrize("key", SETS)
def test_a_set_that_restates_the_standard_figures_only_adds_its_name(key):
    army = RULES[GAMES[key]].sample_armies[0]
    plain, restated = (whole(each, differences=False) for each in (army, army.under(RESTATED[key])))
    for sheet, same in zip(plain.sheets, restated.sheets, strict=True):
        figures = ("tables", "damages", "columns", "pairs")
        assert [sheet.context.get(name) for name in figures] == [same.context.get(name) for name in figures]
        assert replace(plain, house_rules="Restated") == replace(restated, sheets=plain.sheets)
    assert "No figure differs" in words_of(whole(army.under(RESTATED[key])))["House rules"]


@settings(max_examples=8)
@given(st.one_of(*SETS.values()).flatmap(armies_under))
def test_any_set_prints_in_every_layout_and_its_titles_stay_text(army):
    for layout in layouts_of(GAMES[army.game]):
        document = whole(army, layout, summary=layout == "cards")
        for sheet in document.sheets:
            html = sheet_html(document, sheet)
            assert "House rules" in html and "<b>R&" not in html


def test_a_new_line_is_drawn_by_its_size_and_how_it_fires():
    def drawn(kind, **line):
        own = {"type": kind, "size": "small", "title": "Own", "mass": 9, "points_per_ton": 1, **line}
        house_rules = FullMechHouseRules(name="Own", weapons=[own]) if line else None
        weapons = [{"type": kind, "size": "small"}]
        return schematic(Mech(**{**dict(LANCER), "house_rules": house_rules, "weapons": weapons}))

    assert drawn("beam", dice=[1, 1, 1, 1]) == drawn("laser") != drawn("missile")
    assert drawn("pod", bands=3, damage=[1, 1]) == drawn("missile") != drawn("autocannon")
    assert drawn("gun", bands=3, damage=[1] * 8) == drawn("autocannon")


@pytest.mark.parametrize("house_rules", [CLUB_RULES, STORM_RULES], ids=SETS)
def test_a_set_prints_for_its_owner_and_by_link(hangar, owner, stranger, house_rules):
    item = stow(hangar, house_rules)
    link = Share.objects.create(item=item).get_absolute_url()
    for client, url in ((owner, item.get_absolute_url()), (stranger, link)):
        assert f"{url}print/" in client.get(url).text
        alone = client.get(f"{url}print/?output=page").text
        assert alone.count('class="sheet"') == 1 and "not the author’s" in alone
        assert client.get(f"{url}print/?output=page&blank=yes&reference=yes").text.count('class="sheet"') == 3


def test_the_page_of_differences_is_offered_only_under_a_set(hangar, owner):
    under, standard = (
        f"{stow(hangar, each).get_absolute_url()}print/" for each in (LANCER, LANCER.under(None))
    )
    assert "not the author’s" in owner.get(f"{under}?output=page").text
    assert "not the author’s" not in owner.get(f"{under}?output=page&differences=no").text
    assert "House rules page" not in owner.get(standard).text and "/blank/" not in owner.get(under).text


def test_the_cache_tells_apart_sets_of_one_name(pango):
    def printed(dice):
        house_rules = FullMechHouseRules(
            name="Club", weapons=[{"type": "laser", "size": "large", "dice": dice}]
        )
        mech = {**dict(LANCER), "weapons": LANCER.weapons[2:3]}
        return text_of(units_of(CLUB_LANCE.but(house_rules=house_rules, units=[mech])))[0]

    assert "5 dice" in printed([5]) and "5 dice" not in printed([6])
