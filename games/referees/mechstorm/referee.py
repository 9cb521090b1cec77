from collections import Counter
from collections.abc import Collection
from random import Random
from typing import Any

from builder.rules.mechstorm.army import Unit
from builder.rules.mechstorm.cards import DECK, Card
from builder.rules.mechstorm.rulings import MechstormRulings
from games.referees._boxes import Boxes
from games.referees.contract import SIDES, Action, Go, Referee, Side, Step, Value, Winner, other
from games.referees.dice import Dice
from games.referees.mechstorm import _corrections, actions, deck, table
from games.referees.mechstorm.activations import activate, aftermath
from games.referees.mechstorm.state import MOST_ACTIVATIONS, OPPOSITE, StormState, UnitState
from games.referees.mechstorm.words import counted, standing
from games.referees.refusals import require

_CARDS = ((None, "none"), *((code, Card(code).name) for code in dict.fromkeys(DECK)))
_EDGES = ((None, "not picked"), *((edge, edge) for edge in OPPOSITE))
_SHIELDS, _FIGURES = Boxes("Shields", left=True), Boxes("Figures", left=True)
_COUNTER = Boxes("Has acted (counter)")


class MechstormReferee(Referee[Unit, StormState]):
    rulings: MechstormRulings
    state_type = StormState
    action_types = (*actions.ACTIONS, *actions.ACTIVATIONS)
    turn_word = "Round"
    strength_word = "Shields and figures"

    @property
    def _spare_are_lost(self) -> bool:
        return self.rulings.spare_activations == "lost"

    def start(self) -> StormState:
        profiles = {unit: copy.unit.profile for unit, copy in self.units.items()}
        state = StormState(
            units={u: UnitState(shields=p.shields, figures=p.figures) for u, p in profiles.items()}
        )
        return state.changed(winner=state.last_standing)

    def act(self, state: StormState, action: Any, dice: Dice) -> Step[StormState]:
        match action:
            case actions.SetTable():
                return table.set_table(state, action)
            case actions.RollOff():
                return table.roll_off(self, state, dice)
            case actions.PickEdge():
                return table.pick_edge(self, state, action)
            case actions.MarkObjective():
                return table.mark_objective(self, state, action)
            case actions.Draw():
                return deck.draw(self, state, action, dice)
            case actions.Shuffle():
                return deck.shuffle(state)
            case actions.Gamble():
                return deck.gamble(self, state, action, dice)
            case actions.Pass():
                return deck.pass_up(self, state)
        return activate(self, state, action, dice, self._spare_are_lost)

    def go(self, state: StormState) -> Go:
        if state.to_act:
            gamble = ", or gamble" if state.may_gamble else ""
            return Go((state.to_act,), f"Activate {counted(state.activations, 'unit')}{gamble}")
        if state.turn or state.home:
            return Go(SIDES, "Draw a card")
        if state.roll_off:
            return Go((state.roll_off,), "Pick a home edge")
        return Go(SIDES, "Set up and roll off")

    def actor(self, state: StormState, action: Action) -> Side | None:
        if isinstance(action, actions.Gamble | actions.Pass):
            return state.to_act
        return super().actor(state, action)

    def verdict(self, state: StormState) -> Winner:
        lead = state.held("A") - state.held("B")
        return "draw" if not lead else "A" if lead > 0 else "B"

    def score(self, state: StormState) -> list[tuple[str, int, int]]:
        return [("Objectives held", state.held("A"), state.held("B"))]

    def values(self, state: StormState) -> list[Value]:
        holders = ((None, "nobody"), *((side, self.names[side]) for side in SIDES))
        found = [
            Value("card", "Card showing", choices=_CARDS),
            Value("activations", "Activations left", MOST_ACTIVATIONS),
            Value("may_gamble", "A gamble is on offer"),
            Value("home", f"Home edge of {self.names['A']}", choices=_EDGES),
        ]
        for index, name in enumerate(state.table.square_names):
            found.append(Value(f"objectives.{index}", f"Holder of objective {name}", choices=holders))
        for unit, copy in self.units.items():
            full = copy.unit.profile
            found += [
                Value(f"units.{unit}.shields", "Shields", full.shields, unit=unit, boxes=_SHIELDS),
                Value(f"units.{unit}.figures", "Figures", full.figures, unit=unit, boxes=_FIGURES),
                Value(f"units.{unit}.activated", "Has a counter", unit=unit, boxes=_COUNTER),
                Value(f"units.{unit}.in_reserve", "In reserve", unit=unit),
            ]
        return found

    def _settled(self, state: StormState) -> tuple[StormState, tuple[str, ...]]:
        card = state.showing
        activations = state.activations if card and card.side else 0
        state = state.changed(
            units={unit: now.at(now.strength) for unit, now in state.units.items()},
            activations=activations,
            may_gamble=bool(state.may_gamble and activations and card and card.gamble_die),
        )
        return aftermath(self, state, self._spare_are_lost)

    def settle(self, state: StormState) -> StormState:
        return self._settled(state)[0]

    def mend(self, before: StormState, state: StormState, given: Collection[str]) -> Step[StormState]:
        state, lines = _corrections.card_mended(self, before, state, given)
        state, ending = self._settled(state)
        return Step(state, (*lines, *ending))

    def objection(self, state: StormState, path: str) -> str | None:
        return _corrections.objection(self, state, path)

    def check(self, state: StormState) -> None:
        require(state.units.keys() == self.units.keys(), "The units are not those of the two armies.")
        require(not Counter(state.drawn) - Counter(DECK), "The cards drawn are not those of one deck.")
        require(state.card is None or state.card in DECK, "The card showing is not one of the deck's.")
        require(
            len(state.objectives) == len(state.table.square_names), "The objectives do not fit the table."
        )
        require(state.to_act or not state.activations, "Activations need a red or black card.")
        die = state.showing and state.showing.gamble_die
        require(not state.may_gamble or (die and state.to_act), "Only a face card or an ace offers a gamble.")
        require(state.winner or not state.last_standing, "A side has no units left, but there is no winner.")

    def strength(self, state: StormState, unit: str) -> int:
        return state.units[unit].strength.total if state.units[unit].figures else 0

    def condition(self, state: StormState, unit: str) -> str:
        now = state.units[unit]
        return standing(now) + (", in reserve" if now.in_reserve and now.figures else "")

    def summary(self, state: StormState) -> dict[str, Any]:
        return {
            "activations": state.activations,
            "cards_left": len(state.deck),
            "objectives": {side: state.held(side) for side in SIDES},
            "units": {unit: state.units[unit].as_json() for unit in self.units},
        }

    def bomb_targets(self, state: StormState, side: Side) -> list[str]:
        """Everything that a bombing run by this side could pass over, enemies first."""
        both = (*state.on_table(other(side)), *state.on_table(side))
        return [unit for unit in both if not self.unit(unit).profile.flies]

    def _random_activation(self, state: StormState, side: Side, chance: Random) -> Action:
        unit = chance.choice(state.ready(side))
        profile, enemies = self.unit(unit).profile, state.on_table(other(side))
        choices: list[Action] = [actions.Move(unit=unit)]
        if enemies:
            choices += [
                actions.Shoot(unit=unit, target=chance.choice(enemies), cover=chance.random() < 0.3)
            ] * 9
        if profile.jumps:
            choices.append(actions.Jump(unit=unit))
        if profile.recharges and not state.units[unit].in_reserve:
            choices.append(actions.Recharge(unit=unit))
        if profile.bombs:
            under = tuple(target for target in self.bomb_targets(state, side) if chance.random() < 0.4)
            choices += [actions.Bomb(unit=unit, targets=under)] * 3
        return chance.choice(choices)

    def random_action(self, state: StormState, chance: Random) -> Action:
        if not state.turn and not state.home:
            if state.roll_off is None:
                return actions.RollOff()
            return actions.PickEdge(side=state.roll_off, edge=chance.choice(list(OPPOSITE)))
        luck = chance.random()
        if luck < 0.03:
            square, holder = chance.choice(list(zip(state.table.square_names, state.objectives, strict=True)))
            return actions.MarkObjective(square=square, holder=other(holder or chance.choice(SIDES)))
        if state.to_act is None:
            return actions.Draw()
        if luck < 0.06 or not state.ready(state.to_act):
            return actions.Pass()
        if state.may_gamble and luck < 0.4:
            return actions.Gamble()
        return self._random_activation(state, state.to_act, chance)


REFEREE = MechstormReferee
