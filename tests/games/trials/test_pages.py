from datetime import timedelta

import pytest
from django.utils import timezone

from builder.models import Hangar, Share
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules._table import RULES
from builder.views._holdings import Holdings
from games import log
from games._simulation.crew import Closed, Failed
from games._trials import queue, replays, running
from games.models import Match, Trial, TrialMatch
from tests.games.trials.support import STRONG, WEAK, InProcess, finish, lance, series_for, unplayed_trial
from tests.house_rules import CLUB_RULES

ASKED = {"b-army": "sample-0", "mine": "veteran", "theirs": "novice", "count": 20}


def ask(client, army, **fields):
    return client.post(f"{army.get_absolute_url()}try/", ASKED | fields)


@pytest.fixture
def army(hangar):
    return stow(hangar, STRONG)


@pytest.fixture
def trial(hangar, army):
    return unplayed_trial(hangar, army)


def test_only_games_with_a_computer_offer_it(owner, hangar, army):
    storm = stow(hangar, RULES.mechstorm.sample_armies[0])
    for item, offered in ((army, True), (storm, False)):
        page = owner.get(item.get_absolute_url()).text
        assert ("/try/" in page, "against=computer" in page) == (offered, offered)
        assert owner.get(f"{item.get_absolute_url()}try/").status_code == (200 if offered else 404)


def test_a_trial_freezes_both_armies_and_the_form_remembers(owner, army):
    share = Share.objects.create(item=stow(Hangar.objects.create(), WEAK))
    reply = ask(owner, army, **{"b-army": "link", "b-link": share.get_absolute_url()})
    army.commit(army.content.but(name="Renamed"), army.revision)
    [series] = (trial := Trial.objects.get()).series
    assert reply["Location"] == trial.get_absolute_url()
    assert [each.name for each in series.terms.armies.values()] == ["Strong", "Weak"]
    assert (series.terms.computers, series.matches) == ({"A": "veteran", "B": "novice"}, 20)
    assert share.token in owner.get(trial.origin).text


def test_the_first_opponent_on_offer_is_a_fair_one(owner, hangar, army):
    outriders = stow(hangar, RULES.full_mech.sample_armies[0])
    stow(hangar, lance("Horde", 1, count=30))
    for item, fair in ((outriders, "sample-1"), (army, army.id)):
        assert f'value="{fair}" selected' in owner.get(f"{item.get_absolute_url()}try/").text


def test_house_rules_that_differ_are_chosen_as_in_a_match(owner, hangar, army):
    rival = {"b-army": stow(hangar, WEAK.under(CLUB_RULES)).id}
    assert "Choose one set" in ask(owner, army, **rival).text
    ask(owner, army, **rival, **{"terms-house_rules": "standard"})
    assert Trial.objects.get().series[0].terms.house_rules is None


@pytest.mark.parametrize(
    ("record", "fields", "cause"),
    [
        (WEAK.but(units=()), {}, "has no mechs"),
        (lance("Horde", 1, count=41), {}, "at most 40 a side"),
        (lance("Host", 1, count=35), {"count": 200}, "at most 150 matches"),
        (WEAK, {"count": 7}, "valid choice"),
    ],
)
def test_what_cannot_be_tried_says_why(owner, hangar, record, fields, cause):
    assert cause in ask(owner, stow(hangar, record), **fields).text and not Trial.objects.exists()


def test_the_queue_is_bounded_and_shared_fairly(owner, stranger, army, trial, monkeypatch, settings):
    theirs = stow(stranger.hangar, WEAK)
    assert "is still running" in ask(owner, army).text
    with monkeypatch.context() as patch:
        patch.setattr(queue, "MOST_RUNNING", 1)
        assert "as many trials as it can" in ask(stranger, theirs).text
    with monkeypatch.context() as patch:
        patch.setattr(queue, "MOST_RUNNING_AN_ADDRESS", 1)
        patch.setitem(running._addresses, trial.pk, "127.0.0.1")
        assert "as many trials as it can" in ask(stranger, theirs).text
    settings.RATE_LIMITS = {"trial": (1, 3_600)}
    assert [ask(stranger, theirs).status_code for _ in range(2)] == [302, 429]
    assert "1 other trial" in owner.get(trial.get_absolute_url()).text


def test_a_silent_trial_is_interrupted_and_the_oldest_are_cleared(owner, hangar, army, trial, monkeypatch):
    Trial.objects.update(heard=timezone.now() - timedelta(seconds=30))
    assert "The server stopped" in owner.get(trial.get_absolute_url()).text
    assert owner.get(trial.get_absolute_url(), headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert ask(owner, army).status_code == 302 and finish(trial).status == "interrupted"
    monkeypatch.setattr(queue, "KEPT_A_HANGAR", 2)
    queue.cancel(Trial.objects.running().get())
    ask(owner, army)
    assert sorted(each.status for each in Trial.objects.all()) == ["cancelled", "running"]


def test_a_cancel_from_any_process_stops_the_work(owner, hangar, army, monkeypatch):
    trial, steps = unplayed_trial(hangar, army, series_for(matches=500)), []

    class Watched(InProcess):
        def play(self, tasks):
            for outcome in super().play(tasks):
                steps.append(outcome)
                if len(steps) == 2:
                    assert '<b class="figure">1</b> of 500' in owner.get(trial.get_absolute_url()).text
                    owner.post(f"{trial.get_absolute_url()}cancel/")
                yield outcome

    monkeypatch.setattr(running, "SECONDS_A_REPORT", 0)
    running.run(trial, Watched())
    assert len(steps) == 2 and "Cancelled" in owner.get(trial.get_absolute_url()).text


@pytest.mark.parametrize(
    ("error", "words"), [(Failed("Match 3 met a fault."), "Match 3 met"), (Closed(), "server stopped")]
)
def test_a_trial_that_cannot_go_on_says_so(owner, trial, error, words):
    class Broken:
        def play(self, tasks):
            yield None
            raise error

    running.run(trial, Broken())
    assert words in owner.get(trial.get_absolute_url()).text


def test_a_telling_match_is_stored_once_within_the_quota(owner, hangar, trial, monkeypatch):
    page = owner.get(finish(trial).get_absolute_url()).text
    assert "won <b>100%</b> of 2 matches" in page and "not how a person would" in page
    assert "between 34% and 100%" in page and "nothing to compare it with" in page
    telling = trial.telling.get(kind="win")
    assert telling.ending in page and telling.setting
    address = f"{trial.get_absolute_url()}matches/{telling.number}/"
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MATCHES_A_HANGAR", 0)
        assert owner.post(address).status_code == 409
    report = owner.post(address)["Location"]
    match = Match.objects.get()
    assert report.endswith("/report/") and match.result == "Strong won"
    assert match.opening.computers == {"A": "novice", "B": "novice"}

    # This copy of the row is as a request in another process would have read it just before.
    assert replays.match_of(hangar, telling) == Match.objects.get() == match
    log.set_deleted(match, True)
    assert owner.post(address)["Location"] == report and owner.get(report).status_code == 200
    log.destroy(match)
    assert owner.post(address)["Location"] != report and Match.objects.count() == 1


def test_a_trial_is_its_owners_alone_and_goes_with_the_hangar(stranger, client, hangar, trial):
    address, number = finish(trial).get_absolute_url(), trial.telling.first().number
    for visitor in (stranger, client):
        posts = (visitor.post(f"{address}{route}/") for route in ("cancel", f"matches/{number}"))
        assert {reply.status_code for reply in (visitor.get(address), *posts)} == {404}
    assert "The trial “Strong v Weak”" in Holdings(hangar).names
    stranger.hangar.absorb(hangar)
    assert stranger.get(address).status_code == 200
    stranger.hangar._clear()
    stranger.hangar.delete()
    assert not Trial.objects.exists() and not TrialMatch.objects.exists()
