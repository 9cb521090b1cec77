"""Starting a match and invitations, by touch."""

import pytest
from playwright.sync_api import expect

from builder.models import Hangar, Item
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES
from builder.rules.table import GAMES
from games import invitations, log
from games.contenders import Contender
from games.models import Invitation, Match
from tests.browser.connection import NOISE, lose_reply
from tests.browser.failed_page import wait_for_failure
from tests.browser.fingers import tap
from tests.games.seats import post, url_of
from tests.games.support import sample_opening


def press(page, name):
    tap(page.get_by_role("button", name=name))


def test_a_guest_declines_comes_back_changes_army_and_is_left_by_the_host(
    new_page, hangar, assert_accessible
):
    small = stow(hangar, ARMIES[1].but(name="Scouts", units=[ARMIES[1].units[0].but(count=1).as_json()]))
    host, guest = new_page(phone=True), new_page(phone=True, hangar=hangar, dark=True)
    host.goto("/matches/new/?game=full-mech")
    host.locator("#id_a-name").fill("Rook")
    host.locator("#id_a-army").select_option("sample-1")
    host.locator("#id_b-army").select_option("invite")
    expect(host.locator("#totals tbody")).to_have_text("Rook: Foundry Watch 990")
    press(host, "Make the invitation")
    address = host.locator("#link-invitation").input_value()

    guest.goto(address)
    guest.get_by_label("Player").fill("Wren")
    press(guest, "Decline")
    expect(host.get_by_text("Wren declined the terms")).to_be_visible()
    expect(guest.get_by_text("You declined")).to_be_visible()

    guest.goto(address)
    expect(guest.locator("#totals")).to_contain_text(small.name)
    press(guest, "Accept")
    tap(guest.get_by_label("Play all the same"))
    assert_accessible(guest)
    press(guest, "Accept")
    expect(host.get_by_text("The sides are uneven")).to_be_visible()
    assert_accessible(host)

    tap(guest.get_by_text("Change my army"))
    guest.get_by_label("Army", exact=True).select_option("sample-0")
    press(guest, "Bring this army")
    expect(host.get_by_text("changed army, to “Saltmarsh Outriders”")).to_be_visible()
    press(guest, "Agree")
    expect(guest.get_by_role("heading", name="Waiting for Rook")).to_be_visible()
    expect(host.get_by_role("heading", name="proposes these terms")).to_be_visible()
    press(host, "Withdraw the invitation")
    expect(guest.get_by_role("heading", level=1)).to_have_text("This invitation is not open")


@pytest.mark.parametrize("is_answered", [True, False])
def test_back_and_the_same_button_again_is_a_second_wish_only_after_an_answer(new_page, hangar, is_answered):
    page = new_page(phone=True, hangar=hangar, allow=NOISE, service_workers="block")
    page.goto("/")
    if not is_answered:
        lose_reply(page)
    press(page, "Design a mech")
    page.wait_for_url("**/mech/*/") if is_answered else wait_for_failure(page)
    page.go_back()
    press(page, "Design a mech")
    page.wait_for_url("**/mech/*/")
    assert Item.objects.count() == 1 + is_answered


def test_with_no_connection_a_form_stays_and_says_so(new_page):
    page = new_page(phone=True, allow=NOISE, service_workers="block")
    page.goto("/account/sign-in/")
    page.get_by_label("Name").fill("Rook")
    page.get_by_label("Password").fill("walking tank parade")
    page.context.set_offline(True)
    press(page, "Sign in")
    expect(page.get_by_text("Not sent: there is no connection")).to_be_visible()
    page.context.set_offline(False)
    press(page, "Sign in")
    expect(page.get_by_text("do not match")).to_be_visible()


def test_a_device_with_no_network_reaches_a_server_of_its_own(new_page):
    page = new_page(phone=True)
    page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    page.goto("/")
    press(page, "Design a mech")
    page.wait_for_url("**/mech/*/")
    assert Item.objects.count() == 1


@pytest.mark.parametrize("letters", [42, 80])
def test_a_long_name_widens_no_page(new_page, hangar, letters):
    host, guest = (
        Contender(each * letters, army.but(name=each * letters))
        for each, army in zip("WM", ARMIES, strict=True)
    )
    opening, other = sample_opening("full-mech"), Hangar.objects.create()
    army = stow(hangar, host.army.but(units=[host.army.units[0].but(name=host.name).as_json()]))
    mech = hangar.items.get(kind="mech")

    def invite(inviter, accepter=None, ask_host=True):
        made = invitations.invite(inviter, GAMES["full-mech"], host, host.army.rulings, opening.setup)
        if accepter:
            invitations.accept(made, accepter, guest, host.army.rulings, ask_host=ask_host)

    for pair in ((hangar,), (other,), (hangar, other), (other, hangar), *[(hangar, other, False)] * 2):
        invite(*pair)
    ended, binned = Match.objects.all()
    post(ended, do="end", winner="A")
    log.set_deleted(binned, True)
    addresses = [
        *(each.get_absolute_url() for each in Invitation.objects.filter(match=None)),
        *(each.get_absolute_url() for each in (ended, binned, army)),
        *(url_of(ended, "A", page) for page in ("log/", "links/", "report/")),
        *(mech.get_absolute_url() + page for page in ("enlist/", "share/", "history/")),
        *("/matches/new/?game=full-mech", "/hangar/", f"/hangar/open/{other.key}/"),
        *("/account/sign-in/", "/account/delete/"),
    ]
    page, wide = new_page(phone=True, hangar=hangar, viewport={"width": 320, "height": 640}), []
    for address in addresses:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details:not(.menu)').forEach((each) => (each.open = true))")
        if page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") > 320:
            wide.append(page.url)
    assert not wide
