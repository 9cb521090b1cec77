"""Measuring the pocket cards in a PDF."""

import subprocess
from dataclasses import dataclass
from itertools import combinations

from defusedxml.ElementTree import fromstring

MM = 72 / 25.4
ORIGINS = {"a4": (10.5, 10), "letter": (13.45, 7.7)}
"""Where the first card's corner is, from the top left of the page."""


@dataclass
class Word:
    text: str
    left: float
    right: float
    middle: float


def words_by_page(content, paper):
    """In millimetres from the first card's corner."""
    found = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=content, capture_output=True, check=True)
    x, y = ORIGINS[paper.key]
    for page in fromstring(found.stdout).iterfind(".//{*}page"):
        boxes = ((word.text, {key: float(at) / MM for key, at in word.items()}) for word in page)
        yield [
            Word(text, at["xMin"] - x, at["xMax"] - x, (at["yMin"] + at["yMax"]) / 2 - y)
            for text, at in boxes
        ]


def assert_within_cards(content, paper):
    """No word is near a cut, or printed over another."""
    for words in words_by_page(content, paper):
        on_cards = [word for word in words if word.left < 189 and word.middle < 266]
        assert on_cards
        for word in on_cards:
            assert 1.7 < word.left % 63 < word.left % 63 + word.right - word.left < 61.4, word
            assert 2.8 < word.middle % 88 < 85.3, word
        for one, other in combinations(on_cards, 2):
            shared = min(one.right, other.right) - max(one.left, other.left)
            assert abs(one.middle - other.middle) > 2 or shared < 0.1, (one, other)
