"""Light and dark, by the system's choice and by the switch."""

import pytest
from playwright.sync_api import expect

LIGHT = ("light", "rgb(243, 239, 230)", "rgb(28, 33, 39)")
DARK = ("dark", "rgb(20, 23, 27)", "rgb(236, 232, 223)")
PRINTED = ("light", "rgb(255, 255, 255)", "rgb(28, 33, 39)")


def expect_theme(page, theme):
    for name, value in zip(("color-scheme", "background-color", "color"), theme, strict=True):
        expect(page.locator("body")).to_have_css(name, value)


@pytest.mark.parametrize(("dark", "system", "other"), [(False, LIGHT, DARK), (True, DARK, LIGHT)])
def test_the_switch_outranks_the_system_and_paper_is_always_light(new_page, dark, system, other):
    page = new_page(dark=dark)
    page.goto("/")
    for theme in (system, other, system):
        expect_theme(page, theme)
        page.reload()
        expect_theme(page, theme)
        page.emulate_media(media="print")
        expect_theme(page, PRINTED)
        page.emulate_media(media="screen")
        page.get_by_role("button", name="Light or dark").click()
