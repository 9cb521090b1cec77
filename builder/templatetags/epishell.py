"""The Epishell Wars' drawings and figures, for its templates."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.epishell import hexmap
from builder.drawing.epishell._portraits import portrait
from builder.forms.army import ShownLine
from builder.forms.epishell.squad import Kit, SquadEditor
from builder.rules._personal import Colours
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import HexMap, Terrain
from builder.rules.epishell.shell import Profile, Shell, signed

register = template.Library()
register.filter(signed)
register.filter("hex_contents", hexmap.contents)


@register.filter
def map_svg(record: HexMap) -> SafeString:
    return mark_safe(hexmap.map_svg(record))


@register.filter("portrait")
def _portrait(shell: Shell, colours: Colours | None = None) -> SafeString:
    return mark_safe(portrait(shell.shell_class, colours))


@register.filter
def swatch(terrain: Terrain) -> SafeString:
    return mark_safe(hexmap.swatch(terrain))


@register.filter
def profile_in(shell: Shell, squad: EpishellArmy) -> Profile:
    return squad.profile(shell)


@register.filter
def kit_in(line: ShownLine, editor: SquadEditor) -> Kit:
    return editor.kits[line.row.key]
