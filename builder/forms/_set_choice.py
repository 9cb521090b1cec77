"""The field that chooses among a hangar's house rules for one game."""

from collections.abc import Collection

from django import forms
from django.db.models import Q

from builder.forms.fields import choice
from builder.models import Item
from builder.models.hangar import HOUSE_RULES_KINDS
from builder.rules._house_rules import STANDARD_NAME
from builder.rules.game import Game

_GONE = {"invalid_choice": "Those house rules are no longer in your hangar. Choose others."}


def set_choices(
    hangar_id: int | None, game: Game, in_use: Collection[str | None] = ()
) -> list[tuple[str, str]]:
    """Ids and names. The standard game's id is empty, and a set in the bin stands only if it is `in_use`."""
    wanted = Q(deleted=None) | Q(pk__in=[each for each in in_use if each and each.isalnum()])
    own = Item.objects.filter(wanted, hangar_id=hangar_id or 0, game_key=game.key, kind__in=HOUSE_RULES_KINDS)
    rows = own.order_by("name_key", "created").values_list("pk", "name", "deleted")
    return [
        ("", STANDARD_NAME),
        *((key, f"{name}{' (in the bin)' * bool(binned)}") for key, name, binned in rows),
    ]


def set_field(hangar_id: int | None, game: Game, in_use: Collection[str | None] = ()) -> forms.Field:
    return choice("House rules", set_choices(hangar_id, game, in_use), required=False, error_messages=_GONE)
