from builder.rules._parts import RulesParts
from builder.rules.epishell._live import LIVE
from builder.rules.epishell._search import SEARCH
from builder.rules.epishell._wording import WORDING
from builder.rules.epishell.odds import Question, answer
from builder.rules.epishell.rulebook import SECTIONS
from builder.rules.epishell.samples import ARMIES, DESIGNS
from builder.rules.epishell.strength import strength_of

PARTS = RulesParts(SECTIONS, WORDING, DESIGNS, ARMIES, Question, answer, strength_of, SEARCH, LIVE)
