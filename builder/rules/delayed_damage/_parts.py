from builder.rules._parts import RulesParts
from builder.rules.delayed_damage._live import LIVE
from builder.rules.delayed_damage._search import SEARCH
from builder.rules.delayed_damage._wording import WORDING
from builder.rules.delayed_damage.odds import Question, answer
from builder.rules.delayed_damage.rulebook import SECTIONS
from builder.rules.delayed_damage.samples import ARMIES, DESIGNS
from builder.rules.delayed_damage.strength import strength_of

PARTS = RulesParts(SECTIONS, WORDING, DESIGNS, ARMIES, Question, answer, strength_of, SEARCH, LIVE)
