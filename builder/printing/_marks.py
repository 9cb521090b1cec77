"""What shows on paper whose unit it is: a photograph, and a flash of the army's colours."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from builder.rules._personal import Colours


def photograph(src: str) -> SafeString:
    """Nothing without one, so that `photograph(src) or drawing` draws only what is shown."""
    return format_html('<img class="photograph" alt="" src="{}">', src) if src else SafeString()


def livery(colours: Colours | None, length: int) -> str:
    """A slanted bar 4 mm high and `length` long. It is outlined and bears no text, so any colours will do."""
    if colours is None:
        return ""
    end = 10 * length - 1
    stripes = "".join(f"M{left} 39l26-38h22l-26 38z" for left in (2, 36))
    return (
        f'<svg class="livery" viewBox="0 0 {10 * length} 40" aria-hidden="true">'
        '<g stroke="#000" stroke-width="2" stroke-linejoin="round">'
        f'<path fill="{colours.trim.lower()}" d="{stripes}"/>'
        f'<path fill="{colours.main.lower()}" d="M70 39L96 1H{end}V39z"/></g></svg>'
    )
