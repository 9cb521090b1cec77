"""Pairing players: a round at a time, or in a ladder a game at a time."""

from collections.abc import Collection, Sequence

from django.utils import timezone

from builder.models import Hangar, Refused
from builder.rules._phrases import counted
from games._seasons.campaign import stand_down
from games._seasons.entering import fresh, games_of, show_lists
from games._seasons.season import Season
from games._seasons.writing import announce, changing, grow, require, require_running
from games.leagues import _pairing
from games.leagues._results import Meeting
from games.leagues._terms import GAME_BYTES, MOST_GAMES, MOST_ROUNDS
from games.models import League, Pairing, Player

_MOVED_ON = "The league changed while you were looking. Look it over, and try again."


def why_not_pair(season: Season) -> str:
    """Empty if the next round can be paired."""
    if season.league.is_over:
        return "The season is over."
    if season.terms.is_ladder:
        return "A ladder has no rounds."
    if season.league.round >= MOST_ROUNDS:
        return f"A league has at most {MOST_ROUNDS} rounds."
    if len(season.present) < 2:
        return "A round needs at least two players."
    if season.terms.campaign and season.unfinished:
        return (
            f"Damage carries over, so the next round waits for {counted(len(season.unfinished), 'result')}."
        )
    return ""


def _next_round(season: Season) -> list[Meeting]:
    number, everyone = season.league.round + 1, list(season.players)
    present = [player.pk for player in season.present]
    if season.terms.format == "swiss":
        return _pairing.swiss(
            number, everyone, present, season.meetings, season.terms.scoring, season.league.pk
        )
    return _pairing.round_robin(number, everyone, present, season.meetings)


def pair(league: League, number: int) -> None:
    """Drafts that round, in place of any earlier draft."""
    season = Season(league)
    require(number == league.round + 1, f"Round {number} has begun already.")
    require(not (why := why_not_pair(season)), why)
    # Before the lock, since it can take a second.
    meetings = _next_round(season)
    with changing(league):
        present = set(league.players.filter(has_dropped=False))
        is_same = league.terms.format == season.terms.format and present == set(season.present)
        require(is_same and number == league.round + 1 and not league.is_over, _MOVED_ON)
        league.pairings.filter(began=None).delete()
        Pairing.objects.bulk_create(
            Pairing(league=league, round=number, a_id=each.a, b_id=each.b, ruling=each.result)
            for each in meetings
        )


def stamp_of(draft: Sequence[Pairing]) -> str:
    """A form sends this back, so that nobody acts on pairings that they have not seen."""
    return " ".join(f"{pairing.a_id}-{pairing.b_id or ''}" for pairing in draft)


def _seen_draft(league: League, seen: str) -> Season:
    season = Season(league)
    require(season.draft, "There is no draft: the round has begun, or its pairings were discarded.")
    require(seen == stamp_of(season.draft), "Another organiser has changed the pairings. Look them over.")
    return season


def swap(league: League, chosen: Collection[int], seen: str) -> None:
    with changing(league):
        season = _seen_draft(league, seen)
        seats = [
            (each, side)
            for each in season.draft
            for side, player in each.players.items()
            if player.pk in chosen
        ]
        require(len(seats) == 2, "Choose the two players who are to change places.")
        players = [pairing.players[side] for pairing, side in seats]
        for (pairing, side), player in zip(seats, reversed(players), strict=True):
            setattr(pairing, side.lower(), player)
        for pairing, _ in seats:
            if pairing.b is None and season.terms.format == "round-robin":
                size = len(season.present)
                pairing.ruling = _pairing.without_opponent(pairing.a_id, size, season.cycles, season.meetings)
            pairing.save()


def discard_draft(league: League, seen: str) -> None:
    with changing(league):
        _seen_draft(league, seen)
        league.pairings.filter(began=None).delete()


def _begin(league: League, pairings: Sequence[Pairing]) -> None:
    """Freezes the lists, rules and pay, and lays the lists open."""
    rules, campaign, now = league.current_rules(), league.terms.campaign, timezone.now()
    grow(league, GAME_BYTES * len(pairings))
    for pairing in pairings:
        pairing.army_a_id, pairing.army_b_id = pairing.a.army_id, pairing.b.army_id if pairing.b else None
    Pairing.objects.bulk_update(pairings, ["army_a", "army_b"])
    pay = campaign.model_dump() if campaign else {}
    league.pairings.filter(pk__in=[pairing.pk for pairing in pairings]).update(began=now, rules=rules, **pay)
    show_lists(league, pairings)


def start(league: League, seen: str) -> None:
    with changing(league):
        season = _seen_draft(league, seen)
        require(not (why := why_not_pair(season)), why)
        require(not season.is_draft_stale, "Players have come or gone since it was paired. Pair it again.")
        _begin(league, season.draft)
        league.round += 1
        league.save()


def _require_free_to_play(league: League, players: Sequence[Player]) -> None:
    require_running(league)
    for player in players:
        require(not player.has_dropped, f"{player} has dropped out.")
        if league.terms.campaign:
            is_busy = any(not each.result for each in games_of(player).exclude(began=None))
            require(
                not is_busy,
                f"{player} has a game without a result. Damage carries over, so that comes first.",
            )


def must_agree(league: League, player: Player, asker: Hangar) -> bool:
    """Whether a game would show a list of theirs that is hidden from the asker, or is yet to be."""
    if player.hangar_id == asker.pk:
        return False
    if player.army:
        return player.army.is_hidden and player.army.hangar_id != asker.pk
    return league.terms.lists_are_hidden and bool(player.hangar_id)


def challenge(league: League, a: Player, b: Player, asker: Hangar) -> Pairing:
    """It begins at once, unless a player must agree, who is then side B."""
    with changing(league):
        a, b = fresh(a), fresh(b)
        require(league.terms.is_ladder, "Only a ladder lets players choose their opponents.")
        require(a != b, "Choose two different players.")
        for pairing in games_of(a) & games_of(b):
            if not pairing.result:
                return pairing
        _require_free_to_play(league, (a, b))
        require(league.pairings.count() < MOST_GAMES, f"A ladder has at most {MOST_GAMES:,} games.")
        a, b = (b, a) if must_agree(league, a, asker) else (a, b)
        require(
            not must_agree(league, a, asker), "Both lists are hidden, so one of the two has to ask the other."
        )
        pairing = league.pairings.create(round=0, a=a, b=b)
        if not must_agree(league, b, asker):
            _begin(league, [pairing])
    return pairing


def _in_a_ladder(league: League, pairing: Pairing) -> Pairing:
    found = league.pairings.filter(pk=pairing.pk, round=0).first()
    if not found:
        raise Refused("That is no longer a game of a ladder.")
    return found


def accept(league: League, pairing: Pairing) -> None:
    with changing(league):
        if not (pairing := _in_a_ladder(league, pairing)).began:
            _require_free_to_play(league, list(pairing.players.values()))
            _begin(league, [pairing])


def call_off(league: League, pairing: Pairing) -> None:
    with changing(league):
        pairing = _in_a_ladder(league, pairing)
        require(pairing.is_untouched, "It has a match or a report. An organiser can make it void.")
        stand_down(league, pairing)
        grow(league, -GAME_BYTES * bool(pairing.began))
        if pairing.began and league.terms.lists_are_hidden:
            announce(league, f"{pairing} was called off, after its lists were shown.")
        pairing.delete()
