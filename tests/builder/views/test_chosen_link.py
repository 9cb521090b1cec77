"""A preview, a text or a sheet that goes with a link shows what that link shows."""

import re

import pytest

from builder.models import Share
from tests.builder.views.test_sharing import share
from tests.pages import Tab


@pytest.fixture
def links(owner, army, mech):
    """A frozen link at 616 points, and a live one at 624."""
    frozen, live = share(owner, army, "frozen"), share(owner, army)
    Tab(owner, mech).send(armor="34")
    return {"frozen": frozen, "live": live}


def token_of(link):
    return link.split("/")[2]


def test_each_link_has_the_chat_preview_that_its_own_page_gives(owner, client, army, links):
    panels = owner.get(f"{army.get_absolute_url()}share/").text.split("<section")
    for kind, points in (("frozen", 616), ("live", 624)):
        preview = re.search('og:description" content="([^"]*)"', client.get(links[kind]).text)[1]
        (panel,) = (each for each in panels if links[kind] in each)
        assert f"{points} points" in preview and preview in panel
        assert ("You have changed it since" in panel) == (kind == "frozen")


@pytest.mark.parametrize("page", ["export/?as=markdown", "print/?output=page"])
@pytest.mark.parametrize(("kind", "points"), [("frozen", 616), ("live", 624), ("none", 624)])
def test_the_chosen_link_goes_with_the_version_that_it_shows(owner, army, links, page, kind, points):
    chosen = token_of(links[kind]) if kind in links else kind
    text = owner.get(f"{army.get_absolute_url()}{page}&link={chosen}").text
    assert re.findall(r"(6\d\d)(?: of 1000)? points", text) == [str(points)]
    assert [each for each, link in links.items() if link in text] == [kind] * (kind in links)


def test_a_link_to_an_earlier_version_is_offered_as_that_and_never_assumed(owner, army, links):
    Share.objects.filter(token=token_of(links["live"])).delete()
    page = owner.get(f"{army.get_absolute_url()}print/")
    assert "Frozen link: an earlier version" in page.text and page.context["form"]["link"].value() == "none"


@pytest.mark.parametrize("page", ["export/", "print/"])
def test_a_visitor_is_given_no_other_link_and_a_revoked_one_is_named(owner, client, army, links, page):
    live = token_of(links["live"])
    assert live not in client.get(links["frozen"] + page).text
    asked = client.get(links["frozen"] + page, {"link": live, "output": "page"}).text
    assert "624" not in re.findall(r"(\d+)(?: of 1000)? points", asked) and links["live"] not in asked
    Share.objects.filter(token=live).delete()
    assert "has been revoked" in owner.get(army.get_absolute_url() + page, {"link": live}).text
