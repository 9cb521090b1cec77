"""The designer's one box of advice."""

from dataclasses import dataclass

from builder.rules.full_mech.construction import Build
from builder.rules.problems import Problem

ADVISED_FIELDS = ("engine", "body", "armor")
"""Their warnings are in the box, and not beside them."""


@dataclass(frozen=True)
class Tip:
    code: str
    level: str
    message: str
    label: str = ""
    """Of the button that follows the advice by posting `op`."""
    op: str = ""


def _of(problem: Problem) -> Tip:
    button = (problem.fix.label, f"fix:{problem.field}:{problem.fix.value}") if problem.fix else ()
    return Tip(problem.code, problem.level, problem.message, *button)


def tips_for(built: Build, suggestion: dict[str, int] | None, *, is_new_mass: bool) -> list[Tip]:
    """The most useful first. One small fault leads with its own small fix, and more with the one for all."""
    engine = [_of(each) for each in built.problems if each.field == "engine"]
    faults = [each for each in built.problems if each.field in ("body", "armor")]
    frame = list(map(_of, faults))
    if suggestion:
        body, armor = suggestion["body"], suggestion["armor"]
        message = f"For {built.mech.mass} t we suggest body {body} and armor {armor}."
        leads = is_new_mass or len(faults) != 1 or not faults[0].fix
        if leads and faults:
            fields = " and ".join(dict.fromkeys(each.field for each in faults))
            message = f"The rules advise against this {fields}. {message}"
        level = "warning" if faults else "info"
        tip = Tip("suggest", level, message, "Use these", f"suggest:{body}:{armor}")
        frame.insert(0 if leads else 1, tip)
    return engine + frame
