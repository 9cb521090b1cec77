"""A match action late against early, and a poll against a bare view: `python -m tests.benchmarks.matches`."""

import json
from random import Random

from tests.benchmarks.measure import Browser, row, set_up_site, side_by_side

ROUNDS = 100


def _match_at(hangar, events):
    """Full Mech, with a mech about to fire. Earlier events are real play that was undone, so that matches of
    any length stand at the same state."""
    from games.models import Match
    from tests.games.seats import head_of, play_at_random, post_all, start_match
    from tests.games.support import sample_opening

    match, chance = start_match(hangar, sample_opening("full-mech")), Random(1)
    while (room := events - 3 - head_of(match).number) > 0:
        post_all(match, [{"do": "undo", "steps": play_at_random(match, chance, min(room, 100)).depth}])
    # The undone rolls would otherwise wait in the long match alone, as they never do after real play.
    Match.objects.filter(pk=match.pk).update(returned=[])
    post_all(match, [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1", "move": "stand"}])
    return match


def _attack_and_undo(match):
    from tests.games.seats import head_of, url_of

    browser, address, seen = Browser(), url_of(match, "A"), head_of(match).number
    attack = {"do": "attack", "target": "B1", "distance": 10, "arc": "front", "weapons": [1], "dice": [6, 6]}

    def work():
        nonlocal seen
        for fields in (attack, {"do": "undo"}):
            reply = json.loads(browser.ask(address, fields | {"seen": seen}, hx_request="true"))
            assert reply["result"] == "done", reply
            seen += 1

    return work


def rows():
    set_up_site()
    from builder.models import Hangar
    from tests.games.seats import url_of

    hangar, browser = Hangar.objects.create(), Browser()
    late, early = _match_at(hangar, 3_000), _match_at(hangar, 30)
    pairs = side_by_side(_attack_and_undo(late), _attack_and_undo(early), ROUNDS // 4)
    news = url_of(late, "A", "news/")
    polls = side_by_side(
        lambda: browser.ask(news), lambda: browser.ask(f"/bare/query/{hangar.pk}/"), ROUNDS * 10
    )
    return [
        row("A match action at event 3,000, beside event 30", *(seconds / 2 for seconds in pairs), 1.2),
        row("A poll with no news, beside a bare view with one query", *polls, 2),
    ]


if __name__ == "__main__":
    print(*rows(), sep="\n")
