"""Following house rules and catalogues by their links."""

import re
from html import unescape

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from builder.exchange.archive import split_into_parts, write_archive
from builder.exchange.parcels import read_parcel
from builder.models import Following, Hangar, Item, Share, _review
from builder.models.kinds import load_items
from builder.models.stowing import stow
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import Catalogue
from builder.rules.full_mech.samples import DESIGNS
from tests.house_rules import ARC_LANCE, CLUB_LANCE, CLUB_RULES, LANCER, STORM_RULES, TANK, TANK_COLUMN
from tests.page_forms import buttons_of, everything
from tests.pages import Tab, stored

WAITING, ENDED = "is waiting", "No more changes will come"
LANCE = {"name": "Lance", "weight": 2, "damage": 3, "range": 4}
STORES = Catalogue(name="Club stores", equipment=[LANCE])
SQUAD = EpishellArmy(
    name="Pickets",
    squad_size=1,
    catalogue=STORES,
    units=[{"name": "Point", "class": "scout", "equipment": ["Lance"]}],
)


def edit(item, **changes):
    item = stored(item)
    item.commit(item.CONTENT.model_validate(item.content.as_json() | changes), item.revision)


def words(reply):
    return " ".join(unescape(re.sub("<[^>]*>", " ", reply.text)).split())


class Club:
    """An author with a live link, and a member who follows it and has an army under their copy."""

    def __init__(self, author, member, figures=CLUB_RULES, army=CLUB_LANCE):
        self.member, self.source = member, stow(author.hangar, figures)
        Share.objects.create(item=self.source, frozen=figures.as_json())
        self.share = Share.objects.create(item=self.source)
        self.link = self.share.get_absolute_url()
        self.press(self.link, "Follow")
        [self.copy] = load_items(member.hangar.items.values_list("id", "kind"))
        self.army = stow(member.hangar, army, reuse=True)
        self.review = f"{self.copy.get_absolute_url()}following/"

    def button(self, page, name):
        return next(each for each in buttons_of(self.member.get(page).text, page) if name in each.name)

    def send(self, button):
        """With no `once`, so that a second sending reaches the view as another device's would."""
        return words(self.member.post(button.address, button.fields | {"once": ""}, follow=True))

    def press(self, page, name):
        return self.send(self.button(page, name))

    def reads(self, page):
        return words(self.member.get(page if isinstance(page, str) else page.get_absolute_url()))

    def told(self, news):
        """Of the pages of all the member's things."""
        return {
            news in self.reads(f"{each.get_absolute_url()}share/") for each in self.member.hangar.items.all()
        }

    @property
    def points(self):
        return stored(self.army).report.points


@pytest.fixture
def club(stranger, owner):
    return Club(stranger, owner)


def test_a_change_waits_is_explained_and_moves_the_total_only_when_taken(club):
    before = club.points
    assert club.told(WAITING) == {False} and "up to date" in club.reads(club.copy)
    edit(club.source, prices={"armor": 9}, notes="Armor was too cheap")
    assert club.told(WAITING) == {True} and "Change waiting" in club.reads("/hangar/")
    assert club.points == before

    after, review = before + 2 * 6 * LANCER.armor, club.reads(club.review)
    assert "3 → 9" in review and "Armor was too cheap" in review and "Your own edits" not in review
    assert f"Club Lance {before} → {after} pts" in review and "Becomes illegal" in review
    assert f"Lancer {before // 2} → {after // 2} pts" in review

    assert "You have taken" in club.press(f"{club.review}?next={club.army.get_absolute_url()}", "Take")
    assert club.points == after and club.told(WAITING) == {False}
    assert "Took the author's change" in club.reads(f"{club.army.get_absolute_url()}moves/")


def test_a_lost_weapon_is_laid_to_its_mech(club):
    edit(club.source, weapons=[ARC_LANCE])
    review = club.reads(club.review)
    assert "Rail gun Gone" in review and len(re.findall("Lancer: [^.]*rail", review, re.I)) == 1


def test_a_mechstorm_army_shows_which_units_are_repriced(stranger, owner):
    club = Club(stranger, owner, STORM_RULES, TANK_COLUMN)
    edit(club.source, types=[*STORM_RULES.as_json()["types"][:2], TANK | {"cost": 8}])
    assert "Tracks points 9 → 8" in club.reads(club.review) and "Giant" not in club.reads(club.review)


def test_a_catalogue_shows_the_figures_of_each_epishell(stranger, owner):
    club = Club(stranger, owner, STORES, SQUAD)
    pieces = [LANCE | {"weight": 90, "damage": 5}, {"name": "Flare", "weight": 1}]
    edit(club.source, equipment=pieces)
    assert club.told(WAITING) == {True}
    review = club.reads(club.review)
    assert "Lance weight 2 → 90 damage 3 → 5" in review and "Flare New weight 1" in review
    assert "Point load 2 → 90 Lance damage 3 → 5" in review and re.search(r"Point: \d+ over capacity", review)
    club.press(club.review, "Take")
    assert not stored(club.army).report.legal


@pytest.mark.parametrize(
    ("meanwhile", "says"),
    [
        (lambda club: edit(club.source, prices={"armor": 50}), "The author has changed it since"),
        (lambda club: edit(club.copy, notes="Mine"), "Your copy has been edited since"),
        (lambda club: club.share.delete(), "Its link has ended since"),
    ],
)
def test_only_what_was_shown_is_taken(club, meanwhile, says):
    edit(club.source, prices={"armor": 4})
    take = club.button(club.review, "Take")
    meanwhile(club)
    before = everything()
    assert says in club.send(take) and everything() == before


def test_left_for_later_it_is_quiet_until_the_next_change(club):
    edit(club.source, prices={"armor": 4})
    later = club.button(club.review, "Not now")
    assert "left a change for later" in club.send(later) and "left a change for later" in club.send(later)
    assert club.told(WAITING) == {False} and "Change waiting" in club.reads("/hangar/")
    edit(club.source, prices={"armor": 5})
    assert club.told(WAITING) == {True}


def test_own_edits_are_no_news_and_are_named_before_they_are_replaced(club):
    edit(club.copy, prices={"armor": 3, "engine": 77})
    assert club.told(WAITING) == {False}
    edit(club.source, prices={"armor": 4})
    for _ in range(2):
        authors, own = club.reads(club.review).split("What it does")[0].split("Your own edits")
        assert "3 → 4" in authors and "77" not in authors and "→ 77" in own and "3 → 4" not in own
        club.press(club.review, "Take")
        assert stored(club.copy).content == stored(club.source).content
        Tab(club.member, club.copy).send("undo")


def test_going_back_offers_the_change_again(club):
    for armor in (4, 5):
        edit(club.source, prices={"armor": armor})
        take = club.button(club.review, "Take")
        answer = club.member.post(take.address, take.fields, follow=True)
    undo = next(each for each in buttons_of(answer.text, club.review) if each.name == "Undo")
    assert WAITING in club.send(undo) and "4 → 5" in club.reads(club.review)
    stored(club.copy).restore(1)
    assert WAITING in club.member.get(club.review, headers={"HX-Request": "true"}).text
    assert "3 → 5" in club.reads(club.review) and "Your own edits" not in club.reads(club.review)
    stored(club.copy).restore(3)
    assert club.told(WAITING) == {False}


ENDINGS = {
    "revoked": lambda club, author: club.share.delete(),
    "binned": lambda club, author: club.source.set_deleted(True),
    "deleted": lambda club, author: (club.source.set_deleted(True), author.hangar.empty_bin()),
    "account": lambda club, author: author.hangar.delete(),
    "replaced": lambda club, author: author.post(reverse("account-replace-link"), {"shares": "on"}),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ended_link_breaks_nothing_and_is_told_once(club, stranger, ending):
    before = stored(club.army).to_record()
    edit(club.source, notes="Never taken")
    ENDINGS[ending](club, stranger)
    assert club.told(ENDED) == {True} and "Never taken" not in club.reads(club.review)
    club.press(club.army.get_absolute_url(), "Got it")
    assert club.told(ENDED) == {False} and "Link ended" not in club.reads("/hangar/")
    assert stored(club.army).to_record() == before


def test_a_new_link_is_followed_with_the_old_copy(club):
    club.share.delete()
    edit(club.source, name="Season two", prices={"armor": 4})
    link = Share.objects.create(item=club.source).get_absolute_url()
    assert "It differs" in club.press(link, "Follow")
    assert "Club rules → Season two" in club.press(f"{link}follow/", "this one")
    assert stored(club.copy).content == CLUB_RULES and Following.objects.count() == 1


def test_the_set_that_came_with_an_army_can_be_the_copy(owner, stranger):
    share, army = Share.objects.create(item=stow(stranger.hangar, CLUB_RULES)), stow(owner.hangar, CLUB_LANCE)
    page, things = f"{share.get_absolute_url()}follow/", Item.objects.count()
    assert "just the same. 2 things in your hangar use it" in words(owner.post(page, follow=True))
    for wrong in (share.item_id, army.id):
        assert owner.post(page, {"copy": wrong}).status_code == 409
    owner.post(page, {"copy": army.house_rules_id})
    assert Following.objects.get().pk == army.house_rules_id and Item.objects.count() == things


def test_following_again_gives_the_one_copy_even_from_the_bin(club):
    assert "Open mine" in club.reads(club.link)
    club.copy.set_deleted(True)
    for answer in ("ask", "new"):
        assert club.member.post(f"{club.link}follow/", {"copy": answer}).url == club.copy.get_absolute_url()
    assert Following.objects.count() == 1 and not stored(club.copy).deleted


def test_only_anothers_live_link_to_figures_is_followed(club, stranger, client):
    frozen = club.source.shares.exclude(frozen=None).get()
    for share in (frozen, Share.objects.create(item=club.army)):
        assert "/follow/" not in client.get(share.get_absolute_url()).text
        assert client.post(f"{share.get_absolute_url()}follow/").status_code == 404
    assert "This is your own" in words(stranger.post(f"{club.link}follow/", follow=True))
    assert "can follow it" in words(stranger.get(f"{club.source.get_absolute_url()}share/"))
    club.source.set_deleted(True)
    assert "cannot be followed" in words(client.post(f"{club.link}follow/", follow=True))
    assert Following.objects.count() == 1


def test_stopping_keeps_the_copy(club):
    edit(club.source, prices={"armor": 4})
    stop = club.button(club.review, "Stop")
    assert "no longer follow" in club.send(stop) and "no longer follow" in club.send(stop)
    assert club.told(WAITING) == {False} and stored(club.copy).content == CLUB_RULES


def test_the_link_goes_with_a_merge_and_with_no_clone_link_or_archive(club, client):
    club.member.post(f"{club.copy.get_absolute_url()}clone/")
    onward = Share.objects.create(item=club.copy).get_absolute_url()
    assert club.share.token not in client.get(onward).text
    assert club.source.id not in club.member.get(club.review).text
    archive = write_archive(*split_into_parts(club.member.hangar))
    read_parcel(archive, "").store(other := Hangar.objects.create())
    other.absorb(club.member.hangar)
    assert Following.objects.get(copy__hangar=other).pk == club.copy.id
    other.items.update(deleted=club.copy.created)
    assert other.empty_bin() == 0 and not Following.objects.exists()


def test_a_full_hangar_refuses_a_change_and_goes_on_offering_it(club, settings):
    edit(club.source, notes="Long. " * 600)
    take = club.button(club.review, "Take")
    settings.HANGAR_BYTES = 1
    cache.clear()
    assert "is full" in club.send(take) and club.told(WAITING) == {True}


def test_many_lists_come_a_page_at_a_time(club, monkeypatch):
    monkeypatch.setattr(_review, "LINES_A_PAGE", 2)
    edit(club.source, prices={"armor": 4})
    first, second = (club.reads(f"{club.review}?page={number}") for number in (1, 2))
    assert "Club Lance" in first and "Club Lance" not in second and "Lancer" in second


def test_the_notice_costs_two_queries_and_the_standard_game_none(club):
    def queries(page):
        with CaptureQueriesContext(connection) as made:
            club.member.get(page)
        return sum("builder_following" in each["sql"] or '"token" IN' in each["sql"] for each in made)

    assert queries(stow(club.member.hangar, DESIGNS[0]).get_absolute_url()) == 0
    for number in range(3):
        share = Share.objects.create(item=stow(club.source.hangar, CLUB_RULES.but(name=f"Set {number}")))
        club.press(share.get_absolute_url(), "Follow")
    assert queries(club.army.get_absolute_url()) == queries("/hangar/") == 2
