import re
from pathlib import PurePath

from django import forms

from builder.exchange.reading import Unreadable, check_size
from builder.rules import limits

# What is copied out of a chat brings its code fence along.
_FENCED = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)


class ImportForm(forms.Form):
    file = forms.FileField(
        label="A file",
        required=False,
        allow_empty_file=True,
        help_text="A design, army or match as JSON, a hangar's archive, or mechs or cards as CSV or XLSX. "
        f"Up to {limits.FILE_BYTES // 2**20} MB.",
    )
    pasted = forms.CharField(
        label="Or paste rows from a spreadsheet", required=False, strip=False, widget=forms.Textarea
    )

    def brought(self) -> tuple[bytes, str]:
        """The content, and a name for it."""
        if upload := self.files.get("file"):
            check_size(upload.size or 0)
            stem = "".join(filter(str.isprintable, PurePath(upload.name or "").stem)).strip()
            return upload.read(), stem[: limits.NAME_LENGTH] or "Imported"
        if (pasted := self.data.get("pasted", "")).strip():
            fenced = _FENCED.fullmatch(pasted.strip())
            return (fenced[1] if fenced else pasted).encode(), "Pasted rows"
        raise Unreadable("Choose a file, or paste some rows.")
