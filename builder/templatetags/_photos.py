"""A player's photographs, on a page and in an editor."""

from typing import Any

from django import forms
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from builder.models import Photo
from builder.rules import limits
from builder.rules.army import Army
from builder.rules.records import Record
from builder.templatetags import fields


def photo_url(digest: str) -> str:
    """Empty for one that is not stored here, as after a file from another site."""
    return reverse("photo", args=[digest]) if digest and Photo.is_stored(digest) else ""


def photo(digest: str) -> SafeString:
    if not (url := photo_url(digest)):
        return SafeString()
    return format_html('<img class="photo" src="{}" alt="" loading="lazy">', url)


def cover_photo(record: Record) -> str:
    """The address of the photograph that stands for a design or an army, if it has one."""
    if isinstance(record, Army):
        return next(filter(None, (photo_url(unit.shown_photo) for unit in record.units)), "")
    return photo_url(getattr(record, "photo", ""))


def line_up(army: Army[Any], most: int) -> list[Any]:
    """The units for its tile: those with a photograph come first."""
    return sorted(army.units, key=lambda unit: not unit.shown_photo)[:most]


def photo_field(context: Context, bound: forms.BoundField) -> SafeString:
    values = {
        "field": bound,
        "digest": getattr(bound.form, "cleaned_data", {}).get(bound.name, ""),
        "item": context["item"],
        "only_live_parts": context.get("only_live_parts"),
        "field_notes": fields.notes(context, bound),
        "most_bytes": limits.PHOTO_BYTES,
    }
    return render_to_string("builder/fields/photo.html", values)
