"""A player's list through a campaign. Its damage and its purse are worked out from battles and refits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from builder.models import Refused, _room
from games._damage.contract import Damage
from games._seasons.entering import fresh, games_of
from games._seasons.writing import changing, count, grow, require, require_running
from games.leagues._force import Force, Repair
from games.leagues._results import outcome_for
from games.leagues._terms import REFIT_BYTES
from games.models import Battle, League, Pairing, Player, Refit
from games.referees.contract import Side


@dataclass
class Service:
    battles: list[tuple[Battle, int, bool]] = field(default_factory=list)
    """Each with its kills, and whether the unit fell."""

    @property
    def kills(self) -> int:
        return sum(kills for _, kills, _ in self.battles)

    @property
    def losses(self) -> int:
        return sum(fell for _, _, fell in self.battles)


def battle_bytes(before: Sequence[Damage], after: Sequence[Damage] | None = None) -> int:
    return _room.bytes_of([before, after or ()])


def pay_for(pairing: Pairing, player_id: int) -> int:
    has_lost = outcome_for(pairing.side_of(player_id) or "", pairing.result) == "loss"
    return pairing.pay + pairing.losers_extra * has_lost if pairing.result else 0


class Career:
    """Of a player who has handed in a list."""

    def __init__(self, player: Player) -> None:
        assert player.army
        self.player, self.army = player, player.army.under(player.league.current_rules())
        battles = player.battles.select_related("pairing__a", "pairing__b").prefetch_related("refits")
        self.battles = list(battles.order_by("pk"))
        self.latest = self.battles[-1] if self.battles else None
        self.refits: list[Refit] = (
            sorted(self.latest.refits.all(), key=lambda each: each.pk) if self.latest else []
        )

    @property
    def unsettled(self) -> Battle | None:
        return None if not self.latest or self.latest.is_settled else self.latest

    @cached_property
    def force(self) -> Force:
        """As it stands. Only the latest battle counts, so a change to an earlier one rewrites nothing."""
        damage = (self.latest.after or self.latest.before) if self.latest else ()
        return Force(self.army, damage).after((each.unit, each.repair) for each in self.refits)

    @property
    def in_words(self) -> str:
        standing = self.force.standing
        counts = {
            "damaged": sum(bool(unit.damage) for unit in standing),
            "destroyed": self.army.size - len(standing),
        }
        return (", ".join(f"{many} {state}" for state, many in counts.items() if many) or "All whole") + "."

    @cached_property
    def earned(self) -> int:
        return sum(pay_for(pairing, self.player.pk) for pairing in games_of(self.player).exclude(began=None))

    @cached_property
    def purse(self) -> int:
        """Below 0 if a correction took back pay that had been spent."""
        return self.earned - sum(refit.cost for battle in self.battles for refit in battle.refits.all())

    @property
    def can_repair(self) -> bool:
        is_open = bool(self.latest) and not self.unsettled
        return is_open and any(each.cost <= self.purse for unit in self.force.units for each in unit.repairs)

    @cached_property
    def records(self) -> list[Service]:
        records = [Service() for _ in range(self.army.size)]
        for battle in (each for each in self.battles if each.after is not None):
            after = Force(self.army, battle.after or ()).units
            for unit in Force(self.army, battle.before).standing:
                records[unit.index].battles.append(
                    (battle, battle.kills[unit.index], after[unit.index].is_destroyed)
                )
        return records


def force_in(pairing: Pairing, side: Side) -> Force | None:
    """What a side brings to a game that has begun, in any league. None while it has no list."""
    player, handed = pairing.players[side], pairing.list_of(side)
    if not handed or not pairing.rules:
        return None
    army = handed.under(pairing.rules)
    if battle := pairing.battles.filter(player=player).first():
        return Force(army, battle.before)
    if pairing.league.terms.campaign and handed.pk == player.army_id and not pairing.result:
        return Career(player).force.ready
    return Force(army)


def muster(league: League, pairing: Pairing, only: Side | None = None) -> None:
    """Fixes what each side of a campaign's game brings, as it is first played or reported."""
    if not league.terms.campaign or pairing.b is None:
        return
    for side, player in pairing.players.items():
        if only not in (None, side):
            continue
        has_moved_on = games_of(player).filter(began__gt=pairing.began).exclude(b=None).exists()
        has_list = player.army and player.army == pairing.list_of(side) and not player.army.is_hidden
        if has_moved_on or not has_list or pairing.battles.filter(player=player).exists():
            continue
        career = Career(player)
        if behind := career.unsettled:
            raise Refused(f"The damage of {player} in {behind.pairing} has to be marked first.")
        before = [dict(unit.damage) for unit in career.force.ready.units]
        grow(league, battle_bytes(before))
        pairing.battles.create(player=player, before=before)


def is_latest(battle: Battle) -> bool:
    return not Battle.objects.filter(player=battle.player_id, pk__gt=battle.pk).exists()


def stand_down(league: League, pairing: Pairing) -> None:
    """Undoes `muster`, once nothing says that the game was played. Repairs are then open again."""
    if not pairing.is_untouched:
        return
    for battle in filter(is_latest, pairing.battles.all()):
        count(league, -battle_bytes(battle.before, battle.after) - REFIT_BYTES * battle.refits.count())
        battle.delete()


def unsettled_battles(league: League) -> list[Battle]:
    battles = Battle.objects.filter(pairing__league=league, after__isnull=True).order_by("pk")
    return [battle for battle in battles.select_related("pairing", "player") if not battle.is_settled]


def unmarked_battles(league: League) -> list[Battle]:
    """Those that hold up a player's next game."""
    return [battle for battle in unsettled_battles(league) if battle.pairing.result]


def settle(league: League, battle: Battle, after: Sequence[Damage] | None, kills: Sequence[int]) -> bool:
    """Gives whether it handed back repairs, which were bought for other damage."""
    damage = None if after is None else [dict(each) for each in after]
    refunded = damage != battle.after and battle.refits.all().delete()[0]
    growth = battle_bytes(battle.before, damage) - battle_bytes(battle.before, battle.after)
    count(league, growth - REFIT_BYTES * refunded)
    battle.after, battle.kills = damage, list(kills)
    battle.save()
    return bool(refunded)


def why_not_mark(battle: Battle) -> str:
    pairing = battle.pairing
    if pairing.match_winner:
        return "Its match has marked the damage. To change it, undo the end of the match."
    if not (pairing.result or pairing.report_a or pairing.report_b):
        return "Report the result first."
    return "" if is_latest(battle) else "A later game has begun from this damage, so it stays as it is."


def mark(league: League, battle: Battle, after: Sequence[Damage], kills: Sequence[int]) -> bool:
    with changing(league):
        battle = Battle.objects.select_related("pairing").get(pk=battle.pk)
        require(not (why := why_not_mark(battle)), why)
        return settle(league, battle, after, kills)


def _between_games(league: League, player: Player) -> Career:
    require_running(league)
    player = fresh(player)
    require(player.battles.exists(), "There is nothing to repair yet.")
    career = Career(player)
    require(not career.unsettled, "Repairs wait until the latest game is over and its damage is marked.")
    return career


def buy(league: League, player: Player, index: int, repair: Repair) -> None:
    with changing(league):
        career = _between_games(league, player)
        is_offered = index < career.army.size and repair in career.force.units[index].repairs
        require(is_offered, "That repair is no longer on offer. Look at the unit again.")
        require(
            repair.cost <= max(0, career.purse),
            f"That costs {repair.cost}, and there is {career.purse} to spend.",
        )
        assert career.latest
        grow(league, REFIT_BYTES)
        career.latest.refits.create(unit=index, **vars(repair))


def take_back(league: League, player: Player, index: int) -> None:
    """All that was bought for one unit since its latest battle."""
    with changing(league):
        career = _between_games(league, player)
        assert career.latest
        count(league, -REFIT_BYTES * career.latest.refits.filter(unit=index).delete()[0])
