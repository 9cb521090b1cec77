"""What the active mech can do to each enemy from where it stands on the table, with the exact odds."""

from dataclasses import dataclass, replace
from functools import cached_property

from builder.rules.figures import percent
from builder.rules.full_mech.odds import Odds, Volley, attack_odds
from builder.rules.full_mech.weapons import Weapon
from games.boards.full_mech._table_map import share_left
from games.boards.full_mech.picks import MatchView
from games.boards.full_mech.shooting import WeaponLine, _held_back, _why_not
from games.referees.full_mech._on_table import sight_between
from games.referees.full_mech._sight import Sight
from games.referees.full_mech.actions import Attack
from games.referees.full_mech.aiming import Range, idle_reason, need, range_of, target_obstacle
from games.referees.full_mech.state import Activation
from games.tabletop._places import Place

MOST_LISTED = 12
_NEARLY_AS_GOOD = 0.85


@dataclass(frozen=True)
class Shot:
    view: MatchView
    target: str
    seen: Sight
    held: frozenset[str] = frozenset()
    """The numbers of the weapons that were unticked."""

    @cached_property
    def _attack(self) -> Attack:
        return self.seen.attack(self.target)

    @cached_property
    def _mounted(self) -> dict[int, Weapon]:
        return dict(enumerate(self.view.referee.unit(self.view.state.activation.unit).weapons, 1))

    @cached_property
    def span(self) -> Range:
        return range_of(self._attack, self.view.state.activation.ran, self.view.referee.rulings)

    @cached_property
    def _hindrances(self) -> dict[int, str | None]:
        if self.seen.obstacle:
            return dict.fromkeys(self._mounted, "no shot")
        return {number: _why_not(self.view, number, self._attack, self.span) for number in self._mounted}

    @cached_property
    def why_not(self) -> str:
        """In a few words, why no weapon can fire at it."""
        state = self.view.state
        if self.seen.blocked_by:
            return f"Hidden by a {self.seen.blocked_by}"
        if not self.seen.arc:
            return "Behind, in no arc"
        if not state.units[state.activation.unit].fcs:
            return "No working FCS"
        if not all(self._hindrances.values()):
            return ""
        left = [weapon for number, weapon in self._mounted.items() if not idle_reason(state, number)]
        if any(self.seen.arc in weapon.arcs for weapon in left):
            return "Out of reach" + " after a run" * state.activation.ran
        return f"No {self.seen.arc}-arc weapon" if left else "No weapon left"

    @cached_property
    def firing(self) -> dict[int, Weapon]:
        able = () if self.why_not else (number for number, why in self._hindrances.items() if not why)
        return {number: self._mounted[number] for number in able if str(number) not in self.held}

    @cached_property
    def mean(self) -> float:
        span = self.span
        return Volley.of(self.firing.values(), span.distance, span.modifiers, self.view.referee.rulings).mean

    @cached_property
    def odds(self) -> Odds:
        target, span, rulings = self.view.state.units[self.target], self.span, self.view.referee.rulings
        firing = self.firing.values()
        return attack_odds(firing, span.distance, span.modifiers, target.armor, target.body, rulings)

    @property
    def merit(self) -> float:
        return self.mean and self.mean * (1 + self.odds.destroy)

    @property
    def destroys(self) -> str:
        return percent(self.odds.destroy)

    @property
    def hits_body(self) -> str:
        return percent(self.odds.reach_body)

    @property
    def name(self) -> str:
        return self.view.referee.units[self.target].label

    @property
    def terms(self) -> str:
        seen = self.seen
        cover = seen.cover != "none" and f"{seen.cover} cover"
        where = f"{seen.distance:g}″" + ("" if seen.obstacle else f" {seen.arc}")
        more = () if seen.obstacle else (cover, seen.higher and "below")
        return " · ".join([where, *(term for term in more if term)])

    @property
    def weapons(self) -> list[WeaponLine]:
        """Those that can fire come first."""
        ammo = self.view.state.units[self.view.state.activation.unit].ammo
        lines = []
        for number, weapon in self._mounted.items():
            why = self._hindrances[number]
            says = why or need(weapon, self.span.effective)
            lines.append(
                WeaponLine(number, weapon.label, ammo[number - 1], not why, number in self.firing, says)
            )
        return sorted(lines, key=lambda line: not line.able)

    def as_ticked(self) -> "Shot":
        return replace(self, held=frozenset(_held_back(self.view.picks)))


def supposing(view: MatchView, unit: str, place: Place, ran: bool) -> MatchView:
    """The moment just after that move."""
    table, active = view.state.on_table.moved(unit, place), Activation(unit=unit, ran=ran)
    return replace(view, state=view.state.changed(table=table, active=active))


def enemies_of(view: MatchView, unit: str) -> list[str]:
    return [
        each for each in view.referee.units if each[0] != unit[0] and not view.state.units[each].destroyed
    ]


def shot_at(view: MatchView, target: str) -> Shot:
    return Shot(view, target, sight_between(view.referee, view.state, view.state.activation.unit, target))


def open_targets(view: MatchView) -> list[str]:
    return [unit for unit in view.referee.units if not target_obstacle(view.referee, view.state, unit)]


def best_shots(view: MatchView, targets: list[str], wanted: str | None) -> list[Shot]:
    """The best come first, and then the nearest. The one that is wanted is there, however many there are."""
    shots = [shot_at(view, target) for target in targets]
    shots.sort(key=lambda shot: (bool(shot.why_not), -shot.mean, shot.seen.distance))
    listed = sorted(shots[:MOST_LISTED], key=lambda shot: -shot.merit)
    # Fire is best concentrated, so the most damaged of those that are nearly as good leads.
    good = [shot for shot in listed if shot.merit > listed[0].merit * _NEARLY_AS_GOOD]
    good.sort(key=lambda shot: share_left(view.referee, view.state, shot.target))
    listed[: len(good)] = good
    return listed + [shot for shot in shots[MOST_LISTED:] if shot.target == wanted]
