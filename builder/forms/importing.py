from pathlib import PurePath

from django import forms

from builder.exchange.reading import Unreadable, check_size
from builder.rules import limits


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
            return pasted.encode(), "Pasted rows"
        raise Unreadable("Choose a file, or paste some rows.")
