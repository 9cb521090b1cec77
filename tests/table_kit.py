"""Armies for the table kit, and measuring its PDFs in millimetres from a page's top left corner."""

from dataclasses import dataclass
from io import BytesIO

from pypdf import PdfReader

from builder.printing.army import army_document
from builder.printing.document import A4
from builder.printing.order import Order
from builder.printing.parts import MM_A_POINT
from builder.rules._table import RULES
from builder.rules.table import GAMES
from builder.views.printing.delivery import site_press


def sample(key, **changes):
    return RULES[GAMES[key]].sample_armies[0].model_copy(update=changes)


def one_line(key, **changes):
    """The game's first sample army, with only its first line."""
    return sample(key, units=(sample(key).units[0].model_copy(update=changes),))


def longest_named(key):
    units = sample(key).units
    names = (("W" * 80, "Ж" * 80), ("Æ" * 80, "Щ" * 80))
    changed = [
        unit.model_copy(update={"name": name, "count": 2, "call_signs": (sign, sign)})
        for unit, (name, sign) in zip((units[0], units[-1]), names, strict=True)
    ]
    return sample(key, name="M" * 80, units=tuple(changed))


def kit(army, paper=A4, **options):
    return army_document(Order(army, paper, "standees", **options), summary=False)


def pieces(document, title):
    sections = (each for sheet in document.sheets for each in sheet.context["sections"])
    return [piece for each in sections if each.title == title for row in each.rows for piece in row]


@dataclass
class Line:
    """A closed line as it is stroked."""

    points: list
    weight: float

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def size(self):
        left, top, right, bottom = self.box
        return right - left, bottom - top

    @property
    def middle(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    def holds(self, point, slack=0.1):
        left, top, right, bottom = self.box
        return left - slack <= point[0] <= right + slack and top - slack <= point[1] <= bottom + slack


class Measured:
    """A page's stroked `lines`, and its `words` as (text, place, whether upright)."""

    def __init__(self, page):
        self.lines, self.words = [], []
        self._height, self._paths, self._weight = float(page.mediabox.height), [], 0
        page.extract_text(visitor_operand_before=self._draw, visitor_text=self._write)

    def _place(self, x, y, matrix):
        a, b, c, d, e, f = matrix
        return (a * x + c * y + e) * MM_A_POINT, (self._height - (b * x + d * y + f)) * MM_A_POINT

    def _draw(self, operator, operands, matrix, _):
        if operator == b"w":
            self._weight = round(float(operands[0]) * abs(matrix[0]) * MM_A_POINT, 2)
        if operator == b"m":
            self._paths.append([])
        if operator in (b"m", b"l"):
            self._paths[-1].append(self._place(*map(float, operands), matrix))
        if operator == b"S":
            self.lines += [Line(points, self._weight) for points in self._paths]
        if operator in (b"S", b"f", b"f*", b"B", b"n"):
            self._paths = []

    def _write(self, text, matrix, text_matrix, *_):
        if text.strip():
            self.words.append((text.strip(), self._place(*text_matrix[4:], matrix), matrix[0] > 0))

    @property
    def cuts(self):
        return [line for line in self.lines if line.weight == 0.3 and len(line.points) > 2]

    def within(self, cut, weight):
        return [line for line in self.lines if line.weight == weight and all(map(cut.holds, line.points))]


def measured(document):
    pages = PdfReader(BytesIO(site_press().pdf(document).content)).pages
    assert len(pages) == len(document.sheets)
    return [Measured(page) for page in pages]
