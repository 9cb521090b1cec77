"""A campaign's pages: marking the damage of a game on paper, and repairing it."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from builder.models import Refused
from games._damage._table import DAMAGE
from games._damage.contract import Damage
from games._seasons import campaign, results
from games._seasons.campaign import Career
from games.forms._leagues.games import DamageForm
from games.leagues._force import Force, Repair, Unit
from games.models import Battle, Pairing, Player
from games.referees.contract import Side, other
from games.views._leagues.founding import FORM_METHODS
from games.views._leagues.live import damage_on_sheets
from games.views._leagues.visit import Visit


def side_named(pairing: Pairing, letter: str) -> Side:
    for side in pairing.players:
        if side.lower() == letter:
            return side
    raise Http404


def _known_so_far(visit: Visit, battle: Battle) -> tuple[Sequence[Damage], Sequence[int], str]:
    """The damage and kills that the form starts from, and where they come from if that needs saying."""
    if battle.after is not None:
        return battle.after, battle.kills, ""
    if match := battle.pairing.match:
        return *results.aftermath(match, battle), "the match as it stands"
    if damage := damage_on_sheets(visit, battle.pairing, side_named(battle.pairing, battle.letter)):
        return damage, (), "your live sheets"
    return battle.before, (), ""


@FORM_METHODS
def mark_damage(request: HttpRequest, visit: Visit, key: int, letter: str) -> HttpResponse:
    pairing = visit.pairing(key)
    side = side_named(pairing, letter)
    player = pairing.players[side]
    visit.require(visit.acts_for(player), "this player or an organiser")
    battle = get_object_or_404(pairing.battles, player=player)
    before, enemy = campaign.force_in(pairing, side), campaign.force_in(pairing, other(side))
    assert before
    damage, kills, source = _known_so_far(visit, battle)
    enemies = len(enemy.standing) if enemy else 0
    form = DamageForm(request.POST or None, before, Force(before.army, damage), kills, enemies)
    if form.is_valid():
        try:
            refunded = campaign.mark(visit.league, battle, form.damage, form.kills)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            said = "The damage is marked." + " The repairs that were bought since are refunded." * refunded
            return visit.go("league-force", player.pk, said=said)
    why_not = campaign.why_not_mark(battle)
    return visit.page("damage", pairing=pairing, player=player, form=form, source=source, why_not=why_not)


def _code(unit: Unit, repair: Repair) -> str:
    """It names the price too, so that a tap never buys what the page did not show."""
    return f"{unit.index}:{repair.part}:{repair.boxes}:{repair.cost}"


def _row(career: Career, unit: Unit) -> dict[str, Any]:
    def offer(repair: Repair) -> dict[str, Any]:
        return {"code": _code(unit, repair), "is_dear": repair.cost > max(0, career.purse), **vars(repair)}

    return {
        "unit": unit,
        "record": career.records[unit.index],
        "whole": unit.whole_repair and offer(unit.whole_repair),
        "parts": [(part, lost, [offer(each) for each in unit.repairs_of(part)]) for part, lost in unit.hurt],
        "has_choice": len(unit.repairs) > 2,
        "bought": [refit for refit in career.refits if refit.unit == unit.index],
        "spent": sum(refit.cost for refit in career.refits if refit.unit == unit.index),
    }


def _campaigner(visit: Visit, key: int) -> Player:
    player = visit.player(key)
    if not (visit.league.terms.campaign and player.army and visit.may_read(player.army)):
        raise Http404
    return player


@require_safe
def force_page(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    player = _campaigner(visit, key)
    career = Career(player)
    return visit.page(
        "force",
        player=player,
        career=career,
        rows=[_row(career, unit) for unit in career.force.units],
        damage_rules=DAMAGE[visit.league.game],
        may_repair=visit.acts_for(player) and not career.unsettled and not visit.league.is_over,
    )


def _back_to(visit: Visit, player: Player, index: int) -> HttpResponse:
    return redirect(f"{visit.url('league-force', player.pk)}?unit={index}#unit-{index}")


@require_POST
def refit(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    visit.require(visit.acts_for(visit.player(key)), "this player or an organiser")
    player = _campaigner(visit, key)
    for unit in Career(player).force.units:
        if request.POST.get("take_back") == str(unit.index):
            campaign.take_back(visit.league, player, unit.index)
            return _back_to(visit, player, unit.index)
        for repair in unit.repairs:
            if request.POST.get("repair") == _code(unit, repair):
                campaign.buy(visit.league, player, unit.index, repair)
                return _back_to(visit, player, unit.index)
    raise Refused("That repair is no longer on offer. Look at the unit again.")
