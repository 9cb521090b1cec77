"""A campaign with a row of every kind, for a release's fixtures."""

from games._seasons import campaign, entering, playing, results
from games.leagues._force import Force
from tests.games.leagues import scenes
from tests.games.seats import post


def whole_campaign(hangar, game, name="Winter"):
    """A game on paper that is corrected and repaired, a bye, and a match that began with damage."""
    league = scenes.found(hangar, game, name, campaign=scenes.RICH, notes=name)
    red = scenes.enter(league, "Red", hangar)
    blue, green = (scenes.enter(league, each, hangar, has_phone=False) for each in (name, "Green"))
    on_paper, _ = scenes.begin(league, (red, blue), (green, None))
    scenes.agree(league, on_paper)
    scenes.wreck(league, on_paper, "A")
    scenes.replace_first_unit(league, red)
    first, *others = Force(blue.army.army).units
    grazed = [{first.parts[0].key: 1}, *({} for _ in others)]
    campaign.mark(league, on_paper.battles.get(player=blue), grazed, [1, *(0 for _ in others)])
    logged, _ = scenes.begin(league, (blue, green), (red, None))
    post(playing.start_match(league, logged, hangar), do="concede", side="B")
    results.rule(league, on_paper, "draw", name)
    entering.set_dropped(league, green, True, as_organiser=True)
    scenes.draft(league, (red, blue))
    return league
