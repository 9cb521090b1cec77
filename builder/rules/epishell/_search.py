from builder.rules._facts import Facts, Searching
from builder.rules.epishell.catalogue import CLASS_NAMES, Catalogue
from builder.rules.epishell.rulings import EpishellRulings
from builder.rules.epishell.shell import Shell
from builder.rules.records import Record


def facts_of(record: Record, rulings: EpishellRulings) -> Facts:
    if isinstance(record, Shell):
        return Facts(words=record.equipment, unit_class=record.shell_class)
    if isinstance(record, Catalogue):
        return Facts(words=tuple(record.pieces()))
    return Facts()


SEARCH = Searching(facts_of, CLASS_NAMES)
