"""The forms of a league's rounds, games and campaigns."""

from builder.models import LiveGame
from games._seasons import campaign, playing, results, rounds
from games.models import Battle, League, Match, Pairing, Refit
from tests.games.leagues.scenes import (
    RICH,
    agree,
    begin,
    draft,
    enter,
    found,
    replace_first_unit,
    stamp,
    wreck,
)
from tests.games.seats import post
from tests.page_forms.cases import Press, case, counts, elsewhere
from tests.page_forms.leagues import page_of


def _two_players(hangar, **terms):
    """The hangar organises it, and plays as Red."""
    league = found(hangar, **terms)
    return league, enter(league, "Red", hangar), enter(league, "Blue", elsewhere())


def _drafted(hangar):
    league, red, blue = _two_players(hangar)
    draft(league, (red, blue))
    return league, page_of(league, "league-round", 1), [red.pk, blue.pk]


@case("league-pair")
def pair_a_round(hangar):
    league, red, blue = _two_players(hangar)
    done = counts(Pairing, 1, began=None)
    return Press(
        page_of(league), "Pair round 1", done, lambda: begin(league, (red, blue)), "has begun already"
    )


@case("league-swap")
def swap_two_players(hangar):
    league, page, both = _drafted(hangar)
    return Press(
        page,
        "Swap the two",
        counts(Pairing, 1, a__name="Blue"),
        lambda: rounds.swap(league, both, stamp(league)),
        "has changed the pairings",
        {"player": [*map(str, both)]},
    )


@case("league-discard")
def discard_a_draft(hangar):
    league, page, _ = _drafted(hangar)
    return Press(page, "Discard", counts(Pairing, 0), lambda: rounds.start(league, stamp(league)), "no draft")


@case("league-start")
def start_a_round(hangar):
    league, page, _ = _drafted(hangar)
    done = counts(League, 1, round=1)
    return Press(page, "Start round 1", done, lambda: enter(league, "Green", elsewhere()), "come or gone")


@case("league-games")
def challenge_a_player(hangar):
    league, red, blue = _two_players(hangar, format="ladder")
    return Press(
        page_of(league, "league-games"),
        "Set up the game",
        counts(Pairing, 1),
        lambda: rounds.challenge(league, blue, red, blue.hangar),
        typed={"b": str(blue.pk)},
    )


def _challenged(hangar):
    league, red, blue = _two_players(hangar, format="ladder", lists_are_hidden=True)
    pairing = rounds.challenge(league, blue, red, blue.hangar)
    return league, pairing, page_of(league, "league-game", pairing)


@case("league-accept")
def accept_a_challenge(hangar):
    league, pairing, page = _challenged(hangar)
    done = counts(Pairing, 1, began__isnull=False)
    return Press(page, "Accept", done, lambda: rounds.call_off(league, pairing), "called off")


@case("league-call-off")
def call_off_a_game(hangar):
    league, pairing, page = _challenged(hangar)

    def play():
        rounds.accept(league, pairing)
        agree(league, pairing)

    return Press(page, "Call it off", counts(Pairing, 0), play, "has a match or a report")


def _begun(hangar, **terms):
    league, red, blue = _two_players(hangar, **terms)
    [pairing] = begin(league, (red, blue))
    return league, pairing, page_of(league, "league-game", pairing)


@case("league-play")
def start_a_pairings_match(hangar):
    league, pairing, page = _begun(hangar)
    done = counts(Match, 1)
    return Press(
        page, "Start the match", done, lambda: playing.start_match(league, pairing, pairing.b.hangar)
    )


@case("league-play put_back")
def put_a_match_back(hangar):
    league, pairing, page = _begun(hangar)
    match = playing.start_match(league, pairing, hangar)
    return Press(
        page, "Not yet", counts(Match, 0), lambda: post(match, "B", do="note", text="Go"), "under way"
    )


@case("league-live")
def open_a_pairings_live_sheets(hangar):
    league, pairing, page = _begun(hangar)
    return Press(page, "Live sheets", counts(LiveGame, 1), lambda: agree(league, pairing), "has its result")


@case("league-report")
def report_a_result(hangar):
    league, pairing, page = _begun(hangar)
    done = counts(Pairing, 1, report_a="A")
    return Press(page, "I won", done, lambda: results.rule(league, pairing, "B", ""), "The result stands")


@case("league-report take_back")
def take_a_report_back(hangar):
    league, pairing, page = _begun(hangar)
    results.report(league, pairing, "A", "A")
    done = counts(Pairing, 1, report_a="")
    return Press(
        page,
        "Take my report back",
        done,
        lambda: results.report(league, pairing, "B", "A"),
        "The result stands",
    )


@case("league-rule clear")
def clear_a_games_reports(hangar):
    league, pairing, page = _begun(hangar)
    agree(league, pairing)
    done = counts(Pairing, 1, report_a="", report_b="")
    return Press(page, "Clear the reports", done, lambda: results.clear_reports(league, pairing))


@case("league-rule")
def rule_on_a_result(hangar):
    league, pairing, page = _begun(hangar)
    agree(league, pairing)
    return Press(
        page,
        "Save the result",
        counts(Pairing, 1, ruling="A", ruling_note="On time"),
        lambda: results.rule(league, pairing, "B", ""),
        "The result has changed",
        {"note": "On time"},
    )


@case("league-rule withdraw")
def withdraw_a_ruling(hangar):
    league, pairing, page = _begun(hangar)
    results.rule(league, pairing, "B", "")
    return Press(
        page, "Withdraw", counts(Pairing, 1, ruling=""), lambda: results.rule(league, pairing, "", "")
    )


def _fought(hangar):
    league, pairing, _ = _begun(hangar, campaign=RICH)
    agree(league, pairing)
    return league, pairing


@case("league-damage")
def mark_a_games_damage(hangar):
    league, pairing = _fought(hangar)

    def play_on():
        for side in "AB":
            wreck(league, pairing, side)
        campaign.muster(league, *begin(league, (pairing.a, pairing.b)))

    return Press(
        page_of(league, "league-damage", pairing, "a"),
        "Save the damage",
        lambda: sum(Battle.objects.get(player=pairing.a).kills) == 2,
        play_on,
        "A later game has begun",
        {"unit0_kills": "2"},
    )


@case("league-refit")
def replace_a_lost_unit(hangar):
    league, pairing = _fought(hangar)
    wreck(league, pairing)
    page, red = page_of(league, "league-force", pairing.a), pairing.a
    return Press(
        page, "Replace", counts(Refit, 1), lambda: replace_first_unit(league, red), "no longer on offer"
    )


@case("league-refit take_back")
def take_back_a_repair(hangar):
    league, pairing = _fought(hangar)
    wreck(league, pairing)
    replace_first_unit(league, pairing.a)
    page = page_of(league, "league-force", pairing.a)
    return Press(page, "Take back", counts(Refit, 0), lambda: campaign.take_back(league, pairing.a, 0))
