import pytest
from django.urls import reverse

from builder.models import Receipt, Share
from tests.page_forms import buttons_of


def paste(client, text, page="/hangar/"):
    button = next(each for each in buttons_of(client.get(page).text, page) if each.control == "hangar-paste")
    return client.post(button.address, button.fields | {"link": text}, follow=True)


@pytest.mark.parametrize(
    "spelling",
    [
        "http://192.168.1.7:8000/hangar/open/{}/",
        "My hangar: <https://mechs.example.org/hangar/open/{}>.",
        "https://mail.example.org/?to=http%3A%2F%2Fold%2Fhangar%2Fopen%2F{}%2F",
        " {} ",
    ],
)
def test_an_empty_hangar_takes_a_link_from_any_address(client, hangar, mech, spelling):
    page = paste(client, spelling.format(hangar.key))
    assert "Bulwark" in page.text and client.cookies["hangar"].value == hangar.key
    assert all(address.startswith("/") for address, _ in page.redirect_chain)
    assert not Receipt.objects.exists()


def test_a_share_link_opens_too(client, mech):
    link = Share.objects.create(item=mech).get_absolute_url()
    assert paste(client, f"http://old{link}print/").redirect_chain == [(link, 302)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Paste the link here first"),
        ("https://example.org/", "That is no private link"),
        ("/hangar/open/abcdefghjkmn/", "cut short or replaced"),
    ],
)
def test_anything_else_is_refused_with_the_cause_and_kept(client, db, text, cause):
    page = paste(client, text, reverse("hangar-paste"))
    assert cause in page.text and text in page.text and "hangar" not in client.cookies


@pytest.mark.parametrize("page", ["/account/", "/account/sign-in/", "/mech/abcdefghjkmn/"])
def test_wherever_a_player_looks_for_their_work_there_is_a_way_to_the_box(client, db, page):
    assert f'"{reverse("hangar-paste")}"' in client.get(page).text
