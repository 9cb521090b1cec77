from fractions import Fraction

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.shell import Shell
from games._damage.contract import Damage, DamageRules, Part
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import EpishellState

_REPAIRS_TO_REPLACE = 2


def _parts_of(shell: Shell, army: EpishellArmy) -> list[Part]:
    structure = army.profile(shell).structure
    return [Part("structure", "Structure", structure, Fraction(1, structure))]


def _read(referee: EpishellReferee, state: EpishellState, unit: str) -> Damage:
    return {"structure": referee.field.profiles[unit].structure - state.units[unit].structure}


def _applied(referee: EpishellReferee, state: EpishellState, unit: str, damage: Damage) -> EpishellState:
    piece = state.units[unit]
    return state.with_piece(unit, piece.changed(structure=piece.structure - damage["structure"]))


RULES = DamageRules(
    _parts_of,
    lambda shell, army: _REPAIRS_TO_REPLACE,
    lambda shell, army: ({"structure": army.profile(shell).structure},),
    _read,
    _applied,
    what_carries="Lost structure stays lost.",
    prices=f"One repair makes an Epishell whole, and {_REPAIRS_TO_REPLACE} replace one that is destroyed.",
    usual_pay=lambda army: max(1, army.squad_size // 2),
    currency="repair",
    reduced=lambda size: {"squad_size": size},
)
