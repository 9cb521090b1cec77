"""What the benchmarks of printing share."""

import shutil
import tempfile
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder.printing.army import army_document
from builder.printing.assets import STATIC
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.order import Order
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS

ROUNDS = 5
marks = count()


def new_army(size):
    """Mechs that differ from each other and from all before, so that no page of theirs is cached."""
    units = []
    for design in islice(cycle(DESIGNS), size):
        mark = next(marks)
        weapons = list(design.weapons)
        order = mark // len(DESIGNS)
        weapons = [weapons.pop((order := order // 2 + index) % len(weapons)) for index in range(len(weapons))]
        engine = 1 + mark // len(DESIGNS) % design.engine
        units.append({**dict(design), "name": f"{design.name} {mark}", "weapons": weapons, "engine": engine})
    return FullMechArmy(name=f"Army {next(marks)}", units=units)


def printer_of(press):
    return lambda army: press.pdf(army_document(Order(army)))


@contextmanager
def chromium_for(army):
    """Gives a warm Chromium, and a function that loads the army's HTML in it and prints it."""
    document = army_document(Order(army))
    links = "".join(
        f'<link rel="stylesheet" href="{(STATIC / path).as_uri()}">' for path in stylesheets(document)
    )
    body = "".join(sheet_html(document, sheet) for sheet in document.sheets)
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        source = Path(folder, "army.html")
        source.write_text(f'<!doctype html><meta charset="utf-8">{links}{body}', "utf-8")
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page()

        def print_it():
            page.goto(source.as_uri())
            page.pdf(prefer_css_page_size=True)

        print_it()
        yield browser, print_it


def share_link(site, army):
    (site.folder / "army.json").write_text(army.model_dump_json(), "utf-8")
    return site.python(
        "from builder.exchange.reading import *; from builder.models.stowing import stow\n"
        "army = read_army(parse_json(open('army.json', 'rb').read()))\n"
        "print(Share.objects.create(item=stow(Hangar.objects.create(), army)).get_absolute_url())"
    )
