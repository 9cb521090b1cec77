import json
import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from builder.models import LiveGame, Share
from builder.views.access import COOKIE
from tests.browser.conftest import PHONE, chromium_path
from tests.browser.connection import NOISE, fail_with_500, lose_reply
from tests.browser.fingers import tap
from tests.browser.live.sheets import (
    back_online,
    box,
    checked,
    from_menu,
    open_ready,
    press,
    says,
    shown,
    stored_on_device,
    take,
)
from tests.live_games import begin, live_url, marked, sample_army
from tests.page_forms.cases import make_account
from tests.serving import ROOT

# A box to tap, what "take 3" marks, and another box for the second device.
BOXES = {
    "full-mech": ("Engine hits, box 1", "Armor 1", "Medium autocannon 1, bursts, box 2"),
    "mechstorm": ("On the table", "Shields", "Counter"),
    "delayed-damage": ("Heat, box 1", "Pending damage", "Order tokens, box 1"),
    "epishell": ("Has acted", "Structure", "FIRE"),
}
NEW_WORKER_IS_ACTIVE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (registration.installing || registration.waiting) await new Promise((go) => setTimeout(go, 20));
  if (!(await caches.match("/static/upgraded/css/base.css"))) throw new Error("The worker is the old one");
}"""
ARMOR = "Armor 1, box 1 of"


@pytest.fixture
def browser_with_disk(chromium, line, tmp_path):
    """Starts a phone's browser, which has what it stored when it was last closed."""

    @contextmanager
    def start():
        options = {
            "executable_path": chromium_path(),
            "args": ["--disable-gpu"],
            "base_url": line.url,
            **PHONE,
        }
        with chromium.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
            errors = []
            context.on("weberror", lambda error: errors.append(error.error))
            yield context.pages[0]
            assert not errors

    return start


@pytest.mark.parametrize("key", BOXES)
def test_marks_made_with_no_signal_outlast_the_browser_and_reach_a_second_device(
    browser_with_disk, line, new_page, hangar, key
):
    army, (first, taken, second) = sample_army(hangar, key), BOXES[key]
    with browser_with_disk() as page:
        page.context.add_cookies(
            [{"name": COOKIE, "value": hangar.key, "url": line.url, "expires": time.time() + 999}]
        )
        page.goto(army.get_absolute_url())
        tap(page.get_by_role("link", name="Live sheets"))
        says(page, "Ready with no signal")
        line.become("down")
        tap(page.locator("#row-1 a"))
        tap(box(page, first))
        take(page, 3)
        page.reload()
        says(page, "No connection: 4 marks kept here")
        expect(page.locator("#unit-1 h2")).to_be_in_viewport()

    other = new_page(phone=True, hangar=hangar, service_workers="block")
    other.goto(f"{live_url(army)}#unit-1")
    tap(box(other, second))
    says(other, "Saved")

    with browser_with_disk() as page:
        page.goto("/hangar/")
        tap(page.get_by_role("link", name=army.name))
        expect(checked(page)).to_have_count(4)
        says(page, "Ready with no signal")
        line.become("up")
        back_online(page)
        back_online(other)
        for each in (page, other):
            expect(checked(each)).to_have_count(5)
            for name in (first, f"{taken}, box 3 of", second):
                expect(box(each, name)).to_be_checked()
    assert len(marked(LiveGame.objects.get())) == 5


def test_a_hanging_server_a_new_game_offline_and_an_upgrade_strand_nothing(new_page, line, hangar, settings):
    army, page = sample_army(hangar), new_page(phone=True, hangar=hangar, allow=NOISE)
    open_ready(page, f"{line.url}{live_url(army)}#unit-1")
    line.become("hanging")
    take(page, 2)
    from_menu(page, "New game")
    tap(page.locator("#row-1 a"))
    take(page, 1)
    page.reload()
    expect(checked(page)).to_have_count(1)

    # An upgrade moves every static file, and so brings a new worker.
    line.become("down")
    page.goto("about:blank")
    old, settings.STATIC_URL = f"GET {settings.STATIC_URL}".encode(), "/static/upgraded/"
    line.rewrite = lambda data: data.replace(old, b"GET /gone/").replace(b"GET /static/upgraded/", old)
    line.become("up")
    page.goto(f"{line.url}/live/")
    expect(page.locator("#live-ready")).to_contain_text(army.name)
    page.wait_for_function('() => !/"waiting":\\{"/.test(Object.values(localStorage))')
    page.evaluate(NEW_WORKER_IS_ACTIVE)
    line.become("down")
    page.goto(f"{line.url}{live_url(army)}#unit-1")
    expect(checked(page)).to_have_count(1)
    assert [marked(game) for game in LiveGame.listed(hangar)] == [
        {"1.armor1.1"},
        {"1.armor1.1", "1.armor1.2", "ended"},
    ]


def test_marks_that_wait_in_the_first_stored_form_are_sent_from_any_page(new_page, hangar):
    army, page = sample_army(hangar, "mechstorm"), new_page(hangar=hangar)
    kept = (ROOT / "tests/fixtures/live-device-1.json").read_text("utf-8").replace("ARMY_ID", army.id)
    page.goto("/")
    page.evaluate(
        "(kept) => void Object.assign(localStorage, kept)",
        {key: json.dumps(value) for key, value in json.loads(kept).items()},
    )
    with page.expect_response("**/live/marks/"):
        page.goto("/hangar/")
    page.goto(f"{live_url(army)}#unit-1")
    expect(box(page, "Shields, box 2 of")).to_be_checked()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kept Pack")


def test_on_plain_http_an_open_page_works_on_and_says_what_a_reload_needs(new_page, line, hangar):
    page = new_page(phone=True, hangar=hangar, allow=NOISE, service_workers="block")
    page.add_init_script(
        "delete Navigator.prototype.serviceWorker; delete window.caches; delete Navigator.prototype.wakeLock"
    )
    page.goto(line.url + live_url(sample_army(hangar)))
    says(page, "A reload needs the server")
    expect(page.get_by_text("Keep this page open")).to_be_visible()
    line.become("down")
    tap(page.locator("#row-1 a"))
    tap(box(page, "Engine hits, box 1"))
    expect(shown(page, "walk")).to_have_text('2"')
    says(page, "1 mark kept here")
    page.goto("about:blank")
    line.become("up")
    faults = lose_reply(page), fail_with_500(page)
    page.go_back()
    for fault in reversed(faults):
        fault.wait()
        back_online(page)
    says(page, "Saved")
    assert marked(LiveGame.objects.get()) == {"1.engine.1"}


def test_a_game_that_the_server_lacks_is_sent_again_and_a_deleted_one_takes_no_other_along(
    new_page, line, hangar
):
    page = new_page(phone=True, hangar=hangar, allow=NOISE)
    url = f"{line.url}{live_url(sample_army(hangar))}#unit-1"
    open_ready(page, url)
    take(page, 3)
    says(page, "Saved")
    LiveGame.objects.all().delete()
    with page.expect_response(lambda reply: "1.armor1.3" in (reply.request.post_data or "")):
        back_online(page)
    first = LiveGame.objects.get()
    assert len(marked(first)) == 3

    from_menu(page, "New game")
    tap(page.locator("#row-1 a"))
    take(page, 2)
    says(page, "Saved")
    LiveGame.discard([first.id])
    page.goto(f"{line.url}/live/")
    page.wait_for_function("(id) => !JSON.stringify(localStorage).includes(id)", arg=first.id)
    line.become("down")
    page.goto(url)
    expect(checked(page)).to_have_count(2)

    # Back must not bring back the crosses of a game that has gone.
    line.become("up")
    page.goto(f"{line.url}/live/")
    page.once("dialog", lambda question: question.accept())
    tap(page.get_by_role("button", name="Delete game 2"))
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.evaluate("history.go(-2)")
    says(page, "No marks yet")
    expect(checked(page)).to_have_count(0)


def test_with_storage_full_an_open_page_says_so_and_loses_nothing(new_page, line, hangar):
    page = new_page(phone=True, hangar=hangar, allow=NOISE, service_workers="block")
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    page.goto(f"{line.url}{live_url(sample_army(hangar))}#unit-1")
    expect(page.get_by_text("storage is full")).to_be_visible()
    line.become("down")
    take(page, 3)
    from_menu(page, "New game")
    says(page, "4 marks kept here")
    line.become("up")
    back_online(page)
    says(page, "No marks yet")
    assert len(marked(LiveGame.objects.get(ended=True))) == 4


def test_a_revoked_link_clears_the_visitors_device_once_their_marks_are_stored(new_page, line, hangar):
    share, page = Share.objects.create(item=sample_army(hangar)), new_page(phone=True, allow=NOISE)
    url = line.url + live_url(share)
    open_ready(page, f"{url}#unit-1")
    line.become("down")
    tap(box(page, ARMOR))
    share.delete()
    line.become("up")
    back_online(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("This link leads nowhere")
    assert stored_on_device(page) == []
    assert marked(LiveGame.objects.exclude(hangar=hangar).get()) == {"1.armor1.1"}
    line.become("down")
    page.goto(url)
    expect(page.get_by_role("heading", level=1)).to_have_text("The connection is lost")


def test_a_dead_private_link_leaves_only_waiting_marks_and_signing_out_nothing(new_page, line, hangar):
    army, page = sample_army(make_account(hangar)), new_page(phone=True, hangar=hangar, allow=NOISE)
    game, url = begin(army), f"{line.url}{live_url(army)}#unit-1"
    open_ready(page, url)
    line.become("down")
    tap(box(page, ARMOR))
    hangar.key = "a" * 28
    hangar.save()
    line.become("up")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("private link no longer works")
    page.wait_for_function("(name) => !JSON.stringify(localStorage).includes(name)", arg=army.name)
    assert len(stored_on_device(page)) == 1

    page.goto(f"{line.url}/hangar/open/{hangar.key}/")
    page.wait_for_function("() => !localStorage.length")
    assert "1.armor1.1" in marked(game)

    open_ready(page, url)
    account = page.context.new_page()
    account.goto(f"{line.url}/account/")
    press(account, "Sign out")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("nothing here"))
    account.wait_for_function("() => !document.cookie.includes('hangar_left')")
    assert stored_on_device(account) == []
