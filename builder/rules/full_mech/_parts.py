from builder.rules._parts import RulesParts
from builder.rules.full_mech._live import LIVE
from builder.rules.full_mech._search import SEARCH
from builder.rules.full_mech._wording import WORDING
from builder.rules.full_mech.odds import Question, answer
from builder.rules.full_mech.rulebook import SECTIONS
from builder.rules.full_mech.samples import ARMIES, BLURBS, DESIGNS
from builder.rules.full_mech.strength import strength_of

PARTS = RulesParts(SECTIONS, WORDING, DESIGNS, ARMIES, Question, answer, strength_of, SEARCH, LIVE, BLURBS)
