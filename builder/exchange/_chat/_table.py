from builder.exchange._chat.delayed_damage import DelayedDamageText
from builder.exchange._chat.epishell import EpishellText
from builder.exchange._chat.form import TextForm
from builder.exchange._chat.full_mech import FullMechText
from builder.exchange._chat.mechstorm import MechstormText
from builder.rules._by_game import ByGame

TEXT_FORMS: ByGame[TextForm] = ByGame(
    full_mech=FullMechText(),
    mechstorm=MechstormText(),
    delayed_damage=DelayedDamageText(),
    epishell=EpishellText(),
)
