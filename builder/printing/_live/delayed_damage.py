from builder.drawing.delayed_damage.emblem import emblem
from builder.drawing.delayed_damage.tracks import effects
from builder.printing._live.face import Face
from builder.printing.delayed_damage.cards import _reminders
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard


def face_of(card: ListedCard, army: DelayedDamageArmy) -> Face:
    levels = ((heat, effects(card.heat_level(heat))) for heat in range(1, card.heat_limit + 1))
    context = {
        "heat_effects": [(heat, text) for heat, text in levels if text],
        "reminders": list(_reminders(card, army.rulings)),
    }
    return Face(emblem(card, colours=army.colours), card.kind.capitalize(), context)
