import pytest
from django.urls import reverse

from builder.models import ArmyList
from builder.views.links import reach
from tests.pages import Tab, stored


def share(client, item, link="live"):
    client.post(reverse("item-share", args=[item.kind, item.id]), {"link": link})
    return item.shares.last().get_absolute_url()


def test_a_live_link_follows_edits_and_a_frozen_one_does_not(owner, client, army, mech):
    live, frozen = share(owner, army), share(owner, army, "frozen")
    Tab(owner, mech).send(armor="34")
    assert "624 / 1000" in client.get(live).text and "616 / 1000" in client.get(frozen).text


def test_a_link_has_a_chat_preview_and_reveals_nothing_of_the_hangar(owner, client, hangar, army, mech):
    page = client.get(share(owner, army))
    assert 'og:description" content="Full Mech army · 616 points' in page.text
    assert "noindex" in page["X-Robots-Tag"]
    assert not any(secret in page.text for secret in (hangar.key, army.id, mech.id))


def test_a_link_answers_as_json(owner, client, army):
    url = share(owner, army)
    by_header = client.get(url, headers={"Accept": "application/json"})
    assert by_header.json() == client.get(f"{url}json/").json() == army.to_record().as_json()


def test_a_visitor_copies_it_to_a_hangar_of_their_own(owner, client, army):
    client.post(f"{share(owner, army)}copy/")
    copy = ArmyList.objects.exclude(pk=army.pk).get()
    assert copy.hangar != army.hangar and copy.to_record() == stored(army).to_record()
    assert not copy.content.design_ids & army.content.design_ids


def test_a_revoked_link_is_gone(owner, client, mech):
    url = share(owner, mech)
    owner.post(reverse("item-share", args=["mech", mech.id]), {"revoke": mech.shares.get().token})
    assert client.get(url).status_code == 404


def test_asking_twice_gives_the_same_link(owner, mech):
    assert share(owner, mech, "frozen") == share(owner, mech, "frozen")


def test_a_local_address_is_called_one(owner, mech, settings):
    share(owner, mech)
    url = reverse("item-share", args=["mech", mech.id])
    assert "only on this computer" in owner.get(url, headers={"Host": "localhost:8000"}).text
    settings.PUBLIC_URL = "https://club.example"
    page = owner.get(url, headers={"Host": "localhost:8000"}).text
    assert "https://club.example/s/" in page and "only on this" not in page


@pytest.mark.parametrize(
    ("host", "far"),
    [
        ("127.0.0.1:8000", "computer"),
        ("[::1]", "computer"),
        ("192.168.1.4", "network"),
        ("club.example", "anywhere"),
    ],
)
def test_how_far_an_address_reaches(host, far):
    assert reach(f"http://{host}/s/x/") == far
