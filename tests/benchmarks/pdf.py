"""The speed of PDFs: `python -m tests.benchmarks.pdf`. Memory is read from /proc, so it needs Linux."""

import re
import shutil
import statistics
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder.printing.army import army_document
from builder.printing.assets import STATIC
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.order import Order
from builder.printing.press import Press, usual_workers
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from tests.benchmarks.measure import row, side_by_side
from tests.serving import Designer, Site, Visitor

ROUNDS = 5
_marks = count()


def _army(size):
    """Mechs that differ from each other and from all before, so that no page of theirs is cached."""
    units = []
    for design in islice(cycle(DESIGNS), size):
        mark = next(_marks)
        weapons = list(design.weapons)
        order = mark // len(DESIGNS)
        weapons = [weapons.pop((order := order // 2 + index) % len(weapons)) for index in range(len(weapons))]
        engine = 1 + mark // len(DESIGNS) % design.engine
        units.append({**dict(design), "name": f"{design.name} {mark}", "weapons": weapons, "engine": engine})
    return FullMechArmy(name=f"Army {next(_marks)}", units=units)


def _edited(army):
    first, *rest = army.units
    mark = next(_marks)
    return army.but(units=[first.but(name=f"Edited {mark}", armor=mark % first.armor), *rest])


def _printer(press):
    return lambda army: press.pdf(army_document(Order(army)))


def _from_nothing(press, army):
    """Under a stylesheet never seen before, so that the workers must set their boilerplate afresh too."""
    document = army_document(Order(army))
    with tempfile.TemporaryDirectory() as folder:
        unseen = Path(folder, "unseen.css")
        unseen.touch()
        press.pdf(replace(document, stylesheets=(*document.stylesheets, str(unseen))))


@contextmanager
def _chromium(army):
    """Gives a function that loads the army's HTML in a warm Chromium and prints it."""
    document = army_document(Order(army))
    links = "".join(
        f'<link rel="stylesheet" href="{(STATIC / path).as_uri()}">' for path in stylesheets(document)
    )
    body = "".join(sheet_html(document, sheet) for sheet in document.sheets)
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        source = Path(folder, "army.html")
        source.write_text(f'<!doctype html><meta charset="utf-8">{links}{body}', "utf-8")
        page = playwright.chromium.launch(executable_path=path).new_page()

        def print_it():
            page.goto(source.as_uri())
            page.pdf(prefer_css_page_size=True)

        print_it()
        yield print_it


def _beside_chromium(press):
    army, pdf = _army(12), _printer(press)
    pdf(army)
    cases = (
        ("An army of 12 different mechs, nothing cached", lambda: _from_nothing(press, _army(12)), 4),
        ("The same army after one mech is edited", lambda: pdf(_edited(army)), 1),
        ("The same army, unchanged", lambda: pdf(army), 0.1),
    )
    with _chromium(army) as chromium:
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
    pdf = _printer(press)
    _plain_weasyprint(1)
    few = side_by_side(lambda: pdf(_army(2)), lambda: _plain_weasyprint(2), ROUNDS)
    many = side_by_side(lambda: pdf(_army(14)), lambda: _plain_weasyprint(14), ROUNDS)
    ours, plain = ((more - less) / 12 for more, less in zip(many, few, strict=True))
    return row(
        "Each further sheet, beside plain WeasyPrint with 110 boxes and an 8-row table", ours, plain, 0.5
    )


def _peak_megabytes(worker):
    status = Path(f"/proc/{worker.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def _long_job(press):
    pdf = _printer(press)
    times = side_by_side(lambda: pdf(_army(120)), lambda: pdf(_army(12)), 3)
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
            Path(folder, "army.json").write_text(_army(120).model_dump_json(), "utf-8")
            link = site.python(
                "from builder.exchange.reading import *; from builder.models.stowing import stow\n"
                "army = read_army(parse_json(open('army.json', 'rb').read()))\n"
                "print(Share.objects.create(item=stow(Hangar.objects.create(), army)).get_absolute_url())"
            )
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
