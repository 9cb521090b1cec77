"""A form's CSRF token comes with a `once`, so that no form can be left out. See `views/_once.py`."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from builder.models.hangar import new_token

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    return format_html(
        '{}<input type="hidden" name="once" value="{}">', CsrfTokenNode().render(context), new_token()
    )
