"""A tally in words, for a page and for a terminal."""

from collections.abc import Iterator

from builder.rules._phrases import counted
from games._simulation.series import Series
from games._simulation.tally import Tally, UnitTally, Verdict, in_percent
from games.referees._table import REFEREES
from games.referees.contract import SIDES, Winner

CAUTION = "This measures how the computer plays them, not how a person would."
VERDICTS: dict[Verdict | None, str] = {
    "earned": "Above its share",
    "even": "Does its share",
    "short": "Below its share",
    "free": "Free",
    None: "",
}
_COLUMNS = ("Worth", "Earned", "Share", "Dealt", "Taken", "Kills", "Survives")


def length_of(series: Series, tally: Tally) -> str:
    word, fewest, most = REFEREES[series.terms.game].turn_word.lower(), tally.fewest_turns, tally.most_turns
    if fewest == most:
        return f"Every match lasted {counted(most, word)}."
    return f"A match lasted {tally.mean_turns:.1f} {word}s on average, from {fewest} to {most}."


def what_is_earned(series: Series, tally: Tally) -> str:
    how = "A unit earns each enemy's worth in proportion to the damage that it does, and the rest for a kill."
    if tally.in_points:
        return f"{how} Worth is points."
    why = "A side here costs no points" if series.terms.game.has_points else "This game has no points"
    return f"{how} {why}, so every unit is worth 1."


def _unit_line(unit: UnitTally, in_points: bool) -> str:
    cells = (
        unit.worth,
        *(f"{figure:.{0 if in_points else 2}f}" for figure in (unit.earned, unit.fair)),
        f"{unit.dealt:.1f}",
        f"{unit.taken:.1f}",
        f"{unit.kills:.2f}",
        f"{unit.survival:.0%}",
    )
    return (
        "".join(f"{cell:>9}" for cell in cells) + f"  {VERDICTS[unit.verdict]:<17}{unit.count} × {unit.name}"
    )


def _lines(series: Series, tally: Tally) -> Iterator[str]:
    terms = series.terms

    def rate(result: Winner) -> str:
        return "{} ({}%, likely {}% to {}%)".format(tally.wins[result], *in_percent(tally.share(result)))

    under = f" under “{terms.house_rules.name}”" if terms.house_rules else ""
    yield f"{terms.game.title}{under}: {tally.matches} match{'es' * (tally.matches > 1)}, seed {series.seed}"
    for side in SIDES:
        yield f"  {side}: {terms.armies[side].name}, played by the {terms.computers[side]}, won {rate(side)}"
    yield f"  Drawn: {rate('draw')}"
    yield f"{tally.leader or 'Neither'} is clearly ahead. {length_of(series, tally)}"
    for side in SIDES:
        yield f"\n{side}: {terms.armies[side].name}, for one unit in one match"
        yield "".join(f"{title:>9}" for title in _COLUMNS)
        yield from (_unit_line(unit, tally.in_points) for unit in tally.units[side])
    yield f"\n{what_is_earned(series, tally)}"
    yield "A unit's share is what its army earned, divided by worth. A verdict needs others to compare with."
    yield f"Ranges and verdicts are at 95%. {CAUTION}"


def as_text(series: Series, tally: Tally) -> str:
    return "\n".join(_lines(series, tally))
