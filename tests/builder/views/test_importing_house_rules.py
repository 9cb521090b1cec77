import pytest
from django.urls import reverse

from builder.exchange.documents import as_bytes, document_of
from builder.exchange.text import STYLES, as_text
from builder.models.kinds import load_items
from builder.models.stowing import stow
from tests.builder.views.test_bringing_in import bring, names_in, preview
from tests.house_rules import CLUB_LANCE, CLUB_RULES, LANCER, STORM_RULES, TANK_COLUMN


def records_in(hangar):
    return {item.to_record() for item in load_items(hangar.items.values_list("id", "kind"))}


def file_of(record):
    return as_bytes(document_of(record))


@pytest.mark.parametrize(
    "records",
    [(CLUB_LANCE, LANCER, CLUB_RULES), (LANCER, CLUB_RULES), (TANK_COLUMN, STORM_RULES), (STORM_RULES,)],
    ids=lambda records: records[0].name,
)
def test_the_file_and_the_text_of_the_export_tab_bring_the_set_along(owner, stranger, records):
    item = stow(owner.hangar, records[0])
    bring(stranger, owner.get(reverse("item-json", args=[item.kind, item.id])).content)
    assert records_in(stranger.hangar) == set(records)
    text = owner.get(reverse("item-export", args=[item.kind, item.id])).context["text"]
    assert set(preview(stranger, text).context["parcel"].already) >= {
        each.name for each in records[1:] or records
    }


def test_the_preview_lists_the_set_and_its_differences(owner):
    page = preview(owner, file_of(CLUB_LANCE))
    army, house_rules, _ = page.context["parcel"].lines
    assert "under “Club rules”" in army.summary and "<ins>3/3/2/1</ins>" in page.text
    assert house_rules.summary == "Full Mech rule set · 2 figures changed · 2 new"


@pytest.mark.parametrize("record", [CLUB_LANCE, LANCER], ids=lambda record: record.name)
@pytest.mark.parametrize(("reuse", "sets"), [("yes", 1), ("no", 2)])
def test_a_design_comes_in_under_ones_own_set_or_a_new_copy(owner, record, reuse, sets):
    mine = stow(owner.hangar, CLUB_RULES)
    reply = bring(owner, file_of(record), take="designs", reuse=reuse)
    assert names_in(owner.hangar) == [*["Club rules"] * sets, "Lancer"]
    assert reply.url.startswith("/mech/") and mine.mechs.exists() == (reuse == "yes")


def test_a_set_of_the_same_name_with_other_figures_is_never_used(owner):
    stow(owner.hangar, LANCER.under(CLUB_RULES.but(prices={"armor": 1})))
    before, text = records_in(owner.hangar), as_text(CLUB_LANCE, STYLES["plain"])
    assert "other house rules called “Club rules”" in preview(owner, text).text
    bring(owner, text)
    assert records_in(owner.hangar) == before | {CLUB_LANCE, LANCER, CLUB_RULES}


def test_a_mech_that_misses_a_weapon_is_imported_with_it(owner):
    bring(owner, file_of(LANCER.under(None)))
    assert records_in(owner.hangar) == {LANCER.under(None)}
