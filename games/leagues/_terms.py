"""What an organiser decides. The rules that lists are held to are an army with no units."""

from typing import Annotated, Any, Literal, Self
from unicodedata import normalize

from pydantic import StrictBool, model_validator

from builder.rules import limits
from builder.rules._causes import fault
from builder.rules.army import Army
from builder.rules.records import _INVISIBLE, Notes, Record, whole
from games.leagues._standings import Scoring

MOST_PLAYERS = 128
MOST_ROUNDS = 30
MOST_GAMES = MOST_ROUNDS * MOST_PLAYERS // 2
MOST_ORGANISERS = 8
MOST_NOTICES = 200
RULING_NOTE_LENGTH = 300
LEAGUES_AN_ORGANISER = 50
UNITS_IN_A_CAMPAIGN = 40
LIST_BYTES = 200_000
# Past this nothing new begins. The rest of what a file may take is for the games in play to end.
LEAGUE_BYTES = 8 * 2**20
# What each is counted as against that.
PLAYER_BYTES = GAME_BYTES = 400
REFIT_BYTES = 60

Format = Literal["swiss", "round-robin", "ladder"]
FORMATS: dict[Format, str] = {"swiss": "Swiss", "round-robin": "Round robin", "ladder": "Open ladder"}
Pay = Annotated[int, whole(0, limits.POINTS)]
_PLAYERS_OWN = {"format", "version", "game", "name", "notes", "colours", "units", "missing_equipment"}


class Campaign(Record):
    pay: Pay
    """For each round, in the game's points or in repairs."""
    losers_extra: Pay = 0


class Terms(Record):
    format: Format = "swiss"
    scoring: Scoring = Scoring()
    lists_may_change: StrictBool = False
    lists_are_hidden: StrictBool = False
    campaign: Campaign | None = None
    notes: Notes = ""

    @model_validator(mode="after")
    def _a_campaign_keeps_its_lists(self) -> Self:
        if self.campaign and self.lists_may_change:
            raise fault(("lists_may_change",), "cannot be true in a campaign")
        return self

    @property
    def is_ladder(self) -> bool:
        return self.format == "ladder"

    @property
    def format_title(self) -> str:
        return FORMATS[self.format]


def _as_read(name: str) -> list[str]:
    words = (_INVISIBLE.sub("", word) for word in normalize("NFKC", name).casefold().split())
    return [word for word in words if word]


def same_name(one: str, other: str) -> bool:
    """Whether a reader of the standings could take one for the other."""
    return _as_read(one) == _as_read(other)


def rule_keys(rules: Army[Any]) -> set[str]:
    return type(rules).model_fields.keys() - _PLAYERS_OWN


def under_rules(army: Army[Any], rules: Army[Any]) -> Army[Any]:
    """The same units at the league's prices. What its house rules or catalogue lack makes it not legal."""
    return type(army).from_stored({**dict(army), **{key: getattr(rules, key) for key in rule_keys(rules)}})


def players_part(army: Army[Any]) -> dict[str, Any]:
    """Its JSON without the rules, which a league stores once for all its lists."""
    return {key: value for key, value in army.as_json().items() if key in _PLAYERS_OWN}


def faults_of(army: Army[Any], terms: Terms) -> list[str]:
    """Why an army that is `under_rules` cannot be handed in."""
    report = army.check()
    found = [problem.message for problem in report.problems if problem.level == "error"]
    for unit in report.units:
        found += [f"{unit.name}: {problem.message}" for problem in unit.problems if problem.level == "error"]
    if not army.size:
        found.append("It is empty.")
    if terms.campaign and army.size > UNITS_IN_A_CAMPAIGN:
        found.append(f"It has {army.size} units, and a campaign takes at most {UNITS_IN_A_CAMPAIGN}.")
    return list(dict.fromkeys(found))
