import pytest
from django.http import QueryDict

from builder.models.stowing import stow
from builder.rules._price_levels import rate
from builder.rules.full_mech._house_rules import FullMechHouseRules
from games.models import Trial
from games.views._prices import checking
from games.views._prices.full_mech import REPORT
from games.views._prices.levels import CHECKED, middle_of
from games.views._trials.findings import Finding
from tests.games.trials.support import finish
from tests.house_rules import CLUB_RULES

STANDARD = "/rules/full-mech/prices/"
BETWEEN = "A fair price lies between 3 and 6."


@pytest.mark.parametrize("rules", [FullMechHouseRules.standard(), CLUB_RULES], ids=["standard", "club"])
def test_the_forces_are_legal_and_even_and_differ_only_in_the_line(rules):
    form = REPORT.form(QueryDict(), rules)
    form.full_clean()
    ratings = rate(REPORT.offers(form, rules))
    middle, outliers = middle_of(ratings), [each.offer for each in ratings if each.verdict in CHECKED]
    assert outliers
    for offer in outliers:
        forces = REPORT.forces(form, rules, offer.code, middle.code)
        ours, theirs = (force.check() for force in forces)
        assert ours.legal and theirs.legal and ours.points == pytest.approx(theirs.points, rel=0.01)
        assert len({unit.but(weapons=()) for force in forces for unit in force.units}) == 1
        lines = [{weapon.name for unit in force.units for weapon in unit.weapons} for force in forces]
        assert lines == [{offer.title}, {middle.title}]


def test_a_check_plays_both_prices_and_the_report_keeps_its_answer(owner, stranger, monkeypatch):
    assert "Check <small>400 matches" in owner.get(STANDARD).text
    monkeypatch.setattr(checking, "MATCHES", 2)
    address = owner.post(STANDARD, {"check": "laser.large"})["Location"]
    assert owner.post(STANDARD, {"check": "laser.large"})["Location"] == address
    assert "Being checked in play" in owner.get(STANDARD).text
    trial = finish(Trial.objects.get())
    lasers = (each.terms.armies["A"].units[0].weapons[0] for each in trial.series)
    assert [laser.line.points_per_ton for laser in lasers] == [3, 6]
    assert "about even at 3, and still about even at 6" in owner.get(address).text
    assert address in owner.get(STANDARD).text
    assert address not in owner.get(f"{STANDARD}?arcs=all").text + stranger.get(STANDARD).text


@pytest.mark.parametrize(
    ("verdict", "wins", "headline", "after"),
    [
        ("cheap", (80, 50), "In play it is too cheap at 3, and about even at 6", ""),
        ("cheap", (97, 31), "In play it is too cheap at 3, but too dear at 6", BETWEEN),
        ("cheap", (55, 20), "In play it is about even at 3, and too dear at 6", ""),
        ("dear", (80, 80), "Play says the opposite: too cheap at 3, and still too cheap at 6", ""),
        ("dear", (20,), "In play it is too dear at 3", ""),
    ],
)
def test_the_answer_follows_the_finding_and_the_margin(verdict, wins, headline, after):
    rest = {
        "matches": 100,
        "mean_turns": 1,
        "fewest_turns": 1,
        "most_turns": 1,
        "in_points": True,
        "units": {},
    }
    results = [{"wins": {"A": won, "B": 100 - won, "draw": 0}, **rest} for won in wins]
    finding = Finding(Trial(asked={"verdict": verdict, "prices": [3, 6]}, results=results))
    assert (finding.headline, finding.advice) == (headline, after)


def test_what_cannot_be_checked_says_why(owner, hangar):
    giant = FullMechHouseRules(name="Giant", weapons=[{"type": "laser", "size": "large", "mass": 200}])
    cases = {
        (f"{stow(hangar, giant).get_absolute_url()}prices/", "laser.large"): "cannot be checked in play",
        (STANDARD, "missile.medium"): "does not call that line",
        ("/rules/mechstorm/prices/", "titan"): "does not play this game",
    }
    for (address, code), cause in cases.items():
        page = owner.post(address, {"check": code}, follow=True).text
        assert cause in page
    assert 'name="check"' not in page and not Trial.objects.exists()
