from builder.rules._parts import RulesParts
from builder.rules.mechstorm._live import LIVE
from builder.rules.mechstorm._search import SEARCH
from builder.rules.mechstorm._wording import WORDING
from builder.rules.mechstorm.odds import Question, answer
from builder.rules.mechstorm.rulebook import SECTIONS
from builder.rules.mechstorm.samples import ARMIES, DESIGNS
from builder.rules.mechstorm.strength import strength_of

PARTS = RulesParts(SECTIONS, WORDING, DESIGNS, ARMIES, Question, answer, strength_of, SEARCH, LIVE)
