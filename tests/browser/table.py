"""For Chromium tests that play a match."""

from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.games.seats import head_of, url_of


class Phone:
    """One seat of a match in a phone-sized browser. `.page` is Playwright's page."""

    def __init__(self, new_page, match, role, app_dice=False, **options):
        self.match = match
        self.page = new_page(**{"phone": True, **options})
        self.page.goto(url_of(match, role))
        self.settle()
        if app_dice:
            tap(self.page.get_by_role("switch", name="App dice"))

    def settle(self):
        """Waits until nothing is being sent or drawn, and the screen shows the latest event."""
        expect(self.page.locator("body[data-ready]:not([data-sending])")).to_be_attached()
        seen = head_of(self.match).number
        expect(self.page.locator(f"#screen[data-seen='{seen}']:not([data-drawing])")).to_be_attached()

    def button(self, name):
        return self.page.locator("#screen").get_by_role("button", name=name).first

    def press(self, name, dice=()):
        """Presses a button of the board, taps real dice into the pad, and waits for the result."""
        tap(self.button(name))
        self.tap_dice(*dice)
        self.settle()

    def tap_dice(self, *faces):
        """In the order that the pad asks: a whole batch, then its rerolls."""
        for face in faces:
            tap(self.page.locator(f"#pad[open]:not([aria-busy]) [data-face='{face}']"))

    def in_pad(self, name):
        """Presses "App rolls", "Just the outcome", "Log it", "Do it anyway" or a card such as "K♥"."""
        tap(self.page.locator("#pad[open]:not([aria-busy])").get_by_role("button", name=name, exact=True))

    def undo(self):
        self.press("Undo")

    def reload(self):
        self.page.reload()
        self.settle()

    @property
    def has_go(self):
        self.settle()
        return self.page.locator("#screen[data-my-go]").count() > 0

    def expect_latest(self, text):
        expect(self.page.locator("#latest")).to_contain_text(text)

    def expect_refusal(self, text):
        expect(self.page.locator("#remark")).to_contain_text(text)

    def expect_result(self, text):
        expect(self.page.locator("#result")).to_contain_text(text)
