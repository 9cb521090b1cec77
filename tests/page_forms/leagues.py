"""The forms of a league itself, and of its players."""

from django.urls import reverse

from builder.models import ArmyList
from games._seasons import entering, organising
from games.leagues._terms import Terms
from games.models import HandedList, League, Notice, Organiser, Player
from tests.games.leagues.scenes import begin, enter, found, sample
from tests.page_forms.cases import Press, case, counts, elsewhere, newest_hangar


def page_of(league, name="league", *about):
    return reverse(name, args=[league.token, *(getattr(each, "pk", each) for each in about)])


@case("league-new")
def found_a_league(hangar):
    page, done = "/leagues/new/?game=mechstorm", counts(League, 1, name="Spring")
    typed = {"name": "Spring"}
    return Press(page, "Start the league", done, elsewhere, typed=typed, visitor="new", holds=newest_hangar)


@case("league-edit")
def change_a_leagues_terms(hangar):
    league = found(hangar)
    return Press(
        page_of(league, "league-edit"),
        "Save the terms",
        counts(League, 1, name="Spring"),
        lambda: organising.change_terms(league, "Summer", Terms(), league.current_rules().army),
        "changed while you were editing",
        {"name": "Spring"},
    )


@case("league-setup")
def choose_a_leagues_table(hangar):
    league = found(hangar, "epishell")
    done = counts(League, 0, setup_json="{}")
    return Press(
        page_of(league, "league-setup"), "Play there", done, lambda: enter(league, "Red", elsewhere())
    )


@case("league-build")
def build_a_list_for_a_league(hangar):
    league, _, _ = _as_a_player(hangar)
    return Press(page_of(league, "league-terms"), "Build a new", counts(ArmyList, 1), elsewhere)


@case("league-join")
def join_a_league(hangar):
    league = found(elsewhere())
    return Press(
        page_of(league, "league-join"),
        "Join the league",
        counts(Player, 1, name="Red", army__isnull=False),
        lambda: enter(league, "Red", elsewhere()),
        "a player called Red already",
        {"name": "Red", "list-army": "sample-0"},
        visitor="new",
        holds=newest_hangar,
    )


@case("league-add")
def add_a_player_with_no_phone(hangar):
    league = found(hangar)
    return Press(
        page_of(league, "league-add"),
        "Add the player",
        counts(Player, 1, name="Red", hangar=None),
        lambda: organising.set_over(league, True),
        "The season is over",
        {"name": "Red"},
    )


def _as_a_player(hangar):
    league = found(elsewhere())
    red = enter(league, "Red", hangar)
    return league, red, page_of(league, "league-player", red)


def _first_round(league, red):
    return lambda: begin(league, (red, enter(league, "Blue", elsewhere())))


@case("league-player")
def rename_a_player(hangar):
    league, _, page = _as_a_player(hangar)
    return Press(
        page,
        "Save the name",
        counts(Player, 1, name="Pink", hangar=hangar),
        lambda: enter(league, "Pink", elsewhere()),
        "a player called Pink already",
        {"name": "Pink"},
    )


@case("league-hand-in")
def hand_in_a_list(hangar):
    league, red, _ = _as_a_player(hangar)
    return Press(
        page_of(league, "league-hand-in", red),
        "Hand it in",
        lambda: HandedList.objects.get().name != sample(league).army.name,
        _first_round(league, red),
        "Lists are fixed",
        {"list-army": "sample-1"},
    )


@case("league-drop")
def drop_out(hangar):
    league, red, page = _as_a_player(hangar)
    done = counts(Notice, 1, text="Red dropped out.")
    return Press(page, "Drop out", done, lambda: entering.set_dropped(league, red, True, as_organiser=True))


@case("league-back")
def come_back_to_a_league(hangar):
    league, red, page = _as_a_player(hangar)
    entering.set_dropped(league, red, True, as_organiser=False)
    done = counts(Notice, 1, text="Red came back.")
    return Press(page, "Come back", done, lambda: organising.set_open(league, False), "Ask an organiser")


@case("league-remove")
def leave_a_league(hangar):
    league, red, page = _as_a_player(hangar)
    return Press(page, "Leave for good", counts(Player, 0), _first_round(league, red), "can only drop out")


@case("league-take-over")
def take_over_a_league(hangar):
    league, _, _ = _as_a_player(hangar)
    league.organisers.all().delete()
    return Press(
        page_of(league),
        "Become its organiser",
        counts(Organiser, 1, hangar=hangar),
        lambda: league.organisers.create(hangar=elsewhere()),
        "has an organiser",
    )


@case("league-claim")
def become_an_organiser(hangar):
    league = found(elsewhere())
    token = league.claim_token
    return Press(
        reverse("league-claim", args=[token]),
        "Become an organiser",
        counts(Organiser, 1, name="Deputy"),
        lambda: organising.admit_organiser(league, elsewhere(), "Other", token),
        "has been used",
        {"name": "Deputy"},
        visitor="new",
        holds=newest_hangar,
    )


def _organising(league, *press, **more):
    return Press(page_of(league, "league-organise"), *press, **more)


@case("league-replace-link token")
def replace_a_leagues_link(hangar):
    league = found(hangar)
    old = league.token
    return _organising(
        league,
        "Replace the link",
        counts(League, 0, token=old),
        lambda: organising.replace_link(league, "token", old),
        "leads nowhere",
    )


@case("league-close")
def close_a_league(hangar):
    league, done = found(hangar), counts(League, 1, is_open=False)
    return _organising(league, "Close to", done, lambda: organising.set_open(league, False))


@case("league-open")
def open_a_league(hangar):
    league, done = found(hangar), counts(League, 1, is_open=True)
    organising.set_open(league, False)
    return _organising(league, "Open to", done, lambda: organising.set_open(league, True))


@case("league-end")
def end_a_season(hangar):
    league, done = found(hangar), counts(Notice, 1, text__contains="ended", league__is_over=True)
    return _organising(league, "End the season", done, lambda: organising.set_over(league, True))


@case("league-reopen")
def reopen_a_season(hangar):
    league, done = found(hangar), counts(Notice, 1, text__contains="reopened", league__is_over=False)
    organising.set_over(league, True)
    return _organising(league, "Reopen", done, lambda: organising.set_over(league, False))


@case("league-dismiss")
def dismiss_an_organiser(hangar):
    league = found(elsewhere())
    founder = league.organisers.get()
    organising.admit_organiser(league, hangar, "Deputy", league.claim_token)
    done = counts(Notice, 1, text__contains="founder is no longer")
    return _organising(league, "Remove", done, lambda: organising.dismiss(league, founder), "removed")


@case("league-delete")
def delete_a_league(hangar):
    league = found(hangar)
    done, first = counts(League, 0), lambda: enter(league, "Red", elsewhere())
    return _organising(league, "Delete it for good", done, first, typed={"sure": ["on"]})
