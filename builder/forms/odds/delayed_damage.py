from builder.forms.fields import number
from builder.forms.odds.settings import SettingsForm, at_least_field
from builder.rules.delayed_damage.odds import Question


class AttackForm(SettingsForm):
    attack = number(Question, "attack", "Attack", initial=10)
    damage = number(Question, "damage", "Weapon damage", initial=4)
    defense = number(Question, "defense", "Target's defense", initial=22)
    armor = number(Question, "armor", "Target's armor", initial=0)
    heat = number(Question, "heat", "Heat taken", initial=0)
    at_least = at_least_field(3)
