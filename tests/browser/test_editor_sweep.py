"""Each kind of control in an editor, through each thing that goes wrong for a finger or a connection."""

import re
from html.parser import HTMLParser

import pytest
from django.http import QueryDict
from playwright.sync_api import Error, expect

from builder.forms.editor import editors_of
from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.table import GAMES
from builder.views import throttle
from builder.views.access import COOKIE
from tests.browser import designer_controls, editor_controls
from tests.browser.connection import NOISE, fail_then_lose_reply, reload_while_offline, retry_at_once
from tests.browser.editing import button, settled
from tests.browser.editor_controls import OTHERS
from tests.browser.fingers import double_tap, tap
from tests.browser.sweeping import share_of
from tests.pages import Tab, stored

pytestmark = pytest.mark.sweep

CONTROLS = editor_controls.CONTROLS | designer_controls.CONTROLS
COUNT_CLICKS = "addEventListener('click', () => (document.body.dataset.clicked = 'yes'), true)"


def kind_of_operation(editor, op):
    verb, *arguments = op.split(":")
    action = getattr(editor, f"do_{verb}", None)
    kind = action.__qualname__.replace(".do_", ".") if action else verb
    return f"{kind} {arguments[1]}" if verb == "row" and arguments else kind


class KindsOnPage(HTMLParser):
    def __init__(self, editor, html):
        super().__init__()
        self.editor, self.kinds = editor, set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in ("input", "select", "textarea") and attrs.get("type") != "hidden":
            self.kinds.add(attrs.get("type", tag))
        elif attrs.get("name") == "op":
            self.kinds.add(kind_of_operation(self.editor, attrs["value"]))
        elif tag == "button" or "hx-post" in attrs:
            known = {"data-step": "stepper", "data-zoom": "zoom", "formaction": "button to another page"}
            self.kinds.add(
                next((known[name] for name in attrs if name in known), f"button {attrs.get('id')}")
            )


def test_no_control_is_left_out(owner):
    found = set()
    for game in GAMES.values():
        samples = game.part("builder.rules.{}.samples")
        records = (*samples.DESIGNS, *samples.ARMIES, *editor_controls.UNSAMPLED.get(game.key, ()))
        items = {item.kind: item for item in (stow(owner.hangar, record) for record in records)}
        for kind, editor in editors_of(game).items():
            tab = Tab(owner, items[kind])
            panels = [owner.get(url).text for url in re.findall('hx-get="([^"]+)"', tab.html)]
            for html in (tab.send("reload"), tab.send("row:x:y:z", name="Late", revision="0"), *panels):
                found |= KindsOnPage(editor, html).kinds
            found |= {kind_of_operation(editor, name[3:]) for name in dir(editor) if name.startswith("do_")}
    listed = {*CONTROLS, *(kind.split()[0] for kind in CONTROLS if "." in kind), *OTHERS}
    assert found - listed == set()
    assert {kind for kind in CONTROLS if " " not in kind} <= found


def is_save(request):
    return request.method == "POST"


def use(page, control):
    target = control.find(page)
    with page.expect_request(is_save):
        (control.use or tap)(target)


# Each fault uses the control, and gives the number of uses that must count.


def tapped_twice(page, control, item):
    target = control.find(page)
    if control.use:
        # A keyboard or a menu does the writing here, and the taps only lead to it.
        double_tap(target)
        page.keyboard.press("Escape")
        use(page, control)
        return 1

    def let_the_reply_land():
        first.value.response()
        settled(page)
        page.evaluate("delete document.body.dataset.clicked")

    with page.expect_request(is_save) as first:
        double_tap(target, let_the_reply_land)
    expect(page.locator("body")).to_have_attribute("data-clicked", "yes")
    return 2 if control.repeats else 1


def a_500_then_a_lost_reply(page, control, item):
    _, retry = fail_then_lose_reply(page)
    use(page, control)
    retry.wait()
    retry_at_once(page)
    settled(page)
    page.unroute_all()
    return 1


def offline_then_reloaded(page, control, item):
    address = page.url
    page.context.set_offline(True)
    use(page, control)
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    reload_while_offline(page)
    page.goto(address)
    return 1


def after_another_device(page, control, item):
    """The player is asked before anything of the other's is replaced, and then keeps their own."""
    theirs = stored(item)
    theirs.commit(theirs.content.but(name="Theirs"), theirs.revision)
    use(page, control)
    if control.only_looks:
        assert (settled(page), page.locator("#id_name").input_value()) == ("saved", "Theirs")
        return None
    if not control.is_answer:
        assert (settled(page), stored(item).content) == ("conflict", theirs.content)
        with page.expect_request(is_save):
            tap(button(page, "Keep mine"))
    # The step that Undo or Redo meant is no longer the latest, so the page stays as it was.
    return 0 if control in (CONTROLS["undo"], CONTROLS["redo"]) else 1


FAULTS = {
    "a double tap": tapped_twice,
    "a 500 then a lost reply": a_500_then_a_lost_reply,
    "offline then reload": offline_then_reloaded,
    "another device first": after_another_device,
}


def on_the_page(page, item):
    typed = page.locator("#editor").evaluate("form => new URLSearchParams(new FormData(form)).toString()")
    return editors_of(item.game)[item.kind](item, QueryDict(typed)).content


def check(page, control, fault, site):
    hangar = Hangar.objects.create()
    item = stow(hangar, control.record)
    throttle.forget()
    page.context.add_cookies([{"name": COOKIE, "value": hangar.key, "url": site}])
    page.goto(item.get_absolute_url())
    control.prepare(page, item)
    meant, things = stored(item).to_record().as_json(), hangar.items.count()

    uses = fault(page, control, item)
    if uses is None:
        meant["name"] = "Theirs"
    for _ in range(uses or 0):
        control.meant(meant)

    assert settled(page) == "saved"
    item = stored(item)
    assert item.to_record() == type(control.record).model_validate(meant)
    assert on_the_page(page, item) == item.content
    assert hangar.items.count() == things + control.new_designs
    assert not control.shows or page.locator(control.shows).is_visible()


@pytest.mark.long
@pytest.mark.parametrize("fault", FAULTS)
def test_each_control_ends_with_what_was_meant(new_page, live_server, fault):
    page = new_page(phone=True, allow=NOISE, service_workers="block")
    page.add_init_script(COUNT_CLICKS)
    page.on("dialog", lambda dialog: dialog.accept())
    failures = []
    for number, (kind, control) in enumerate(CONTROLS.items()):
        if fault not in share_of(FAULTS, number):
            continue
        try:
            check(page, control, FAULTS[fault], live_server.url)
        except (AssertionError, Error) as failure:
            failures.append(f"{kind}: {str(failure)[:300]}")
            page.unroute_all()
            page.context.set_offline(False)
    assert not failures, "\n".join([f"{len(failures)} of {len(CONTROLS)} failed", *failures])
