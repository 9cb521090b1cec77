import re
from base64 import b64decode, b64encode
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from django import forms

from builder.exchange._chat.unwrapping import is_chat_text
from builder.exchange.parcels import Parcel, _is_csv
from builder.exchange.reading import Unreadable, check_size
from builder.exchange.spreadsheets.encodings import _TITLES, _guess
from builder.forms.fields import choice
from builder.rules import limits

# What is copied out of a chat brings its code fence along.
_FENCED = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
# Base64 makes it a third larger, and it must still fit in a request.
_MOST_KEPT_BYTES = limits.FILE_BYTES * 3 // 4


class _EncodingForm(forms.Form):
    encoding = choice("Encoding", _TITLES.items())


class _ChoicesForm(forms.Form):
    reuse = choice("For those", (("yes", "Use mine"), ("no", "Add new copies")), strip=True)
    take = choice("Bring in", (("all", "Army and designs"), ("designs", "Designs only")), strip=True)


class ImportForm(forms.Form):
    file = forms.FileField(
        label="A file",
        required=False,
        allow_empty_file=True,
        help_text="A design, army, match or league as JSON, a hangar's archive, "
        f"or mechs or cards as CSV or XLSX. Up to {limits.FILE_BYTES // 2**20} MB.",
    )
    pasted = forms.CharField(
        label="Or paste a share link, a list from a chat, or rows from a spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea,
    )

    def brought(self) -> tuple[bytes, str]:
        """The content, and a name for it."""
        if upload := self.files.get("file"):
            check_size(upload.size or 0)
            stem = "".join(filter(str.isprintable, PurePath(upload.name or "").stem)).strip()
            return upload.read(), stem[: limits.NAME_LENGTH] or "Imported"
        if self._uses_kept_file:
            try:
                return b64decode(self.data["kept"], validate=True), self.data.get("kept_name", "")
            except ValueError as error:
                raise Unreadable("The file did not arrive whole. Choose it again.") from error
        if (pasted := self.data.get("pasted", "")).strip():
            fenced = _FENCED.fullmatch(pasted.strip())
            return (fenced[1] if fenced and not is_chat_text(pasted) else pasted).encode(), "Pasted rows"
        raise Unreadable("Choose a file, or paste a link, a list or some rows.")

    @property
    def _uses_kept_file(self) -> bool:
        """The preview's own buttons mean its file, whatever has been pasted since."""
        is_meant = "confirm" in self.data or "again" in self.data or not self.data.get("pasted", "").strip()
        return "file" not in self.files and bool(self.data.get("kept")) and is_meant

    @property
    def _has_file(self) -> bool:
        return "file" in self.files or self._uses_kept_file

    def _encoding_of(self, content: bytes) -> str:
        """The player's choice if it was made for this very file, or else the guess."""
        if not (self._has_file and _is_csv(content)):
            return "utf-8"
        digest = sha256(content).hexdigest()
        if self.data.get("encoding") in _TITLES and self.data.get("encoding_for", digest) == digest:
            return str(self.data["encoding"])
        return _guess(content)

    @property
    def _chosen(self) -> dict[str, bool]:
        """For `Parcel.store`. A post that does not say gets everything, anew."""
        return {"reuse": self.data.get("reuse") == "yes", "designs_only": self.data.get("take") == "designs"}

    def _choices_for(self, parcel: Parcel) -> forms.Form:
        likely = {"reuse": "yes", "take": "designs" if parcel.designs_only else "all"}
        return _ChoicesForm(initial={key: self.data.get(key, value) for key, value in likely.items()})

    def _about_file(self, content: bytes, name: str, encoding: str, in_place: bool) -> dict[str, Any]:
        """For the preview: the choice of encoding, and the file itself where a new page has lost it."""
        about: dict[str, Any] = {}
        if self._has_file and _is_csv(content) and encoding != "ascii":
            about["encoding_field"] = _EncodingForm(initial={"encoding": encoding})["encoding"]
            about["encoding_for"] = sha256(content).hexdigest()
            about["is_marked"] = encoding not in _TITLES
            about["is_code_page"] = not encoding.startswith("utf")
        if self._uses_kept_file or (self._has_file and not in_place):
            fits = len(content) <= _MOST_KEPT_BYTES
            about |= {"kept": b64encode(content).decode(), "kept_name": name} if fits else {"is_lost": True}
        return about
