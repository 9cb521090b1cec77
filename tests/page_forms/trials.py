"""The forms of Try my list, and the price report's check."""

from builder.models.stowing import stow
from games._trials import queue, replays
from games.models import Match, Trial
from tests.games.trials.support import STRONG, finish, unplayed_trial
from tests.page_forms.cases import TRYING, Press, case, counts, elsewhere, newest_hangar


@case("item-try b-army")
def start_a_trial(hangar):
    army = stow(hangar, STRONG)
    page, done = f"{army.get_absolute_url()}try/", counts(Trial, 1)
    return Press(
        page,
        "Start the trial",
        done,
        lambda: unplayed_trial(hangar, army),
        "is still running",
        goes_on=TRYING,
    )


@case("trial-cancel")
def cancel_a_trial(hangar):
    trial = unplayed_trial(hangar)
    done = counts(Trial, 1, status="cancelled")
    return Press(trial.get_absolute_url(), "Cancel", done, lambda: queue.cancel(trial))


@case("trial-match")
def open_a_telling_match(hangar):
    trial = finish(unplayed_trial(hangar))
    first = trial.telling.order_by("pk").first()
    return Press(
        trial.get_absolute_url(), "Replay", counts(Match, 1), lambda: replays.match_of(hangar, first)
    )


@case("prices")
def check_a_finding(hangar):
    page = "/rules/full-mech/prices/"
    return Press(
        page, "Check", counts(Trial, 1), elsewhere, visitor="new", holds=newest_hangar, goes_on=TRYING
    )
