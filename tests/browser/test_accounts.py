from django.contrib.auth.models import User
from playwright.sync_api import expect

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from tests.browser.fingers import tap

PASSWORD = "walking tank parade"


def test_an_account_gathers_the_work_of_two_devices_and_is_deleted(new_page, hangar, assert_accessible):
    other = Hangar.objects.create()
    stow(hangar, DESIGNS[0])
    stow(other, DESIGNS[1])
    desk, phone = new_page(hangar=hangar), new_page(hangar=other, phone=True, dark=True)

    desk.goto("/account/")
    assert_accessible(desk)
    tap(desk.get_by_role("link", name="Make an account"))
    desk.get_by_label("Name").fill("Rook")
    desk.get_by_label("Password").fill(PASSWORD)
    desk.get_by_label("The same again").fill(PASSWORD)
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("Your account is ready")).to_be_visible()

    phone.goto("/account/sign-in/")
    phone.get_by_label("Name").fill("Rook")
    phone.get_by_label("Password").fill("a guess")
    expect(phone.get_by_role("group", name="Is it yours?")).to_contain_text(DESIGNS[1].name)
    tap(phone.get_by_label("It is mine"))
    tap(phone.get_by_role("button", name="Sign in"))
    expect(phone.get_by_text("do not match")).to_be_visible()
    expect(phone.get_by_label("Password")).to_be_focused()
    assert_accessible(phone)
    phone.get_by_label("Password").fill(PASSWORD)
    tap(phone.get_by_role("button", name="Sign in"))
    for design in DESIGNS[:2]:
        expect(phone.get_by_role("heading", name=design.name)).to_be_visible()

    desk.goto("/account/")
    desk.once("dialog", lambda dialog: dialog.accept())
    tap(desk.get_by_role("button", name="Replace my link"))
    expect(desk.get_by_text("This is your new private link")).to_be_visible()
    phone.goto("/account/")
    expect(phone.get_by_role("heading", name="Not signed in")).to_be_visible()
    expect(phone.get_by_text("private link no longer works")).to_be_visible()
    assert_accessible(phone)

    desk.goto("/account/")
    tap(desk.get_by_role("link", name="Delete my account"))
    assert_accessible(desk)
    desk.get_by_label("Your password").fill(PASSWORD)
    tap(desk.get_by_role("button", name="Delete everything"))
    expect(desk.get_by_text("all its work are deleted")).to_be_visible()
    assert not Hangar.objects.exists()


def test_a_visitor_leaves_a_friends_hangar_as_it_was(new_page, hangar, assert_accessible):
    stow(hangar, DESIGNS[0])
    stow(Hangar.objects.create(user=User.objects.create_user("rook", password=PASSWORD)), DESIGNS[1])
    phone = new_page(hangar=hangar, phone=True)
    phone.goto("/account/sign-in/")
    tap(phone.get_by_label("Leave it"))
    phone.get_by_label("Name").fill("Rook")
    phone.get_by_label("Password").fill(PASSWORD)
    tap(phone.get_by_role("button", name="Sign in"))
    expect(phone.locator(".shelf .card-title")).to_contain_text([DESIGNS[1].name])
    assert_accessible(phone)
    tap(phone.get_by_role("button", name="Sign out, and go back to it"))
    expect(phone.get_by_text("has its earlier hangar again")).to_be_visible()
    tap(phone.get_by_role("navigation").get_by_role("link", name="Hangar"))
    expect(phone.locator(".shelf .card-title")).to_contain_text([DESIGNS[0].name])
    assert hangar.items.count() == 1


def test_an_error_page_leads_back(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/account/")
    page.goto("/no/such/page/")
    assert_accessible(page)
    tap(page.get_by_role("button", name="Go back"))
    expect(page.get_by_role("heading", name="Account")).to_be_visible()
