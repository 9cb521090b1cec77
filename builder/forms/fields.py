"""Form fields with the same bounds as the records they fill, and errors that say by how much."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from pydantic import BaseModel

from builder.rules import limits
from builder.rules._personal import PHOTO_ID
from builder.rules.problems import Problem
from builder.rules.records import _visible, one_line, plain_text

FormT = TypeVar("FormT", bound=forms.Form)


class EditorForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.problems: dict[str, list[Problem]] = {}
        """What the rules say about each field. Unlike `errors`, these never stop a save."""
        self.is_stored: Callable[[str], bool] = lambda text: False
        self.is_stored_sign: Callable[[str], bool] = lambda text: False
        """Whether that is one stored call sign or pilot, which no comma divides."""

    def _post_clean(self) -> None:
        """A name is trimmed unless it was imported with its spaces: a squad may know a piece by them."""
        for name, cleaned in list(self.cleaned_data.items()):
            field, typed = self.fields[name], self.data.get(self.add_prefix(name), "")
            if isinstance(field, NameField):
                self.cleaned_data[name] = self._as_stored(typed, cleaned)
                self._check_visible(name, [self.cleaned_data[name]])
            elif isinstance(field, CallSignsField):
                self.cleaned_data[name] = self._signs_as_stored(field.to_python(typed), cleaned)
                self._check_visible(name, self.cleaned_data[name])

    def _signs_as_stored(self, text: str, signs: tuple[str, ...]) -> tuple[str, ...]:
        lines = text.split("\n")
        if not _has_commas_between(text):
            return tuple(map(self._as_stored, lines, signs))
        return next(((whole,) for whole in (lines[0], text.strip()) if self.is_stored_sign(whole)), signs)

    def _check_visible(self, name: str, texts: Iterable[str]) -> None:
        """An invisible name that is already stored must not stop the rest from being edited."""
        for text in texts:
            try:
                _check_name_visible(text)
            except ValidationError as error:
                if not self.is_stored(text):
                    self.add_error(name, error)
                    return

    def _as_stored(self, typed: str, trimmed: str) -> str:
        return typed if typed != trimmed and self.is_stored(typed) else trimmed


class _SharedFields(dict[str, forms.Field]):
    def __deepcopy__(self, memo: object) -> dict[str, forms.Field]:
        return dict(self)


def with_fixed_fields(form: type[FormT]) -> type[FormT]:
    """For a form whose fields are never altered. Copying them for each row costs more than validating."""
    form.base_fields = _SharedFields(form.base_fields)
    return form


class WholeNumber(forms.IntegerField):
    def __init__(self, label: str, low: int, high: int, **options: Any) -> None:
        self.low, self.high = low, high
        wanted = f"Enter a whole number from {low:,} to {high:,}."
        super().__init__(label=label, error_messages={"required": wanted, "invalid": wanted}, **options)
        self.widget.attrs.update(min=low, max=high)
        if low >= 0:
            self.widget.attrs["inputmode"] = "numeric"

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value is not None and abs(value) >= 10**12:
            raise ValidationError(self.error_messages["invalid"])
        if value is not None and value < self.low:
            raise ValidationError(f"{self.low - value:,} too low: the least is {self.low:,}.")
        if value is not None and value > self.high:
            raise ValidationError(f"{value - self.high:,} too high: the most is {self.high:,}.")


class _ZeroIfBlank(WholeNumber):
    def __init__(self, label: str, low: int, high: int, **options: Any) -> None:
        super().__init__(label, low, high, required=False, **options)
        self.widget.attrs["placeholder"] = "0"

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def number(record: type[BaseModel], key: str, label: str, **options: Any) -> WholeNumber:
    """A field for a record's `whole(low, high)` key. Where a file may leave out a 0, so may the player."""
    rules = record.model_fields[key].metadata
    low, high = (next(getattr(rule, end) for rule in rules if hasattr(rule, end)) for end in ("ge", "le"))
    is_optional = record.model_fields[key].default == 0 and "required" not in options
    return (_ZeroIfBlank if is_optional else WholeNumber)(label, low, high, **options)


def _checked(rule: Callable[[str], str], text: str) -> str:
    """Applies one of the records' rules, with its complaint as a form's error."""
    try:
        return rule(text)
    except ValueError as error:
        raise ValidationError(f"It {error}.") from error


def _check_text(text: str, most: int, rule: Callable[[str], str]) -> None:
    if len(text) > most:
        raise ValidationError(f"{len(text) - most:,} too long: the most is {most:,} characters.")
    _checked(rule, text)


def _check_name_visible(text: str) -> None:
    _checked(_visible, text)


class NameField(forms.CharField):
    """No `maxlength`: a browser would silently cut what is pasted."""

    def __init__(self, label: str = "Name", *, most: int = limits.NAME_LENGTH, **options: Any) -> None:
        super().__init__(label=label, error_messages={"required": "Give it a name."}, **options)
        self.most = most
        self.widget.attrs["autocomplete"] = "off"

    def validate(self, value: str) -> None:
        super().validate(value)
        _check_text(value, self.most, one_line)


class NotesField(forms.CharField):
    widget = forms.Textarea

    def __init__(self, label: str = "Notes", *, most: int = limits.NOTES_LENGTH, **options: Any) -> None:
        super().__init__(label=label, required=False, strip=False, **options)
        self.most = most
        self.widget.attrs = {"rows": 2}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")

    def validate(self, value: str) -> None:
        _check_text(value, self.most, plain_text)


def _has_commas_between(text: str) -> bool:
    return "," in text and "\n" not in text.rstrip()


class CallSignsField(NotesField):
    """A name for each copy: on one line with commas between, or else one a line, commas and all."""

    def __init__(self, label: str = "Call signs") -> None:
        super().__init__(label)
        self.widget.attrs = {"rows": 1, "placeholder": "e.g. Ace, Rook"}

    def clean(self, value: Any) -> tuple[str, ...]:
        text = self.to_python(value).rstrip()
        if _has_commas_between(text):
            text = text.replace(",", "\n").rstrip()
        signs = tuple(line.strip() for line in text.split("\n")) if text else ()
        if len(signs) > limits.UNITS_AN_ARMY:
            raise ValidationError(f"{len(signs) - limits.UNITS_AN_ARMY} too many.")
        for sign in signs:
            _check_text(sign, limits.NAME_LENGTH, one_line)
        return signs


class _ColourField(forms.RegexField):
    widget = forms.ColorInput

    def __init__(self, label: str) -> None:
        invalid = {"invalid": "Enter a colour such as #4f6b3a."}
        super().__init__(r"^#[0-9a-fA-F]{6}\Z", label=label, required=False, error_messages=invalid)


class PhotoField(forms.RegexField):
    """The id of a picture that `static/js/photo.js` has sent ahead. `{% photo_field %}` draws it."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        invalid = {"invalid": "That is not one of your photographs. Choose it again."}
        super().__init__(f"^{PHOTO_ID}$", label="Photograph", required=False, error_messages=invalid)


def choice(label: str, options: Iterable[Any], *, strip: bool = False, **more: Any) -> forms.TypedChoiceField:
    """One of some values, or of (value, label) pairs: a menu, or with `strip` a row of buttons."""
    pairs = [each if isinstance(each, tuple) else (each, str(each).capitalize()) for each in options]
    values = {str(value): value for value, _ in pairs}
    more.setdefault("widget", forms.RadioSelect if strip else forms.Select)
    return forms.TypedChoiceField(label=label, choices=pairs, coerce=values.__getitem__, **more)
