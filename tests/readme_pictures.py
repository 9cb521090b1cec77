"""Remakes the README's pictures, from a real server. Needs Chromium and pdftoppm.

python -m tests.readme_pictures [designer sheet shared league]
"""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.serving import ROOT, Site

MECH = "/games/full-mech/samples/designs/4/"
ARMY = "/games/full-mech/samples/armies/0/"


def screenshot(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def copy(page, sample):
    page.goto(sample)
    page.get_by_role("button", name="Copy to my hangar").click()
    page.wait_for_selector("#editor")


def designer(page):
    copy(page, MECH)
    page.reload()  # Drops the message that it was copied.
    return screenshot(page, 1180, 1100)


def sheet(page):
    pdf = page.request.get(f"{MECH}print/?output=pdf&paper=a4").body()
    command = ["pdftoppm", "-png", "-gray", "-singlefile", "-scale-to", "1100", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def shared(page):
    copy(page, ARMY)
    page.get_by_role("link", name="Share", exact=True).click()
    page.get_by_role("button", name="Make a live link").click()
    page.goto(page.get_by_label("Address").input_value())
    return screenshot(page, 400, 1100)


def league(page):
    page.goto("/leagues/new/?game=full-mech")
    page.get_by_label("Name of the league").fill("Winter league")
    page.get_by_role("button", name="Start the league").click()
    address = page.get_by_label("Share this link").input_value()
    for number, name in enumerate(("Red", "Blue", "Green", "Gold", "Grey", "Black", "White")):
        page.goto(f"{address}players/add/")
        page.get_by_label("Their name").fill(name)
        page.get_by_label("Army").select_option(f"sample-{number % 2}")
        page.get_by_role("button", name="Add the player").click()
    for number, results in enumerate(("AB=", "BAA", "A"), 1):
        page.goto(address)
        page.get_by_role("button", name=f"Pair round {number}").click()
        page.get_by_role("button", name=f"Start round {number}").click()
        for table, result in enumerate(results):
            page.goto(address)
            page.locator(".pairings a").nth(table).click()
            page.locator(f"[name=result][value={result.replace('=', 'draw')}]").check()
            page.get_by_role("button", name="Save the result").click()
    page.goto(f"{address}board/")
    return screenshot(page, 1280, 580)


# Each takes a new visitor's page, and gives a PNG.
PICTURES = {each.__name__: each for each in (designer, sheet, shared, league)}


def save_small(png, name):
    framed = ImageOps.expand(Image.open(io.BytesIO(png)).convert("RGB"), 1, "#999")
    few_colours = framed.quantize(128, Image.Quantize.FASTOCTREE)
    few_colours.save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


def main(names):
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"No picture is called {min(unknown)}. There are {', '.join(PICTURES)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)).serving("--no-browser") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in names or PICTURES:
            with browser.new_context(base_url=f"http://127.0.0.1:{server.port}") as context:
                save_small(PICTURES[name](context.new_page()), name)


if __name__ == "__main__":
    main(sys.argv[1:])
