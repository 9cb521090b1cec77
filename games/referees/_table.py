from builder.rules._by_game import ByGame
from games.referees.contract import AnyReferee
from games.referees.delayed_damage.referee import REFEREE as DELAYED_DAMAGE
from games.referees.epishell.referee import REFEREE as EPISHELL
from games.referees.full_mech.referee import REFEREE as FULL_MECH
from games.referees.mechstorm.referee import REFEREE as MECHSTORM

REFEREES: ByGame[type[AnyReferee]] = ByGame(
    full_mech=FULL_MECH, mechstorm=MECHSTORM, delayed_damage=DELAYED_DAMAGE, epishell=EPISHELL
)
