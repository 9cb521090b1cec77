"""A hangar as a keen player's might be, of any size."""

from random import Random

from django.db import transaction

from builder.models import ArmyList
from builder.models._tag import set_tags
from builder.models.roster import Line, Roster
from builder.models.stowing import stow
from builder.rules.full_mech.army import GAME
from builder.rules.full_mech.samples import DESIGNS

TAGS = ("painted", "Saturday", "league", "on the sprue", "Élite", "proxy")


def _army(hangar, number, ids):
    rulings = {"engine_rounding": "up"} if number % 2 else {}
    lines = [Line(design=each) for each in ids]
    roster = Roster(name=f"Lance {number}", points_limit=2500, rulings=rulings, lines=lines)
    return ArmyList.create(hangar, GAME, roster)


@transaction.atomic
def fill(hangar, size):
    """So many mechs, most of them tagged, with an army of five after every twenty. Gives the armies."""
    random, ids, armies = Random(1), [], []
    for number in range(size):
        stock = DESIGNS[number % len(DESIGNS)]
        armor = max(stock.armor - random.randrange(6), 0)
        design = stow(hangar, stock.but(name=f"{stock.name} Mk {number // len(DESIGNS) + 1}", armor=armor))
        set_tags(design, random.sample(TAGS, random.choice((0, 1, 2, 4))))
        ids.append(design.id)
        if len(ids) % 20 == 0:
            armies.append(_army(hangar, len(armies) + 1, random.sample(ids, 5)))
    return armies
