import re

from playwright.sync_api import expect

from builder.models.stowing import stow
from games._trials import running
from games.models import Match, Trial
from tests.browser.fingers import double_tap_to_next_page, tap
from tests.games.trials.support import STRONG, WEAK


def test_a_trial_is_watched_cancelled_run_again_and_replayed_by_touch(
    new_page, hangar, assert_accessible, request, settings
):
    settings.PDF_WORKERS = 1
    request.addfinalizer(running.shut_down)
    army, _ = stow(hangar, STRONG), stow(hangar, WEAK)
    page = new_page(phone=True, hangar=hangar)
    page.goto(army.get_absolute_url())
    tap(page.get_by_role("link", name="Try my list"))
    page.get_by_label("Opponent", exact=True).select_option(label="Weak")
    tap(page.get_by_label("500", exact=True))
    double_tap_to_next_page(page.get_by_role("button", name="Start the trial"))
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile("^[1-9]"))
    tap(page.get_by_role("button", name="Cancel"))
    expect(page.get_by_role("heading", name="Cancelled")).to_be_visible()

    tap(page.get_by_role("link", name="Try again"))
    tap(page.get_by_label("20", exact=True))
    assert_accessible(page)
    tap(page.get_by_role("button", name="Start the trial"))
    expect(page.get_by_role("heading", name="Your army comes out ahead")).to_be_visible()
    assert_accessible(page)
    double_tap_to_next_page(page.get_by_role("button", name="Replay").first)
    page.wait_for_url("**/report/")
    assert (Trial.objects.count(), Match.objects.get().result) == (2, "Strong won")
