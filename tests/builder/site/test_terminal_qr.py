"""Reads the printed code as a camera would see it on a terminal."""

import io
import re
import sys

import pytest
import segno

from builder.site.commands import serve

ADDRESS = "http://192.168.1.20:8000"
# Whether a character's upper and lower halves are drawn in the text's colour.
INK = {" ": (False, False), "▀": (True, False), "▄": (False, True), "█": (True, True)}
IS_DARK = {"16": True, "231": False}


def seen(printed, on_dark):
    """Each line's cells, as whether their halves look dark, and the state that the terminal is left in."""
    usual = {"text": not on_dark, "ground": on_dark, "reversed": False}
    state, lines = dict(usual), []
    for line in printed.splitlines():
        if not re.fullmatch(r"(\x1b\[[\d;]*m|[ ▀▄█])+", line):
            continue
        lines.append([])
        for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            for part, colour, code in re.findall(r"([34])8;5;(\d+)|(\d+)", codes):
                if part:
                    state["text" if part == "3" else "ground"] = IS_DARK[colour]
                else:
                    state |= {"0": usual, "7": {"reversed": True}, "49": {"ground": on_dark}}[code]
            if character:
                lines[-1].append(
                    [state["ground" if ink == state["reversed"] else "text"] for ink in INK[character]]
                )
    assert state == usual
    return lines


def printed_in(encoding, monkeypatch, is_terminal=False):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    output.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stdout", output)
    serve.invite_phones([ADDRESS])
    output.seek(0)
    return output.read()


def modules():
    """True where the code of the address is dark, with its margin."""
    return [[bool(bit) for bit in row] for row in segno.make(f"{ADDRESS}/", micro=False).matrix_iter()]


@pytest.mark.parametrize("on_dark", [True, False])
def test_block_characters_are_dark_on_light(monkeypatch, on_dark):
    lines = seen(printed_in("utf-8", monkeypatch, is_terminal=sys.platform != "win32"), on_dark)
    assert [[cell[half] for cell in line] for line in lines for half in (0, 1)][:-1] == modules()


@pytest.mark.parametrize("on_dark", [True, False])
def test_so_are_spaces_where_there_are_no_blocks(monkeypatch, on_dark):
    lines = seen(printed_in("cp1252", monkeypatch), on_dark)
    assert [[cell[0] for cell in line[::2]] for line in lines] == modules()


def test_an_old_windows_console_gets_no_escape_codes(monkeypatch):
    monkeypatch.setattr("django.core.management.color.supports_color", lambda: False)
    printed = printed_in("utf-8", monkeypatch, is_terminal=True)
    assert "\x1b" not in printed and "█" in printed
