"""A league's terms in words."""

from typing import Any

from builder.rules._phrases import counted
from builder.rules.army import Army
from builder.rules.table import GAMES
from games._damage._table import DAMAGE
from games.leagues._terms import Terms


def _lists(terms: Terms) -> str:
    step = "game" if terms.is_ladder else "round"
    kept = f"May change between {step}s" if terms.lists_may_change else "Fixed once played"
    return kept + f", and hidden until their {step} begins" * terms.lists_are_hidden


def terms_in_words(terms: Terms, rules: Army[Any]) -> dict[str, str]:
    """By title."""
    game, scoring = GAMES[rules.game], terms.scoring
    limit = "No points limit" if rules.points_limit is None else f"{rules.points_limit:,} points"
    bye = f", bye {scoring.bye}" * (not terms.is_ladder)
    rulings = "; ".join(f"{title}: {option}" for title, option in rules.rulings.departures())
    words = {
        "Format": terms.format_title,
        game.words.armies.capitalize(): ", ".join([*[limit] * game.has_points, *rules.extras()]),
        "Lists": _lists(terms),
        "Scoring": f"Win {scoring.win}, draw {scoring.draw}, loss {scoring.loss}{bye}",
        "Rulings": rulings or "All as usual",
    }
    if game.house_rules:
        words["House rules"] = rules.house_rules.name if rules.house_rules else "None"
    if campaign := terms.campaign:
        pay = counted(campaign.pay, DAMAGE[game].currency)
        extra = f", and {campaign.losers_extra} more for the loser" * bool(campaign.losers_extra)
        words["Campaign"] = (
            f"Damage carries over. Each {'game' if terms.is_ladder else 'round'} gives {pay}{extra}"
        )
    return {title: text[:1].upper() + text[1:] for title, text in words.items()}


def changes_between(old: tuple[Terms, Army[Any]], new: tuple[Terms, Army[Any]]) -> list[str]:
    was, now = terms_in_words(*old), terms_in_words(*new)
    changes = [
        f"{title}: {now.get(title, 'None')}." for title in was | now if was.get(title) != now.get(title)
    ]
    return changes or ["The figures in its house rules or catalogue are new."] * (old[1] != new[1])
