from builder.rules._parts import RulesParts
from builder.rules.full_mech import _wording, odds, rulebook, samples, strength

PARTS = RulesParts(
    rulebook=rulebook.SECTIONS,
    wording=_wording.WORDING,
    sample_designs=samples.DESIGNS,
    sample_armies=samples.ARMIES,
    question=odds.Question,
    answer=odds.answer,
    strength_of=strength.strength_of,
    blurbs=samples.BLURBS,
)
