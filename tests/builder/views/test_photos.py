import io
import json
import zipfile
from base64 import b64encode

import pytest

from builder.exchange._export import Export
from builder.exchange.archive import read_archive, split_into_parts, write_archive
from builder.exchange.reading import Unreadable
from builder.models import Item, Photo, Share
from builder.models._room import bytes_used
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules._table import RULES
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from builder.rules.table import GAMES
from tests.games.seats import seat_of, start_match
from tests.games.support import opening_for
from tests.pages import stored
from tests.photographs import kept, photograph, snapshot, upload

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def mech(hangar):
    return stow(hangar, DESIGNS[0])


def address(digest):
    return f"/photos/{digest}.jpg"


def held(item):
    return set(Photo.objects.filter(item=item.id).values_list("digest", flat=True))


def test_a_picture_sent_twice_is_stored_and_counted_once(owner, client, mech):
    before = bytes_used(owner.hangar)
    first, again = (upload(owner, mech, snapshot()).json()["photo"] for _ in range(2))
    reply = client.get(address(first))
    assert first == again and held(mech) == {first}
    assert reply["Content-Type"] == "image/jpeg" and "noindex" in reply["X-Robots-Tag"]
    assert len(reply.content) <= bytes_used(owner.hangar) - before < 2 * len(reply.content)
    assert client.get(address("0" * 32)).status_code == 404


@pytest.mark.parametrize(
    ("size", "status", "says"),
    [
        (0, 400, "empty"),
        (10, 400, "not a picture"),
        (limits.PHOTO_BYTES + 1, 413, "larger than 20 MB"),
        (2 * limits.PHOTO_BYTES, 413, "larger than 20 MB"),
    ],
)
def test_a_refusal_names_its_cause(owner, mech, size, status, says):
    reply = upload(owner, mech, bytes(size))
    assert (reply.status_code, held(mech)) == (status, set()) and says in reply.text


def test_a_picture_may_be_larger_than_any_other_file(owner, mech):
    assert upload(owner, mech, snapshot().ljust(limits.PHOTO_BYTES, b"\0")).status_code == 200


def test_a_full_hangar_takes_no_picture(owner, mech, settings):
    Item.objects.update(stored_bytes=settings.HANGAR_BYTES - 100)
    reply = upload(owner, mech, snapshot())
    assert (reply.status_code, held(mech)) == (400, set()) and "full" in reply.text


def test_what_is_shown_or_frozen_outlasts_the_spare_ones(mech):
    frozen = photograph(mech, "red")
    Share.objects.create(item=mech, frozen=mech.content.as_json())
    shown = photograph(mech, "blue")
    spare = [kept(mech, (9 * n,) * 3) for n in range(limits.SPARE_PHOTOS_AN_ITEM + 2)]
    assert held(mech) == {frozen, shown, *spare[2:]}


def test_a_copy_and_a_frozen_army_outlive_the_original(owner, stranger):
    army = stow(owner.hangar, ARMIES[0])
    design = army.designs(army.content.design_ids)[army.content.lines[0].design]
    digest = photograph(design)
    share = Share.objects.create(item=army, frozen=stored(army).to_record().as_json())
    assert held(army) == {digest}
    stow(stranger.hangar, share.to_record())
    owner.hangar.items.update(deleted=army.created)
    owner.hangar.empty_bin()
    assert Photo.objects.get().item.hangar == stranger.hangar
    assert bytes_used(stranger.hangar) > Photo.objects.get().stored_bytes


def test_deleting_for_good_takes_the_picture(owner, mech):
    digest = photograph(mech)
    mech.set_deleted(True)
    owner.hangar.empty_bin()
    assert owner.get(address(digest)).status_code == 404


def test_the_drawing_stands_in_for_a_picture_of_another_site(owner):
    stow(owner.hangar, DESIGNS[0].but(photo="0" * 32))
    page = owner.get("/hangar/").text
    assert "fm-schematic" in page and "/photos/" not in page


@every_game
def test_it_shows_on_tiles_links_previews_boards_and_paper(owner, client, game):
    army = stow(owner.hangar, RULES[game].sample_armies[0])
    before = army.to_record().check()
    picture = address(photograph(army))
    link = Share.objects.create(item=army).get_absolute_url()
    match = start_match(owner.hangar, opening_for(army.to_record(), RULES[game].sample_armies[1]))
    for page in (owner.get("/hangar/"), client.get(link), client.get(seat_of(match, "B").get_absolute_url())):
        assert f'src="{picture}"' in page.text, page.request["PATH_INFO"]
    assert f'property="og:image" content="http://testserver{picture}"' in client.get(link).text
    for layout in ("", "&layout=cards", "&layout=standees"):
        assert "data:image/jpeg" in client.get(f"{link}print/?output=page&summary=no{layout}").text, layout
    assert army.to_record().check() == before


def test_an_army_has_room_for_so_many():
    units = [{**dict(DESIGNS[0]), "personal": {"photo": f"{n:032}"}} for n in range(51)]
    assert len(ARMIES[0].but(units=units[:50]).units) == 50
    with pytest.raises(ValueError, match="51 photographs of their own; the most is 50"):
        ARMIES[0].but(units=units)


def test_an_archive_carries_them_with_the_history(hangar, stranger, mech):
    earlier, latest = photograph(mech, "red"), photograph(mech, "blue")
    jpegs, size = Photo.jpegs([earlier, latest]), bytes_used(hangar)
    (part,) = split_into_parts(hangar)
    Item.objects.all().delete()
    read_archive(write_archive(part)).store(stranger.hangar)
    assert Photo.jpegs([earlier, latest]) == jpegs and len(jpegs) == 2
    assert bytes_used(stranger.hangar) == pytest.approx(size, rel=0.05)


@pytest.mark.parametrize("text", [b64encode(snapshot("red", (9, 9))).decode(), "not base64 ü", ""])
def test_an_archive_cannot_put_another_picture_under_an_id(hangar, mech, text):
    digest = photograph(mech)
    ((name, member),) = split_into_parts(hangar)[0].items()
    forged = json.dumps({**json.loads(member), "photos": {digest: text}}).encode()
    with pytest.raises(Unreadable, match="not the picture that this id stands for"):
        read_archive(write_archive({name: forged}))


def test_an_export_of_some_items_adds_only_what_they_need(hangar, mech):
    army = stow(hangar, ARMIES[0])
    export = Export(hangar, only=[army.id, "nobodys"])
    names = zipfile.ZipFile(io.BytesIO(write_archive(export.members(*export.parts)))).namelist()
    assert set(names[1:]) == {f"items/{each}.json" for each in (army.id, *army.content.design_ids)}
