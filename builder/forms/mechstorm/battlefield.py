from django import forms

from builder.forms.fields import number
from builder.rules.mechstorm.battlefield import Battlefield, new_seed


class BattlefieldForm(forms.Form):
    width = number(Battlefield, "width", "Width in feet")
    depth = number(Battlefield, "depth", "Depth in feet")

    def rolled(self) -> Battlefield:
        return Battlefield(**self.cleaned_data, seed=new_seed())
