"""What fills a page below its records: lines to write on, and reminders of the rules."""

from builder.printing.document import Paper

Reminders = tuple[tuple[str, str], ...]
"""Three titles, each with up to five short lines."""

REMINDERS_HEIGHT = 25
_NOTES_HEADING, _NOTE_LINE = 12, 8


def page_foot(paper: Paper, used: float, reminders: Reminders, *, ruled: bool = True) -> dict[str, object]:
    """For a template that extends `printing/records.html`. Each part is there if it has room."""
    spare = paper.height - used - REMINDERS_HEIGHT
    return {
        "paper": paper.key,
        "reminders": reminders if spare >= 0 else (),
        "note_lines": range(int(spare - _NOTES_HEADING) // _NOTE_LINE if ruled else 0),
    }
