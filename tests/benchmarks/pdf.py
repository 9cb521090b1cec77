"""The speed of PDFs: `python -m tests.benchmarks.pdf`. Memory is read from /proc, so it needs Linux."""

import re
import statistics
import tempfile
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from builder.printing.army import army_document
from builder.printing.order import Order
from builder.printing.press import Press, usual_workers
from tests.benchmarks.measure import row, side_by_side
from tests.benchmarks.sheets import ROUNDS, chromium_for, marks, new_army, printer_of, share_link
from tests.serving import Designer, Site, Visitor


def _edited(army):
    first, *rest = army.units
    mark = next(marks)
    return army.but(units=[first.but(name=f"Edited {mark}", armor=mark % first.armor), *rest])


def _from_nothing(press, army):
    """Under a stylesheet never seen before, so that the workers must set their boilerplate afresh too."""
    document = army_document(Order(army))
    with tempfile.TemporaryDirectory() as folder:
        unseen = Path(folder, "unseen.css")
        unseen.touch()
        press.pdf(replace(document, stylesheets=(*document.stylesheets, str(unseen))))


def _beside_chromium(press):
    army, pdf = new_army(12), printer_of(press)
    pdf(army)
    cases = (
        ("An army of 12 different mechs, nothing cached", lambda: _from_nothing(press, new_army(12)), 4),
        ("The same army after one mech is edited", lambda: pdf(_edited(army)), 1),
        ("The same army, unchanged", lambda: pdf(army), 0.1),
    )
    with chromium_for(army) as (_, chromium):
        return [
            row(
                f"{name}, beside Chromium printing the same HTML",
                *side_by_side(work, chromium, ROUNDS),
                target,
            )
            for name, work, target in cases
        ]


def _plain_weasyprint(sheets):
    from weasyprint import HTML

    style = (
        "@page { size: A4; margin: 10mm } section { break-after: page; font: 9pt sans-serif }"
        "i { display: inline-block; width: 4mm; height: 4mm; margin: .3mm; border: .2mm solid }"
        "table { width: 100%; border-collapse: collapse } td { border: .2mm solid; padding: 1mm }"
    )
    boxes = f"<div>{'<i></i>' * 10}</div>" * 11
    cells = "".join(f"<td>{text}</td>" for text in ("Medium laser", "front", 2, 1, "–", "4–5: 1", "none"))
    sheet = f"<section><h1>Bulwark</h1>{boxes}<table>{f'<tr>{cells}</tr>' * 8}</table></section>"
    HTML(string=f"<style>{style}</style>{sheet * sheets}").write_pdf()


def _further_sheet(press):
    """The cost of twelve more sheets. No page is cached, but the workers know the boilerplate."""
    pdf = printer_of(press)
    _plain_weasyprint(1)
    few = side_by_side(lambda: pdf(new_army(2)), lambda: _plain_weasyprint(2), ROUNDS)
    many = side_by_side(lambda: pdf(new_army(14)), lambda: _plain_weasyprint(14), ROUNDS)
    ours, plain = ((more - less) / 12 for more, less in zip(many, few, strict=True))
    return row(
        "Each further sheet, beside plain WeasyPrint with 110 boxes and an 8-row table", ours, plain, 0.5
    )


def _peak_megabytes(worker):
    status = Path(f"/proc/{worker.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def _long_job(press):
    pdf = printer_of(press)
    times = side_by_side(lambda: pdf(new_army(120)), lambda: pdf(new_army(12)), 3)
    peak = max(_peak_megabytes(worker) for worker in press.pool.workers if worker.process)
    return [
        row("120 sheets, beside 12", *times, 11),
        row("A worker's peak memory after them, beside the limit", peak, 400, 1, "MB"),
    ]


def _p95(designer, keep_going):
    times = []
    while keep_going(len(times)):
        start = time.perf_counter()
        designer.save()
        times.append(time.perf_counter() - start)
        time.sleep(0.03)
    return statistics.quantiles(times, n=20)[-1]


def _designer_meanwhile():
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder), MECHWRIGHT_RATE_FACTOR="0")
        with site.serving("--no-browser") as server:
            link = share_link(site, new_army(120))
            designer, printer = Designer(Visitor(server.port)), Visitor(server.port)
            for path in (f"{designer.path}print/", f"{designer.path}print/?output=pdf&reference=yes"):
                assert designer.visitor.get(path).status == 200
            _p95(designer, lambda saves: saves < 60)
            idle = _p95(designer, lambda saves: saves < 200)
            replies = []
            job = threading.Thread(target=lambda: replies.append(printer.get(f"{link}print/?output=pdf")))
            job.start()
            busy = _p95(designer, lambda saves: job.is_alive())
            assert replies[0].body.startswith(b"%PDF")
    return row("The designer's p95 while a 120-sheet PDF renders, beside idle", busy, idle, 2)


def rows():
    with closing(Press(usual_workers())) as press:
        press.warm(patience=60)
        found = [*_beside_chromium(press), _further_sheet(press), *_long_job(press)]
    return [*found, _designer_meanwhile()]


if __name__ == "__main__":
    for each in rows():
        print(
            f"{each.measured:8.3f} {each.beside:8.3f} {each.unit:2} {each.ratio:6.2f}× (≤ {each.target})",
            each.name,
        )
