"""What players, organisers and matches say of a game's result."""

from typing import Any

from builder.models import Refused
from builder.rules._phrases import counted
from games._damage._table import DAMAGE
from games._seasons import campaign
from games._seasons.season import Season
from games._seasons.writing import announce, changing, count, require, require_running
from games.files.moments import standing, state_of
from games.leagues._force import killers
from games.models import Battle, Event, League, Match, Pairing
from games.referees.contract import Side


def begun(league: League, pairing: Pairing) -> Pairing:
    """As it is now."""
    found = league.pairings.filter(pk=pairing.pk).exclude(began=None).first()
    if not found:
        raise Refused("That game has not begun, or was called off.")
    return found


def title_of(pairing: Pairing) -> str:
    return f"{pairing} in round {pairing.round}" if pairing.round else str(pairing)


def report(league: League, pairing: Pairing, side: Side, result: str) -> Pairing:
    """Each player has one report. Two that agree are the result, and two that differ a dispute.

    An empty `result` takes it back.
    """
    with changing(league):
        pairing = begun(league, pairing)
        require_running(league)
        if pairing.source not in (None, "match"):
            said = f"The result stands as “{pairing.result_in_words}”. Only an organiser can change it now."
            require(result == pairing.result, said)
            return pairing
        if result:
            campaign.muster(league, pairing)
        setattr(pairing, f"report_{side.lower()}", result)
        pairing.save()
        campaign.stand_down(league, pairing)
    return pairing


def _effects(before: Season, after: Season, old: Pairing, new: Pairing) -> list[str]:
    effects = []
    for player in new.players.values():
        was, now = before.standing_of(player.pk), after.standing_of(player.pk)
        if was.points != now.points:
            place = f", and from place {was.place} to {now.place}" * (was.place != now.place)
            effects.append(f"{player} goes from {was.points} to {counted(now.points, 'point')}{place}.")
        if more := campaign.pay_for(new, player.pk) - campaign.pay_for(old, player.pk):
            pay = counted(abs(more), DAMAGE[after.league.game].currency)
            effects.append(f"{player} has {pay} {'more' if more > 0 else 'less'} to spend.")
    if new.round and after.league.round > new.round:
        effects.append("Later rounds stay as they were paired and played.")
    return effects


def rule(league: League, pairing: Pairing, result: str, note: str, *, is_forfeit: bool = False) -> list[str]:
    """Gives what it changes, in sentences. An empty `result` withdraws the ruling."""
    with changing(league):
        old, new, before = begun(league, pairing), begun(league, pairing), Season(league)
        new.ruling, new.ruling_note, new.is_forfeit = result, note * bool(result), bool(is_forfeit and result)
        if (new.ruling, new.ruling_note, new.is_forfeit) == (old.ruling, old.ruling_note, old.is_forfeit):
            return []
        if new.result != old.result or not (result and old.ruling):
            new.overruled = old.result if result and new.result != old.result else ""
        if result and not new.was_called_off:
            campaign.muster(league, new)
        count(league, len(new.ruling_note.encode()) - len(old.ruling_note.encode()))
        new.save()
        campaign.stand_down(league, new)
        effects = _effects(before, Season(league), old, new)
        if old.result and new.result != old.result:
            change = f"from “{old.result_in_words}” to “{new.result_in_words or 'No result'}”"
            announce(
                league,
                " ".join(
                    [
                        f"An organiser corrected {title_of(new)} {change}.",
                        *effects,
                        f"Reason: {note}" * bool(note),
                    ]
                ).strip(),
            )
    return effects


def clear_reports(league: League, pairing: Pairing) -> None:
    with changing(league):
        pairing = begun(league, pairing)
        if pairing.report_a or pairing.report_b:
            pairing.report_a = pairing.report_b = ""
            pairing.save()
            announce(league, f"An organiser cleared the reports of {title_of(pairing)}.")
            campaign.stand_down(league, pairing)


def aftermath(match: Match, battle: Battle) -> tuple[list[dict[str, int]], list[int]]:
    """Each unit's damage and kills, as the match stands."""
    side, events, referee = battle.pairing.side_of(battle.player_id), Event.of(match), match.opening.referee
    assert side
    force, rules = campaign.force_in(battle.pairing, side), DAMAGE[match.game]
    assert force
    state = state_of(referee, events.latest_moment())
    hits = (hit for moment in standing(events.moments(states=False)) for hit in moment.hits)
    killed_by = killers(hits, (unit for unit in referee.units if not referee.strength(state, unit)))
    damage, kills = [dict(unit.damage) for unit in force.units], [0] * force.army.size
    for unit, key in zip(force.standing, referee.ids(side), strict=True):
        damage[unit.index] = rules.fitted(unit.copy.unit, force.army, rules.read(referee, state, key))
        kills[unit.index] = killed_by.count(key)
    return damage, kills


def _tell_of_change(league: League, pairing: Pairing, old_result: str) -> None:
    """Either player can undo an ended match, so everyone is told, and again if it then ends otherwise."""
    if pairing.result == old_result:
        return
    if old_result:
        pairing.overruled = pairing.overruled or old_result
        announce(
            league,
            f"The end of {title_of(pairing)} was undone. It had been “{pairing.in_words(old_result)}”.",
        )
    elif pairing.overruled == pairing.result:
        pairing.overruled = ""
    elif pairing.overruled:
        change = f"“{pairing.result_in_words}”, in place of “{pairing.overruled_in_words}”"
        announce(league, f"The match of {title_of(pairing)} has ended again, as {change}.")


def follow_match(match: Match, **_: Any) -> None:
    """Called as a league's match ends, or its end is undone, in the transaction that logs it."""
    for league in League.objects.filter(pairings__match=match):
        with changing(league):
            pairing = league.pairings.get(match=match)
            old_result, old_winner = pairing.result, pairing.match_winner
            if match.winner != old_winner and pairing.source in (None, "match"):
                pairing.report_a = pairing.report_b = ""
            pairing.match_winner = match.winner
            _tell_of_change(league, pairing, old_result)
            pairing.save()
            for battle in filter(campaign.is_latest, pairing.battles.all()):
                after, kills = aftermath(match, battle) if match.winner else (None, [])
                if campaign.settle(league, battle, after, kills):
                    announce(
                        league, f"The repairs of {battle.player} were refunded, since the damage changed."
                    )
