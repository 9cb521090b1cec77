"""A QR code that is dark on light, whatever the terminal's own colours."""

import io
import sys

import segno
from django.core.management import color

# From the 256 colours, since themes change the first 16.
_WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"
_RESET = "\x1b[0m"


def _print_qr_code(text: str) -> None:
    code = segno.make(text, micro=False)
    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    if sys.stdout.isatty() and not color.supports_color():
        # Windows' old console, which shows escape codes as text. It is dark, as segno expects.
        code.terminal(compact=has_blocks)
        return
    drawing = io.StringIO()
    code.terminal(drawing, compact=has_blocks)
    # segno draws light squares in the text's colour, and without blocks it resets the colours as it goes.
    for line in drawing.getvalue().replace("\x1b[49m", "").splitlines():
        print(_WHITE_ON_BLACK + line.replace(_RESET, _RESET + _WHITE_ON_BLACK) + _RESET)
