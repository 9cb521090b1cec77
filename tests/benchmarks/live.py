"""Live sheets of twelve different mechs: their weight, a mark's time to show, and a sync's cost."""

import itertools
import json
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.first_visit import bytes_sent
from tests.benchmarks.measure import row, set_up_site, side_by_side
from tests.serving import Site

FRAME, MOST_BYTES, SLOWED, TAPS = 1 / 60, 300_000, 4, 100
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
SHARE = "from tests.benchmarks.live import shared_army; print(shared_army().get_absolute_url())"
# From the click to the end of the frame's own work: its scripts, styles, layout and paint.
# The wait for the screen's next refresh is left out, as no page can shorten it.
TIME_MARKS = """() => {
  window.times = [];
  let began, scripts;
  addEventListener("click", () => (began = performance.now()), true);
  addEventListener("change", () => {
    scripts = performance.now() - began;
    requestAnimationFrame(() => {
      const [frame, channel] = [performance.now(), new MessageChannel()];
      channel.port1.onmessage = () => times.push((scripts + performance.now() - frame) / 1000);
      channel.port2.postMessage(null);
    });
  });
}"""


def shared_army(size=12):
    from builder.models import Hangar, Share
    from builder.models.stowing import stow
    from builder.rules.full_mech.samples import ARMIES, DESIGNS

    designs = itertools.islice(itertools.cycle(DESIGNS), size)
    units = [design.as_json() | {"name": f"{design.name} {at}"} for at, design in enumerate(designs)]
    return Share.objects.create(
        item=stow(Hangar.objects.create(), ARMIES[0].but(units=units, points_limit=None))
    )


def _in_a_browser(browser, folder):
    site = Site(folder)
    site.run("migrate")
    address, requests = f"{site.python(SHARE)}live/", []
    with site.serving("--no-browser") as server, browser.new_context(**PHONE) as context:
        context.on("requestfinished", lambda request: requests.append(request))
        page = context.new_page()
        html = page.goto(f"http://127.0.0.1:{server.port}{address}#unit-12").body()
        page.get_by_text("Ready with no signal").wait_for()
        sent = bytes_sent(requests)
        # Late in a game: every box of the other eleven is marked.
        page.evaluate(
            "document.querySelectorAll('[data-unit]:not(#unit-12) .live-box').forEach((box) => box.click())"
        )
        page.get_by_text("Saved", exact=True).wait_for()
        page.evaluate(TIME_MARKS)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        boxes = page.locator("#unit-12 .live-track .live-box")
        for at in range(TAPS):
            boxes.nth(at * 3 % 14).tap()
            page.wait_for_timeout(150)
        times = page.evaluate("times")
    assert len(times) == TAPS
    return [
        row(
            "A mark on live sheets with the CPU slowed 4×, beside a frame: the median",
            statistics.median(times),
            FRAME,
            1,
        ),
        row("The same: the 95th percentile", statistics.quantiles(times, n=20)[-1], FRAME, 1),
        row(
            "Live sheets of 12 mechs, sent to an empty cache until ready with no signal",
            sent,
            MOST_BYTES,
            1,
            "B",
        ),
        row("Their page alone, uncompressed", len(html), MOST_BYTES, 1, "B"),
    ]


def _sync():
    set_up_site()

    from django.test import Client

    from tests.live_games import Device, boxes_of, live_url

    share = shared_army(200)
    boxes = boxes_of(share.to_record())

    def after(count):
        device = Device(Client(headers={"Host": "localhost"}), live_url(share))
        for at, box in enumerate(boxes[:count], 1):
            device.mark(box)
            if at % 10 == 0:
                device.sync()
        further = iter(boxes[count:])

        def one_more():
            device.mark(next(further))
            assert len(json.dumps(device.sync())) < 300

        return one_more

    return row(
        "A sync of one mark after 10,000, beside one after 10",
        *side_by_side(after(10_000), after(10), 200),
        1.1,
    )


def rows():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        measured = _in_a_browser(
            playwright.chromium.launch(executable_path=shutil.which("chromium")), Path(folder)
        )
    return [*measured, _sync()]
