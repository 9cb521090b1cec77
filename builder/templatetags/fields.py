"""Form fields: Django's widgets, in the frames of `templates/builder/fields/`."""

from functools import cache
from html import escape
from typing import Any

from django import forms
from django.template import Context
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from builder.rules.problems import Problem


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


def _part(name: str, bound: forms.BoundField, **values: object) -> SafeString:
    return render_to_string(f"builder/fields/{name}.html", {"field": bound, **values})


def _note(bound: forms.BoundField, problem: Problem) -> SafeString:
    value = problem.fix and problem.fix.value
    return _part("note", bound, problem=problem, value=",".join(value) if isinstance(value, tuple) else value)


def notes(context: Context, bound: forms.BoundField) -> SafeString:
    """A field's errors, and the rules' problems with it."""
    problems = [
        Problem("error", "invalid", str(message)) for message in bound.form.errors.get(bound.name, ())
    ]
    problems += getattr(bound.form, "problems", {}).get(bound.name, ())
    marks = live(context, f"id_{bound.html_name}", "notes")
    return SafeString(f'<div class="notes" {marks}>{"".join(_note(bound, each) for each in problems)}</div>')


def control(bound: forms.BoundField, **extra: Any) -> SafeString:
    """The input alone. Keyword arguments become attributes, with `_` as `-`."""
    if isinstance(bound.field.widget, forms.RadioSelect):
        return _part("choices", bound)
    attributes = {"id": f"id_{bound.html_name}", "aria-invalid": bound.name in bound.form.errors and "true"}
    attributes.update((key.replace("_", "-"), value) for key, value in extra.items())
    # Not `as_widget`, whose `required` would have the browser hold back a form that we can explain better.
    widget: forms.Widget = bound.field.widget
    return widget.render(bound.html_name, bound.value(), attributes)


def stepper(bound: forms.BoundField, step: int = 1) -> SafeString:
    """A number with its − and + buttons, for a layout that places the label and notes itself."""
    drawn = control(bound, aria_describedby=f"id_{bound.html_name}-notes")
    return _part("stepper", bound, control=drawn, label=bound.label, step=step)


def field(
    context: Context, bound: forms.BoundField, label: str = "", css: str = "", step: int = 1, **extra: Any
) -> SafeString:
    """A label, its input, help and notes. A number gets − and + buttons unless `step` is 0."""
    remarks = notes(context, bound)
    if _only_live_parts(context):
        return remarks
    ids = f"id_{bound.html_name}-notes" + (f" id_{bound.html_name}-help" if bound.help_text else "")
    parts = {"control": control(bound, aria_describedby=ids, **extra), "notes": remarks, "described_by": ids}
    step = step if isinstance(bound.field.widget, forms.NumberInput) else 0
    return _part("field", bound, label=label or bound.label, css=css, step=step, **parts)
