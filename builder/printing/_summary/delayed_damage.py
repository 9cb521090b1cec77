from builder.drawing.delayed_damage.emblem import emblem
from builder.printing._summary.entry import Entry, Turns
from builder.printing._text import dotted
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard


def entry(card: ListedCard, army: DelayedDamageArmy) -> Entry:
    loadout = dotted(
        card.damage_type + (f' to {card.range}"' if card.range else ""),
        f"armor {card.armor}" if card.armor else "",
        "Command" if card.command else "",
        card.abilities.strip(),
    )
    return Entry(card.kind.capitalize(), (("clicks", len(card.dial)), *card.dial[0]), loadout)


def drawing(card: ListedCard, army: DelayedDamageArmy) -> str:
    return emblem(card, colours=army.colours)


def turns(army: DelayedDamageArmy) -> Turns:
    hint = "Write M for a move and A for an attack. Each spends an order."
    return Turns("Turns", hint, ("First player", f"Orders: {army.orders} + Command"))
