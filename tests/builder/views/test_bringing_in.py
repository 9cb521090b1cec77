"""Links, chat text and what the hangar already has, through the import page and a link's own."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from builder.exchange.documents import as_bytes, document_of
from builder.exchange.spreadsheets.armies import write_csv
from builder.exchange.text import STYLES, as_text
from builder.models import ArmyList, Hangar, Item, MechDesign, Refused, Share
from builder.models.stowing import stow
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.samples import ARMIES as SQUADS
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from tests.games.seats import post, start_match
from tests.games.support import skirmish
from tests.page_forms import everything
from tests.page_forms.cases import rename
from tests.pages import fields_of

LANCE = ARMIES[0]
SANDPIPER = next(mech for mech in DESIGNS if mech.name == "Sandpiper")


def preview(client, content, **more):
    brought = (
        {"pasted": content} if isinstance(content, str) else {"file": SimpleUploadedFile("list", content)}
    )
    return client.post(reverse("import"), brought | more)


def bring(client, content, **choices):
    """With what the preview has ticked, unless told otherwise."""
    page = preview(client, content)
    ticked = {key: value for key, value in fields_of(page.text).items() if key in ("reuse", "take")}
    return preview(client, content, confirm=page.context["fingerprint"], **ticked | choices)


def names_in(hangar):
    return sorted(hangar.items.values_list("name", flat=True))


@pytest.fixture
def share(stranger):
    return Share.objects.create(item=stow(stranger.hangar, LANCE))


@pytest.mark.parametrize(
    "pattern",
    [
        "http://testserver/s/{}/",
        "testserver/s/{}",
        "/s/{}/",
        "[9:14 PM] Rook: testserver/s/{}/",
        "<https://www.testserver/s/{}/print/?output=pdf>",
        'Here, have my "list": http://192.168.1.9:8000/s/{}/. Good luck,\r\nRook',
        "[my list](http://testserver/s/{0}/) or [url=http://testserver/s/{0}/json/]this[/url]",
        "https://safe.example/?url=http%3A%2F%2Ftestserver%2Fs%2F{}%2F&x=1",
    ],
)
def test_a_pasted_link_is_looked_up(owner, hangar, share, pattern):
    bring(owner, pattern.format(share.token))
    assert ArmyList.objects.get(hangar=hangar).to_record() == LANCE


def test_a_stock_pages_link_is_read_too(owner):
    bring(owner, "http://testserver/games/full-mech/samples/designs/2/export/")
    assert MechDesign.objects.get().content == DESIGNS[2]


@pytest.mark.parametrize(
    ("pattern", "says"),
    [
        ("http://testserver/s/{}x/", "It has been revoked"),
        ("https://mechs.example/s/{}/", 'another site, "mechs.example"'),
        ("mechs.example/games/full-mech/samples/designs/2/", 'another site, "mechs.example"'),
        ("http://192.168.1.9/s/{}x/", "another site"),
        ("https://mechs.example/lists/7", "another site"),
        ("/games/full-mech/samples/designs/99/", "nothing at that address"),
        ("http://testserver/hangar/open/{0}{0}/", "is no share link"),
        ("http://testserver/army/abcdefghijkl/", "only for its owner"),
        ("http://testserver/rules/full-mech/", "to no design or army"),
        ("Just some words", "no link and no list"),
        ("/s/{0}/ and /s/{0}x/", "2 different links"),
        ("Name,Mass,Body,Armor,Engine,Army notes\nImp,heavy,5,5,5,/s/{}/", "row 2"),
    ],
)
def test_a_link_that_cannot_be_used_is_refused_with_the_cause(owner, share, pattern, says):
    assert says in preview(owner, pattern.format(share.token)).context["refusal"]


def test_a_live_link_that_changed_since_the_preview_is_shown_again(client, share):
    link = share.get_absolute_url()
    confirm = preview(client, link).context["fingerprint"]
    rename(share.item)
    again = preview(client, link, confirm=confirm).text
    assert "changed since the preview" in again and f"{LANCE.name} II" in again
    assert ArmyList.objects.count() == 1


@pytest.mark.parametrize("style", STYLES)
def test_the_parts_of_the_export_page_import_together(owner, stranger, style):
    army = stow(owner.hangar, LANCE.but(name="[HQ] Horde", units=LANCE.units * 8))
    page = owner.get(reverse("item-export", args=["army", army.id]), {"as": style})
    parts = [part for part, _ in page.context["parts"]]
    assert len(parts) > 1 and f"Copy part {len(parts)}" in page.text
    assert f"{len(page.context['text']):,} characters" in page.text
    bring(stranger, "\r\n".join(f"```\r\n{part}\r\n```" for part in parts))
    assert ArmyList.objects.get(hangar=stranger.hangar).to_record() == army.to_record()
    assert preview(stranger, page.context["text"]).context["parcel"].lines[0].name == "[HQ] Horde"


def test_a_list_whose_name_starts_like_json_is_still_read(owner):
    text = as_text(LANCE.but(name="{1} Lance"), STYLES["plain"])
    assert preview(owner, text).context["parcel"].lines[0].name == "{1} Lance"


def test_a_designs_own_text_comes_in_as_a_design(owner, stranger, mech):
    page = owner.get(reverse("item-export", args=["mech", mech.id]))
    assert "fits one Discord message" in page.text
    landing = bring(stranger, page.context["text"].encode("utf-16")).url
    (copy,) = MechDesign.objects.filter(hangar=stranger.hangar)
    assert (copy.content, copy.get_absolute_url(), names_in(copy.hangar)) == (
        mech.content,
        landing,
        [mech.name],
    )


def test_a_spreadsheet_may_come_in_as_designs_with_no_army(owner, hangar):
    stow(hangar, SANDPIPER)
    assert bring(owner, write_csv(LANCE), take="designs").url == reverse("hangar")
    assert names_in(hangar) == ["Sandpiper", "Slaghammer", "Tollkeeper"]


@pytest.mark.parametrize(("reuse", "sandpipers"), [("yes", 1), ("no", 2)])
def test_the_player_chooses_whether_their_own_design_serves(owner, hangar, reuse, sandpipers):
    mine, text = stow(hangar, SANDPIPER.but(notes="Painted teal")), as_text(LANCE, STYLES["plain"])
    page = preview(owner, text)
    assert page.context["parcel"].already == ["Sandpiper"] and page.text.count("In your hangar") == 1
    bring(owner, text, reuse=reuse)
    assert names_in(hangar).count("Sandpiper") == sandpipers
    assert (mine.id in ArmyList.objects.get().content.design_ids) == (reuse == "yes")


def test_only_the_same_design_outside_the_bin_of_ones_own_hangar_is_offered(owner, stranger, hangar):
    brought = SANDPIPER.but(notes="Theirs")
    stow(stranger.hangar, brought)
    stow(hangar, brought).set_deleted(True)
    for other in (SANDPIPER, brought.but(armor=7), brought.but(name="Sandpiper II")):
        stow(hangar, other)
    content = as_bytes(document_of(brought))
    assert "reuse" not in fields_of(preview(owner, content).text)
    mine = stow(hangar, brought)
    stow(hangar, brought.but(shape="tank"))
    before = everything()
    assert bring(owner, content).url == mine.get_absolute_url() and everything() == before


def test_a_catalogue_is_recognised(owner, hangar):
    house = stow(hangar, starter_set().but(name="House"))
    bring(owner, as_text(SQUADS[0].but(catalogue=house.content), STYLES["markdown"]))
    assert ArmyList.objects.get().catalogue_id == house.id and Item.objects.count() == 2


def test_with_reuse_an_army_still_arrives_whole_or_not_at_all(owner, hangar, monkeypatch):
    def refuse(*_):
        raise Refused("No room.")

    stow(hangar, SANDPIPER)
    monkeypatch.setattr(ArmyList, "create", refuse)
    assert bring(owner, write_csv(LANCE)).context["refusal"] == "No room."
    assert (Item.objects.count(), Hangar._base_manager.count()) == (1, 1)


def test_ones_own_archive_brings_only_what_is_no_longer_there(owner, hangar, army):
    stow(hangar, SANDPIPER).set_deleted(True)
    lost, changed = stow(hangar, DESIGNS[0]), start_match(hangar, skirmish())
    start_match(hangar, skirmish())
    content, before = owner.get(reverse("hangar-export")).content, everything()
    bring(owner, content)
    assert everything() == before
    rename(lost)
    post(changed, do="note", text="Later")
    names = names_in(hangar)
    bring(owner, content)
    assert (names_in(hangar), hangar.matches.count()) == (sorted([*names, DESIGNS[0].name]), 3)
    rename(army)
    bring(owner, content)
    assert ArmyList.objects.get(name=army.name).to_record() == army.to_record()
    assert names_in(hangar).count("Bulwark") == 1
    count = hangar.items.count()
    bring(owner, content, reuse="no")
    assert hangar.items.count() == count + 4


def test_copying_from_a_link_asks_only_when_there_is_something_to_reuse(owner, hangar, share):
    copy = reverse("shared-copy", args=[share.token])
    assert owner.get(copy).url == share.get_absolute_url()
    assert owner.post(copy, {"reuse": "ask"}).url.startswith("/army/") and hangar.items.count() == 4
    assert (
        "“Tollkeeper”" in owner.post(copy, {"reuse": "ask"}, follow=True).text and hangar.items.count() == 4
    )
    owner.post(copy, {"reuse": "yes"})
    assert hangar.items.count() == 5
    owner.post(copy)
    assert hangar.items.count() == 9
