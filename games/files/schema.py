"""The JSON Schema of a match file, put together from the records that read one."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, create_model

from builder.rules import limits
from builder.rules.army import PointsLimit
from builder.rules.game import Game
from builder.rules.records import Name, Record
from builder.rules.table import GAMES
from games._damage.contract import StoredDamage
from games.files.entries import Rolled
from games.files.match_file import FORMAT
from games.files.stored_log import StoredLog
from games.players._contract import Level
from games.referees._table import REFEREES
from games.referees.play import action_types


@cache
def _with_dice(name: str, action: Any) -> Any:
    literal: Any = Literal
    return create_model(
        action.__name__, __base__=(action, Rolled), __module__=action.__module__, do=(literal[name], ...)
    )


def _match_of(game: Game) -> Any:
    referee, title = REFEREES[game], game.slug.title().replace("_", "")
    # Types that are worked out as the program runs, which a type checker cannot follow.
    literal: Any = Literal
    listed: Any = list
    action = reduce(or_, (_with_dice(name, kind) for name, kind in action_types(referee).items()))
    side = create_model(
        f"{title}Side",
        __base__=Record,
        name=(Name, ...),
        army=(game.army, ...),
        computer=(Level | None, None),
        damage=(StoredDamage, ()),
    )
    house_rules: Any = {"house_rules": (game.house_rules | None, None)} if game.house_rules else {}
    return create_model(
        f"{title}Match",
        __base__=Record,
        format=(literal[FORMAT], ...),
        version=(Literal[1], ...),
        game=(literal[game.key], ...),
        rulings=(game.rulings, Field(default_factory=dict)),
        **house_rules,
        sides=(Annotated[listed[side], Field(min_length=2, max_length=2)], ...),
        setup=(referee.setup_type, Field(default_factory=dict)),
        points_limit=(PointsLimit, None),
        actions=(Annotated[listed[action], Field(max_length=limits.EVENTS_A_MATCH)], []),
        log=(StoredLog | None, None),
    )


@cache
def match_schema() -> dict[str, Any]:
    any_match = TypeAdapter(reduce(or_, map(_match_of, GAMES.values())))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Mechwright match",
        **any_match.json_schema(),
    }
