from functools import partial

from playwright.sync_api import expect

from games.views import duel
from tests.browser.fingers import tap


def test_the_compare_page_fights_a_duel(new_page, monkeypatch, assert_accessible):
    monkeypatch.setattr(duel, "estimate", partial(duel.estimate, most_fights=30))
    page = new_page(phone=True)
    page.goto("/compare/?mech=stock-thistle&mech=stock-lamplighter&mech=stock-sandpiper&band_step=6")
    page.get_by_label("Opponent").select_option(label="Sandpiper")
    page.get_by_label("Both mechs").select_option("hold")
    page.get_by_label("Start, inches apart").fill("12")
    with page.expect_request("**/duel/?*band_step=6*"):
        tap(page.get_by_role("button", name="Fight it out"))
    for words in ("30 fights", "Thistle wins", "Sandpiper wins", "±", '12" apart, and stay there'):
        expect(page.locator("#duel-result")).to_contain_text(words)
    assert_accessible(page)
