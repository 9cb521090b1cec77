"""Every control of a seat that writes, by touch, through every fault. A new one fails until it is listed."""

import re
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.models import Event
from games.referees.play import action_types
from games.table import PARTS
from tests.browser import connection
from tests.browser.controls import Hex, Inches, Typed
from tests.browser.epishell import point_of
from tests.browser.fingers import double_tap_spot, spot_of, tap_spot
from tests.browser.seat_controls import AGREE, CONTROLS, CORRECTIONS, OPENINGS
from tests.browser.sweeping import share_of
from tests.browser.table import Phone
from tests.browser.tabletop import spot_at
from tests.games.seats import head_of, post, post_all, start_match, url_of

pytestmark = pytest.mark.sweep

# The board asks for an attack in two steps, `roll` and `resolve`.
ONLY_IN_FILES = {("delayed-damage", "attack")}
WAITS_FOR_PLAYER = "body:not([data-sending]), #pad[open]:not([aria-busy])"


def test_every_form_and_every_action_is_listed():
    folders = ["seat", *(key.replace("-", "_") for key in PARTS)]
    templates = Path(settings.TEMPLATES[0]["DIRS"][0], "games")
    markup = "".join(path.read_text() for folder in folders for path in (templates / folder).rglob("*.html"))
    tags = [tag for tag in re.findall(r"<form\b[^>]*>", markup) if 'method="post"' in tag]
    assert {re.search(r' id="([^"{]*)', tag)[1] for tag in tags} == {control.form for control in CONTROLS}
    kinds = {(game, name) for game, parts in PARTS.items() for name in action_types(parts.referee)}
    common = set.intersection(*(set(action_types(parts.referee)) for parts in PARTS.values()))
    used = {(control.game, control.meant["do"]) for control in CONTROLS}
    assert {kind for kind in kinds - used if kind[1] not in common} == ONLY_IN_FILES
    assert common <= {name for _, name in used}


class Trial:
    """One use of a control, in a match of its own."""

    def __init__(self, phone, hangar, control):
        self.phone, self.page, self.control = phone, phone.page, control
        self.match = phone.match = start_match(hangar, OPENINGS[control.opening or control.game]())
        post_all(self.match, control.before)
        self.began = head_of(self.match).number
        *self.first_taps, self.last_tap = control.taps
        self.page.goto(url_of(self.match, "A"))
        for step in control.choices:
            phone.settle()
            self.take(step)
        phone.settle()

    def spot(self, step):
        if isinstance(step, Hex):
            return point_of(self.page, step.name)
        if isinstance(step, Inches):
            return spot_at(self.page, step.x, step.y)
        self.pause()
        return spot_of(self.page.locator(step))

    def pause(self):
        self.page.locator(WAITS_FOR_PLAYER).first.wait_for()

    def take(self, *steps):
        for step in steps:
            if not isinstance(step, Typed):
                tap_spot(self.page, self.spot(step))
            elif self.page.locator(step.field).evaluate("field => field.matches('select')"):
                self.page.select_option(step.field, step.text)
            else:
                self.page.fill(step.field, step.text)

    def wait_for_reply(self):
        self.page.wait_for_timeout(50)
        self.pause()

    def reload(self):
        """Folded panels close, and the player opens them again."""
        self.page.reload()
        expect(self.page.locator("body[data-ready]")).to_be_attached()
        self.page.evaluate(
            "document.querySelectorAll('#screen details').forEach((each) => (each.open = true))"
        )

    def finish_offline(self):
        self.take(*self.first_taps)
        spot = self.spot(self.last_tap)
        self.page.context.set_offline(True)
        tap_spot(self.page, spot)
        self.expect_in_pad("Not logged yet")

    def expect_in_pad(self, text):
        expect(self.page.locator("#pad[open]")).to_contain_text(text)

    def expect_log(self, *actions):
        """Waits for the screen to come to rest, with exactly these in the log since the trial began."""
        seen = self.began + len(actions)
        expect(self.page.locator(f"body:not([data-sending]) #screen[data-seen='{seen}']")).to_be_attached()
        events = Event.objects.filter(match=self.match, number__gt=self.began).order_by("number")
        logged = list(events.values_list("action", flat=True))
        assert len(logged) == len(actions), logged
        assert [
            {key: each.get(key) for key in meant} for each, meant in zip(logged, actions, strict=True)
        ] == [*actions]


def a_double_tap(trial):
    for step in trial.control.taps:
        # A die's face and a tick box count every tap.
        if step in (trial.control.taps[0], trial.last_tap):
            double_tap_spot(trial.page, trial.spot(step), between=trial.wait_for_reply)
        else:
            trial.take(step)
    trial.page.wait_for_timeout(100)
    trial.expect_log(trial.control.meant)


def a_500_then_a_lost_reply(trial):
    trial.take(*trial.first_taps)
    spot = trial.spot(trial.last_tap)
    posts = connection.fail_then_lose_reply(trial.page)
    tap_spot(trial.page, spot)
    for each in posts:
        each.wait()
        trial.expect_in_pad("Not logged yet")
        connection.retry_at_once(trial.page)
    trial.expect_log(trial.control.meant)
    trial.page.unroute_all()


def offline_then_reload(trial):
    trial.reload()
    trial.take(*trial.first_taps)
    if trial.first_taps:
        trial.pause()
        trial.reload()
        trial.first_taps = []
    trial.finish_offline()
    connection.reload_while_offline(trial.page)
    trial.page.evaluate("location.reload()")
    trial.expect_log(trial.control.meant)


def the_other_phone_does_the_same(trial):
    trial.finish_offline()
    fields = dict(trial.control.posted or trial.control.meant)
    fields |= {f"set:{path}": setting for path, setting in fields.pop("values", {}).items()}
    post_all(trial.match, [fields])
    trial.page.context.set_offline(False)
    expect(trial.page.locator("#remark")).to_contain_text(re.compile("Already logged|has already allotted"))
    trial.expect_log(trial.control.meant)


def the_other_phone_does_something_else(trial):
    trial.finish_offline()
    assert post(trial.match, "B", do="correct", **CORRECTIONS[trial.control.game])["result"] == "done"
    trial.page.context.set_offline(False)
    meant, correction = trial.control.meant, {"do": "correct"}
    if meant["do"] == "undo":
        expect(trial.page.locator("#remark")).to_contain_text("Not logged: Undo.")
        return trial.expect_log(correction)
    if meant["do"] != "note":
        trial.expect_in_pad(re.compile(r"Your entry: \w.*Since you began it:\s+Correction", re.DOTALL))
        trial.page.wait_for_timeout(400)
        trial.take(AGREE)
    return trial.expect_log(correction, meant)


FAULTS = (
    a_double_tap,
    a_500_then_a_lost_reply,
    offline_then_reload,
    the_other_phone_does_the_same,
    the_other_phone_does_something_else,
)


@pytest.mark.parametrize("control", CONTROLS, ids=str)
def test_it_ends_with_what_was_meant(new_page, hangar, control):
    idle = start_match(hangar, OPENINGS[control.game]())
    phone = Phone(new_page, idle, "A", allow=connection.NOISE, service_workers="block")
    for fault in share_of(FAULTS, CONTROLS.index(control)):
        try:
            fault(Trial(phone, hangar, control))
        except Exception as error:
            error.add_note(f"The fault: {fault.__name__}")
            raise
