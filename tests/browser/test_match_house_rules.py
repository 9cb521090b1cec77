from playwright.sync_api import expect

from builder.models.stowing import stow
from games.models import Match
from tests.browser.fingers import tap
from tests.house_rules import CLUB_LANCE, CLUB_RULES


def test_a_sample_is_set_against_house_rules_by_touch(new_page, hangar, assert_accessible):
    page = new_page(phone=True, hangar=hangar)
    page.goto(f"/matches/new/?army={stow(hangar, CLUB_LANCE).id}")
    expect(page.locator("#totals")).to_contain_text("House rules: Club rules")
    tap(page.get_by_role("button", name="Start the match"))
    expect(page.get_by_role("radio", name="Standard game")).to_be_disabled()
    expect(page.get_by_label("Play all the same")).to_be_hidden()
    # What was shown for one army goes when another is chosen.
    page.locator("[name=b-army]").select_option(label="Sample: Foundry Watch")
    expect(page.locator("#terms")).to_have_count(0)
    tap(page.get_by_role("button", name="Start the match"))
    tap(page.get_by_role("radio", name="Club rules"))
    expect(page.get_by_text("over the limit")).to_be_visible()
    tap(page.get_by_label("Play all the same"))
    assert_accessible(page)
    tap(page.get_by_role("button", name="Start the match"))
    tap(page.locator(".at-table .house-rules summary"))
    expect(page.locator(".differences")).to_contain_text("Arc lance")
    assert Match.objects.get().opening.house_rules == CLUB_RULES
