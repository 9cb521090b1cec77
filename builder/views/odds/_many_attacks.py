"""Any one attack is quick, but a page has up to twelve. What would take too long is left out, and says so."""

from collections.abc import Iterable

from builder.rules.full_mech.odds import Question, _attack_in

# A unit takes 2 to 4 microseconds where docs/performance.md was measured.
MOST_WORK = 350_000
_DICE_THAT_SETTLE_A_BOX = 1.5
_GUNS_A_DIE = 5
_MOST_LAYERS = 4


def too_large(questions: Iterable[Question]) -> str:
    """Why these cannot all be answered in one request, or nothing. The standard game's always are."""
    attacks = {_attack_in(question) for question in questions if question.attacker.house_rules}
    work = 0.0
    for volley, armor, body in attacks:
        boxes = sum(armor) + body
        dice = min(volley.laser_dice, _DICE_THAT_SETTLE_A_BOX * boxes)
        work += boxes * (dice * len(armor) / _MOST_LAYERS + len(volley.guns) / _GUNS_A_DIE)
    if work <= MOST_WORK:
        return ""
    dice = max(volley.laser_dice for volley, _, _ in attacks)
    boxes = max(sum(armor) + body for _, armor, body in attacks)
    return (
        f"Too large to work out together: {len(attacks)} attacks of up to {dice:,} dice, on up to {boxes} "
        "boxes of armor and body. The odds page gives any one of them."
    )
