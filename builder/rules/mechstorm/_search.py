from builder.rules._facts import Facts, Searching
from builder.rules.mechstorm.army import Unit
from builder.rules.mechstorm.profiles import TYPES
from builder.rules.mechstorm.rulings import MechstormRulings


def facts_of(unit: Unit, rulings: MechstormRulings) -> Facts:
    profile = unit.profile
    abilities = {"jumps": profile.jumps, "flies, flyer": profile.flies, "bombs": profile.bombs}
    return Facts(
        words=(profile.own_title or profile.plural, *(word for word, has_it in abilities.items() if has_it)),
        unit_class=profile.kind,
        speed=int("".join(filter(str.isdigit, profile.move))),
        points=profile.points(rulings),
    )


SEARCH = Searching(facts_of, TYPES, "Type")
