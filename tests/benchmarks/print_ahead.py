"""What printing ahead saves one player, and costs another."""

import statistics
import tempfile
import time
import timeit
from contextlib import closing
from pathlib import Path

from builder.printing._ahead import PrintAhead
from builder.printing.army import army_document
from builder.printing.order import Order
from builder.printing.press import Press, usual_workers
from tests.benchmarks.measure import row
from tests.benchmarks.sheets import ROUNDS, chromium_for, new_army, printer_of, share_link
from tests.serving import Site


def _click_after_two_seconds():
    """In a real browser, on a real server. The wait for the PDF is the page's own figure for its request."""
    waited = """() => performance.getEntriesByType("resource")
        .findLast(({ name }) => name.includes("output=progress")).duration / 1000"""
    with tempfile.TemporaryDirectory() as folder, chromium_for(new_army(12)) as (browser, chromium):
        site, page, clicks, prints = Site(Path(folder), BROWSER="true"), browser.new_page(), [], []
        with site.serving() as server:
            for link in [share_link(site, new_army(12)) for _ in range(ROUNDS + 1)]:
                page.goto(f"http://127.0.0.1:{server.port}{link}print/")
                page.wait_for_timeout(2_000)
                with page.expect_download():
                    page.get_by_role("button", name="Download PDF").click()
                clicks.append(page.evaluate(waited))
                page.wait_for_timeout(2_000)
                prints.append(timeit.timeit(chromium, number=1))
    name, beside = (
        "12 new mechs, clicked 2 s after the Print tab opens, beside Chromium",
        statistics.median(prints),
    )
    return [
        row(name, statistics.median(clicks[1:]), beside, 0.25),
        row("The same, as the first since the server started", clicks[0], beside, 0.25),
    ]


def _beside_printing_ahead():
    press = Press(usual_workers(), niceness=10)
    ahead, pdf, times = PrintAhead(press), printer_of(press), {True: [], False: []}
    with closing(press), closing(ahead.spare):
        press.warm(patience=60)
        ahead.spare.warm(patience=60)
        for is_ahead in (True, False) * ROUNDS * 2:
            ahead.start("another", army_document(Order(new_army(39 * is_ahead))))
            time.sleep(0.5)
            times[is_ahead].append(timeit.timeit(lambda: pdf(new_army(4)), number=1))
        ahead._thread.shutdown()
    name = "4 new mechs while 40 sheets are printed ahead for another player, beside idle"
    return row(name, *map(statistics.median, times.values()), 1.2)


def rows():
    return [*_click_after_two_seconds(), _beside_printing_ahead()]
