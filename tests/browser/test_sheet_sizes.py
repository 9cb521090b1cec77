"""Record sheets and summaries as Chromium lays them out. A card's fixed height hides overflow in a PDF."""

import pytest

from builder.printing.army import army_document
from builder.printing.assets import STATIC
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html, stylesheets
from builder.printing.order import Order
from builder.rules.table import GAMES
from tests.builder.printing.own_armies import PHOTOS, army_of, blank_of, fullest, summary_of

MEASURE = """height => {
  const box = element => element.getBoundingClientRect(), faults = [];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const note = (what, element) => faults.push(`${what}: ${element.textContent.trim().slice(0, 60)}`);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const body of all('.sheet-body')) {
    const edge = box(body), millimetres = edge.height * 25.4 / 96;
    if (millimetres > height + 0.3) note(`${millimetres} mm high`, body);
    for (const part of all('p, h2, h3, h4, img, svg', body)) {
      if (box(part).right > edge.right + 1 || box(part).bottom > edge.bottom + 1) note('Off the page', part);
    }
  }
  for (const card of all('.dd-face')) {
    const floor = card.querySelector('.dd-tray, .dd-goes-on');
    const most = 1 + (floor ? box(floor).top : box(card).bottom);
    const parts = all('.dd-top, .dd-strip, .dd-text, .dd-line', card);
    if (parts.some(part => box(part).bottom > most)) note('Too full', card);
  }
  for (const tile of all('.roster-line')) {
    const parts = [...tile.children].map(box);
    if (parts.some((part, at) => parts.slice(at + 1).some(other => meet(part, other)))) note('Overlap', tile);
  }
  return {faults, cards: [...new Set(all('.dd-face').map(card => Math.round(box(card).height)))]};
}"""


@pytest.fixture
def measure(chromium, tmp_path):
    page = chromium.new_page()

    def measured(*documents):
        links = (
            f'<link rel="stylesheet" href="{(STATIC / path).as_uri()}">' for path in stylesheets(documents[0])
        )
        sheets = (sheet_html(document, sheet) for document in documents for sheet in document.sheets)
        file = tmp_path / "sheets.html"
        file.write_text(f'<!doctype html><meta charset="utf-8">{"".join((*links, *sheets))}', "utf-8")
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        return page.evaluate(MEASURE, documents[0].paper.height)

    yield measured
    page.close()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.key)
def test_nothing_overflows_and_cards_are_of_one_height(measure, game, paper):
    own = {"pilots": ["Ines Okafor"], "notes": "Rebuilt after the ford. " * 6}
    armies = (fullest(game), army_of(game, 8), army_of(game, 4, personal=own))
    records = (army_document(Order(army, paper, photos=PHOTOS), summary=False) for army in armies)
    summaries = (
        summary_of(army, paper) for army in (*armies, *(army_of(game, size) for size in (0, 1, 2, 3, 12, 30)))
    )
    found = measure(*records, *summaries, blank_of(armies[0], paper))
    assert found["faults"] == []
    assert len(found["cards"]) == (game.key == "delayed-damage")
