"""Players coming and going, and the lists that they hand in."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from builder.models import Hangar, Refused, _room
from builder.models.hangar import new_token
from games._seasons.writing import announce, changing, grow, require, require_running
from games.contenders import Contender
from games.files.changes import compact
from games.leagues._terms import (
    LIST_BYTES,
    MOST_PLAYERS,
    PLAYER_BYTES,
    faults_of,
    players_part,
    same_name,
    under_rules,
)
from games.models import HandedList, League, Pairing, Player


def games_of(player: Player) -> QuerySet[Pairing]:
    return Pairing.objects.filter(Q(a=player) | Q(b=player))


def fresh(player: Player) -> Player:
    found = Player.objects.filter(pk=player.pk).first()
    if not found:
        raise Refused(f"{player} is no longer in this league.")
    return found


def why_not_join(league: League) -> str:
    if league.is_over:
        return "The season is over."
    return "" if league.is_open else "This league takes no new players. Ask an organiser to add you."


def why_full(league: League) -> str:
    is_full = league.players.count() >= MOST_PLAYERS
    return f"This league is full: it takes {MOST_PLAYERS} players." * is_full


def is_name_taken(league: League, name: str, but: Player | None = None) -> bool:
    others = league.players.exclude(pk=but.pk) if but else league.players.all()
    return any(same_name(name, each) for each in others.values_list("name", flat=True))


def _require_free(league: League, name: str, but: Player | None = None) -> None:
    require(not is_name_taken(league, name, but), f"There is a player called {name} already.")


def _is_played(handed: HandedList) -> bool:
    return Pairing.objects.filter(Q(army_a=handed) | Q(army_b=handed)).exists()


def why_list_is_fixed(league: League, player: Player, *, for_organiser: bool = False) -> str:
    """Empty if a list may be handed in."""
    if league.is_over:
        return "The season is over."
    if player.army and player.battles.exists():
        return "A list that has fought in a campaign cannot be changed."
    if for_organiser or league.terms.lists_may_change or not player.army or player.army.is_unfit:
        return ""
    return "Lists are fixed once they have been played." if _is_played(player.army) else ""


def _let_go(league: League, handed: HandedList | None) -> None:
    if handed and not _is_played(handed):
        grow(league, -len(handed.army_json.encode()) - _room.ROW_BYTES)
        handed.delete()


def show_lists(league: League, pairings: Iterable[Pairing]) -> None:
    """A game's lists open together, so that nobody chooses theirs after reading the other."""
    ready = (each for each in pairings if each.army_a_id and (each.army_b_id or not each.b_id))
    keys = [key for each in ready for key in (each.army_a_id, each.army_b_id) if key]
    league.lists.filter(pk__in=keys).update(is_hidden=False)


def _fill_open_games(league: League, player: Player, handed: HandedList) -> None:
    """Where lists change between rounds, a game keeps its own unless that cannot be played."""
    for pairing in games_of(player).exclude(began=None).exclude(b=None).filter(match=None):
        side = pairing.side_of(player.pk)
        assert side and pairing.rules
        old = pairing.list_of(side)
        is_stuck = not old or (old.is_unfit and faults_of(old.under(pairing.rules), league.terms))
        if (is_stuck or not league.terms.lists_may_change) and not pairing.result:
            setattr(pairing, f"army_{side.lower()}", handed)
            pairing.save()
            show_lists(league, [pairing])


def _hand_in(league: League, player: Player, hangar: Hangar, entry: Contender) -> None:
    rules, old = league.current_rules(), player.army
    army = under_rules(entry.army, rules.army)
    faults = faults_of(army, league.terms)
    require(not faults, f"“{army.name}” does not meet the terms. {' '.join(faults)}")
    army_json = compact(players_part(army))
    require(
        len(army_json) <= LIST_BYTES, f"“{army.name}” is too large: a list may take {LIST_BYTES // 1000} kB."
    )
    player.army = league.lists.create(
        rules=rules,
        hangar=hangar,
        item_id=entry.item_id,
        name=army.name,
        army_json=army_json,
        is_hidden=league.terms.lists_are_hidden,
    )
    player.save()
    _fill_open_games(league, player, player.army)
    _let_go(league, old)
    grow(league, len(army_json.encode()) + _room.ROW_BYTES)


def join(
    league: League, hangar: Hangar, name: str, entry: Contender | None, *, has_phone: bool = True
) -> Player:
    """Without `has_phone`, it is an organiser's hangar that adds somebody else."""
    with changing(league):
        require_running(league)
        if has_phone:
            if joined := league.players.filter(hangar=hangar).first():
                return joined
            require(league.is_open, why_not_join(league))
        require(not (why := why_full(league)), why)
        _require_free(league, name)
        grow(league, PLAYER_BYTES)
        player = league.players.create(name=name, hangar=hangar if has_phone else None)
        if entry:
            _hand_in(league, player, hangar, entry)
    return player


def hand_in(league: League, player: Player, hangar: Hangar, entry: Contender, *, as_organiser: bool) -> None:
    with changing(league):
        player = fresh(player)
        why = why_list_is_fixed(league, player, for_organiser=as_organiser)
        require(not why, why)
        is_own = player.hangar_id in (None, hangar.pk)
        if why_list_is_fixed(league, player) or not is_own:
            announce(league, f"An organiser handed in a new list for {player}.")
        _hand_in(league, player, hangar, entry)


def rename(league: League, player: Player, name: str) -> None:
    with changing(league):
        player = fresh(player)
        _require_free(league, name, player)
        if name != player.name and games_of(player).exclude(began=None).exists():
            announce(league, f"{player} is now called {name}.")
        player.name = name
        player.save()


def set_dropped(league: League, player: Player, has_dropped: bool, *, as_organiser: bool) -> None:
    """Their results stand, and so does a game that has begun."""
    with changing(league):
        player = fresh(player)
        require_running(league)
        require(has_dropped or as_organiser or league.is_open, "Ask an organiser to bring you back.")
        if player.has_dropped != has_dropped:
            player.has_dropped = has_dropped
            player.save()
            games_of(player).filter(round=0, began=None).delete()
            announce(league, f"{player} {'dropped out' if has_dropped else 'came back'}.")


def remove(league: League, player: Player) -> None:
    with changing(league):
        player = fresh(player)
        has_played = games_of(player).exclude(began=None).exists()
        require(not has_played, f"{player} has been paired, and so can only drop out.")
        handed = player.army
        player.delete()
        _let_go(league, handed)
        grow(league, -PLAYER_BYTES)


def claim(league: League, player: Player, hangar: Hangar, token: str) -> None:
    """Moves a player to this hangar. A hidden list stays with the one that handed it in."""
    with changing(league):
        player = fresh(player)
        require(token == player.claim_token, "This link has been used. Ask an organiser for a new one.")
        if other := league.players.filter(hangar=hangar).exclude(pk=player.pk).first():
            raise Refused(f"You play in this league as {other} already.")
        if player.hangar_id not in (None, hangar.pk):
            announce(league, f"{player} was moved to another device, by an organiser's link.")
        league.lists.filter(pk=player.army_id or 0, hangar=None, is_hidden=False).update(hangar=hangar)
        player.hangar, player.claim_token = hangar, new_token()
        player.save()
