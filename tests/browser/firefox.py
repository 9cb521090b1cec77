"""Firefox, driven through Marionette. Playwright can drive only a Firefox of its own making."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

PATIENCE_S = 30
# Marionette turns off updates and telemetry. With no proxy and no DNS, only localhost is left.
PREFERENCES = {"network.proxy.type": 0, "network.dns.disabled": True, "ui.prefersReducedMotion": 1}
# Until a page is painted, Firefox gives a click to the document and not to the control.
IS_PAINTED = 'return document.readyState === "complete" && performance.getEntriesByType("paint").length > 0'
KEEP_ERRORS = """
    const kept = (window.pageErrors = []);
    Services.console.registerListener((message) => {
      const isError = message instanceof Ci.nsIScriptError && message.flags === Ci.nsIScriptError.errorFlag;
      if (isError && message.sourceName.startsWith("http")) kept.push(message.message);
    });
"""


def find_program():
    return os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        with driver.using_context("chrome"):
            driver.execute_script(KEEP_ERRORS)

    def until(self, condition, what):
        """A redraw may take an element away at any moment, so each step is tried until it holds."""
        passing = (
            errors.NoSuchElementException,
            errors.StaleElementException,
            errors.ElementNotInteractableException,
            errors.ElementClickInterceptedException,
        )
        wait = Wait(self.driver, PATIENCE_S, ignored_exceptions=passing)
        try:
            return wait.until(lambda _: condition(), message=what)
        except errors.TimeoutException:
            lines = [f"Waited for {what} at {self.driver.get_url()}", *self.page_errors()]
            raise AssertionError("\n".join(lines)) from None

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def expect(self, selector, text):
        def has_text():
            return text in self.driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent")

        self.until(has_text, f"{text!r} in {selector}")

    def press(self, name):
        """Clicks the first button or link that has that text or label."""
        named = f"(//button | //a)[(. | span | @aria-label)[normalize-space() = '{name}']]"
        self.click(named, By.XPATH)

    def click(self, selector, by=By.CSS_SELECTOR):
        def has_clicked():
            control = self.driver.find_element(by, selector)
            if is_painted := self.driver.execute_script(IS_PAINTED):
                control.click()
            return is_painted

        self.until(has_clicked, selector)

    def expect_in_frame(self, selector, text):
        self.find(selector)
        read = """const inner = document.querySelector(arguments[0])?.contentDocument;
            return inner?.readyState === "complete" ? inner.body.textContent : "";"""
        self.until(lambda: text in self.driver.execute_script(read, [selector]), f"{text!r} in {selector}")

    def fill(self, selector, text):
        field = self.find(selector)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", [field])
        field.send_keys(text)

    def page_errors(self):
        """Uncaught exceptions and breaches of the CSP."""
        with self.driver.using_context("chrome"):
            return self.driver.execute_script("return window.pageErrors")


@contextmanager
def running_firefox(program, folder):
    driver = Marionette(
        bin=str(Path(program).resolve()),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()
