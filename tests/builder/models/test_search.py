"""The one search, over stored items and over plain records."""

import hashlib
import json

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from builder.exchange.archive_items import pack_items, read_item, store_item
from builder.forms._search import SearchForm
from builder.models import Hangar, Item, MechDesign, _catching_up
from builder.models._index import INDEX_VERSION, index_columns
from builder.models._search import COLUMNS, Search
from builder.models._tag import set_tags
from builder.models.roster import Line
from builder.models.stowing import stow
from builder.rules._names import name_key
from builder.rules._table import RULES
from builder.rules.full_mech.army import GAME, FullMechArmy, report_on
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.table import GAMES

USUAL, ROUNDED_UP = FullMechRulings(), FullMechRulings(engine_rounding="up")
IN_ORDER = [
    "9 Lives",
    "10 Ton",
    "Ærø",
    "anvil",
    "Écorcheur",
    "Łoś",
    "Mk 2",
    "mk 2b",
    "Mk  10",
    "Mk 100",
    "Zed",
]


def mech(name, *weapons, **more):
    mounted = [dict(zip(("size", "type", "nickname"), each.split(), strict=False)) for each in weapons]
    return Mech(**{"name": name, "mass": 50, "body": 9, "armor": 9, "engine": 4, "weapons": mounted} | more)


def army(name, *units, **more):
    return FullMechArmy(name=name, units=[dict(unit) | {"count": 2} for unit in units], **more)


def found(hangar, text="", **more):
    return [item.name for item in Search(text, **{"sort": "name"} | more).items(hangar.pk)]


def test_names_sort_as_people_expect(hangar):
    assert sorted(set(IN_ORDER), key=name_key) == IN_ORDER
    for name in sorted(IN_ORDER):
        stow(hangar, mech(name))
    assert found(hangar) == IN_ORDER
    assert found(hangar, sort="name-desc") == IN_ORDER[::-1]


def test_names_match_as_people_expect(hangar):
    wanted = {
        "Écorcheur": ("ecorcheur", "ÉCOR", "e\u0301corcheur"),
        "Łoś": ("los", "ŁOŚ"),
        "O’Brien AS7-D Mk. 2": ("o'brien", "obrien", "as7d", "mk2"),
        "Ærø": ("aero", "ærø"),
        "Straße": ("STRASSE",),
        "Медведь": ("медв", "МЕДВЕДЬ", "medved"),
        "Αθήνα": ("αθηνα",),
        "龍": ("龍",),
        "Longbow": ("longb",),
        "불곰": ("곰",),
        "🔥❤️": ("🔥", "❤"),
        "100%": ("%",),
        "a_b": ("_",),
        "c\\d": ("\\",),
        "Devil’s Own": ("own devil's",),
    }
    for name in wanted:
        stow(hangar, mech(name))
    plain = [(name, mech(name)) for name in wanted]
    for name, texts in wanted.items():
        for text in texts:
            assert found(hangar, text) == [name], text
            assert list(dict(Search(text).for_army(GAME, USUAL).records(plain))) == [name], text


def test_words_find_weapons_nicknames_classes_and_tags(hangar):
    stow(hangar, mech("One", "large laser Bertha", mass=150))
    set_tags(stow(hangar, mech("Two", "small laser", "large missile")), ["Élite guard"])
    assert found(hangar, "laser") == ["One", "Two"]
    assert found(hangar, "large las") == found(hangar, "bertha") == found(hangar, "heavy") == ["One"]
    assert found(hangar, "large lasers") == ["One"]
    assert found(hangar, "rack elite") == found(hangar, tag="elite GUARD") == ["Two"]
    assert found(hangar, tag="elite") == found(hangar, "heavy rack") == []


@pytest.mark.parametrize("game", ["full-mech", "delayed-damage"])
def test_stored_designs_and_plain_records_are_found_alike(hangar, game):
    game = GAMES[game]
    stock, classes = RULES[game].sample_designs, RULES[game].search.classes
    for record in stock:
        stow(hangar, record)
    middle = sorted(item.indexed_points for item in hangar.items.all())[len(stock) // 2]
    filters = [{"unit_class": classes[0]}, {"speed_from": 6}, {"speed_to": 5}, {"points_from": middle}]
    sorts = [f"{column}-{way}" for column in list(COLUMNS)[2:] for way in ("asc", "desc")]
    for asked in (*({"sort": "name"} | each for each in filters), *({"sort": each} for each in sorts)):
        search = Search(**asked).for_army(game, game.rulings())
        names = [item.name for item in search.items(hangar.pk)]
        assert names == [record.name for _, record in search.records(enumerate(stock))], asked
        assert names and (len(names) < len(stock)) == (len(asked) > 1), asked


def test_an_armys_rulings_move_what_fits_and_what_is_legal(hangar):
    tight = mech("Tight", mass=21, body=10, armor=7)
    usual, dearer = report_on(tight), report_on(tight, ROUNDED_UP)
    assert usual.legal and not dearer.legal and usual.points < dearer.points
    design, other = stow(hangar, tight), stow(hangar, mech("Even"))
    stow(hangar, RULES[GAMES["delayed-damage"]].sample_designs[0])
    assert Search().for_army(GAME, USUAL, usual.points).prices(hangar.pk) == [
        (design.id, design.name, usual.points, True)
    ]
    assert Search().for_army(GAME, ROUNDED_UP, usual.points).prices(hangar.pk) == []
    assert Search(sort="points").for_army(GAME, ROUNDED_UP).prices(hangar.pk) == [
        (other.id, other.name, other.report.points, True),
        (design.id, design.name, dearer.points, False),
    ]
    assert Search().for_army(GAME, USUAL, -5).prices(hangar.pk) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_other_ruling_moves_a_stored_price(game):
    search = RULES[game].search
    for switch in game.rulings.switches():
        for option in () if switch.key in search.priced_by else switch.options:
            for design in RULES[game].sample_designs:
                ruled = game.rulings.model_validate({switch.key: option.value})
                assert search.facts_of(design, ruled) == search.facts_of(design, game.rulings())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_army_is_found_by_its_units_and_its_points(hangar, game):
    record = RULES[game].sample_armies[0].but(name="Mine")
    stow(hangar, record)
    unit, points = record.units[0], record.check().points
    for text in (unit.name, *RULES[game].search.facts_of(unit, record.rulings).words):
        assert "Mine" in found(hangar, text[:80]), text
    assert ("Mine" in found(hangar, points_from=points or 0, points_to=points)) == game.has_points


def test_an_army_follows_an_edit_to_its_design(hangar):
    scout = mech("Scout", mass=21)
    first = stow(hangar, army("First", scout, rulings=ROUNDED_UP))
    stow(hangar, army("Second", mech("Brute", mass=40)))
    points = first.report.points
    assert found(hangar, points_from=points, points_to=points) == ["First"]
    assert found(hangar, sort="points")[:2] == ["Second", "First"]
    (design,) = first.designs(first.content.design_ids).values()
    design.commit(mech("Giant", "large autocannon", mass=200), 1)
    assert found(hangar, sort="points") == ["First", "Giant", "Second", "Brute"]
    assert found(hangar, "autocannon") == ["First", "Giant"] and not found(hangar, "scout")


def test_an_armys_points_take_in_the_stock_designs_that_it_holds_itself(hangar):
    mixed = stow(hangar, army("Mixed", mech("Own")))
    lines = [*mixed.content.lines, Line(details=mech("Stock", mass=60).as_json())]
    mixed.commit(mixed.content.but(lines=lines), 1)
    points = mixed.report.points
    assert found(hangar, "own stock", points_from=points, points_to=points) == ["Mixed"]


def forget_the_index():
    Item.objects.update(index_version=0, name_key=b"", indexed_points=None, indexed_price_list="")


def test_what_an_earlier_release_stored_is_indexed_by_its_first_search(hangar):
    for game in GAMES.values():
        stow(hangar, RULES[game].sample_armies[0])
    before = list(Item.objects.order_by("pk").values())
    forget_the_index()
    found(hangar)
    assert list(Item.objects.order_by("pk").values()) == before
    with CaptureQueriesContext(connection) as queries:
        found(hangar, "laser", sort="points")
    assert len(queries) == 2


def test_a_disk_too_full_for_the_index_still_lists_the_hangar(hangar, monkeypatch):
    def full():
        raise OperationalError("database or disk is full")

    stow(hangar, mech("Old"))
    forget_the_index()
    monkeypatch.setattr(_catching_up, "short_write", full)
    assert found(hangar, "old") == ["Old"]


def test_an_archive_arrives_indexed(hangar):
    stow(hangar, mech("Łoś", "small laser"))
    ((_, member, _),) = pack_items(MechDesign.loaded())
    store_item(other := Hangar.objects.create(), read_item(json.loads(member)), {})
    assert other.items.get().index_version == INDEX_VERSION and found(other, "los laser") == ["Łoś"]


def test_the_index_version_rises_with_what_is_indexed():
    """Stored rows are only worked out again when it does. Raise it, then put the new pair here."""
    columns = [index_columns(game, each) for game in GAMES.values() for each in RULES[game].sample_designs]
    assert (INDEX_VERSION, hashlib.sha256(repr(columns).encode()).hexdigest()[:8]) == (1, "9f48d063")


def test_a_wrong_field_says_why_and_the_rest_still_searches(hangar):
    typed = {
        "f-q": "laser",
        "f-speed_from": "fast",
        "f-points_from": "90",
        "f-points_to": "10",
        "f-sort": "x",
    }
    form = SearchForm(typed, hangar_id=hangar.pk, game=GAME, prefix="f")
    assert form.search == Search("laser", points_from=90)
    assert set(form.errors) == {"speed_from", "points_to", "sort"} and set(typed) < set(SearchForm.keys("f"))
