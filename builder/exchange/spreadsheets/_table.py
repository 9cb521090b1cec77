"""The columns of each game's spreadsheet. None where its units do not suit one."""

from builder.exchange.spreadsheets import delayed_damage, full_mech
from builder.exchange.spreadsheets.columns import Form
from builder.rules._by_game import ByGame

FORMS: ByGame[Form | None] = ByGame(
    full_mech=full_mech.FORM, mechstorm=None, delayed_damage=delayed_damage.FORM, epishell=None
)
