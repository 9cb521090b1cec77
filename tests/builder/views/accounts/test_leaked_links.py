import pytest
from django.urls import reverse

from builder.models import Share
from games.models import Match
from tests.games.seats import url_of
from tests.page_forms import buttons_of
from tests.page_forms.cases import NEW_PASSWORD, PASSWORD, make_account
from tests.pages import fields_of
from tests.world import furnish

FORMS = {
    "account-replace-link": ("/account/", {}),
    "account-password": (
        "/account/password/",
        {"password": PASSWORD, "new_password": NEW_PASSWORD, "again": NEW_PASSWORD},
    ),
}


def replace(owner, control="account-replace-link", **ticked):
    page, typed = FORMS[control]
    html = owner.get(page).text
    button = next(each for each in buttons_of(html, page) if each.control == control)
    assert all(f'type="checkbox" name="{name}"' in html for name in ticked)
    fields = {name: value for name, value in button.fields.items() if name not in ("seats", "shares")}
    return owner.post(button.address, fields | typed | ticked, follow=True)


def alive(client, links):
    return {client.get(link).status_code != 404 for link in links}


@pytest.mark.parametrize("control", FORMS)
@pytest.mark.parametrize("ticked", [(), ("seats",), ("shares",), ("seats", "shares")])
def test_the_links_that_are_ticked_are_replaced(owner, hangar, client, stranger, control, ticked):
    world, others = furnish(hangar, ["mechstorm"]), furnish(stranger.hangar, ["mechstorm"])
    if control == "account-password":
        make_account(hangar)
    [match], [invitation] = world.matches, world.invitations
    seats = [*(seat.get_absolute_url() for seat in match.seats.all()), f"/m/{invitation.token}/invitation/"]
    shares = [share.get_absolute_url() for share in world.shares]
    untouched = [url_of(others.matches[0], "A"), others.shares[0].get_absolute_url()]
    assert alive(client, seats + shares) == {True}

    answer = replace(owner, control, **dict.fromkeys(ticked, "on"))
    assert alive(client, seats) == {"seats" not in ticked} and alive(client, shares) == {
        "shares" not in ticked
    }
    assert ("seat links are new" in answer.text) == ("seats" in ticked)
    now = [url_of(match, "A"), *(each.get_absolute_url() for each in Share.objects.all())]
    assert alive(client, now + untouched) == {True} and len(now) == 1 + len(shares) + len(others.shares)


def test_an_invited_opponent_keeps_their_own_seat(owner, hangar, stranger, client):
    [match] = furnish(hangar, ["mechstorm"]).matches
    Match.objects.update(guest=stranger.hangar, by_invitation=True)
    hosts, guests = url_of(match, "A"), url_of(match, "B")
    replace(owner, seats="on")
    assert alive(client, [hosts]) == {False} and alive(client, [guests]) == {True}
    hosts = url_of(match, "A")
    replace(stranger, seats="on")
    assert alive(client, [hosts]) == {True} and alive(client, [guests]) == {False}


def test_seats_are_ticked_at_first_and_printed_codes_are_not(owner, hangar):
    assert "Also replace" not in owner.get(reverse("account")).text
    furnish(hangar, ["mechstorm"])
    assert {"seats", "shares"} & fields_of(owner.get(reverse("account")).text).keys() == {"seats"}
