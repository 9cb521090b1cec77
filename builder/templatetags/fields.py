"""Form fields, drawn by hand: Django's widget templates cost about 2.5 ms a field."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

_NOTHING = mark_safe("")


@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("img/icons.svg"), name
    )


def _only_live_parts(context: Context) -> bool:
    return bool(context.get("only_live_parts"))


def live(context: Context, *id_parts: object) -> SafeString:
    """The attributes of an element that an editor redraws while the player types."""
    swap = ' hx-swap-oob="true"' if _only_live_parts(context) else ""
    return SafeString(f'id="{escape("-".join(map(str, id_parts)))}"{swap}')


def _note(level: str, message: str, button: str = "") -> SafeString:
    return format_html(
        '<div class="note {0}"><span>{1} <span class="visually-hidden">{0}:</span> {2}</span>{3}</div>',
        level,
        icon(level),
        message,
        button,
    )


def notes(context: Context, bound: forms.BoundField) -> SafeString:
    """A field's errors, and the rules' problems with it."""
    found = [_note("error", str(message)) for message in bound.form.errors.get(bound.name, ())]
    for problem in getattr(bound.form, "problems", {}).get(bound.name, ()):
        button = problem.fix and format_html(
            '<button class="button small" id="fix-{0}-{1}" name="op" value="fix:{0}:{1}">{2}</button>',
            bound.html_name,
            ",".join(value) if isinstance(value := problem.fix.value, tuple) else value,
            problem.fix.label,
        )
        found.append(_note(problem.level, problem.message, button or ""))
    marks = live(context, f"id_{bound.html_name}", "notes")
    return SafeString(f'<div class="notes" {marks}>{"".join(found)}</div>')


def _options(bound: forms.BoundField) -> Iterable[tuple[Any, Any, bool]]:
    value = bound.value()
    chosen = {str(each) for each in (value if isinstance(value, list | tuple) else [value])}
    widget: Any = bound.field.widget
    return ((option, label, str(option) in chosen) for option, label in widget.choices)


def _strip(bound: forms.BoundField, kind: str) -> SafeString:
    labels = format_html_join(
        "",
        '<label><input type="{0}" name="{1}" id="id_{1}-{2}" value="{3}"{4}>{5}</label>',
        (
            (kind, bound.html_name, number, option, " checked" * chosen, label)
            for number, (option, label, chosen) in enumerate(_options(bound))
        ),
    )
    return format_html('<div class="choices">{}</div>', labels)


def control(bound: forms.BoundField, **extra: Any) -> SafeString:
    """The input alone. Keyword arguments become attributes, with `_` as `-`."""
    widget = bound.field.widget
    if isinstance(widget, forms.RadioSelect):
        return _strip(bound, widget.input_type or "radio")
    attributes = {"name": bound.html_name, "id": f"id_{bound.html_name}", **widget.attrs}
    attributes.update((key.replace("_", "-"), value) for key, value in extra.items())
    if bound.name in bound.form.errors:
        attributes["aria-invalid"] = "true"
    if isinstance(widget, forms.Select):
        options = ((option, " selected" * chosen, label) for option, label, chosen in _options(bound))
        drawn = format_html_join("", '<option value="{}"{}>{}</option>', options)
        return format_html("<select{}>{}</select>", flatatt(attributes), drawn)
    value = "" if bound.value() is None else bound.value()
    if isinstance(widget, forms.Textarea):
        # Browsers drop a textarea's first newline, so give them one to drop.
        return format_html("<textarea{}>\n{}</textarea>", flatatt(attributes), value)
    if isinstance(widget, forms.CheckboxInput):
        attributes["checked"] = bool(value)
    elif not isinstance(widget, forms.PasswordInput | forms.FileInput):
        attributes["value"] = str(value)
    return format_html('<input type="{}"{}>', getattr(widget, "input_type", "text"), flatatt(attributes))


def _stepper(drawn: SafeString, label: str, step: int) -> SafeString:
    # Out of the tab order: the arrow keys do the same.
    button = '<button type="button" tabindex="-1" data-step="{}" aria-label="{}: {}">{}</button>'
    less, more = format_html(button, -step, label, "less", "−"), format_html(button, step, label, "more", "+")
    return format_html('<div class="stepper">{}{}{}</div>', less, drawn, more)


def stepper(bound: forms.BoundField, step: int = 1) -> SafeString:
    """A number with its − and + buttons, for a layout that places the label and notes itself."""
    return _stepper(control(bound, aria_describedby=f"id_{bound.html_name}-notes"), str(bound.label), step)


def field(
    context: Context, bound: forms.BoundField, label: str = "", css: str = "", step: int = 1, **extra: Any
) -> SafeString:
    """A label, its input, help and notes. A number gets − and + buttons unless `step` is 0."""
    remarks = notes(context, bound)
    if _only_live_parts(context):
        return remarks
    label, name, widget = label or str(bound.label), f"id_{bound.html_name}", bound.field.widget
    described_by, help_text = f"{name}-notes", _NOTHING
    if bound.help_text:
        described_by += f" {name}-help"
        help_text = format_html('<div class="help" id="{}-help">{}</div>', name, bound.help_text)
    drawn = control(bound, aria_describedby=described_by, **extra)
    if isinstance(widget, forms.RadioSelect):
        group = '<fieldset class="field {}" aria-describedby="{}"><legend>{}</legend>{}{}{}</fieldset>'
        return format_html(group, css, described_by, label, drawn, help_text, remarks)
    if isinstance(widget, forms.CheckboxInput):
        labelled = format_html('<label class="check">{}{}</label>', drawn, label)
    else:
        if isinstance(widget, forms.NumberInput) and step:
            drawn = _stepper(drawn, label, step)
        labelled = format_html('<label for="{}">{}</label>{}', name, label, drawn)
    return format_html('<div class="field {}">{}{}{}</div>', css, labelled, help_text, remarks)
